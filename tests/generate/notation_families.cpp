#include <map>
#include <sstream>

#include "generate/families.hpp"

namespace judge::test {
namespace {

Words words_in(const std::string& text) {
    Words words;
    std::istringstream stream(text);
    for (std::string word; stream >> word;) words.push_back(word);
    return words;
}

/// Whether each node reaches a single root, whose parent is -1.
bool hangs_together(const Ints& parents) {
    Rows edges;
    for (Int node = 0; node < std::ssize(parents); ++node) {
        if (parents[node] != -1) edges.push_back({node, parents[node]});
    }
    const Int last = std::ssize(parents) - 1;
    return all_within(parents, -1, last) && std::ssize(edges) == last && connects(edges, 0, last);
}

std::vector<Family> total_families() {
    return {
        {"FewPositiveCells",
         "int f(vector<vector<int>> g)",
         {"1 <= m == g.length <= 40", "1 <= n == g[i].length <= 40", "0 <= g[i][j] <= 100",
          "2 <= count(g[i][j] > 0) <= 25"},
         [](const Rows& g) {
             const Ints cells = cells_of(g);
             return sized(g, 1, 40) && sized(g[0], 1, 40) && is_rectangle(g) &&
                    all_within(cells, 0, 100) &&
                    within(std::ssize(cells) - std::ranges::count(cells, 0), 2, 25);
         }},
        {"HalfEven",
         "int f(vector<int> a)",
         {"2 <= a.length == 2 * n <= 10^5", "0 <= a[i] <= 1000", "count(a[i] is even) == n"},
         [](const Ints& a) {
             return sized(a, 2, 100'000) && all_within(a, 0, 1000) &&
                    std::ranges::count_if(a, [](Int item) { return item % 2 == 0; }) * 2 ==
                        std::ssize(a);
         }},
        {"SumOfSquares",
         "int f(vector<vector<int>> s)",
         {"1 <= s.length <= 10^4", "s[i] = [x, side]", "1 <= x, side <= 10^6",
          "sum(side * side) <= 10^8"},
         [](const Rows& s) {
             if (!sized(s, 1, 10'000) || !are_edges(s, 2, 1, 1'000'000)) return false;
             Int area = 0;
             for (const Ints& square : s) area += square[1] * square[1];
             return area <= 100'000'000;
         }},
        {"SmallProduct",
         "int f(vector<int> a)",
         {"1 <= a.length <= 10^4", "1 <= a[i] <= 30", "product(a) <= 10^9"},
         [](const Ints& a) {
             double product = 1;
             for (const Int item : a) product *= static_cast<double>(item);
             return sized(a, 1, 10'000) && all_within(a, 1, 30) && product <= 1e9;
         }},
        {"Functions",
         "int f(int a, int b, int k)",
         {"1 <= a, b <= 10^5", "gcd(a, b) == 1", "bitand(a, 4) == 0", "1 <= k <= digits(a)"},
         [](Int a, Int b, Int k) {
             return all_within(Ints{a, b}, 1, 100'000) && std::gcd(a, b) == 1 && a % 8 < 4 &&
                    within(k, 1, std::ssize(std::to_string(a)));
         }},
        {"AllBelowAll",
         "int f(vector<int> a, vector<int> b)",
         {"1 <= a.length, b.length <= 10^4", "1 <= a[i], b[j] <= 50", "a[i] < b[j]"},
         [](const Ints& a, const Ints& b) {
             return sized(a, 1, 10'000) && sized(b, 1, 10'000) && all_within(b, 1, 50) &&
                    all_within(a, 1, std::ranges::min(b) - 1);
         }},
    };
}

std::vector<Family> structure_families() {
    return {
        {"KindsOfQuery",
         "int f(int n, vector<vector<int>> q)",
         {"1 <= n, q.length <= 10^4", "q[i] = [1, l, r] or [2, x] or [3, l, r, x]",
          "0 <= l <= r < n", "5 <= x <= 10^9"},
         [](Int n, const Rows& q) {
             return within(n, 1, 10'000) && sized(q, 1, 10'000) &&
                    std::ranges::all_of(q, [&](const Ints& row) {
                        if (row.size() < 2 || !within(row[0], 1, 3) ||
                            std::ssize(row) != Ints{3, 2, 4}[row[0] - 1])
                            return false;
                        return (row[0] == 2 || (within(row[1], 0, row[2]) && row[2] < n)) &&
                               (row[0] == 1 || within(row.back(), 5, 1'000'000'000));
                    });
         }},
        {"ParallelTuples",
         "int f(vector<int> a, vector<int> b)",
         {"1 <= a.length == b.length <= 10^4", "1 <= a[i], b[i] <= 200",
          "(a[i], b[i]) are distinct"},
         [](const Ints& a, const Ints& b) {
             if (!sized(a, 1, 10'000) || a.size() != b.size()) return false;
             Rows pairs;
             for (size_t at = 0; at < a.size(); ++at) pairs.push_back({a[at], b[at]});
             return are_edges(pairs, 2, 1, 200) && all_differ(pairs);
         }},
        {"UnorderedLastColumns",
         "int f(vector<vector<int>> e)",
         {"1 <= e.length <= 10^4", "e[i] = [t, u, v]", "0 <= t, u, v <= 200",
          "the unordered pairs (u, v) are distinct"},
         [](const Rows& e) {
             if (!sized(e, 1, 10'000) || !are_edges(e, 3, 0, 200)) return false;
             Rows pairs;
             for (const Ints& row : e)
                 pairs.push_back({std::min(row[1], row[2]), std::max(row[1], row[2])});
             return are_edges(pairs, 2, 0, 200) && all_differ(pairs);
         }},
        {"ParentsWithGivenRoot",
         "int f(vector<int> boss, int head)",
         {"1 <= boss.length <= 10^4", "boss is a parent array rooted at head"},
         [](const Ints& boss, Int head) {
             return sized(boss, head + 1, 10'000) && head >= 0 && boss[head] == -1 &&
                    hangs_together(boss);
         }},
        {"ChildArrays",
         "int f(vector<int> left, vector<int> right)",
         {"1 <= left.length <= 10^4", "left and right are child arrays"},
         [](const Ints& left, const Ints& right) {
             if (!sized(left, 1, 10'000) || left.size() != right.size()) return false;
             Ints parents(left.size(), -1);
             for (Int node = 0; node < std::ssize(left); ++node) {
                 for (const Int child : {left[node], right[node]}) {
                     if (child == -1) continue;
                     if (!within(child, 1, std::ssize(left) - 1) || parents[child] != -1)
                         return false;
                     parents[child] = node;
                 }
             }
             return hangs_together(parents);
         }},
        {"InterleavedLists",
         "int f(vector<int> from, vector<int> to)",
         {"1 <= from.length == to.length <= 10^4", "0 <= from[i] < to[i] <= 10^9",
          "to[i] <= from[i + 1]"},
         [](const Ints& from, const Ints& to) {
             if (!sized(from, 1, 10'000) || from.size() != to.size()) return false;
             return from[0] >= 0 && to.back() <= 1'000'000'000 &&
                    std::ranges::equal(from, to, std::less()) &&
                    std::equal(from.begin() + 1, from.end(), to.begin(), std::greater_equal());
         }},
        {"Forest",
         "int f(int n, vector<vector<int>> edges)",
         {"1 <= n <= 1000", "edges.length <= 1000", "edges[i] = [u, v]", "0 <= u, v < n",
          "edges forms a forest"},
         [](Int n, const Rows& edges) {
             if (!within(n, 1, 1000) || !are_edges(edges, 2, 0, n - 1)) return false;
             Ints groups(n);
             std::iota(groups.begin(), groups.end(), 0);
             for (const Ints& edge : edges) {
                 const Int from = groups[edge[0]];
                 const Int to = groups[edge[1]];
                 if (from == to) return false;
                 std::ranges::replace(groups, from, to);
             }
             return true;
         }},
        {"SortedFront",
         "int f(vector<int> a, int m)",
         {"0 <= m <= a.length <= 10^4", "-50 <= a[i] <= 50", "a[0..m - 1] is sorted",
          "a[i] == 0 for i >= m"},
         [](const Ints& a, Int m) {
             return m >= 0 && sized(a, m, 10'000) && all_within(a, -50, 50) &&
                    std::is_sorted(a.begin(), a.begin() + m) &&
                    all_within(Ints(a.begin() + m, a.end()), 0, 0);
         }},
    };
}

std::vector<Family> word_and_call_families() {
    return {
        {"LongNumerals",
         "int f(string low, string high)",
         {"7 <= int(low) <= int(high) < 10^60"},
         [](const std::string& low, const std::string& high) {
             const auto padded = [](const std::string& text) {
                 return std::string(60 - text.size(), '0') + text;
             };
             return sized(low, 1, 60) && sized(high, 1, 60) &&
                    spelled_with(low + high, "0123456789") && low[0] != '0' && high[0] != '0' &&
                    padded("7") <= padded(low) && padded(low) <= padded(high);
         }},
        {"ShortWords",
         "int f(string s, int k)",
         {"1 <= s.length <= 2000", "s consists of lowercase letters and spaces",
          "1 <= k <= words(s)", "each word of s has at most 6 characters"},
         [](const std::string& s, Int k) {
             const Words words = words_in(s);
             return sized(s, 1, 2000) && spelled_with(s, " abcdefghijklmnopqrstuvwxyz") &&
                    within(k, 1, std::ssize(words)) &&
                    every(words, [](const std::string& word) { return word.size() <= 6; });
         }},
        {"KeysOfEarlierCalls",
         "Bag()",
         {"1 <= key <= 1000", "key in take was passed to add more often than to take",
          "0 <= k < calls(add)", "At most 1000 calls"},
         [](const Words& names, const Rows& calls) {
             std::map<Int, Int> held;
             Int added = 0;
             for (size_t at = 1; at < names.size(); ++at) {
                 const Int number = calls[at][0];
                 if (names[at] == "nth" ? !within(number, 0, added - 1) : !within(number, 1, 1000))
                     return false;
                 if (names[at] == "add") ++added, ++held[number];
                 if (names[at] == "take" && --held[number] < 0) return false;
             }
             return names.size() <= 1001;
         },
         {"void add(int key)", "void take(int key)", "int nth(int k)"}},
        {"NewCellInEachCall",
         "Board()",
         {"0 <= r, c < 40", "(r, c) in mark was not passed to mark", "At most 500 calls"},
         [](const Words& /*names*/, const Rows& calls) {
             const Rows cells(calls.begin() + 1, calls.end());
             return cells.size() <= 500 && are_edges(cells, 2, 0, 39) && all_differ(cells);
         },
         {"void mark(int r, int c)"}},
    };
}

}  // namespace

std::vector<Family> notation_families() {
    std::vector<Family> all;
    for (const auto& group : {total_families(), structure_families(), word_and_call_families()})
        all.insert(all.end(), group.begin(), group.end());
    return all;
}

}  // namespace judge::test
