#include "end_to_end/other_languages/one_problem.hpp"

namespace judge::test {
namespace {

using PythonForms = OneProblem;

TEST_F(PythonForms, LeetCodesImportsAreGiven) {
    EXPECT_TRUE(accepted(python(R"(class Solution:
    @lru_cache(None)
    def addTwo(self, a: int, b: Optional[int]) -> int:
        both: List[int] = SortedList(deque([b, a]))
        assert bisect_left(both, b) == bisect.bisect(both, a) == 1 and heapq.nsmallest(1, both)
        assert pow(2, 5, 7) == 4 and gcd(4, 6) == math.isqrt(4) and inf > maxsize
        assert Counter("aa") == defaultdict(int, a=2) and ascii_lowercase[1] == "b"
        assert random.random() < 1 and copy.copy(1) == deepcopy(1) == median([1])
        assert isinstance(OrderedDict(), collections.OrderedDict) and re.match("a", "a")
        return reduce(add, chain(both), ListNode().val + TreeNode().val)
)")));
}

TEST_F(PythonForms, AMethodMayBeAssigned) {
    for (const std::string value :
         {"operator.add", "lambda self, a, b: a + b", "staticmethod(lambda a, b: a + b)"})
        EXPECT_TRUE(accepted(python("class Solution:\n    addTwo = " + value + "\n"))) << value;
}

TEST_F(PythonForms, AListThatStandsForABoolIsTestedWhenItIsReturned) {
    define(R"toml(class = "Tray()"
methods = ["bool holds()", "void clear()"])toml",
           R"(Input: ["Tray","holds","clear","holds"], [[],[],[],[]])"
           "\nOutput: [null,true,null,false]");
    EXPECT_TRUE(accepted(python(R"(class Tray:
    def __init__(self): self.cups = [1]
    def holds(self): return self.cups
    def clear(self): self.cups.clear()
)")));
}

TEST_F(PythonForms, EvalSeesTheImportsToo) {
    EXPECT_TRUE(
        accepted(python("class Solution:\n"
                        "    def addTwo(self, a, b): return eval('floor(a + b)')\n")));
}

TEST_F(PythonForms, TopLevelTablesStayAndTrialsGo) {
    EXPECT_TRUE(accepted(python(R"(from dataclasses import dataclass
SAME = [0] * 100
for i in range(100):
    SAME[i] = i

@dataclass
class Box:
    value: "int"

class Solution(object):
    def addTwo(self, a, b):
        return Box(SAME[a + b]).value

s = Solution()
print(s.addTwo(int(input()), 500))
if __name__ == "__main__":
    exit(1)
)"),
                         {"line 14: skipped the top-level test code"}));
}

TEST_F(PythonForms, OtherNamesAreAdapted) {
    EXPECT_TRUE(accepted(python("class Adder:\n    @staticmethod\n"
                                "    def add_two(a, b, carry=0): return a + b + carry\n"),
                         {"rename class Adder to Solution", "line 3: rename add_two to addTwo"}));
    EXPECT_TRUE(accepted(python("@cache\ndef addTwo(a, b): return a + b\n"),
                         {"make addTwo a method of class Solution"}));
    EXPECT_TRUE(accepted(python("    def addTwo(self, a, b): return self.same(a) + b\n"
                                "    def same(self, a): return a\n"),
                         {"remove the indentation", "make addTwo a method"}));
}

TEST_F(PythonForms, EachAttemptIsJudgedAlone) {
    const Ran ran = run("mine.py", R"(class Solution:
    def addTwo(self, a, b): return a + b
'''
class Solution:
    def addTwo(self, a, b): return 0
'''
class Solution:
    def addTwo(self, a, b): return a - b
class Solution2:
    def addTwo(self, a, b): return a +
)");
    ASSERT_EQ(ran.document().at("results").size(), 3) << ran;
    EXPECT_TRUE(accepted(ran.result(0), {"holds 3 attempts"}));
    EXPECT_EQ(ran.result(1).at("verdict"), "WA");
    EXPECT_THAT(ran.result(1).at("solution"), HasSubstr("Solution#2"));
    EXPECT_TRUE(failed(ran.result(2), "CE", "SyntaxError", 10));
}

TEST_F(PythonForms, AFenceWithWebSpacesKeepsItsLines) {
    const json result = python(
        "Try this:\r\n```python\r\nclass Solution:\r\n"
        "\u00A0\u00A0def addTwo(self, a, b):  # 相加\r\n"
        "\u00A0\u00A0\u00A0\u00A0return [][a]\r\n```\r\n");
    EXPECT_TRUE(failed(result, "RE", "IndexError", 5));
    EXPECT_THAT(result.at("notes").dump(), HasSubstr("line 4: replace the non-breaking"));
}

TEST_F(PythonForms, TheAuthorsModulesAreUsedOrSkipped) {
    // The runtime has a module of this name too.
    dir.write("faults.py", "def total(*numbers): return sum(numbers)\n");
    EXPECT_TRUE(accepted(python(R"(from .faults import total
from helpers.trees import TreeNode
import heapq, tabulate_nicely
class Solution:
    def addTwo(self, a, b): return TreeNode(total(a, b)).val
)"),
                         {"line 1: used faults.py", "line 2: the import of helpers is skipped"}));
}

TEST_F(PythonForms, TestsThatNeedAMissingModuleDoNoHarm) {
    EXPECT_TRUE(accepted(python(R"("""Adds."""
from __future__ import annotations
import some_test_tool
from my_helpers import *
class Solution:
    def addTwo(self, a, b): return a + b
tree = build_tree([1, None, 2])
head = ListNode.of(1, 2)
@some_test_tool.cases(tree)
def test_it(case): assert Solution().addTwo(*case)
)"),
                         {"line 3: the import of some_test_tool is skipped"}));
    EXPECT_TRUE(failed(python("from my_helpers import timed\nclass Solution:\n"
                              "    @timed\n    def addTwo(self, a, b): return a + b\n"),
                       "RE", "name 'timed' is not defined", 3));
}

TEST_F(PythonForms, ImportsForTypeCheckersNeedNoNote) {
    EXPECT_TRUE(
        accepted(python("if TYPE_CHECKING:\n    from nodes import ListNode\n"
                        "class Solution:\n"
                        "    def addTwo(self, a, b): return ListNode(a + b).val\n")));
}

TEST_F(PythonForms, ItsOwnNodeClassesAreBuiltAndRead) {
    define(R"-(signature = "TreeNode* graft(ListNode* head, TreeNode* root)")-",
           "Input: head = [4,5], root = [1,null,2]\nOutput: [1,5,2]\n");
    EXPECT_TRUE(accepted(python(R"(class ListNode:
    def __init__(self, val, next): self.val, self.next = val, next
    def second(self): return self.next.val
class TreeNode:
    __slots__ = ("val", "left", "right")
    def __init__(self, x): self.val, self.left, self.right = x, None, None
class Solution:
    def graft(self, head, root):
        assert isinstance(root, TreeNode)
        root.left = TreeNode(head.second())
        return root
)"),
                         {"line 1: remove your own ListNode", "line 4: remove your own TreeNode"}));
}

TEST_F(PythonForms, DeepRecursionAndThreadsWork) {
    EXPECT_TRUE(accepted(python(R"(import threading
sys.setrecursionlimit(10**6)
class Solution:
    def addTwo(self, a, b):
        def depth(left): return left and 1 + depth(left - 1)
        @cache
        def cached(left): return left and 1 + cached(left - 1)
        found = []
        helper = threading.Thread(target=lambda: found.append(b))
        helper.start()
        helper.join()
        return depth(10**6) - 10 * cached(10**5) + a + found[0]
)")));
}

TEST_F(PythonForms, ASyntaxErrorShowsItsLine) {
    const json result = python("class Solution:\n    def addTwo(self, a, b):\n    return a + b\n");
    EXPECT_TRUE(failed(result, "CE", "IndentationError", 3));
    EXPECT_THAT(result.dump(), Not(HasSubstr("Python 2")));
    EXPECT_TRUE(failed(python(std::string("def addTwo(a, b):\n    return a + b  # ") + '\0'), "CE",
                       "it holds a NUL byte", 2));
    EXPECT_TRUE(failed(python("x = 1\n"), "CE", "def addTwo(self, a: int, b: int) -> int"));
}

TEST_F(PythonForms, PythonTwoIsNamed) {
    const auto judged = [&](const std::string& line) {
        return python("class Solution:\n    def addTwo(self, a: int, b):\n        " + line + "\n");
    };
    for (const char* line : {"print a", "print 'a'", "return a <> b", "return 3L", "return 0777",
                             "raise ValueError, 'a'", "return map(lambda (x, y): x, [])"}) {
        EXPECT_TRUE(failed(judged(line), "CE", "this is Python 2", 3)) << line;
    }
    for (const char* line :
         {"return len(xrange(3))", "return sys.maxint", "{}.iteritems()", "sorted([], cmp=max)"}) {
        EXPECT_TRUE(failed(judged(line), "RE", "this is Python 2", 3)) << line;
    }
    EXPECT_TRUE(failed(judged("return [3, 3][b / 2]"), "RE", "divides integers with //", 3));
}

}  // namespace
}  // namespace judge::test
