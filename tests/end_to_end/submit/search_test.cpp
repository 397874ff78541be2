// Mistakes that need an input of a rare shape, which the short search of `submit` must find.

#include "harness/test_dir.hpp"

namespace judge::test {
namespace {

class RareShapes : public testing::Test, public TestDir {
protected:
    /// `right` and `mine` are the methods of a Python class.
    json submit(const std::string& keys, const std::string& right, const std::string& mine,
                const std::string& example, const std::string& name = "Solution") const {
        write("cases/p/problem.toml", keys + "\nreference = 'right'\ntime_limit_ms = 60\n");
        write("cases/p/cases.txt", example + "\n");
        write("solutions/p/right.py", "class " + name + ":\n" + right + "\n");
        write("mine.py", "class " + name + ":\n" + mine + "\n");
        return judge({"submit", "mine.py", "-p", "p", "--no-save", "--json"}).result();
    }
};

const std::string signed_list = R"(signature = 'int f(vector<int>& a)'
constraints = ['1 <= a.length <= 30000', '-10^9 <= a[i] <= 10^9'])";

TEST_F(RareShapes, AFullListOfOneSpecialValue) {
    const json result =
        submit(signed_list, " def f(self, a): return a.count(0)",
               " def f(self, a): return a.count(0) % 29989", "Input: [0]\nOutput: 1");
    ASSERT_EQ(result["verdict"], "WA");
    EXPECT_GE(result["failure"]["input"][0].size(), 29'989U);
}

TEST_F(RareShapes, TwoCountsThatDifferByAByte) {
    const json result = submit(
        R"(signature = 'bool f(string s, string t)'
constraints = ['1 <= s.length, t.length <= 3000', 's and t consist of lowercase letters'])",
        " def f(self, s, t): return Counter(s) == Counter(t)",
        " def f(self, s, t): return len(s) == len(t) and not any(\n"
        "  (s.count(c) - t.count(c)).to_bytes(2, 'little', signed=True)[0] for c in set(s + t))",
        "Input: \"a\", \"b\"\nOutput: false");
    ASSERT_EQ(result["verdict"], "WA");
    EXPECT_EQ(result["failure"]["input"][0].get<std::string>().size() % 256, 0U);
}

TEST_F(RareShapes, CallsThatAreSlowOnlyInsideALibrary) {
    const std::string start =
        " def __init__(self): self.days = defaultdict(list)\n"
        " def put(self, name, day): self.days[name].append(day)\n";
    const json result = submit(
        R"(class = 'Diary()'
methods = ['void put(string name, int day)', 'bool has(string name, int day)']
constraints = ['1 <= name.length <= 9', 'name consists of lowercase letters', '1 <= day <= 10^7',
    'day of put is strictly increasing', 'At most 30000 calls are made to put and has'])",
        start +
            " def has(self, name, day):\n"
            "  return bisect_left(self.days[name], day) < bisect_right(self.days[name], day)",
        start + " def has(self, name, day): return day in self.days[name]",
        "Input: [\"Diary\",\"has\"], [[],[\"a\",1]]\nOutput: [null,false]", "Diary");
    EXPECT_EQ(result["verdict"], "TLE");
}

TEST_F(RareShapes, ALightRouteOfTooManyHopsHidesAHeavyOne) {
    const json result = submit(
        R"(signature = 'bool f(int n, vector<vector<int>>& roads, int start, int goal, int most)'
constraints = ['2 <= n <= 60', '0 <= roads.length <= 200', 'roads[i] = [a, b, toll]',
    '0 <= a, b < n', '1 <= toll <= 5000', '0 <= start, goal, most < n'])",
        R"( def f(self, n, roads, start, goal, most):
  seen = {start}
  for _ in range(most): seen |= {b for a, b, _ in roads if a in seen}
  return goal in seen)",
        R"( def f(self, n, roads, start, goal, most):
  best, heap = {start: 0}, [(0, 0, start)]
  while heap:
   paid, hops, at = heappop(heap)
   for a, b, toll in roads:
    if a == at and hops < most and paid + toll < best.get(b, inf):
     best[b] = paid + toll
     heappush(heap, (paid + toll, hops + 1, b))
  return goal in best)",
        "Input: 2, [[0,1,5]], 0, 1, 1\nOutput: true");
    EXPECT_EQ(result["verdict"], "WA");
}

TEST_F(RareShapes, LargeCasesAreGrownWhereValidRejectsAllThatAreDrawn) {
    write("cases/p/inputs.py", "def valid(a):\n    return a[0] == a[-1] != a[len(a) // 2]\n");
    const std::string length = " def f(self, a): return len(a)";
    const std::string example = "Input: [1,2,1]\nOutput: 3";
    EXPECT_EQ(submit(signed_list, length, length + " + 0", example)["verdict"], "AC");
    const json wrong = submit(signed_list, length, length + " % 2999", example);
    EXPECT_EQ(wrong["verdict"], "WA");
    EXPECT_GT(judge({"run", "mine.py", "-p", "p", "--json"}).result()["failure"]["case"], 1);
}

}  // namespace
}  // namespace judge::test
