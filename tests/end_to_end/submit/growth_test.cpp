// What `submit` says of an accepted solution's growth.

#include "harness/test_dir.hpp"

namespace judge::test {
namespace {

/// `int solve(vector<int>& a, int x)` returns how many of the sorted numbers are below x.
class Rank : public TestDir {
public:
    explicit Rank(const std::string& claim = "O(log n)",
                  const std::string& reference = "return ranges::lower_bound(a, x) - a.begin();") {
        write("cases/rank/problem.toml", R"toml(format = 1
signature = "int solve(vector<int>& a, int x)"
constraints = ["1 <= a.length <= 1000", "0 <= a[i], x <= 10^6", "a is sorted"]
reference = "best"
)toml");
        write("cases/rank/cases.txt", "Input: a = [1,5], x = 3\nOutput: 1\n");
        write("solutions/rank/best.cpp", "// time: " + claim + "\n" + in_cpp(reference));
    }

    static std::string in_cpp(const std::string& body) {
        return "class Solution { public: int solve(vector<int>& a, int x) { " + body + " } };\n";
    }

    /// The remark on a file that must be accepted, or "".
    std::string remark(const fs::path& name, const std::string& code,
                       const std::string& problem = "rank") const {
        const Ran ran = judge(
            {"submit", write(name, code), "-p", problem, "--json", "--no-save", "--no-sanitize"});
        EXPECT_EQ(ran.status, 0) << ran;
        const json result = ran.result();
        for (const json& each : result.at("remarks")) {
            if (each.at("code") == "growth") return each.at("text");
        }
        return "";
    }
};

const std::string linear_remark = "the work grows as n; log n is possible (n is a.length)";
const std::string python_head = "class Solution:\n    def solve(self, a, x):\n        ";
const std::string python_scan = python_head + "return sum(1 for item in a if item < x)\n";

/// The same in C++, Java and JavaScript but for the names of a type and a length.
std::string counting(const std::string& type, const std::string& length) {
    return fmt::format("{} i = 0; while (i < {} && a[i] < x) ++i; return i;", type, length);
}

std::string halving(const std::string& type, const std::string& length) {
    return fmt::format(
        "{0} low = 0, high = {1}; while (low < high) {{ {0} middle = (low + high) >> 1; "
        "if (a[middle] < x) low = middle + 1; else high = middle; }} return low;",
        type, length);
}

TEST(GrowthRemark, TellsAScanFromABinarySearchInCpp) {
    const Rank rank;
    EXPECT_EQ(rank.remark("a.cpp", Rank::in_cpp(counting("int", "ssize(a)"))), linear_remark);
    EXPECT_EQ(rank.remark("b.cpp", Rank::in_cpp(halving("int", "ssize(a)"))), "");
}

TEST(GrowthRemark, TellsAScanFromABinarySearchInJava) {
    const Rank rank;
    const std::string head = "class Solution { public int solve(int[] a, int x) { ";
    EXPECT_EQ(rank.remark("A.java", head + counting("int", "a.length") + " } }"), linear_remark);
    EXPECT_EQ(rank.remark("B.java", head + halving("int", "a.length") + " } }"), "");
}

TEST(GrowthRemark, TellsAScanFromABinarySearchInJavaScript) {
    const Rank rank;
    const std::string head = "var solve = function(a, x) { ";
    EXPECT_EQ(rank.remark("a.js", head + counting("let", "a.length") + " };"), linear_remark);
    EXPECT_EQ(rank.remark("b.js", head + halving("let", "a.length") + " };"), "");
}

TEST(GrowthRemark, CountsWhatABuiltInFunctionReadsAndNoMore) {
    const Rank rank;
    const auto in_python = [&](const std::string& line) {
        return rank.remark("a.py", python_head + line + "\n        return bisect_left(a, x)\n");
    };
    for (const char* scan : {"assert -1 not in a", "min(a)", "a.count(x)"})
        EXPECT_EQ(in_python(scan), linear_remark) << scan;
    EXPECT_EQ(in_python("sum = len; assert a[0] in a and sum(a) > a.index(a[0])"), "");

    const auto in_javascript = [&](const std::string& line) {
        return rank.remark("a.js", "var solve = function(a, x) { " + line + "; " +
                                       halving("let", "a.length") + " };");
    };
    for (const char* scan : {"a.includes(-1)", "Math.max(...a)"})
        EXPECT_EQ(in_javascript(scan), linear_remark) << scan;
    EXPECT_EQ(in_javascript("a.indexOf(a[0])"), "");
}

TEST(GrowthRemark, SparesAScanThatStopsAfterAFixedNumberOfItems) {
    const Rank rank;
    EXPECT_EQ(rank.remark("a.py", python_scan), linear_remark);
    EXPECT_EQ(rank.remark("b.py", python_head + "[item for item in a[:150]]\n"
                                                "        return bisect_left(a, x)\n"),
              "");
}

TEST(GrowthRemark, SparesAnExtraLogarithm) {
    EXPECT_EQ(
        Rank("O(n)").remark("a.py", python_head + "return sum(bisect_left(a, item, key=lambda "
                                                  "v: v) >= 0 for item in a if item < x)\n"),
        "");
}

TEST(GrowthRemark, NeedsAClaimThatTheReferenceKeeps) {
    EXPECT_EQ(Rank("quick").remark("a.py", python_scan), "");
    EXPECT_EQ(Rank("O(log n)", counting("int", "ssize(a)")).remark("a.py", python_scan), "");
}

TEST(GrowthRemark, IsAboutOneCallOfADesign) {
    const Rank dir;
    dir.write("cases/sums/problem.toml", R"toml(format = 1
class = "Sums()"
methods = ["int add(int x)"]
constraints = ["0 <= x <= 9", "At most 400 calls will be made to add"]
reference = "running"
)toml");
    dir.write("cases/sums/cases.txt", "Input:\n[\"Sums\",\"add\"]\n[[],[4]]\nOutput: [null,4]\n");
    dir.write(
        "solutions/sums/running.cpp",
        "// time: O(1)\nclass Sums { int sum = 0; public: int add(int x) { return sum += x; } };");
    const std::string head =
        "class Sums:\n    def __init__(self):\n        self.all = [0]\n    def add(self, x):\n";
    EXPECT_EQ(
        dir.remark("a.py",
                   head + "        self.all += [x]\n        return sum(y for y in self.all)\n",
                   "sums"),
        "the work of a call grows as n; O(1) is possible (n is the number of calls)");
    EXPECT_EQ(
        dir.remark("b.py", head + "        self.all[0] += x\n        return self.all[0]\n", "sums"),
        "");
}

}  // namespace
}  // namespace judge::test
