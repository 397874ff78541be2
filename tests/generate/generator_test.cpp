#include <algorithm>
#include <set>

#include "generate/domain.hpp"

namespace judge::test {
namespace {

using testing::ThrowsMessage;

const Strings game_lines{"1 <= m <= 20", "0 <= d <= 300"};
const Strings list_lines{"0 <= a.length <= 10^5", "-10^9 <= a[i] <= 10^9"};

template <class Test>
size_t count_where(const Generator& generator, int size, Test test) {
    return std::ranges::count_if(generator.sample(1, size, 1000), test);
}

TEST(Sampling, ASeedReplaysAndAShorterRunIsAPrefix) {
    const Domain domain("int f(vector<int> a)", list_lines);
    std::vector<Input> inputs = domain.generator.sample(5, 30, 40);
    EXPECT_NE(inputs, domain.generator.sample(6, 30, 40));
    inputs.resize(10);
    EXPECT_EQ(inputs, Domain("int f(vector<int> a)", list_lines).generator.sample(5, 30, 10));
}

TEST(Sampling, SizeGoesFromTheSmallestToTheWholeRange) {
    const Domain game("bool f(int m, int d)", game_lines);
    EXPECT_THAT(game.generator.sample(1, 0, 20), testing::Each(Input{1, 0}));
    const std::vector<Input> inputs = game.generator.sample(1, 100, 150'000);
    EXPECT_EQ(std::set(inputs.begin(), inputs.end()).size(), 6020U);

    const Domain lists("int f(vector<int> a)", list_lines);
    EXPECT_EQ(lists.generator.elements_at(100), 100'000U);
    EXPECT_NEAR(lists.generator.elements_at(40), 100, 5);
    EXPECT_EQ(count_where(lists.generator, 40,
                          [](const Input& input) { return element_count(input) > 105; }),
              0U);
}

TEST(Sampling, ListsFavourWhatBreaksSolutions) {
    const Domain domain("int f(vector<int> a)", list_lines);
    using Numbers = std::vector<int64_t>;
    const auto count = [&](bool (*test)(const Numbers&)) {
        return count_where(domain.generator, 25,
                           [&](const Input& input) { return test(numbers_in(input[0])); });
    };
    EXPECT_GT(count([](const Numbers& a) { return a.empty(); }), 20U);
    EXPECT_GT(count([](const Numbers& a) { return a.size() == 1; }), 20U);
    EXPECT_GT(count([](const Numbers& a) {
                  return a.size() > 5 && std::set(a.begin(), a.end()).size() == 1;
              }),
              10U);
    EXPECT_GT(count([](const Numbers& a) {
                  return a.size() > 5 && std::set(a.begin(), a.end()).size() == a.size();
              }),
              50U);
    EXPECT_GT(count([](const Numbers& a) {
                  return a.size() > 5 && a[0] < a.back() && std::ranges::is_sorted(a);
              }),
              20U);
    EXPECT_GT(count([](const Numbers& a) {
                  return a.size() > 5 && a[0] > a.back() && std::is_sorted(a.rbegin(), a.rend());
              }),
              20U);
    EXPECT_GT(count([](const Numbers& a) { return std::ranges::count(a, 1'000'000'000) > 0; }),
              40U);
    EXPECT_GT(count([](const Numbers& a) { return std::ranges::count(a, -1'000'000'000) > 0; }),
              40U);
}

TEST(Sampling, TreesComeAsChainsAndAsCompleteTrees) {
    const Domain domain("int f(TreeNode* root)", {"The number of nodes is between 8 and 20"});
    const auto nulls = [](const Input& input) {
        return input[0].as_list().size() - numbers_in(input[0]).size();
    };
    EXPECT_GT(
        count_where(domain.generator, 100, [&](const Input& input) { return nulls(input) == 0; }),
        40U);
    EXPECT_GT(count_where(domain.generator, 100,
                          [&](const Input& input) {
                              return nulls(input) + 1 == numbers_in(input[0]).size();
                          }),
              40U);
}

TEST(Sampling, CallsRepeatTheirKeys) {
    const Domain domain("Map()", {"1 <= key.length <= 50", "calls == 2"}, {"int get(string key)"});
    EXPECT_GT(count_where(domain.generator, 100,
                          [](const Input& input) {
                              return input[1].as_list()[1] == input[1].as_list()[2];
                          }),
              150U);
}

TEST(Sampling, WhatHasNoBoundsStaysModest) {
    const Domain domain("int f(int n, string s)", {});
    for (const Input& input : domain.generator.sample(1, 100, 200)) {
        EXPECT_LE(std::abs(input[0].as_int()), 1000);
        EXPECT_THAT(input[1].as_string(), testing::MatchesRegex("[a-z]{0,100}"));
    }
    EXPECT_EQ(Generator(domain.signature, Constraints(), 1000).sample(1, 50, 1)[0].size(), 2U);
}

TEST(Sampling, AnEdgeIsNotRepeatedInEitherDirection) {
    const Domain domain("int f(vector<vector<int>> edges)",
                        {"edges[i] = [u, v]", "0 <= u, v < 4", "No repeated edges"});
    for (const Input& input : domain.generator.sample(1, 60, 100)) {
        std::set<std::set<Value>> ends;
        for (const Value& edge : input[0].as_list())
            EXPECT_TRUE(ends.emplace(edge.as_list().begin(), edge.as_list().end()).second);
    }
}

TEST(Sampling, KeepsToNarrowedConstraints) {
    const Domain domain("int f(vector<int> a, int k)", {"1 <= k <= n == a.length <= 10^5"});
    const Generator narrow(domain.signature, domain.constraints.narrowed({"n == 20", "k > 18"}),
                           1000);
    std::set<int64_t> ks;
    for (const Input& input : narrow.sample(1, 100, 50)) {
        EXPECT_EQ(input[0].as_list().size(), 20U);
        ks.insert(input[1].as_int());
    }
    EXPECT_EQ(ks, (std::set<int64_t>{19, 20}));
}

TEST(Sampling, NamesTheLineInTheWay) {
    const auto sampling = [](const Strings& lines) {
        return [lines] { Domain("int f(int n, vector<int> a)", lines).generator.sample(1, 50, 1); };
    };
    EXPECT_THAT(sampling({"1 <= n <= 20", "n > 30"}), ThrowsMessage<Error>(HasSubstr("'n > 30'")));
    EXPECT_THAT(sampling({"a.length > 10^9"}), ThrowsMessage<Error>(HasSubstr("'a' too large")));
    EXPECT_THAT(sampling({"n > 2^40"}), ThrowsMessage<Error>(HasSubstr("'n'")));
    EXPECT_THAT(sampling({"a[i] is even", "sum(a) == 7"}),
                ThrowsMessage<Error>(HasSubstr("'sum(a) == 7'")));
    EXPECT_THAT(sampling({"a.length > 5", "0 <= a[i] <= 3", "a has no duplicates"}),
                ThrowsMessage<Error>(HasSubstr("too few different values")));
}

TEST(Largest, FillsTheConstraintsOrTheCap) {
    const std::vector<Input> lists =
        Domain("int f(vector<int> a)", list_lines, {}, 5000).generator.largest(1);
    EXPECT_EQ(lists.size(), 8U);
    for (const Input& input : lists) EXPECT_EQ(element_count(input), 5000U);

    const std::vector<Input> games =
        Domain("bool f(int m, int d)", game_lines).generator.largest(1);
    EXPECT_LE(games.size(), 3U);
    EXPECT_EQ(games[0], (Input{20, 300}));
    EXPECT_NEAR(games[1][1].as_int(), 150, 75);
}

TEST(Largest, GridsAreBothSquareAndThin) {
    const Domain domain("int f(vector<vector<int>> g)",
                        {"m == g.length", "n == g[i].length", "1 <= m, n <= 900", "m * n <= 900"});
    std::set<size_t> heights;
    for (const Input& input : domain.generator.largest(1))
        heights.insert(input[0].as_list().size());
    EXPECT_EQ(heights, (std::set<size_t>{30, 900}));
}

TEST(Largest, TheConstraintsOutrankTheCap) {
    const Domain domain("int f(string s)", {"50 <= s.length <= 90"}, {}, 10);
    EXPECT_EQ(domain.generator.largest(1)[0][0].as_string().size(), 50U);
}

TEST(Scaling, FollowsTheMainDimension) {
    const Domain domain("int f(int k, string s, vector<int> a)",
                        {"1 <= s.length <= 100", "2 <= a.length <= 10^4", "a.length is even",
                         "1 <= k <= a.length"});
    const Generator::Scale scale = domain.generator.scale();
    EXPECT_EQ(std::tie(scale.name, scale.least, scale.greatest), std::tuple("a.length", 2, 10'000));
    const Input input = domain.generator.with_scale(0, 101);
    EXPECT_EQ(input[2].as_list().size(), 100U);
    EXPECT_NEAR(input[1].as_string().size(), 10, 2);
    EXPECT_EQ(domain.generator.with_scale(0, 1'000'000)[2].as_list().size(), 10'000U);
    EXPECT_NE(domain.generator.with_scale(1, 100), input);

    const Domain game("bool f(int m, int d)", game_lines);
    EXPECT_EQ(game.generator.scale().name, "m");
    EXPECT_EQ(game.generator.with_scale(3, 14)[0], Value(14));
}

TEST(Enumeration, ListsEveryInputSmallestFirst) {
    const Domain game("bool f(int m, int d)", game_lines);
    const std::vector<Input> inputs = game.generator.enumerate(6020).value();
    EXPECT_EQ(inputs.size(), 6020U);
    EXPECT_TRUE(std::ranges::is_sorted(inputs));
    EXPECT_EQ(game.generator.domain_size(), "6,020");
    EXPECT_EQ(game.generator.enumerate(6019), std::nullopt);
    EXPECT_EQ(Domain("int f(int n)", {"-1 <= n <= 2"}).generator.enumerate(9),
              (std::vector<Input>{{0}, {1}, {-1}, {2}}));
}

TEST(Enumeration, AgreesWithCombinatorics) {
    const std::vector<std::tuple<std::string, Strings, size_t>> domains{
        {"int f(int k, int n)", {"1 <= k <= n <= 30"}, 465},
        {"int f(int a, int b)", {"1 <= a, b <= 1000", "a + b == 10"}, 9},
        {"int f(string s, bool b)", {"s.length <= 3", "s consists of 'x' and 'y'"}, 30},
        {"int f(vector<int> a)", {"1 <= n == a.length <= 6", "a is a permutation of 1 to n"}, 873},
        {"int f(vector<int> a)", {"a.length == 3", "1 <= a[i] <= 5", "a is sorted"}, 35},
        {"int f(TreeNode* t)",
         {"The number of nodes is 5", "1 <= Node.val <= 5", "t is a BST"},
         42},
        {"int f(vector<vector<int>> g)",
         {"1 <= m == g.length <= 2", "1 <= n == g[i].length <= 2", "g[i][j] is 0 or 1"},
         26},
        {"int f(int n)", {"n > 5", "n < 3"}, 0},
    };
    for (const auto& [declaration, lines, count] : domains) {
        SCOPED_TRACE(lines.back());
        const Domain domain(declaration, lines);
        const std::vector<Input> inputs = domain.generator.enumerate(1000).value();
        EXPECT_EQ(inputs.size(), count);
        EXPECT_EQ(std::set(inputs.begin(), inputs.end()).size(), count);
        EXPECT_EQ(domain.generator.domain_size(), with_commas(count));
    }
    const Domain design("Bits()", {"0 <= at <= 1", "At most 2 calls"},
                        {"void set(int at)", "int count()"});
    EXPECT_EQ(design.generator.enumerate(1000).value().size(), 13U);
}

TEST(Enumeration, RefusesLargeDomainsWithTheirSize) {
    const std::vector<std::tuple<std::string, Strings, std::string>> domains{
        {"int f(int n)", {"1 <= n <= 2^31 - 1"}, "2,147,483,647"},
        {"int f(int n)", {}, "4,294,967,296"},
        {"int f(vector<int> a)", {"a.length <= 10^4", "0 <= a[i] <= 9"}, "about 10^10000"},
        {"int f(double x)", {"0 <= x <= 1"}, "about 10^18"},
    };
    for (const auto& [declaration, lines, size] : domains) {
        const Domain domain(declaration, lines);
        EXPECT_EQ(domain.generator.enumerate(1'000'000), std::nullopt);
        EXPECT_EQ(domain.generator.domain_size(), size);
    }
}

}  // namespace
}  // namespace judge::test
