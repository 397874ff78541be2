// A checker that ignores the expected answer judges generated inputs with no reference.

#include "harness/test_dir.hpp"

namespace judge::test {
namespace {

class LoneChecker : public testing::Test {
protected:
    LoneChecker() {
        dir.make_workspace();
        describe("'2 <= n <= 10^5'");
    }

    void describe(const std::string& constraints) const {
        dir.write("cases/split/problem.toml",
                  "format = 1\nsignature = 'vector<int> split(int n)'\ncompare = "
                  "'checker'\nconstraints = [" +
                      constraints + "]\n");
        dir.write("cases/split/cases.txt", "Input: n = 3\nOutput: [1,2]\n");
    }
    void check_that(const std::string& condition) const {
        dir.write("cases/split/checker.py",
                  "def check(n, wanted, given):\n    # The wanted answer is one of many.\n"
                  "    return len(given) == 2 and min(given) > 0 and " +
                      condition + "\n");
    }
    json submit(const std::string& answer) const {
        dir.write("mine.py", "class Solution:\n    def split(self, n):\n        return " + answer);
        return dir.judge({"submit", "mine.py", "-p", "split", "--json"}).result();
    }

    TestDir dir;
};

TEST_F(LoneChecker, AcceptsARightSolutionAndRefutesAWrongOne) {
    check_that("sum(given) == n");
    const json right = submit("[n - 1, 1]");
    EXPECT_EQ(right["verdict"], "AC");
    EXPECT_EQ(right["checked"], right["total"]);
    const json wrong = submit("[1, min(n - 1, 40)]");
    EXPECT_EQ(wrong["verdict"], "WA");
    EXPECT_EQ(wrong["failure"]["input"], json::parse("[42]"));
    EXPECT_EQ(wrong["failure"]["has_expected"], false);
    EXPECT_EQ(dir.judge({"run", "mine.py", "-p", "split", "--json"}).result()["verdict"], "WA");
}

TEST_F(LoneChecker, OneInCppMayLeaveTheParameterUnnamed) {
    dir.write("cases/split/checker.cpp",
              "bool check(int n, const vector<int>& /*expected*/, const vector<int>& actual) {\n"
              "    return actual.size() == 2 && actual[0] + 0LL + actual[1] == n;\n}\n");
    EXPECT_EQ(submit("[n - 1, 1]")["verdict"], "AC");
}

TEST_F(LoneChecker, OneThatReadsTheExpectedAnswerStillNeedsAReference) {
    check_that("sum(given) == sum(wanted)");
    EXPECT_EQ(submit("[1, min(n - 1, 40)]")["doubt"], "unchecked");
}

TEST_F(LoneChecker, APromiseAboutTheAnswerStillNeedsAReference) {
    describe("'1 <= n <= 10^5', 'the answer exists'");
    check_that("sum(given) == n");
    EXPECT_EQ(submit("[n - 1, 1]")["doubt"], "unchecked");
}

TEST_F(LoneChecker, OneOfADesignProblemJudgesEachCall) {
    dir.write("cases/bag/problem.toml",
              "format = 1\nclass = 'Bag()'\nmethods = ['void put(int item)', 'int peek()']\n"
              "compare = 'checker'\n"
              "constraints = ['1 <= item <= 9', 'calls <= 50', 'peek is called only after put']\n");
    dir.write("cases/bag/cases.txt",
              "Input: [\"Bag\",\"put\",\"peek\"]\n[[],[1],[]]\nOutput: [null,null,1]\n");
    dir.write("cases/bag/checker.py",
              "class Checker:\n    def __init__(self):\n        self.items = set()\n"
              "    def put(self, item):\n        self.items.add(item)\n"
              "    def peek(self, expected, actual):\n        return actual in self.items\n");
    const auto verdict = [&](const std::string& answer) {
        dir.write("bag.py",
                  "class Bag:\n    def __init__(self):\n        self.all = []\n"
                  "    def put(self, item):\n        self.all.append(item)\n"
                  "    def peek(self):\n        return " +
                      answer + "\n");
        return dir.judge({"submit", "bag.py", "-p", "bag", "--json"}).result()["verdict"];
    };
    EXPECT_EQ(verdict("max(self.all)"), "AC");
    EXPECT_EQ(verdict("sum(self.all)"), "WA");
}

}  // namespace
}  // namespace judge::test
