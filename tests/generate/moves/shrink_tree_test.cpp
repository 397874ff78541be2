#include <algorithm>
#include <numeric>
#include <set>

#include "generate/domain.hpp"

namespace judge::test {
namespace {

using Fails = std::function<bool(const Input&)>;

/// What ten different failing inputs shrink to.
std::set<std::string> shrunk(const Domain& domain, int size, const Fails& fails) {
    std::set<std::string> results;
    size_t starts = 0;
    for (const Input& start : domain.generator.sample(3, size, 400)) {
        if (!fails(start) || ++starts > 10) continue;
        const auto checked = [&](const Input& input) {
            EXPECT_EQ(domain.constraints.violation(input), std::nullopt);
            return fails(input);
        };
        results.insert(domain.text(domain.generator.shrink(start, checked, never)));
    }
    EXPECT_GE(starts, 10U);
    return results;
}

auto only(const std::string& text) {
    return testing::ElementsAre(text);
}

auto among(const Strings& texts) {
    return testing::IsSubsetOf(texts);
}

const Strings wide_list{"1 <= a.length <= 10^5", "-10^9 <= a[i] <= 10^9"};

bool has_repeat(const Value& list) {
    const std::vector<int64_t> numbers = numbers_in(list);
    return std::set(numbers.begin(), numbers.end()).size() < numbers.size();
}

TEST(Shrinking, ScalarsGoToTheValidValueNearestZero) {
    const Domain domain("int f(int a, int b, int c)",
                        {"5 <= a <= 10^9", "-10^9 <= b <= -7", "-2^31 <= c < 2^31"});
    EXPECT_THAT(shrunk(domain, 100, [](const Input&) { return true; }),
                only("a = 5, b = -7, c = 0"));
    EXPECT_THAT(
        shrunk(domain, 100,
               [](const Input& in) { return in[0].as_int() > 123'456 && in[2].as_int() < -999; }),
        only("a = 123457, b = -7, c = -1000"));
}

TEST(Shrinking, LargeValuesThatMustStayCloseGoDownTogether) {
    const Domain domain("int f(vector<int> a)", {"a.length == 4", "1 <= a[i] <= 10^8"});
    int calls = 0;
    const auto fails = [&](const Input& in) {
        const std::vector<int64_t> a = numbers_in(in[0]);
        ++calls;
        return a[0] == 3 && a[1] > 10 && a[2] == a[1] + 1 && a[3] == a[1] + 2;
    };
    const Input start(1, Value(Value::List{3, 36'543'434, 36'543'435, 36'543'436}));
    EXPECT_EQ(domain.text(domain.generator.shrink(start, fails, [&] { return calls > 50'000; })),
              "a = [3,11,12,13]");
}

TEST(Shrinking, ScatteredFailuresReachTheFirst) {
    const Domain one("int f(int n)", {"1 <= n <= 2^31 - 1"});
    EXPECT_THAT(shrunk(one, 100, [](const Input& in) { return in[0].as_int() % 7 == 6; }),
                only("n = 6"));
    const Domain two("int f(int m, int d)", {"1 <= m <= 20", "0 <= d <= 300"});
    EXPECT_THAT(shrunk(two, 100,
                       [](const Input& in) {
                           return in[0].as_int() > 2 &&
                                  in[1].as_int() % (in[0].as_int() + 2) == 0 && in[1] != 0;
                       }),
                only("m = 3, d = 5"));
}

TEST(Shrinking, DoublesLoseTheirDecimals) {
    const Domain domain("int f(double x)", {"-100.0 < x < 100.0"});
    EXPECT_THAT(shrunk(domain, 100, [](const Input& in) { return in[0].as_double() > 7.25; }),
                only("x = 8.0"));
}

TEST(Shrinking, EqualValuesShrinkTogether) {
    const Domain domain("int f(vector<int> a)", wide_list);
    EXPECT_THAT(shrunk(domain, 40, [](const Input& in) { return has_repeat(in[0]); }),
                only("a = [0,0]"));
    EXPECT_THAT(shrunk(domain, 40,
                       [](const Input& in) {
                           return has_repeat(in[0]) && std::ranges::min(numbers_in(in[0])) > 433;
                       }),
                only("a = [434,434]"));
}

TEST(Shrinking, ListsReachTheSmallestCase) {
    const Domain domain("int f(vector<int> a)", wide_list);
    EXPECT_THAT(shrunk(domain, 40,
                       [](const Input& in) { return !std::ranges::is_sorted(in[0].as_list()); }),
                among({"a = [1,0]", "a = [0,-1]"}));
    const auto sum = [](const Input& in) {
        const std::vector<int64_t> numbers = numbers_in(in[0]);
        return std::accumulate(numbers.begin(), numbers.end(), int64_t{0});
    };
    EXPECT_THAT(shrunk(domain, 40, [&](const Input& in) { return sum(in) >= 100; }),
                only("a = [100]"));
}

TEST(Shrinking, DependentValuesFollow) {
    const Domain window("int f(vector<int> a, int k)", {"1 <= k <= a.length <= 1000", "a[i] >= 1"});
    EXPECT_THAT(
        shrunk(window, 50,
               [](const Input& in) { return in[1].as_int() == std::ssize(in[0].as_list()); }),
        only("a = [1], k = 1"));
    const Domain parallel("int f(int n, vector<int> a, string s)",
                          {"1 <= n == a.length == s.length <= 1000"});
    const auto meets = [](const Input& in) {
        for (int64_t at = 0; at < in[0].as_int(); ++at) {
            if (in[1].as_list()[at].as_int() > 2 && in[2].as_string()[at] > 'b') return true;
        }
        return false;
    };
    EXPECT_THAT(shrunk(parallel, 60, meets), only(R"(n = 1, a = [3], s = "c")"));
    const Domain order("int f(vector<int> a)",
                       {"1 <= n == a.length <= 1000", "a is a permutation of 1 to n"});
    EXPECT_THAT(
        shrunk(order, 60, [](const Input& in) { return !std::ranges::is_sorted(in[0].as_list()); }),
        only("a = [2,1]"));
}

TEST(Shrinking, IndicesFollowTheItemsTheyPointAt) {
    const Domain domain("int f(vector<int> a, vector<int> q)",
                        {"1 <= a.length, q.length <= 1000", "0 <= q[i] < a.length"});
    const auto hits = [](const Input& in) {
        return std::ranges::any_of(numbers_in(in[1]),
                                   [&](int64_t at) { return in[0].as_list()[at].as_int() > 4; });
    };
    EXPECT_THAT(shrunk(domain, 60, hits), only("a = [5], q = [0]"));
}

TEST(Shrinking, GridsStayRectangular) {
    const Domain domain(
        "int f(vector<vector<char>> g)",
        {"1 <= m == g.length <= 50", "1 <= n == g[i].length <= 50", "g[i][j] is '0' or '1'"});
    const auto has_tower = [](const Input& in) {
        const Value::List& rows = in[0].as_list();
        for (size_t row = 1; row < rows.size(); ++row) {
            for (size_t column = 0; column < rows[row].as_list().size(); ++column) {
                if (rows[row].as_list()[column] == Value('1') &&
                    rows[row - 1].as_list()[column] == Value('0'))
                    return true;
            }
        }
        return false;
    };
    EXPECT_THAT(shrunk(domain, 70, has_tower), only(R"(g = [["0"],["1"]])"));
}

TEST(Shrinking, AnagramsStayAnagrams) {
    const Domain domain("int f(vector<string> w)", {"1 <= w.length <= 100", "w[i].length <= 100"});
    const auto has_pair = [](const Input& in) {
        for (const Value& a : in[0].as_list()) {
            for (const Value& b : in[0].as_list()) {
                if (a != b && std::ranges::is_permutation(a.as_string(), b.as_string()))
                    return true;
            }
        }
        return false;
    };
    EXPECT_THAT(shrunk(domain, 50, has_pair), among({R"(w = ["ab","ba"])", R"(w = ["ba","ab"])"}));
}

TEST(Shrinking, TreesKeepTheirShapeRules) {
    const Strings lines{"The number of nodes is between 1 and 1000", "-10^4 <= Node.val <= 10^4"};
    const Domain any("int f(TreeNode* root)", lines);
    EXPECT_THAT(shrunk(any, 60, [](const Input& in) { return has_repeat(in[0]); }),
                only("root = [0,0]"));
    const Domain search("int f(TreeNode* root)",
                        {lines[0], "0 <= Node.val <= 10^4", "root is a BST"});
    EXPECT_THAT(shrunk(search, 60,
                       [](const Input& in) {
                           return in[0].as_list().size() > 2 && in[0].as_list()[1].is_null();
                       }),
                only("root = [0,null,1]"));
}

TEST(Shrinking, TreesOfEdgesContract) {
    const Domain domain("int f(int n, vector<vector<int>> edges)",
                        {"1 <= n <= 1000", "edges.length == n - 1", "edges[i] = [u, v, w]",
                         "1 <= u, v <= n", "0 <= w <= 99", "edges forms a tree"});
    const auto has_heavy_edge = [](const Input& in) {
        return std::ranges::any_of(
            in[1].as_list(), [](const Value& edge) { return edge.as_list()[2].as_int() > 50; });
    };
    EXPECT_THAT(shrunk(domain, 60, has_heavy_edge),
                among({"n = 2, edges = [[1,2,51]]", "n = 2, edges = [[2,1,51]]"}));
}

TEST(Shrinking, CallsAreDroppedAndKeysStayEqual) {
    const Domain domain("Map(int size)", {"1 <= size <= 3000", "1 <= key, value <= 10^5"},
                        {"void put(int key, int value)", "int get(int key)"});
    const auto reads_back = [](const Input& in) {
        std::set<Value> stored;
        for (size_t call = 1; call < in[0].as_list().size(); ++call) {
            const Value::List& arguments = in[1].as_list()[call].as_list();
            if (arguments.size() == 1 && stored.contains(arguments[0])) return true;
            if (arguments.size() == 2) stored.insert(arguments[0]);
        }
        return false;
    };
    EXPECT_THAT(shrunk(domain, 60, reads_back), only(R"(["Map","put","get"], [[1],[1,1],[1]])"));
}

TEST(Shrinking, LongListsTakeFewSteps) {
    const Domain domain("int f(vector<int> a)", wide_list);
    Value::List items(100'000, 5);
    items[31'415] = items[92'653] = 77;
    size_t elements_seen = 0;
    const auto needles = [&](const Input& in) {
        elements_seen += in[0].as_list().size();
        return std::ranges::count(in[0].as_list(), Value(77)) == 2;
    };
    EXPECT_EQ(domain.text(domain.generator.shrink({Value(items)}, needles, never)), "a = [77,77]");
    EXPECT_LT(elements_seen, 30 * items.size());

    // As with a time-out, only the length matters.
    size_t tried = 0;
    items.resize(5000);
    const auto is_long = [&](const Input& in) {
        return ++tried > 0 && in[0].as_list().size() >= 3210;
    };
    EXPECT_EQ(domain.generator.shrink({Value(items)}, is_long, never),
              Input{Value(Value::List(3210, 0))});
    EXPECT_LT(tried, 400U);
}

TEST(Shrinking, StopsWithTheBestSoFar) {
    const Domain domain("int f(int n)", {"0 <= n <= 10^9"});
    int64_t best = 1'000'000;
    int failures = 0;
    const auto fails = [&](const Input& in) {
        if (in[0].as_int() < 1000) return false;
        best = in[0].as_int();
        return ++failures > 0;
    };
    const Input result = domain.generator.shrink({best}, fails, [&] { return failures == 2; });
    EXPECT_EQ(failures, 2);
    EXPECT_EQ(result, Input{best});
}

}  // namespace
}  // namespace judge::test
