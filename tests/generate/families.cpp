#include "generate/families.hpp"

#include <rapidcheck.h>

#include <cmath>
#include <cstdlib>
#include <map>
#include <regex>
#include <set>

namespace judge::test {
namespace {

constexpr const char* takes_list = "int f(vector<int> a)";
constexpr const char* takes_grid = "int f(vector<vector<int>> g)";
constexpr const char* takes_graph = "int f(int n, vector<vector<int>> edges)";
constexpr const char* takes_tree = "int f(TreeNode* root)";

bool rises(const Ints& items) {
    return std::ranges::is_sorted(items) && all_differ(items);
}

bool is_prime(Int number) {
    for (Int factor = 2; factor * factor <= number; ++factor) {
        if (number % factor == 0) return false;
    }
    return number >= 2;
}

std::vector<Family> number_families() {
    return {
        {"NoLines",
         "int f(int a, long long b, unsigned c, double d, bool e, char g, string h, ListNode* l, "
         "TreeNode* t, vector<vector<vector<string>>> v)",
         {},
         // Any value of the right type is valid. The defaults bound sampling, but not shrinking.
         [](Int a, Int /*b*/, Int c, double d, const Value& e, const std::string& g,
            const std::string& h, const Ints& l, const Tree& t, const Value::List& v) {
             return all_within(cells_of(Rows{{a}, l, values_in_order(t)}), INT32_MIN, INT32_MAX) &&
                    within(c, 0, UINT32_MAX) && std::isfinite(d) && e.is_bool() && g.size() == 1 &&
                    all_within(g + h, ' ', '~') && std::ranges::all_of(v, &Value::is_list);
         }},
        {"Scalars",
         "int f(int a, int b, int c)",
         {"1 <= a < b <= 10^9", "c != a", "b - a <= c <= 10^9", "a is odd"},
         [](Int a, Int b, Int c) {
             return within(a, 1, b - 1) && b <= 1'000'000'000 && c != a &&
                    within(c, b - a, 1'000'000'000) && a % 2 == 1;
         }},
        {"Whole64Bits",
         "int f(long long a, vector<long long> b)",
         {"-2^63 <= a, b[i] <= 2^63 - 1", "All b[i] are distinct"},
         [](Int /*a*/, const Ints& b) { return all_differ(b); }},
        {"Doubles",
         "int f(double x, int n, vector<double> p)",
         {"-100.0 < x < 100.0", "-2^31 <= n < 2^31", "-10^4 <= x^n <= 10^4", "0 < p[i] <= 0.3"},
         [](double x, Int n, const std::vector<double>& p) {
             return std::abs(x) < 100 && within(n, INT32_MIN, INT32_MAX) &&
                    std::abs(std::pow(x, n)) <= 10'000 &&
                    every(p, [](double item) { return item > 0 && item <= 0.3; });
         }},
    };
}

std::vector<Family> list_families() {
    return {
        {"Square",
         takes_list,
         {"a.length == n * n", "2 <= n <= 300"},
         [](const Ints& a) {
             const Int n = std::lround(std::sqrt(a.size()));
             return within(n, 2, 300) && n * n == std::ssize(a);
         }},
        {"Parallel",
         "int f(vector<int> a, vector<int> b)",
         {"1 <= a.length == b.length <= 10^5", "0 <= a[i] < b[i] <= 50"},
         [](const Ints& a, const Ints& b) {
             return sized(a, 1, 100'000) && std::ranges::equal(a, b, std::less()) &&
                    all_within(a, 0, 50) && all_within(b, 0, 50);
         }},
        {"Permutation",
         takes_list,
         {"1 <= n == a.length <= 10^5", "a is a permutation of 1 to n", "a[0] == 1"},
         [](const Ints& a) {
             return sized(a, 1, 100'000) && all_within(a, 1, std::ssize(a)) && all_differ(a) &&
                    a[0] == 1;
         }},
        {"Rotated",
         takes_list,
         {"1 <= a.length <= 10^5", "1 <= a[i] <= 60", "a is strictly increasing and rotated"},
         [](Ints a) {
             std::ranges::rotate(a, std::ranges::min_element(a));
             return sized(a, 1, 100'000) && all_within(a, 1, 60) && rises(a);
         }},
        {"Frequencies",
         takes_list,
         {"a.length <= 200", "1 <= a[i] <= 9", "Each value appears at most twice"},
         [](const Ints& a) { return all_within(a, 1, 9) && most_copies_are(a, 2); }},
        {"Mountain",
         takes_list,
         {"a.length <= 10^5", "0 <= a[i] <= 10^4", "a is a mountain"},
         [](const Ints& a) {
             if (!sized(a, 3, 100'000) || !all_within(a, 0, 10'000)) return false;
             const auto peak = std::ranges::max_element(a);
             return peak != a.begin() && peak + 1 != a.end() && rises({a.begin(), peak + 1}) &&
                    rises({a.rbegin(), std::reverse_iterator(peak)});
         }},
        {"Primes",
         takes_list,
         {"2 <= a[i] <= 10^6", "a[i] is prime", "a[i] != a[i + 1]"},
         [](const Ints& a) {
             return all_within(a, 2, 1'000'000) && every(a, is_prime) &&
                    std::ranges::adjacent_find(a) == a.end();
         }},
        {"Sums",
         "int f(vector<int> a, vector<int> b, int k)",
         {"1 <= a.length, b.length <= 50", "0 <= a[i], b[i] <= 1000", "sum(a) == sum(b)",
          "max(a) <= k <= sum(a)"},
         [](const Ints& a, const Ints& b, Int k) {
             return sized(a, 1, 50) && sized(b, 1, 50) && all_within(a, 0, 1000) &&
                    all_within(b, 0, 1000) && sum_of(a) == sum_of(b) &&
                    within(k, std::ranges::max(a), sum_of(a));
         }},
        {"Members",
         "int f(vector<int> b, vector<int> a, vector<int> c, int x)",
         {"a.length >= 1", "Each b[i] is in a", "c is a permutation of a", "x is in a"},
         [](const Ints& b, const Ints& a, const Ints& c, Int x) {
             const auto is_in_a = [&](Int item) { return std::ranges::count(a, item) > 0; };
             return every(b, is_in_a) && std::ranges::is_permutation(a, c) && is_in_a(x);
         }},
    };
}

std::vector<Family> text_families() {
    return {
        {"Words",
         "int f(vector<string> w)",
         {"1 <= w.length <= 10^4", "1 <= w[i].length <= 50", "w[i] consists of 'a' and 'b'",
          "All w[i] are unique", "sum(w[i].length) <= 900"},
         [](const Words& w) {
             return sized(w, 1, 10'000) && all_differ(w) && sized(cells_of(w), 0, 900) &&
                    spelled_with(cells_of(w), "ab") &&
                    every(w, [](const std::string& word) { return sized(word, 1, 50); });
         }},
        {"Sentence",
         "int f(string s)",
         {"1 <= s.length <= 10^4", "s consists of lowercase letters and spaces",
          "Words in s are separated by one space"},
         [](const std::string& s) {
             return sized(s, 1, 10'000) && spelled_with(s, "abcdefghijklmnopqrstuvwxyz ") &&
                    s.find("  ") == std::string::npos;
         }},
        {"Numeral",
         "int f(string s, string t)",
         {"1 <= s.length, t.length <= 200", "s and t consist of digits",
          "s and t have no leading zeros", "s != t"},
         [](const std::string& s, const std::string& t) {
             return s != t && every(Words{s, t}, [](const std::string& digits) {
                        return sized(digits, 1, 200) && all_within(digits, '0', '9') &&
                               (digits[0] != '0' || digits == "0");
                    });
         }},
    };
}

std::vector<Family> grid_families() {
    return {
        {"Maze",
         "int f(vector<vector<char>> g)",
         {"m == g.length", "n == g[i].length", "1 <= m, n <= 10^4", "2 <= m * n <= 10^4",
          "g[i][j] is '.', '#' or 'S'", "There is exactly one 'S' in g"},
         [](const std::vector<Words>& g) {
             const std::string cells = cells_of(cells_of(g));
             return is_rectangle(g) && sized(cells, 2, 10'000) && spelled_with(cells, ".#S") &&
                    std::ranges::count(cells, 'S') == 1;
         }},
        {"Symmetric",
         takes_grid,
         {"1 <= n == g.length == g[i].length <= 10^4", "g[i][j] is 0 or 1", "g[i][j] == g[j][i]",
          "g[i][i] == 1"},
         [](const Rows& g) {
             if (g.empty() || !is_rectangle(g) || g.size() != g[0].size()) return false;
             for (size_t i = 0; i < g.size(); ++i) {
                 for (size_t j = 0; j < g.size(); ++j) {
                     if (g[i][j] != g[j][i] || g[i][i] != 1) return false;
                 }
             }
             return all_within(cells_of(g), 0, 1);
         }},
        {"Triangle",
         takes_grid,
         {"1 <= g.length <= 40", "g[0].length == 1", "g[i].length == g[i - 1].length + 1"},
         [](const Rows& g) {
             size_t width = 0;
             return sized(g, 1, 40) &&
                    every(g, [&](const Ints& row) { return row.size() == ++width; });
         }},
        {"SortedGrid",
         takes_grid,
         {"1 <= g.length, g[0].length <= 99", "Rows and columns of g are sorted",
          "The integers of g are unique"},
         [](const Rows& g) {
             for (size_t i = 1; i < g.size(); ++i) {
                 for (size_t j = 0; j < g[i].size() && j < g[i - 1].size(); ++j) {
                     if (g[i - 1][j] > g[i][j]) return false;
                 }
             }
             return sized(g, 1, 99) && sized(g[0], 1, 99) && every(g, rises) &&
                    all_differ(cells_of(g));
         }},
        {"Corner",
         takes_grid,
         {"m == g.length", "n == g[i].length", "1 <= m, n <= 50", "0 <= g[i][j] <= 1",
          "g[0][0] == g[m - 1][n - 1] == 0"},
         [](const Rows& g) {
             return sized(g, 1, 50) && sized(g[0], 1, 50) && is_rectangle(g) &&
                    all_within(cells_of(g), 0, 1) && g[0][0] == 0 && g.back().back() == 0;
         }},
        {"Queries",
         "int f(vector<int> a, vector<vector<int>> q)",
         {"1 <= a.length, q.length <= 10^5", "q[i] = [l, r, v]", "0 <= l <= r < a.length",
          "1 <= v <= r - l + 1"},
         [](const Ints& a, const Rows& q) {
             return sized(a, 1, 100'000) && sized(q, 1, 100'000) && every(q, [&](const Ints& row) {
                        return row.size() == 3 && within(row[0], 0, row[1]) &&
                               row[1] < std::ssize(a) && within(row[2], 1, row[1] - row[0] + 1);
                    });
         }},
    };
}

std::vector<Family> graph_families() {
    return {
        {"SimpleGraph",
         takes_graph,
         {"1 <= n <= 60", "edges.length <= n * (n - 1) / 2", "edges[i] = [u, v]", "1 <= u, v <= n",
          "No self-loops or repeated edges"},
         [](Int n, const Rows& edges) {
             return within(n, 1, 60) && sized(edges, 0, n * (n - 1) / 2) &&
                    are_edges(edges, 2, 1, n) && has_no_loops(edges) && all_differ(edges);
         }},
        {"EdgeTree",
         "int f(string s, vector<vector<int>> edges)",
         {"1 <= n == s.length <= 10^5", "edges.length == n - 1", "edges[i] = [u, v, w]",
          "0 <= u < v < n", "edges forms a tree"},
         [](const std::string& s, const Rows& edges) {
             const Int last = std::ssize(s) - 1;
             return std::ssize(edges) == last && are_edges(edges, 3, 0, last) &&
                    every(edges, [](const Ints& edge) { return edge[0] < edge[1]; }) &&
                    connects(edges, 0, last);
         }},
        {"Acyclic",
         takes_graph,
         {"2 <= n <= 1000", "1 <= edges.length <= 2000", "edges[i] = [u, v]", "0 <= u, v < n",
          "The graph is a DAG"},
         [](Int n, const Rows& edges) {
             return within(n, 2, 1000) && sized(edges, 1, 2000) && are_edges(edges, 2, 0, n - 1) &&
                    !has_cycle(edges, n);
         }},
        {"Connected",
         takes_graph,
         {"1 <= n <= 500", "edges.length <= 900", "edges[i] = [u, v]", "1 <= u, v <= n",
          "The graph is connected", "No repeated edges"},
         [](Int n, const Rows& edges) {
             return within(n, 1, 500) && sized(edges, 0, 900) && are_edges(edges, 2, 1, n) &&
                    all_differ(edges) && connects(edges, 1, n);
         }},
        {"Parents",
         "int f(vector<int> parent)",
         {"1 <= n == parent.length <= 10^5", "parent[0] == -1", "0 <= parent[i] < n for i > 0",
          "parent describes a tree"},
         [](const Ints& parent) {
             const Int last = std::ssize(parent) - 1;
             Rows edges;
             for (Int node = 1; node <= last; ++node) edges.push_back({node, parent[node]});
             return sized(parent, 1, 100'000) && parent[0] == -1 && are_edges(edges, 2, 0, last) &&
                    connects(edges, 0, last);
         }},
    };
}

std::vector<Family> tree_families() {
    return {
        {"SearchTree",
         takes_tree,
         {"The number of nodes is at most 10^4", "0 <= Node.val <= 500", "root is a BST"},
         [](const Tree& root) {
             const Ints values = values_in_order(root);
             return all_within(values, 0, 500) && rises(values);
         }},
        {"PerfectTree",
         takes_tree,
         {"The number of nodes is at most 10^4", "The tree is perfect"},
         [](const Tree& root) {
             return levels_in(root) <= 13 &&
                    std::ssize(values_in_order(root)) == (1 << levels_in(root)) - 1;
         }},
        {"FullShallowTree",
         takes_tree,
         {"The number of nodes is at most 10^4", "The tree is full",
          "The depth of the tree is at most 7"},
         [](const Tree& root) { return is_full(root) && levels_in(root) <= 7; }},
    };
}

bool is_balanced(const std::string& text) {
    std::string closers;
    for (const char letter : text) {
        if (letter == '(' || letter == '[') {
            closers += letter == '(' ? ')' : ']';
        } else if (letter == ')' || letter == ']') {
            if (!closers.ends_with(letter)) return false;
            closers.pop_back();
        }
    }
    return closers.empty();
}

bool is_numeral_within(const std::string& text, Int least, Int greatest) {
    const Int number = std::strtoll(text.c_str(), nullptr, 10);
    return std::to_string(number) == text && within(number, least, greatest);
}

std::vector<Family> form_families() {
    return {
        {"Brackets",
         "int f(string s)",
         {"1 <= s.length <= 10^4", R"re(s matches "([x-z]|\((?R)\)|\[(?R)\])*")re"},
         [](const std::string& s) {
             return sized(s, 1, 10'000) && spelled_with(s, "xyz()[]") && is_balanced(s);
         }},
        {"NumeralsAndTimes",
         "int f(string n, vector<string> times)",
         {"n represents an integer in the range [-37, 10^12 + 5]", "1 <= times.length <= 500",
          R"(times[i] matches "<00-23>:<00-59>")"},
         [](const std::string& n, const Words& times) {
             static const std::regex time("([01][0-9]|2[0-3]):[0-5][0-9]");
             return is_numeral_within(n, -37, 1'000'000'000'005) && sized(times, 1, 500) &&
                    every(times,
                          [](const std::string& one) { return std::regex_match(one, time); });
         }},
        {"Palindrome",
         "int f(string s)",
         {"1 <= s.length <= 1000", "s consists of digits", "s is a palindrome"},
         [](const std::string& s) {
             return sized(s, 1, 1000) && all_within(s, '0', '9') &&
                    s == std::string(s.rbegin(), s.rend());
         }},
    };
}

bool is_subsequence(const Ints& part, const Ints& whole) {
    size_t found = 0;
    for (const Int item : whole) found += found < part.size() && part[found] == item ? 1 : 0;
    return found == part.size();
}

/// Whether a stack that is pushed in preorder can be popped in inorder.
bool are_traversals(const Ints& preorder, const Ints& inorder) {
    Ints stack;
    size_t popped = 0;
    for (const Int value : preorder) {
        stack.push_back(value);
        for (; !stack.empty() && popped < inorder.size() && stack.back() == inorder[popped];
             ++popped)
            stack.pop_back();
    }
    return stack.empty() && popped == inorder.size() && all_differ(preorder);
}

std::vector<Family> derived_families() {
    return {
        {"Parts",
         "int f(vector<int> b, vector<int> a, vector<int> c, vector<int> d)",
         {"1 <= a.length, b.length, c.length, d.length <= 500", "0 <= a[i] <= 50",
          "b is a subsequence of a", "c is a subarray of a", "d is a subset of a"},
         [](const Ints& b, const Ints& a, const Ints& c, const Ints& d) {
             return sized(a, 1, 500) && all_within(a, 0, 50) && !b.empty() && !d.empty() &&
                    is_subsequence(b, a) && !std::ranges::search(a, c).empty() &&
                    std::ranges::includes(std::multiset(a.begin(), a.end()),
                                          std::multiset(d.begin(), d.end()));
         }},
        {"PreorderAndInorder",
         "int f(vector<int> pre, vector<int> in)",
         {"1 <= pre.length <= 900", "0 <= pre[i] <= 999", "pre and in are traversals of one tree"},
         [](const Ints& pre, const Ints& in) {
             return sized(pre, 1, 900) && all_within(pre, 0, 999) && are_traversals(pre, in);
         }},
        {"InorderAndPostorder",
         "int f(vector<int> in, vector<int> post)",
         {"1 <= in.length <= 900", "0 <= in[i] <= 999", "in and post are traversals of one tree"},
         [](const Ints& in, const Ints& post) {
             return sized(in, 1, 900) && all_within(in, 0, 999) &&
                    are_traversals({post.rbegin(), post.rend()}, {in.rbegin(), in.rend()});
         }},
    };
}

std::vector<Family> count_families() {
    return {
        {"ThriceButOne",
         takes_list,
         {"1 <= a.length <= 1000", "-500 <= a[i] <= 500", "a is sorted",
          "Every value in a appears three times except for one"},
         [](const Ints& a) {
             std::map<Int, Int> with_count;
             for (const Int item : a) ++with_count[std::ranges::count(a, item)];
             return sized(a, 1, 1000) && all_within(a, -500, 500) && std::ranges::is_sorted(a) &&
                    with_count[1] == 1 && with_count[3] == std::ssize(a) - 1;
         }},
        {"Majority",
         takes_list,
         {"a.length <= 1000", "0 <= a[i] <= 99", "a has a majority element"},
         [](const Ints& a) {
             return sized(a, 1, 1000) && all_within(a, 0, 99) &&
                    !most_copies_are(a, std::ssize(a) / 2);
         }},
    };
}

bool is_connected_and_undirected(const Rows& lists) {
    const Int nodes = std::ssize(lists);
    Rows edges;
    for (Int node = 0; node < nodes; ++node) {
        for (const Int other : lists[node]) {
            if (!within(other, 0, nodes - 1) || other == node ||
                std::ranges::count(lists[other], node) == 0)
                return false;
            edges.push_back({node, other});
        }
    }
    return connects(edges, 0, nodes - 1);
}

bool are_apart(const Rows& intervals) {
    for (size_t first = 0; first < intervals.size(); ++first) {
        for (size_t second = 0; second < first; ++second) {
            if (intervals[first][0] < intervals[second][1] &&
                intervals[second][0] < intervals[first][1])
                return false;
        }
    }
    return true;
}

std::vector<Family> row_families() {
    return {
        {"AdjacencyLists",
         takes_grid,
         {"1 <= g.length <= 40", "0 <= g[i].length < g.length", "g[u] does not contain u",
          "The graph is connected", "If g[u] contains v, then g[v] contains u"},
         [](const Rows& g) {
             return sized(g, 1, 40) && is_connected_and_undirected(g) &&
                    every(g, [&](const Ints& row) { return row.size() < g.size(); });
         }},
        {"DisjointIntervals",
         takes_grid,
         {"1 <= g.length <= 400", "0 <= g[i][j] <= 10^4", "g does not overlap"},
         [](const Rows& g) {
             return sized(g, 1, 400) && are_edges(g, 2, 0, 10'000) && are_apart(g) &&
                    every(g, [](const Ints& row) { return row[0] <= row[1]; });
         }},
        {"SortedThroughout",
         takes_grid,
         {"n == g[i].length", "1 <= g.length, n <= 30", "0 <= g[i][j] <= 5000", "g[i] is sorted",
          "The first value of each row is greater than the last value of the previous row"},
         [](const Rows& g) {
             if (!sized(g, 1, 30) || !sized(g[0], 1, 30) || !is_rectangle(g)) return false;
             for (size_t row = 1; row < g.size(); ++row) {
                 if (g[row][0] == g[row - 1].back()) return false;
             }
             return all_within(cells_of(g), 0, 5000) && std::ranges::is_sorted(cells_of(g));
         }},
    };
}

bool is_valid_log(const Words& names, const std::vector<Value::List>& calls) {
    const Int length = std::ssize(calls[0][0].as_list());
    Int last_added = 0;
    for (size_t call = 1; call < names.size(); ++call) {
        const Value::List& given = calls[call];
        if (names[call] == "sum") {
            if (!within(given[0].as_int(), 0, given[1].as_int()) || given[1].as_int() >= length)
                return false;
            continue;
        }
        if (names[call] == "add") {
            if (!within(given[1].as_int(), last_added + 1, 1'000'000)) return false;
            last_added = given[1].as_int();
        }
        if (last_added == 0 || !sized(given[0].as_string(), 1, 5)) return false;
    }
    return within(length, 1, 100'000) && sized(names, 1, 100'001) &&
           std::ranges::count(names, "sum") > 0;
}

std::vector<Family> design_families() {
    return {
        {"Calls",
         "Log(vector<int> a)",
         {"1 <= a.length <= 10^5", "0 <= low <= high < a.length", "1 <= at <= 10^6",
          "at is strictly increasing", "1 <= key.length <= 5", "At most 10^5 calls",
          "last is called only after add", "At least one call is made to sum"},
         is_valid_log,
         {"void add(string key, int at)", "int last(string key)", "int sum(int low, int high)"}},
        {"NeverEmpty",
         "Pile()",
         {"1 <= x <= 9", "At most 1000 calls",
          "pop and top are called only after more calls to push than to pop"},
         [](const Words& names, const Rows& calls) {
             Int size = 0;
             for (size_t call = 1; call < names.size(); ++call) {
                 if (names[call] != "push" && size == 0) return false;
                 if (names[call] != "top") size += names[call] == "push" ? 1 : -1;
             }
             return names.size() <= 1001 && all_within(cells_of(calls), 1, 9);
         },
         {"void push(int x)", "void pop()", "int top()"}},
        {"UniqueIds",
         "Slots(int n)",
         {"1 <= n <= 1000", "1 <= id <= n", "Exactly n calls are made to take",
          "All values of id are distinct"},
         [](const Words& /*names*/, const Rows& calls) {
             const Int n = calls[0][0];
             const Ints ids = cells_of(Rows(calls.begin() + 1, calls.end()));
             return within(n, 1, 1000) && sized(ids, n, n) && all_within(ids, 1, n) &&
                    all_differ(ids);
         },
         {"void take(int id)"}},
    };
}

Int variety_of(const Ints& items) {
    return std::ssize(std::set<Int>(items.begin(), items.end()));
}

/// Rules that mend what the sampler has drawn.
std::vector<Family> mended_families() {
    return {
        {"FewValues",
         takes_list,
         {"1 <= a.length <= 500", "0 <= a[i] <= 999", "a has at most 3 distinct values"},
         [](const Ints& a) {
             return sized(a, 1, 500) && all_within(a, 0, 999) && variety_of(a) <= 3;
         }},
        {"UpToTheVariety",
         "int f(vector<int> a, int k)",
         {"1 <= a.length <= 500", "0 <= a[i] <= 20",
          "1 <= k <= the number of distinct values in a"},
         [](const Ints& a, Int k) {
             return sized(a, 1, 500) && all_within(a, 0, 20) && within(k, 1, variety_of(a));
         }},
        {"Outsider",
         "int f(vector<int> a, int x)",
         {"1 <= a.length <= 500", "0 <= a[i], x <= 999", "x is not in a"},
         [](const Ints& a, Int x) {
             return sized(a, 1, 500) && all_within(a, 0, 999) && within(x, 0, 999) &&
                    std::ranges::count(a, x) == 0;
         }},
        {"TwoDigits",
         "int f(int n)",
         {"1 <= n <= 10^8", "n consists of the digits 4 and 7"},
         [](Int n) { return within(n, 1, 100'000'000) && spelled_with(std::to_string(n), "47"); }},
        {"Star",
         takes_graph,
         {"3 <= n <= 500", "edges.length == n - 1", "edges[i] = [u, v]", "1 <= u, v <= n",
          "edges forms a star"},
         [](Int n, const Rows& edges) {
             return within(n, 3, 500) && sized(edges, n - 1, n - 1) && are_edges(edges, 2, 1, n) &&
                    connects(edges, 1, n) && !most_copies_are(cells_of(edges), n - 2);
         }},
        {"ParentFirstTree",
         takes_graph,
         {"2 <= n <= 500", "edges.length == n - 1", "edges[i] = [u, v]", "0 <= u, v < n",
          "edges forms a tree", "edges point away from node 0"},
         [](Int n, const Rows& edges) {
             if (!within(n, 2, 500) || !sized(edges, n - 1, n - 1) ||
                 !are_edges(edges, 2, 0, n - 1))
                 return false;
             Ints children{0};
             for (const Ints& edge : edges) children.push_back(edge[1]);
             return connects(edges, 0, n - 1) && most_copies_are(children, 1);
         }},
        {"SearchTreeWithDuplicates",
         takes_tree,
         {"1 <= root.length <= 500", "0 <= Node.val <= 9",
          "root is a binary search tree with duplicates"},
         [](const Tree& root) {
             const Ints values = values_in_order(root);
             return sized(values, 1, 500) && all_within(values, 0, 9) &&
                    std::ranges::is_sorted(values);
         }},
        {"SearchTreeWithSwap",
         takes_tree,
         {"2 <= root.length <= 500", "0 <= Node.val <= 999",
          "root is a binary search tree with two values swapped"},
         [](const Tree& root) {
             const Ints values = values_in_order(root);
             Ints sorted = values;
             std::ranges::sort(sorted);
             Int moved = 0;
             for (size_t at = 0; at < values.size(); ++at)
                 moved += values[at] != sorted[at] ? 1 : 0;
             return sized(values, 2, 500) && all_within(values, 0, 999) && all_differ(values) &&
                    moved == 2;
         }},
    };
}

}  // namespace

const std::vector<Family>& families() {
    static const std::vector<Family> all = [] {
        std::vector<Family> joined;
        for (const auto& group :
             {number_families(), list_families(), text_families(), grid_families(),
              graph_families(), tree_families(), form_families(), derived_families(),
              count_families(), row_families(), mended_families(), design_families(),
              notation_families()})
            joined.insert(joined.end(), group.begin(), group.end());
        return joined;
    }();
    return all;
}

const Family& any_family() {
    const auto at =
        rc::gen::resize(rc::kNominalSize, rc::gen::inRange<size_t>(0, families().size()));
    const Family& family = families()[*rc::gen::noShrink(at)];
    RC_LOG() << family.name;
    return family;
}

}  // namespace judge::test
