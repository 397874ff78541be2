#include "generate/domain.hpp"
#include "problem/catalogue.hpp"

namespace judge::test {
namespace {

using List = Value::List;

/// An input whose only argument is `list`.
Input one_list(const List& list) {
    return Input(1, list);
}

std::string doubt(const Domain& domain, const Input& input, const std::vector<Input>& known) {
    return domain.generator.unbounded(input, known).value_or("");
}

TEST(Unbounded, ANumberMayGoAsFarAsTheKnownOnesOnAnOpenSide) {
    const Domain domain("int f(vector<int> nums)", {"1 <= nums.length <= 9", "nums[i] <= 50"});
    const std::vector<Input> known{one_list({3, -2}), one_list({7})};
    EXPECT_EQ(doubt(domain, one_list({-2, 50}), known), "");
    EXPECT_EQ(doubt(domain, one_list({1, -5, -6}), known),
              "nums[i] is -5, and no line gives it a lower bound");
    EXPECT_EQ(doubt(Domain("int f(double x, bool b)", {"x >= 0"}), {2.5, true}, {{1.5, false}}),
              "x is 2.5, and no line gives it an upper bound");
    EXPECT_EQ(doubt(Domain("int f(int n)", {}), {4}, {}),
              "n is 4, and no line gives it an upper bound");
}

TEST(Unbounded, AKindOfRowKeepsItsBoundsWhereAnotherKindMustOccur) {
    const Domain domain("int f(vector<vector<int>> q)",
                        {"1 <= q.length <= 9", "q[i] = [1, x] or [2]", "1 <= x <= 10^6",
                         "count(q[i][0] == 2) >= 1"});
    EXPECT_EQ(doubt(domain, one_list({List{1, 999'999}, List(1, 2)}), {}), "");
}

TEST(Unbounded, ABoundMayComeThroughOtherLines) {
    const Domain domain("int f(vector<int> a, int k, int x)",
                        {"1 <= k <= a.length", "0 <= a[i] < k", "x is in a"});
    EXPECT_EQ(doubt(domain, {List{3, 0, 1, 2}, 4, 3}, {{List{0}, 1, 0}}), "");
}

TEST(Unbounded, ColumnsAreDifferentPlaces) {
    const Domain domain("int f(vector<vector<int>> e)",
                        {"e[i] = [u, w]", "e.length >= 1", "u >= 0", "w >= 0"});
    EXPECT_THAT(doubt(domain, one_list(one_list({9, 9})), {one_list(one_list({1, 90}))}),
                HasSubstr("e[i][0] is 9"));
}

TEST(Unbounded, AnEmptyListNeedsALineOrAKnownInput) {
    const auto on_empty = [](const Strings& lines, const List& known) {
        return doubt(Domain("int f(vector<bool> a)", lines), one_list({}), {one_list(known)});
    };
    EXPECT_EQ(on_empty({"a.length <= 9"}, {true}),
              "the length of a is 0, and no line gives it a lower bound");
    EXPECT_NE(on_empty({"a has no duplicates"}, {true}), "");
    EXPECT_EQ(on_empty({"0 <= a.length <= 9"}, {true}), "");
    EXPECT_EQ(on_empty({"a.length <= 9"}, {}), "");
}

TEST(Unbounded, ALengthMayReachTheDefaultOrTheKnownOnes) {
    const Domain domain("int f(vector<bool> a)", {});
    EXPECT_EQ(doubt(domain, one_list(List(1, true)), {one_list(List(3, true))}), "");
    EXPECT_EQ(doubt(domain, one_list(List(100, true)), {one_list(List(3, true))}), "");
    EXPECT_THAT(doubt(domain, one_list(List(101, true)), {one_list(List(3, true))}),
                HasSubstr("an upper bound"));
    EXPECT_EQ(doubt(domain, one_list(List(101, true)), {one_list(List(200, true))}), "");
}

TEST(Unbounded, KnownCharactersStandInForAnAlphabet) {
    const Domain domain("int f(string s)", {"1 <= s.length <= 9"});
    EXPECT_EQ(doubt(domain, {"z(q"}, {{"a("}}), "");
    EXPECT_EQ(doubt(domain, {"(z"}, {{"()"}}), R"(s[i] is "z", and no line gives it an alphabet)");
    EXPECT_NE(doubt(domain, {"B"}, {{"aA"}}), "");
    EXPECT_EQ(doubt(Domain("int f(string s)", {R"(s is "up" or "down")"}), {"up"}, {}), "");
}

TEST(Unbounded, MethodsShareAParameterAndCallsAreCounted) {
    const Domain domain("Set()", {"key >= 0", "At most 9 calls"},
                        {"void add(int key)", "bool has(int key)"});
    const auto call = [](const char* method, int key) {
        return Input{List{"Set", method}, List{Value(List{}), Value(List{Value(key)})}};
    };
    EXPECT_EQ(doubt(domain, call("has", 5), {call("add", 5)}), "");
    EXPECT_THAT(doubt(domain, call("has", 6), {call("add", 5)}), HasSubstr("key is 6"));
    EXPECT_EQ(doubt(domain, {List{"Set"}, List(1, List{})}, {call("add", 5)}),
              "the number of calls is 0, and no line gives it a lower bound");
}

TEST(Unbounded, TheCatalogueBoundsAllButItsCalls) {
    for (const Problem& problem : Catalogue(source_root(), source_root()).load_all()) {
        const Generator generator(problem.signature, problem.constraints, 1000);
        for (const Input& input : generator.sample(1, 30, 30)) {
            EXPECT_THAT(generator.unbounded(input, {}).value_or(""),
                        testing::AnyOf("", HasSubstr("the number of calls is 0")))
                << problem.slug;
        }
    }
}

TEST(Unbounded, ABoundMayDependOnTheIndexOrLieInAChoice) {
    for (const Strings& lines :
         std::vector<Strings>{{"0 <= a[i] <= i"},
                              {"a[i] == -1 or 1 <= a[i] <= 10^6"},
                              {"-i <= a[i] < 2 * (a.length - i)"},
                              {"a[0] == -1", "0 <= a[i] <= 10^6 for i > 0"},
                              {"n == a.length", "a[0] == 0", "1 <= a[i] <= 10^6 for 1 <= i < n"}}) {
        const Domain domain("int f(vector<int> a)", lines + Strings{"1 <= a.length <= 5000"});
        int64_t greatest = 0;
        for (const Input& input : domain.generator.largest(1)) {
            EXPECT_EQ(doubt(domain, input, {}), "") << lines.back();
            for (const Value& item : input[0].as_list())
                greatest = std::max(greatest, item.as_int());
        }
        EXPECT_GT(greatest, 2000) << lines.back();
    }
}

TEST(Unbounded, ABoundOnSomeItemsLeavesTheRestOpen) {
    const Domain domain("int f(vector<int> a)", {"a.length == 4", "0 <= a[i] <= 9 for i < 2"});
    EXPECT_NE(doubt(domain, one_list({1, 1, 1, 50}), {one_list({1, 1, 1, 1})}), "");
}

}  // namespace
}  // namespace judge::test
