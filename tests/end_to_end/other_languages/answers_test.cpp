#include "end_to_end/other_languages/one_problem.hpp"

namespace judge::test {
namespace {

class HostedAnswers : public OneProblem {
protected:
    /// A problem with no use for its input, whose answer is `expected`.
    void returns(const std::string& type, const std::string& expected) const {
        define("signature = \"" + type + " make(int n)\"", "Input: n = 1\nOutput: " + expected);
    }
    json python_returns(const std::string& value, const std::string& before = "pass") const {
        return python("class Solution:\n def make(self, n):\n  " + before + "\n  return " + value);
    }
    json java_returns(const std::string& type, const std::string& body) const {
        return java("class Solution { " + type + " make(int n) { " + body + " } }");
    }
};

TEST_F(HostedAnswers, PythonScalarsMustHaveTheRightType) {
    returns("bool", "true");
    EXPECT_TRUE(accepted(python_returns("7 % 4")));
    EXPECT_EQ(python_returns("None").at("failure").at("actual"), false);
    EXPECT_TRUE(failed(python_returns("'true'"), "WA", "it returned 'true' where a bool is due"));
    returns("bool", "false");
    EXPECT_TRUE(accepted(python_returns("None")));
    EXPECT_TRUE(accepted(python_returns("[]")));
    EXPECT_EQ(python_returns("[0]").at("failure").at("actual"), true);
    returns("int", "2");
    EXPECT_TRUE(failed(python_returns("4 / 2"), "WA", "it returned 2.0 where an int is due"));
    EXPECT_TRUE(failed(python_returns("2**32 + 2"), "WA", "4294967298, which does not fit in 32"));
    EXPECT_TRUE(failed(python_returns("10**9999"), "WA", "an int of 33216 bits"));
    returns("double", "2.0");
    EXPECT_TRUE(accepted(python_returns("2")));
    EXPECT_EQ(python_returns("nan").at("verdict"), "WA");
    returns("char", "\"a\"");
    EXPECT_TRUE(failed(python_returns("'ab'"), "WA", "where a str of one character is due"));
    returns("string", "\"?\"");
    EXPECT_TRUE(failed(python_returns("chr(0xD800)"), "WA", "half of a surrogate pair"));
}

TEST_F(HostedAnswers, PythonsNoneIsTheEmptyList) {
    returns("vector<vector<int>>", "[]");
    EXPECT_TRUE(accepted(python_returns("None")));
    returns("vector<vector<int>>", "[[1]]");
    EXPECT_EQ(python_returns("None").at("failure").at("actual"), json::array());
}

TEST_F(HostedAnswers, PythonListsMayBeAnyIterable) {
    returns("vector<vector<int>>", "[[1,3],[2,4]]");
    EXPECT_TRUE(accepted(python_returns("zip([1, 2], [3, 4])")));
    EXPECT_TRUE(accepted(python_returns("(deque([1, 3]), range(2, 5, 2))")));
    EXPECT_TRUE(failed(python_returns("7"), "WA", "it returned 7 where a list is due"));
    EXPECT_TRUE(failed(python_returns("[[1, 3], [2, None]]"), "WA",
                       "its answer holds None at [1][1] where an int is due"));
    EXPECT_TRUE(failed(python_returns("(1 // x for x in [0])"), "RE", "division by zero", 4));
}

TEST_F(HostedAnswers, ADictViewIsRefusedAsOnLeetCode) {
    returns("vector<int>", "[5]");
    EXPECT_TRUE(failed(python_returns("{5: 0}.keys()"), "RE", "dict_keys"));
    EXPECT_TRUE(failed(python_returns("OrderedDict(a=5).values()"), "RE", "wrap it in list(...)"));
    EXPECT_TRUE(accepted(python_returns("list({5: 0}.keys())")));
}

TEST_F(HostedAnswers, AHugeAnswerIsOle) {
    const std::string words = "its answer has more than 20,000,000 items";
    returns("vector<vector<int>>", "[[1]]");
    EXPECT_TRUE(failed(python_returns("[[7] * 50000] * 50000"), "OLE", words));
    EXPECT_TRUE(failed(python_returns("[range(10**12)]"), "OLE", words));
    EXPECT_TRUE(
        failed(java_returns("int[][]",
                            "var a = new int[50000][]; Arrays.fill(a, new int[50000]); return a;"),
               "OLE", words));
    returns("vector<string>", R"(["a"])");
    EXPECT_TRUE(failed(python_returns("['ab' * 10**6] * 9000"), "OLE", words));
    EXPECT_TRUE(failed(
        java_returns("List<String>", "return Collections.nCopies(9000, \"ab\".repeat(1000000));"),
        "OLE", words));
    const Ran cpp = run("mine.cpp", "vector<string> make(int) { return {string(270 << 20, 'a')}; }",
                        {"--memory-limit", "2000", "--no-sanitize"});
    EXPECT_TRUE(failed(cpp.result(), "OLE", words));
}

TEST_F(HostedAnswers, WhatLiesPastAPrefixMayBeAnything) {
    define("signature = \"int cut(vector<int>& row)\"\nanswer = \"row[:return]\"",
           "Input: row = [5,6]\nOutput: 1, row = [5,_]");
    const std::string pads = "def cut(row):\n row[1] = None\n return ";
    EXPECT_EQ(python(pads + "1").at("verdict"), "AC");
    EXPECT_TRUE(failed(python(pads + "2"), "WA", "None at [1]"));
    EXPECT_TRUE(failed(python("def cut(row):\n return 3"), "WA", "but row has 2 elements"));
    EXPECT_TRUE(accepted(java("class Solution { int cut(int[] row) { return 1; } }")));
    const std::string clears = "class Solution { int cut(List<Integer> row) { row.set(1, null); ";
    EXPECT_TRUE(accepted(java(clears + "return 1; } }")));
    EXPECT_TRUE(failed(java(clears + "return 2; } }"), "WA", "null at [1]"));
}

TEST_F(HostedAnswers, JavaNullIsNoAnswer) {
    returns("vector<vector<string>>", R"([["?"]])");
    EXPECT_TRUE(failed(java_returns("String[][]", "return null;"), "WA",
                       "it returned null where an array is due"));
    EXPECT_TRUE(failed(java_returns("List<String[]>", "return List.<String[]>of(new String[1]);"),
                       "WA", "its answer holds null at [0][0] where a String is due"));
    EXPECT_TRUE(failed(java_returns("List", "return List.of(List.of(\"\" + (char) 0xD800));"), "WA",
                       "half of a surrogate pair"));
}

TEST_F(HostedAnswers, ATreeMayHoldNumerals) {
    returns("TreeNode*", "[-7]");
    EXPECT_EQ(python_returns("TreeNode('-7')")["verdict"], "AC");
    EXPECT_TRUE(failed(python_returns("TreeNode('-07')"), "WA", "whose val is '-07'"));
}

TEST_F(HostedAnswers, AListWithACycleIsWrong) {
    returns("ListNode*", "[1]");
    EXPECT_TRUE(failed(python_returns("ListNode(0, a)", "a = ListNode(); a.next = ListNode(2, a)"),
                       "WA", "it returned a linked list with a cycle"));
    EXPECT_TRUE(failed(python_returns("[1]"), "WA", "it returned [1] where a ListNode is due"));
    EXPECT_TRUE(failed(python_returns("ListNode('1')"), "WA", "a ListNode whose val is '1'"));
    EXPECT_TRUE(failed(java_returns("ListNode",
                                    "var a = new ListNode(); a.next = new ListNode(2, a);"
                                    "return new ListNode(0, a);"),
                       "WA", "it returned a linked list with a cycle"));
}

TEST_F(HostedAnswers, ATreeMayShareSubtreesButHaveNoCycle) {
    returns("TreeNode*", "[1,2,2]");
    EXPECT_TRUE(accepted(python_returns("TreeNode(1, a, a)", "a = TreeNode(2)")));
    EXPECT_TRUE(failed(python_returns("TreeNode(1, a, a)", "a = TreeNode(2); a.right = a"), "WA",
                       "it returned a tree with a cycle"));
    const std::string shared = "var a = new TreeNode(2); var root = new TreeNode(1, a, a);";
    EXPECT_TRUE(accepted(java_returns("TreeNode", shared + "return root;")));
    EXPECT_TRUE(failed(java_returns("TreeNode", shared + "return a.right = root;"), "WA",
                       "it returned a tree with a cycle"));
}

TEST_F(HostedAnswers, AChangedArgumentCanBeTheAnswer) {
    define("signature = \"int keep(vector<int>& nums)\"\nanswer = \"nums[:return]\"",
           "Input: nums = [1,2,3]\nOutput: [3,2]\n");
    EXPECT_TRUE(
        accepted(java("class Solution { int keep(List<Integer> nums) {"
                      " Collections.reverse(nums); return 2; } }")));
    const std::string head = "class Solution:\n def keep(self, nums):\n  ";
    EXPECT_TRUE(accepted(python(head + "nums[:] = [3, 2]; return 2")));
    EXPECT_EQ(python(head + "nums = [3, 2]; return 2").at("failure").at("actual"),
              json::parse("[1, 2]"));
    EXPECT_TRUE(failed(python(head + "return 4"), "WA", "it returned 4, but nums has 3 elements"));
}

TEST_F(HostedAnswers, ADesignResultIsReadBeforeTheNextCall) {
    define(R"-(class = "Log(int first)"
methods = ["void add(int n)", "vector<int> all()", "int size()"])-",
           R"(Input: ["Log","all","size","add","all"], [[1],[],[],[2],[]]
Output: [null,[1],1,null,[1,2]]
)");
    EXPECT_TRUE(accepted(java(R"(class Log extends ArrayList<Integer> {
    Log(int first) { add(first); }
    List<Integer> all() { return this; }
})")));
    const std::string log = R"(class Log:
    def __init__(self, first): self.items = [first]
    def add(self, n): self.items.append(n); return "ignored"
    def all(self): return self.items
    def size(self): )";
    EXPECT_TRUE(accepted(python(log + "return len(self.items)")));
    EXPECT_TRUE(failed(python(log + "len(self.items)"), "WA",
                       "it returned None where an int is due (call 3, size)"));
}

}  // namespace
}  // namespace judge::test
