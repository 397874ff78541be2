#include "end_to_end/other_languages/one_problem.hpp"

namespace judge::test {
namespace {

class PythonFaults : public OneProblem {
protected:
    /// Judges a method whose `body` starts on line 4, below `top` on line 1.
    json method(const std::string& body, const std::string& top = "",
                const Strings& flags = {}) const {
        return python(top + "\nclass Solution:\n    def addTwo(self, a, b):" +
                          replace_all("\n" + body, "\n", "\n        ") + "\n",
                      flags);
    }
};

TEST_F(PythonFaults, AnExceptionIsNamedAtTheUsersLine) {
    EXPECT_TRUE(
        failed(method("return [][a]"), "RE", "uncaught IndexError: list index out of range", 4));
    EXPECT_TRUE(failed(method("return json.loads('')"), "RE", "uncaught JSONDecodeError", 4));
    EXPECT_TRUE(failed(method("return b // (a - 1)"), "RE", "division by zero", 4));
    EXPECT_TRUE(failed(method("raise ValueError('糟糕')"), "RE", "ValueError: 糟糕", 4));
    EXPECT_TRUE(failed(method("return first([])", "def first(items): return items[0]"), "RE",
                       "IndexError", 1));
}

TEST_F(PythonFaults, TopLevelCodeCanFailToo) {
    EXPECT_TRUE(failed(method("return 3", "TABLE = {}[1]"), "RE", "uncaught KeyError: 1", 1));
    EXPECT_TRUE(
        failed(method("return 3", "while True: pass", {"--time-limit", "40"}), "TLE", "200 ms"));
}

TEST_F(PythonFaults, EndlessRecursionIsAStackOverflow) {
    const std::string endless = "return self.addTwo(a, b) + 1";
    EXPECT_TRUE(failed(method(endless), "RE", "stack overflow", 4));
    EXPECT_TRUE(failed(method(endless, "sys.setrecursionlimit(10**6)"), "RE", "stack overflow", 4));
    EXPECT_TRUE(failed(method(endless, "sys.setrecursionlimit(500)"), "RE", "RecursionError", 4));
    EXPECT_TRUE(failed(
        method("return down(a)", "down = cache(lambda n: down(n - 1))", {"--memory-limit", "64"}),
        "RE", "stack overflow", 1));
}

TEST_F(PythonFaults, ExitIsARuntimeError) {
    EXPECT_TRUE(failed(method("exit(0)"), "RE", "it called exit() instead of returning", 4));
    const json result = method("print('so far', end=''); os._exit(0)", "import os");
    EXPECT_TRUE(failed(result, "RE", "instead of returning"));
    EXPECT_EQ(result.at("failure").at("stdout"), "so far");
}

TEST_F(PythonFaults, PrintsChangeNoVerdictAndOutliveACrash) {
    EXPECT_TRUE(
        accepted(method("node = ListNode(); node.next = node\n"
                        "print(node, TreeNode(), '\\ud800', file=sys.stderr)\n"
                        "return a + b")));
    const json result = method("print('温度', ListNode(a), TreeNode(a, None, TreeNode(b)))\n1 / 0");
    EXPECT_EQ(result.at("failure").at("stdout"), "温度 ListNode(1) TreeNode([1, null, 2])\n");
}

TEST_F(PythonFaults, TimeIsLimitedAtFiveTimesTheProblemsLimit) {
    const Strings flags{"--time-limit", "40"};
    const json spinning = method("print('here')\nwhile True: pass", "", flags);
    EXPECT_TRUE(failed(spinning, "TLE", "more than 200 ms of CPU time"));
    EXPECT_EQ(spinning.at("failure").at("stdout"), "here\n");
    EXPECT_TRUE(failed(method("time.sleep(600)", "import time", flags), "TLE", "slept"));
}

TEST_F(PythonFaults, MemoryIsLimited) {
    const Strings flags{"--memory-limit", "64"};
    EXPECT_TRUE(failed(method("return len([0] * 10**9)", "", flags), "MLE", "64 MB"));
    EXPECT_TRUE(failed(method("return len([0] * 10**15)", "", flags), "MLE", "64 MB", 4));
    EXPECT_TRUE(
        failed(method("kept = []\nwhile True: kept.append([a] * 99)", "", flags), "MLE", "64 MB"));
    EXPECT_TRUE(
        failed(method("return down(0, [])", "def down(n, path): down(n + 1, path + [n])", flags),
               "MLE", "64 MB"));
}

TEST_F(PythonFaults, AnEndlessPrintIsTooMuchOutput) {
    EXPECT_TRUE(failed(method("while True: print('again' * 99)"), "OLE", "it printed"));
}

TEST_F(PythonFaults, StandardInputIsEmpty) {
    EXPECT_TRUE(accepted(method("return a + b + len(sys.stdin.read())")));
    EXPECT_TRUE(
        failed(method("return int(input())"), "RE", "standard input, which has nothing more", 4));
}

TEST_F(PythonFaults, EachCallHasANewObjectButModuleStateLeaks) {
    EXPECT_TRUE(accepted(method("self.sum = getattr(self, 'sum', 0) + a + b\nreturn self.sum")));
    EXPECT_TRUE(leaked(method("SEEN.extend([a, b])\nreturn sum(SEEN)", "SEEN = []")));
    EXPECT_TRUE(leaked(
        method("return sum(keep(a + b))", "def keep(n, all=[]): all.append(n); return all")));
    EXPECT_TRUE(
        leaked(method("ListNode.sum = getattr(ListNode, 'sum', 0) + a + b\n"
                      "return ListNode.sum")));
}

}  // namespace
}  // namespace judge::test
