#include <set>

#include "generate/domain.hpp"
#include "problem/catalogue.hpp"

namespace judge::test {
namespace {

constexpr size_t test_elements = 3000;

/// Samples, large inputs, scaled inputs and the steps of shrinking are all valid.
void expect_all_valid(const Signature& signature, const Constraints& constraints) {
    const Generator generator(signature, constraints, test_elements);
    const auto check = [&](const Input& input) {
        EXPECT_EQ(constraints.violation(input), std::nullopt)
            << abridge(input_text(signature, input), 300);
        EXPECT_LE(element_count(input), test_elements);
    };
    std::set<Input> different;
    for (const int size : {0, 10, 25, 50, 100}) {
        for (const Input& input : generator.sample(size, size, size < 50 ? 40 : 10)) {
            check(input);
            different.insert(input);
        }
    }
    EXPECT_GT(different.size(), 10U);
    for (const Input& input : generator.largest(1)) check(input);
    const Generator::Scale scale = generator.scale();
    for (const int64_t n : {scale.least, int64_t{9}, scale.greatest})
        check(generator.with_scale(n % 8, n));
    // A path that takes one step in three, whatever the input means.
    for (const Input& start : generator.sample(7, 40, 3)) {
        std::set<Input> seen{start};
        const auto fails = [&](const Input& input) {
            check(input);
            EXPECT_TRUE(seen.insert(input).second);
            return seen.size() % 3 == 0;
        };
        check(generator.shrink(start, fails, [&] { return seen.size() > 60; }));
    }
}

TEST(Validity, HoldsForEveryProblemOfTheCatalogue) {
    const std::vector<Problem> problems = Catalogue(source_root(), source_root()).load_all();
    ASSERT_EQ(problems.size(), Catalogue(source_root(), source_root()).slugs().size());
    ASSERT_FALSE(problems.empty());
    for (const Problem& problem : problems) {
        SCOPED_TRACE(problem.slug);
        expect_all_valid(problem.signature, problem.constraints);
    }
}

struct Family {
    std::string name;
    std::string declaration;
    Strings lines;
    Strings methods;
};

void PrintTo(const Family& family, std::ostream* out) {
    *out << family.name;
}

const std::string takes_list = "int f(vector<int> a)";
const std::string takes_grid = "int f(vector<vector<int>> g)";
const std::string takes_graph = "int f(int n, vector<vector<int>> edges)";
const std::string takes_tree = "int f(TreeNode* root)";

const std::vector<Family> families{
    {"NoLines",
     "int f(int a, long long b, unsigned c, double d, bool e, char g, string h, ListNode* l, "
     "TreeNode* t, vector<vector<vector<string>>> v)",
     {}},
    {"Scalars",
     "int f(int a, int b, int c)",
     {"1 <= a < b <= 10^9", "c != a", "b - a <= c <= 10^9", "a is odd"}},
    {"Whole64Bits",
     "int f(long long a, vector<long long> b)",
     {"-2^63 <= a, b[i] <= 2^63 - 1", "All b[i] are distinct"}},
    {"Doubles",
     "int f(double x, int n, vector<double> p)",
     {"-100.0 < x < 100.0", "-2^31 <= n < 2^31", "-10^4 <= x^n <= 10^4", "0 < p[i] <= 0.3"}},
    {"Square", takes_list, {"a.length == n * n", "2 <= n <= 300"}},
    {"Parallel",
     "int f(vector<int> a, vector<int> b)",
     {"1 <= a.length == b.length <= 10^5", "0 <= a[i] < b[i] <= 50"}},
    {"Permutation",
     takes_list,
     {"1 <= n == a.length <= 10^5", "a is a permutation of 1 to n", "a[0] == 1"}},
    {"Crowded",
     takes_list,
     {"1 <= a.length <= 10^5", "1 <= a[i] <= 60", "a is strictly increasing and rotated"}},
    {"Frequencies",
     takes_list,
     {"a.length <= 200", "1 <= a[i] <= 9", "Each value appears at most twice"}},
    {"Mountain", takes_list, {"a.length <= 10^5", "0 <= a[i] <= 10^4", "a is a mountain"}},
    {"Primes", takes_list, {"2 <= a[i] <= 10^6", "a[i] is prime", "a[i] != a[i + 1]"}},
    {"Sums",
     "int f(vector<int> a, vector<int> b, int k)",
     {"1 <= a.length, b.length <= 50", "0 <= a[i], b[i] <= 1000", "sum(a) == sum(b)",
      "max(a) <= k <= sum(a)"}},
    {"Members",
     "int f(vector<int> b, vector<int> a, vector<int> c, int x)",
     {"a.length >= 1", "Each b[i] is in a", "c is a permutation of a", "x is in a"}},
    {"Words",
     "int f(vector<string> w)",
     {"1 <= w.length <= 10^4", "1 <= w[i].length <= 50", "w[i] consists of 'a' and 'b'",
      "All w[i] are unique", "sum(w[i].length) <= 900"}},
    {"Sentence",
     "int f(string s)",
     {"1 <= s.length <= 10^4", "s consists of lowercase letters and spaces",
      "Words in s are separated by one space"}},
    {"Numeral",
     "int f(string s, string t)",
     {"1 <= s.length, t.length <= 200", "s and t consist of digits",
      "s and t have no leading zeros", "s != t"}},
    {"Maze",
     "int f(vector<vector<char>> g)",
     {"m == g.length", "n == g[i].length", "1 <= m, n <= 10^4", "2 <= m * n <= 10^4",
      "g[i][j] is '.', '#' or 'S'", "There is exactly one 'S' in g"}},
    {"Symmetric",
     takes_grid,
     {"1 <= n == g.length == g[i].length <= 10^4", "g[i][j] is 0 or 1", "g[i][j] == g[j][i]",
      "g[i][i] == 1"}},
    {"Triangle",
     takes_grid,
     {"1 <= g.length <= 40", "g[0].length == 1", "g[i].length == g[i - 1].length + 1"}},
    {"SortedGrid",
     takes_grid,
     {"1 <= g.length, g[0].length <= 99", "Rows and columns of g are sorted",
      "The integers of g are unique"}},
    {"Corner",
     takes_grid,
     {"m == g.length", "n == g[i].length", "1 <= m, n <= 50", "0 <= g[i][j] <= 1",
      "g[0][0] == g[m - 1][n - 1] == 0"}},
    {"Queries",
     "int f(vector<int> a, vector<vector<int>> q)",
     {"1 <= a.length, q.length <= 10^5", "q[i] = [l, r, v]", "0 <= l <= r < a.length",
      "1 <= v <= r - l + 1"}},
    {"SimpleGraph",
     takes_graph,
     {"1 <= n <= 60", "edges.length <= n * (n - 1) / 2", "edges[i] = [u, v]", "1 <= u, v <= n",
      "No self-loops or repeated edges"}},
    {"EdgeTree",
     "int f(string s, vector<vector<int>> edges)",
     {"1 <= n == s.length <= 10^5", "edges.length == n - 1", "edges[i] = [u, v, w]",
      "0 <= u < v < n", "edges forms a tree"}},
    {"Acyclic",
     takes_graph,
     {"2 <= n <= 1000", "1 <= edges.length <= 2000", "edges[i] = [u, v]", "0 <= u, v < n",
      "The graph is a DAG"}},
    {"Connected",
     takes_graph,
     {"1 <= n <= 500", "edges.length <= 900", "edges[i] = [u, v]", "1 <= u, v <= n",
      "The graph is connected", "No repeated edges"}},
    {"Parents",
     "int f(vector<int> parent)",
     {"1 <= n == parent.length <= 10^5", "parent[0] == -1", "0 <= parent[i] < n for i > 0",
      "parent describes a tree"}},
    {"SearchTree",
     takes_tree,
     {"The number of nodes is at most 10^4", "0 <= Node.val <= 500", "root is a BST"}},
    {"PerfectTree", takes_tree, {"The number of nodes is at most 10^4", "The tree is perfect"}},
    {"FullShallowTree",
     takes_tree,
     {"The number of nodes is at most 10^4", "The tree is full",
      "The depth of the tree is at most 7"}},
    {"Calls",
     "Log(vector<int> a)",
     {"1 <= a.length <= 10^5", "0 <= low <= high < a.length", "1 <= at <= 10^6",
      "at is strictly increasing", "1 <= key.length <= 5", "At most 10^5 calls",
      "last is called only after add", "At least one call is made to sum"},
     {"void add(string key, int at)", "int last(string key)", "int sum(int low, int high)"}},
    {"UniqueIds",
     "Slots(int n)",
     {"1 <= n <= 1000", "1 <= id <= n", "Exactly n calls are made to take",
      "All values of id are distinct"},
     {"void take(int id)"}},
};

class EveryFamily : public testing::TestWithParam<Family> {};

TEST_P(EveryFamily, GivesOnlyValidInputs) {
    const Domain domain(GetParam().declaration, GetParam().lines, GetParam().methods);
    expect_all_valid(domain.signature, domain.constraints);
}

/// Retries fall back on small inputs, so validity alone would not show that large ones are built.
TEST_P(EveryFamily, GivesLargeInputs) {
    const Domain domain(GetParam().declaration, GetParam().lines, GetParam().methods,
                        test_elements);
    size_t largest = 0;
    for (const Input& input : domain.generator.largest(2))
        largest = std::max(largest, element_count(input));
    EXPECT_GE(largest * 6, domain.generator.elements_at(Generator::full_size));
}

INSTANTIATE_TEST_SUITE_P(Validity, EveryFamily, testing::ValuesIn(families),
                         testing::PrintToStringParamName());

}  // namespace
}  // namespace judge::test
