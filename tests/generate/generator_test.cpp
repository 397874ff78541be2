#include <set>

#include "generate/domain.hpp"
#include "types/layout/input_layout.hpp"

namespace judge::test {
namespace {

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

TEST(Largest, RowsComeInEveryKindAndKeepToIt) {
    const Domain domain("int f(vector<vector<int>> q)",
                        {"1 <= q.length <= 3000", "q[i] = [1, l, r] or [2, x] or [3]",
                         "1 <= l <= r <= 50", "x is 2 or 3 or 5", "count(q[i][0] == 3) >= 1"});
    std::set<int64_t> kinds;
    std::set<int64_t> choices;
    for (const Input& input : domain.generator.largest(1)) {
        EXPECT_TRUE(domain.constraints.allows(input));
        EXPECT_EQ(input[0].as_list().size(), 3000U);
        for (const Value& row : input[0].as_list()) {
            const std::vector<int64_t> numbers = numbers_in(row);
            kinds.insert(numbers[0]);
            if (numbers[0] == 2) choices.insert(numbers[1]);
        }
    }
    EXPECT_EQ(kinds, (std::set<int64_t>{1, 2, 3}));
    EXPECT_EQ(choices, (std::set<int64_t>{2, 3, 5}));
}

TEST(Largest, ACountFollowsAListThatRanOutOfValues) {
    const Domain dense("int f(int n, int m, vector<vector<int>> e)",
                       {"2 <= n <= 60", "1 <= m <= n * (n - 1)", "e.length == m", "e[i] = [u, v]",
                        "1 <= u, v <= n", "u != v", "(u, v) are distinct"});
    for (const Input& input : dense.generator.largest(1)) EXPECT_GT(element_count(input), 100U);
    const Domain apart("int f(int m, vector<int> a, vector<int> b)",
                       {"1 <= m <= 2000", "a.length == 2000", "b.length == m",
                        "1 <= a[i], b[i] <= 10^4", "a[i] != b[j]"});
    EXPECT_GT(apart.generator.largest(1).at(0)[0].as_int(), 500);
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

TEST(Generator, KeepsAUsualLineThatWrittenInputsMayBreak) {
    const Domain domain("int f(int n)", {"0 <= n <= 1000", "usually n <= 9"});
    EXPECT_TRUE(domain.constraints.allows({500}));
    for (const Input& input : domain.generator.sample(1, Generator::full_size, 50))
        EXPECT_LE(input[0].as_int(), 9);
}

TEST(Generator, DrawsKeysFromTheConstructorAndOtherParameters) {
    const Domain domain("Firm(int founder)",
                        {"0 <= founder, boss, id <= 10^9", "20 <= calls <= 30",
                         "boss in hire was passed as founder or id"},
                        {"void hire(int boss, int id)"});
    for (const Input& input : domain.generator.sample(1, 50, 10)) {
        const Value::List& lists = input[1].as_list();
        ASSERT_GT(lists.size(), 20U);
        EXPECT_EQ(lists[1].as_list()[0], lists[0].as_list()[0]);
    }
}

TEST(Generator, AnItemThatGivesARowItsLengthIsSmallInASmallInput) {
    const Domain domain("int f(vector<int> k, vector<vector<int>> a)",
                        {"1 <= k.length <= 1000", "a.length == k.length", "a[i].length == k[i]",
                         "1 <= k[i] <= 100000", "sum(k) <= 100000", "0 <= a[i][j] <= 9"});
    for (const Input& input : domain.generator.sample(1, 10, 50))
        EXPECT_LT(element_count(input), 200U);
    EXPECT_GT(element_count(domain.generator.largest(1)[0]), 50000U);
}

TEST(Generator, FillsALargeListWhoseValuesMustNearlyAllRepeat) {
    const Domain domain("int f(int n, vector<int> a)",
                        {"1 <= n <= 20000", "a.length == 3 * n - 1", "1 <= a[i] <= n",
                         "each value of a appears at most 3 times"});
    for (const Input& input : domain.generator.largest(1)) EXPECT_EQ(input[0].as_int(), 20000);
}

TEST(Generator, AProgramsLargeInputsSetOneSizeAgainstTheOther) {
    const Signature signature = program_signature({"N M\nA_1 ... A_N\nB_1 ... B_M", {}, {}});
    const Generator generator(signature, {signature, {"1 <= N, M <= 900", "1 <= A[i], B[i] <= 9"}},
                              10000);
    const auto sizes = mapped(generator.largest(1), [](const Input& input) {
        return std::pair(input[0].as_int(), input[1].as_int());
    });
    EXPECT_TRUE(contains(sizes, std::pair<int64_t, int64_t>(900, 1)));
    EXPECT_TRUE(contains(sizes, std::pair<int64_t, int64_t>(1, 900)));
}

}  // namespace
}  // namespace judge::test
