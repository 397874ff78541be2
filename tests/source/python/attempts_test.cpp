#include "calling/language.hpp"
#include "harness/test_dir.hpp"

namespace judge::test {
namespace {

using testing::IsEmpty;

std::vector<Attempt> python_attempts(const std::string& text) {
    return python_language().attempts({"", text}, {parse_method("int addTwo(int a, int b)")});
}

/// A class of that name with the wanted method, on two lines.
std::string python_adder(const std::string& name, const std::string& result = "a + b") {
    return "class " + name + ":\n    def addTwo(self, a, b): return " + result + "\n";
}

/// Whether top-level code after a solution that returns `result` is run.
bool keeps_top_level(const std::string& code, const std::string& result = "a + b") {
    return contains(python_attempts(python_adder("Solution", result) + code).at(0).code, code);
}

TEST(PythonAttempts, ACleanFileIsLeftAsItIs) {
    const std::string text = "import os.path, math as m\n" + python_adder("Solution");
    const std::vector<Attempt> attempts = python_attempts(text);
    ASSERT_EQ(attempts.size(), 1);
    EXPECT_EQ(attempts[0].code, text);
    EXPECT_EQ(attempts[0].line, 3);
    EXPECT_THAT(attempts[0].notes, IsEmpty());
}

TEST(PythonAttempts, CommentsAndStringsHoldNoCode) {
    const std::string rival = python_adder("Solution2");
    EXPECT_EQ(python_attempts("# class Solution: '''\n'''\n" + rival + "'''\nr\"\"\"\\\"\"\"\n" +
                              rival + "\"\"\"\n" + python_adder("Solution"))
                  .size(),
              1);
}

TEST(PythonAttempts, AMethodMustTakeTheArguments) {
    const auto takes = [](const std::string& parameters) {
        return !python_attempts("class Solution:\n  def addTwo(" + parameters + "): pass").empty();
    };
    EXPECT_TRUE(takes("self, a: Dict[int, int],\n b=(1, 2), memo={}"));
    EXPECT_TRUE(takes("self, *numbers"));
    EXPECT_TRUE(takes("self, a, b, /, *, flag=1, **rest"));
    EXPECT_FALSE(takes("self, a"));
    EXPECT_FALSE(takes("self, a, b, c"));
}

TEST(PythonAttempts, ANestedFunctionIsNoMethod) {
    EXPECT_THAT(python_attempts("class Solution:\n  def f(self):\n    def addTwo(x, a, b): pass\n"),
                IsEmpty());
}

TEST(PythonAttempts, SetUpStays) {
    EXPECT_TRUE(keeps_top_level("TABLE = [n * n for n in range(9)]\n", "TABLE[a]"));
    EXPECT_TRUE(keeps_top_level("Solution.memo = dict()\n"));
    EXPECT_TRUE(keeps_top_level("ListNode.__lt__ = lambda x, y: x.val < y.val\n"));
    EXPECT_TRUE(keeps_top_level("sys.setrecursionlimit(10**6)\n"));
}

/// The lines of `top_level` that are run after a solution with a table and helpers.
std::string top_level_kept(const std::string& top_level) {
    const std::string solution = R"(TABLE = []
def start(): Solution().fill()
class Solution:
    rows = []
    def fill(self): TABLE.append(self.slow(1))
    def grow(self): self.rows.append(1)
    def slow(self, n): return n
    def check(self): assert self.addTwo(1, 2) == TABLE[3]
    def addTwo(self, a, b): return TABLE[a] + self.rows[b] + self.extra + DOUBLE
)";
    const std::string code = python_attempts(solution + top_level).at(0).code;
    Strings kept;
    for (const std::string_view line :
         split(std::string_view(code).substr(solution.size()), '\n')) {
        if (!trim(line).empty()) kept.emplace_back(line);
    }
    return join(kept, "\n");
}

TEST(PythonAttempts, SetUpStaysThoughItUsesTheSolution) {
    for (const char* set_up :
         {"Solution().fill()", "start()", "Solution().grow()", "s = Solution()\ns.fill()",
          "for n in range(9): TABLE.append(Solution().slow(n))",
          "Solution.extra = Solution().slow(4)", "half = Solution().slow(4)\nDOUBLE = 2 * half"}) {
        EXPECT_EQ(top_level_kept(set_up), set_up);
    }
}

TEST(PythonAttempts, TrialsGoFromAmongSetUp) {
    EXPECT_EQ(top_level_kept("s = Solution()\ns.fill()\nprint(s.addTwo(1, 2))\ns.addTwo(3, 4)"),
              "s = Solution()\ns.fill()");
    for (const char* trial : {"Solution().check()", "Solution().slow(3)", "Solution().addTwo(1, 2)",
                              "print(Solution().fill())", "n = input()\nTABLE.append(n)"}) {
        EXPECT_EQ(top_level_kept(trial), "") << trial;
    }
}

TEST(PythonAttempts, AnotherAttemptsSetUpGoes) {
    const auto attempts =
        python_attempts("T = []\n" + python_adder("Solution", "T[a]") +
                        "T.append(Solution().one())\n" + python_adder("Solution", "T[b]"));
    EXPECT_THAT(attempts.at(0).code, HasSubstr("T.append"));
    EXPECT_THAT(attempts.at(1).code, Not(HasSubstr("T.append")));
}

TEST(PythonAttempts, TrialsGo) {
    EXPECT_FALSE(keeps_top_level("assert Solution().addTwo(1, 2) == 4\n"));
    EXPECT_FALSE(keeps_top_level("a, b = map(int, input().split())\n"));
    EXPECT_FALSE(keeps_top_level("if __name__ == '__main__':\n    go()\n"));
    const std::string code =
        python_attempts(python_adder("Solution") + "def go(): Solution()\ns = go()\nprint(s.x)\n")
            .at(0)
            .code;
    EXPECT_THAT(code, testing::AllOf(Not(HasSubstr("s = go")), Not(HasSubstr("print"))));
}

TEST(PythonAttempts, EachAttemptKeepsItsOwnHelpers) {
    const std::vector<Attempt> attempts =
        python_attempts("def help(): return 'one'\n" + python_adder("Solution", "help()") +
                        "def help(): return 'two'\n" + python_adder("Solution", "-help()"));
    ASSERT_EQ(attempts.size(), 2);
    EXPECT_THAT(attempts[0].code, testing::AllOf(HasSubstr("one"), Not(HasSubstr("two"))));
    EXPECT_THAT(attempts[1].code, testing::AllOf(HasSubstr("two"), Not(HasSubstr(" help()\n"))));
    EXPECT_EQ(attempts[1].label, "Solution#2");
    EXPECT_EQ(attempts[1].line, 6);
}

TEST(PythonAttempts, AFunctionThatTheClassCallsIsNoAttempt) {
    const std::vector<Attempt> attempts = python_attempts(
        "def add_two(a, b): return a + b\n" + python_adder("Solution", "add_two(a, b)"));
    ASSERT_EQ(attempts.size(), 1);
    EXPECT_EQ(attempts[0].class_name, "Solution");
}

TEST(PythonAttempts, AnInheritedMethodCounts) {
    const std::vector<Attempt> attempts =
        python_attempts(python_adder("Base") + "class Solution(Base):\n    pass\n");
    ASSERT_EQ(attempts.size(), 1);
    EXPECT_EQ(attempts[0].class_name, "Solution");
    EXPECT_THAT(attempts[0].code, HasSubstr("def addTwo"));
}

TEST(PythonAttempts, AFileCutOffAnywhereKeepsItsLines) {
    const std::string text = "from . import x\n@tag('(')\n" + python_adder("Solution", "'''\n'''") +
                             "print(Solution(\\\n))\n";
    size_t found = 0;
    for (size_t length = 0; length <= text.size(); ++length) {
        const std::string cut = text.substr(0, length);
        for (const Attempt& attempt : python_attempts(cut)) {
            EXPECT_EQ(std::ranges::count(attempt.code, '\n'), std::ranges::count(cut, '\n'));
            ++found;
        }
    }
    EXPECT_GT(found, 10);
}

}  // namespace
}  // namespace judge::test
