// Kinds of Node, hidden arguments and given functions that need a runtime's help, in each language.

#include "harness/test_dir.hpp"

namespace judge::test {
namespace {

/// Runs each solution on `cases`, of which only the last must fail, with this message.
void expect_last_case_to_fail(const std::string& keys, const Strings& cpp_java_python_typescript,
                              const std::string& cases, const std::string& failure) {
    const TestDir dir;
    dir.make_workspace();
    dir.write("cases/p/problem.toml", keys);
    dir.write("cases/p/cases.txt", cases);
    const Strings files{"a.cpp", "b.java", "c.py", "d.ts"};
    for (size_t at = 0; at < cpp_java_python_typescript.size(); ++at) {
        dir.write(files[at], cpp_java_python_typescript[at]);
        const Ran ran =
            dir.judge({"run", files[at], "-p", "p", "--cases", "cases/p/cases.txt", "--json"});
        EXPECT_EQ(ran.result()["verdict"], "WA") << ran;
        EXPECT_THAT(ran.out, HasSubstr(failure)) << ran;
    }
}

TEST(NodeKinds, OnlyALeafOfAQuadTreeHasAValue) {
    expect_last_case_to_fail(
        "signature = 'Node* f(Node* t, bool x)'\nnode = 'quad-tree'",
        {"struct Solution { Node* f(Node* t, bool x) { Node* l = new Node(!t->val, t->isLeaf); "
         "return new Node(false, x, t, l, l, t); } };",
         "class Solution { Node f(Node t, boolean x) { Node l = new Node(!t.val, t.isLeaf); "
         "return new Node(false, x, t, l, l, t); } }",
         "class Solution:\n def f(self, t, x):\n  l = Node(1 - t.val, t.isLeaf)\n"
         "  return Node(None, x, t, l, l, t)\n",
         "function f(t: _Node, x: boolean): _Node { const l = new _Node(!t.val, t.isLeaf); "
         "return new _Node(false, x, t, l, l, t); }"},
        "Input: [[1,0]], false\nOutput: [[0,1],[1,0],[1,1],[1,1],[1,0]]\n\n"
        "Input: [[1,1]], false\nOutput: [[0,0],[1,1],[1,0],[1,0],[1,1]]\n\n"
        "Input: [[1,1]], true\nOutput: [[1,0]]\n",
        "a quad tree in which a leaf has a child");
}

TEST(NodeKinds, NodesOfATreeComeInAVectorOrAreNew) {
    expect_last_case_to_fail(
        "signature = 'int f(TreeNode* t, vector<TreeNode*>& v, TreeNode* p)'\n"
        "hidden = ['v in t', 'p maybe in t']",
        {"struct Solution { int f(TreeNode* t, vector<TreeNode*>& v, TreeNode* p) { "
         "return v[1] == t && v[0] == t->left ? p->val * (p == t ? 100 : 1111) : 0; } };",
         "class Solution { int f(TreeNode t, TreeNode[] v, TreeNode p) { "
         "return v[1] == t && v[0] == t.left ? p.val * (p == t ? 100 : 1111) : 0; } }",
         "class Solution:\n def f(self, t, v, p):\n"
         "  return p.val * (100 if p is t else 1111) if v == [t.left, t] else 0\n",
         "function f(t: TreeNode, v: TreeNode[], p: TreeNode): number { "
         "return v[1] === t && v[0] === t.left ? p.val * (p === t ? 100 : 1111) : 0; }"},
        "Input: [4,5], [5,4], 4\nOutput: 400\n\nInput: [4,5], [5,4], 7\nOutput: -1\n", "7777");
}

TEST(NodeKinds, ANodeOfTheCopyMustBeReturned) {
    expect_last_case_to_fail(
        "signature = 'TreeNode* f(TreeNode* a, TreeNode* b, TreeNode* p)'\n"
        "hidden = ['b copies a', 'p in a', 'return in a']",
        {"struct Solution { TreeNode* f(TreeNode* a, TreeNode* b, TreeNode* p) { "
         "return p == a->right ? b->right : p; } };"},
        "Input: [4,5,6], 6\nOutput: 6\n\nInput: [4,5,6], 5\nOutput: 5\n",
        "a node that is not in 'b'");
}

TEST(NodeKinds, RecordsHaveTheSitesFields) {
    expect_last_case_to_fail(
        "signature = 'vector<Interval> f(vector<Employee*> all)'",
        {"struct Solution { vector<Interval> f(vector<Employee*> all) { Employee* e = all[0]; "
         "return {Interval(e->id, e->importance * e->subordinates[1])}; } };",
         "class Solution { List<Interval> f(List<Employee> all) { Employee e = all.get(0); "
         "return List.of(new Interval(e.id, e.importance * e.subordinates.get(1))); } }",
         "class Solution:\n def f(self, all):\n  e = all[0]\n"
         "  return [Interval(start=e.id, end=e.importance * e.subordinates[1])]\n",
         "function f([e]: Employee[]): Interval[] { "
         "return [new Interval(e.id, e.importance * e.subordinates[1])]; }"},
        "Input: [[1,2,[3,4]]]\nOutput: [[1,8]]\n\nInput: [[7,11,[0,101]]]\nOutput: []\n", "1111");
}

TEST(NodeKinds, AConstructorCanTakeAnIterator) {
    expect_last_case_to_fail(
        "class = 'Walk(vector<int>& iterator)'\nmethods = ['int step()']",
        {"struct Walk : Iterator { Walk(const vector<int>& v) : Iterator(v) {} "
         "int step() { return hasNext() ? next() : 1111; } };",
         "class Walk { Iterator<Integer> i; Walk(Iterator<Integer> j) { i = j; } "
         "int step() { return i.hasNext() ? i.next() : 1111; } }",
         "class Walk:\n def __init__(self, i): self.i = i\n"
         " def step(self): return self.i.next() if self.i.hasNext() else 1111\n",
         "class Walk { constructor(private i: Iterator) {} "
         "step(): number { return this.i.hasNext() ? this.i.next() : 1111; } }"},
        "Input: [\"Walk\",\"step\",\"step\"], [[[7]],[],[]]\nOutput: [null,7,0]\n",
        "[null,7,1111]");
}

TEST(NodeKinds, AMatrixTellsItsDimensions) {
    expect_last_case_to_fail(
        "signature = 'int f(BinaryMatrix& m)'\nhidden = 'BinaryMatrix knows mat'\nmax_calls = 1",
        {"struct Solution { int f(BinaryMatrix& m) { vector<int> d = m.dimensions(); "
         "return m.get(0, 0) ? m.get(d[0] - 1, 0) : 10 * d[0] + d[1]; } };",
         "class Solution { int f(BinaryMatrix m) { List<Integer> d = m.dimensions(); "
         "return m.get(0, 0) > 0 ? m.get(d.get(0) - 1, 0) : 10 * d.get(0) + d.get(1); } }",
         "class Solution:\n def f(self, m):\n  r, c = m.dimensions()\n"
         "  return m.get(r - 1, 0) if m.get(0, 0) else 10 * r + c\n",
         "function f(m: BinaryMatrix): number { const [r, c] = m.dimensions(); "
         "return m.get(0, 0) ? m.get(r - 1, 0) : 10 * r + c; }"},
        "Input: [[0,1,1],[0,0,1]]\nOutput: 23\n\nInput: [[1]]\nOutput: 1\n",
        "it made 2 calls to BinaryMatrix.get");
}

TEST(NodeKinds, AnArrayReaderAnswersOutsideItsArray) {
    expect_last_case_to_fail(
        "signature = 'int f(const ArrayReader& r, int i)'\nhidden = 'ArrayReader knows secret'",
        {"struct Solution { int f(const ArrayReader& r, int i) { return r.get(i); } };",
         "class Solution { int f(ArrayReader r, int i) { return r.get(i); } }",
         "class Solution:\n def f(self, r, i): return r.get(i)\n",
         "function f(r: ArrayReader, i: number): number { return r.get(i); }"},
        "Input: [3,0], 1\nOutput: 0\n\nInput: [3,0], 2\nOutput: 0\n", "2147483647");
}

TEST(NodeKinds, TheNumberOfPeopleComesFromTheirTable) {
    expect_last_case_to_fail(
        "signature = 'int f(int n)'\nhidden = 'knows knows graph'",
        {"struct Solution { int f(int n) { return knows(0, n - 1) ? n : n * 1111; } };",
         "class Solution extends Relation { int f(int n) { return knows(0, n - 1) ? n : n * 1111; "
         "} }",
         "class Solution:\n def f(self, n): return n if knows(0, n - 1) else n * 1111\n",
         "var solution = function(knows: any) { return function(n: number): number { "
         "return knows(0, n - 1) ? n : n * 1111; }; };"},
        "Input: [[1,0,1],[0,1,0],[0,0,1]]\nOutput: 3\n\nInput: [[1,0],[1,1]]\nOutput: 2\n", "2222");
}

}  // namespace
}  // namespace judge::test
