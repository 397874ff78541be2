#include "import/nodes.hpp"

#include "import/paste.hpp"

namespace judge::test {
namespace {

std::string toml_of(const std::string& task, const std::string& input, const std::string& output,
                    const std::string& starter) {
    std::string text =
        problem_text(draft_of(copied(task, input, output, "0 <= Node.val <= 9"), starter).problem);
    EXPECT_EQ(problem_text(parse_problem(text, "sample")), text);
    return text;
}

}  // namespace

TEST(Nodes, TheStartersDefinitionOrElseTheStatementTellsTheClass) {
    const std::string starter = cpp_class("int f(Node* top)");
    EXPECT_THAT(toml_of("Weigh an n-ary tree.", "top = [1,null,2]", "1", starter),
                HasSubstr("node = \"n-ary-tree\""));
    EXPECT_THAT(toml_of("Weigh it.", "top = [[2],[1]]", "1",
                        "/* class Node { int val; vector<Node*> neighbors; }; */\n" + starter),
                HasSubstr("node = \"graph\""));
    EXPECT_THAT(refusal_of(copied("Each has a random pointer.", "top = [1]", "1", ""),
                           "/* class Node { Node *left, *right, *random; }; */\n" + starter),
                HasSubstr("custom node"));
}

TEST(Nodes, ATreeThatTheTaskDoesNotNameKeepsItsShape) {
    EXPECT_THAT(toml_of("Given some BST, rank a node.", "top = [2,1], p = 1", "1",
                        cpp_class("int f(TreeNode* top, TreeNode* p)")),
                HasSubstr("top is a valid binary search tree."));
    EXPECT_THAT(toml_of("Given one perfect binary tree, link each node to the next right one.",
                        "top = [2]", "[2,#]", cpp_class("Node* f(Node* top)")),
                HasSubstr("top is a perfect binary tree."));
}

TEST(Nodes, ADeepCopyIsMarked) {
    EXPECT_THAT(toml_of("Each node has a random pointer. Make a deep copy.", "top = [[1,0]]",
                        "[[1,0]]", "class Solution:\n    def f(self, top: 'Node') -> 'Node':\n"),
                HasSubstr("node = \"random-list\"\ncopy_of = \"top\""));
}

TEST(Nodes, AGivenFunctionKnowsTheExtraArgument) {
    EXPECT_THAT(toml_of("Ask guess(num) what it is. Make at most 40 calls to it.",
                        "n = 5, secret = 2", "2", cpp_class("int f(int n)")),
                HasSubstr("hidden = [\"guess knows secret\"]\nmax_calls = 40"));
    EXPECT_THAT(
        toml_of("Search the MountainArray with get(k).", "hill = [1,3,2], x = 2", "2",
                "class Solution:\n    def f(self, x: int, hill: 'MountainArray') -> int:\n"),
        HasSubstr("(int x, MountainArray& hill)\"\nhidden = [\"MountainArray knows hill\"]"));
}

TEST(Nodes, AGivenClassWithOtherMethodsIsRefused) {
    EXPECT_THAT(refusal_of(copied("Ask the ArrayReader to weigh(a, b).", "arr = [1,2]", "1", ""),
                           cpp_class("int f(ArrayReader& reader)")),
                HasSubstr("the judge knows only one with get()"));
}

TEST(Nodes, ALengthThatTheInputLacksIsAnInt) {
    EXPECT_THAT(toml_of("Ask knows(a, b).", "graph = [[1,1],[0,1]]", "1",
                        "class Solution:\n    def f(self, n: int) -> int:\n"),
                HasSubstr("\"long long f(int n)\"\nhidden = [\"knows knows graph\"]"));
}

TEST(Nodes, OnlyTheStatementTellsThatAListIsCircular) {
    const std::string starter =
        "/* class Node { int val; Node* next; }; */\n" + cpp_class("int f(Node* top)");
    EXPECT_THAT(toml_of("Weigh a circular list.", "top = [1,2]", "1", starter),
                HasSubstr("node = \"circular-list\""));
    EXPECT_THAT(refusal_of(copied("Weigh a list.", "top = [1]", "1", ""), starter),
                HasSubstr("custom node"));
}

TEST(Nodes, AClassWithNextAndHasNextIsDrained) {
    EXPECT_THAT(toml_of("Walk it.", "items = [1,[2]]", "[1,2]",
                        "class Walk { public: Walk(vector<NestedInteger> &items) {} int next() {} "
                        "bool hasNext() {} };"),
                HasSubstr("iterator = true"));
}

TEST(Nodes, ExamplesShowTheHiddenArguments) {
    EXPECT_THAT(toml_of("Go.", "top = [1,2], pos = 0", "tail connects to node index 0",
                        cpp_class("ListNode* f(ListNode* top)")),
                HasSubstr("hidden = [\"top cycles to pos\"]"));
    EXPECT_THAT(toml_of("Go.", "intersectVal = 2, listA = [1,2], listB = [2], skipA = 1, skipB = 0",
                        "Intersected at '2'", cpp_class("ListNode* f(ListNode* a, ListNode* b)")),
                HasSubstr("hidden = [\"a meets b\"]"));
    EXPECT_THAT(toml_of("Go.", "top = [1,2], item = 1", "[2]", cpp_class("void f(ListNode* item)")),
                HasSubstr("hidden = [\"item in top\"]\nanswer = \"top\""));
    EXPECT_THAT(
        toml_of(
            "Go.", "top = [1,2], p = 2, k = 1", "1",
            "class Solution:\n    def f(self, top: TreeNode, p: TreeNode, k: int) -> TreeNode:\n"),
        HasSubstr("p, int k)\"\nhidden = [\n    \"p in top\",\n    \"return in top\",\n]"));
}

}  // namespace judge::test
