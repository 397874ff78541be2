// Which attempts a C++ file holds, and what the driver must call.

#include "source/cpp/helpers.hpp"

namespace judge::test::cpp {

TEST(CppAttempts, ACleanFileIsLeftAsItIsWithNoNote) {
    const std::string text =
        "// Adds.\nclass Solution {\npublic:\n    int addUp(int x, int y) { return x + y; }\n};\n";
    const Attempt attempt = attempt_in(text);
    EXPECT_EQ(attempt.code, text);
    EXPECT_EQ(attempt.label, "");
    EXPECT_EQ(attempt.class_name, "Solution");
    EXPECT_THAT(attempt.method_names, ElementsAre("addUp"));
    EXPECT_EQ(attempt.line, 4);
    EXPECT_THAT(attempt.notes, IsEmpty());
}

TEST(CppAttempts, EveryWayToWriteTheMethodIsFoundWithNoNote) {
    for (const std::string member : {
             "static int addUp(int a, int b) { return 1; }",
             "auto addUp(int, int) const noexcept -> decltype(1) { return 1; }",
             "[[nodiscard]] constexpr int addUp(int a, int b, int memo = f(1, 2)) { return 1; }",
             "__attribute__((target(\"avx2\"))) int addUp(int a, int b) { return 1; }",
             "template <class T, class U = int> T addUp(T a, U b) { return 1; }",
             "int addUp(this auto&& self, int a, int b) { return 1; }",
             "int addUp(int a, int b) try { return 1; } catch (...) { return 2; }",
             "int addUp(map<int, int> a, function<int(int, int)> b) { return 1; }",
             "Solution() : a{1}, b(2) {} ~Solution() {} int addUp(int a, int b) { return 1; }",
             "bool operator()(int) {} bool operator<(int) {} int addUp(int a, int b) {}",
             "function<int()> f = [] { return 1; }; int addUp(int a, int b) { return 1; }",
             "bitset<1 << 20> seen; struct P { int x; } p; int addUp(int a, int b) { return 1; }",
             R"(int addUp(int a, int b) { return 1'000 + '}' + *R"x(}x)x" + *"\"}"; })",
             "int add\\\nUp(int a, int b) { return 1; }",
         }) {
        const Attempt attempt = attempt_in("struct Solution final {\n" + member + "\n};");
        EXPECT_EQ(attempt.class_name, "Solution") << member;
        EXPECT_THAT(attempt.notes, IsEmpty()) << member;
    }
}

TEST(CppAttempts, AFileThatDoesNotDefineTheMethodHasNone) {
    for (const std::string& text : Strings{
             "",
             "/* " + solution + " */",
             "// \\\n" + solution,
             "auto text = R\"(\n" + solution + ")\";",
             "#if 0\n" + solution + "#endif\n",
             "#ifdef LOCAL\n" + solution + "#endif\n",
             "#define ALL \\\n" + solution,
             "class Solution { public: int addUp(int a, int b); };",
             "class Solution { public: int addUp(int a) { return 1; } };",
             "class Solution { public: int addUpAll(int a, int b) { return 1; } };",
             "int main() { if (Solution().addUp(1, 2)) { return addUp(1, 2); } }",
         }) {
        EXPECT_THAT(attempts_in(text), IsEmpty()) << text;
    }
}

TEST(CppAttempts, SeveralAreLabelledInTheOrderOfTheFile) {
    const std::string second = replace_all(solution, "Solution", "Solution2");
    const std::string text = solution + second + solution + "namespace a::b {" + solution + "}";
    EXPECT_THAT(labels_in(text),
                ElementsAre("Solution", "Solution2", "Solution#2", "a::b::Solution"));
    EXPECT_THAT(attempts_in(text).at(1).notes,
                ElementsAre("line 2: rename class Solution2 to Solution before submitting",
                            "the file holds 4 attempts; submit only one"));
}

TEST(CppAttempts, AClassInANamespaceIsSpelledInFull) {
    const std::string text = "namespace lc { namespace {\n" + solution + "} }\n";
    EXPECT_EQ(attempt_in(text).class_name, "lc::Solution");
    EXPECT_THAT(attempt_in(text).notes,
                ElementsAre("line 2: move class Solution out of namespace lc before submitting"));
    for (const char* opener :
         {"using namespace lc;", "using lc::Solution;", "using Solution = lc::Solution;",
          "typedef lc::Solution Solution;"}) {
        EXPECT_THAT(attempt_in(text + opener).notes, IsEmpty()) << opener;
    }
}

TEST(CppAttempts, AnOutOfLineDefinitionGivesTheLine) {
    const Attempt attempt = attempt_in(
        "class Solution { public: int addUp(int, int); };\n\nint Solution::addUp(int a, int b) { "
        "return 1; }");
    EXPECT_EQ(attempt.class_name, "Solution");
    EXPECT_EQ(attempt.line, 3);
    EXPECT_THAT(attempt.notes, IsEmpty());
}

TEST(CppAttempts, APrivateEntryIsMadePublic) {
    const Attempt attempt = attempt_in("class Solution { protected: int addUp(int, int) {} };\n");
    EXPECT_EQ(attempt.code, "class Solution {public: public   : int addUp(int, int) {} };\n");
    EXPECT_THAT(attempt.notes, ElementsAre(HasSubstr("put public: above")));
}

TEST(CppAttempts, AnOverloadThatHelpsIsNotTheEntry) {
    const Attempt attempt = attempt_in(
        "class Solution {\nint addUp(long a, long b) {}\npublic:\nint addUp(int a) {}\nint "
        "add_up(int a, int b) {}\nint addUp(int a, int b) {}\n};");
    EXPECT_EQ(attempt.line, 6);
    EXPECT_THAT(attempt.notes, IsEmpty());
}

TEST(CppAttempts, TheNameMayBeSpelledOtherwise) {
    for (const std::string name : {"add_up", "AddUp", "addup"}) {
        const Attempt attempt = attempt_in(replace_all(solution, "addUp", name));
        EXPECT_THAT(attempt.method_names, ElementsAre(name));
        EXPECT_THAT(attempt.notes,
                    ElementsAre("line 1: rename " + name + " to addUp before submitting"));
    }
}

TEST(CppAttempts, AFreeFunctionHasNoClass) {
    const Attempt attempt =
        attempt_in("namespace n { int addUp(long, long) {}\nint addUp(int a, int b) {} }");
    EXPECT_EQ(attempt.class_name, "");
    EXPECT_THAT(attempt.method_names, ElementsAre("n::addUp"));
    EXPECT_THAT(attempt.notes, ElementsAre(HasSubstr("make addUp a method of class Solution")));
    EXPECT_THAT(labels_in("int addUp(int a, int b) {}\nint addUp(int x, int y) {}"),
                ElementsAre("addUp", "addUp#2"));
}

TEST(CppAttempts, AHelperOfTheSameNameIsNoAttempt) {
    const std::string helper = "struct Table { int addUp(int a, int b) {} };\n";
    EXPECT_EQ(attempt_in("int addUp(int a, int b) {}\n" + solution).class_name, "Solution");
    EXPECT_EQ(
        attempt_in(helper + "struct Solution { Table t; int addUp(int, int) {} };").class_name,
        "Solution");
    EXPECT_EQ(attempt_in(helper + "int addUp(int a, int b) { Table t; }").class_name, "");
    EXPECT_EQ(attempt_in(solution + "class SolutionTest : public Solution {};").class_name,
              "Solution");
}

TEST(CppAttempts, TheMethodMayComeFromABaseOrAnAliasOrAMacro) {
    for (const char* text : {
             "struct Base { int addUp(int, int) {} }; struct Solution : Base {};",
             "template <int N> struct Sum { int addUp(int, int) {} }; using Solution = Sum<2>;",
             "#define Mine Solution\nstruct Mine { int addUp(int, int) {} };",
         }) {
        EXPECT_EQ(attempt_in(text).class_name, "Solution") << text;
        EXPECT_THAT(attempt_in(text).notes, IsEmpty()) << text;
    }
}

TEST(CppAttempts, DesignClassesAreFoundByTheirName) {
    const Signature stack{parse_method("MinStack()"),
                          {parse_method("void push(int x)"), parse_method("int getMin()")}};
    const auto find = [&](const std::string& text) {
        return cpp_language().attempts({"a.cpp", text}, stack);
    };
    const std::vector<Attempt> attempts = find(
        "struct MinStackNode { void push(int) {} int getMin() {} };\n"
        "struct MinStack { MinStackNode top; void push(int) {} int getMin() {} };\n"
        "struct MinStack2 { void push(int) {} int get_min() {} };\n"
        "struct Heap { void push(int) {} int getMin() {} };\n");
    ASSERT_EQ(attempts.size(), 2u);
    EXPECT_EQ(attempts[0].line, 2);
    EXPECT_EQ(attempts[1].class_name, "MinStack2");
    EXPECT_THAT(attempts[1].method_names, ElementsAre("push", "get_min"));
    EXPECT_THAT(the_only(find("struct MinStack { void push(int) {} };")).method_names,
                ElementsAre("push", "getMin"));
    EXPECT_THAT(
        the_only(
            find("class MinStack { MinStack() {} public: void push(int) {} int getMin() {} };"))
            .notes,
        ElementsAre(HasSubstr("put public: above")));
}

TEST(CppAttempts, OwnNodesAreSpelledForTheDriver) {
    const auto scan = [](const std::string& text) {
        return attempt_in(text, "int depth(TreeNode* root)");
    };
    const std::string node = "struct TreeNode { int val; };\n";
    const std::string user = "struct Solution { int depth(TreeNode* root) {} };\n";
    EXPECT_EQ(scan(node + user).own_nodes.at("TreeNode"), "TreeNode");
    EXPECT_FALSE(scan(node + user).own_nodes.contains("ListNode"));
    EXPECT_THAT(scan(node + user).notes,
                ElementsAre(HasSubstr("line 1: remove your own TreeNode")));
    EXPECT_TRUE(scan("/*" + node + "*/ struct TreeNode;" + user).own_nodes.empty());
    EXPECT_EQ(scan("typedef struct node { int val; } TreeNode;" + user).own_nodes.at("TreeNode"),
              "TreeNode");
    EXPECT_EQ(scan("namespace a {" + node + user + "}").own_nodes.at("TreeNode"), "a::TreeNode");
    EXPECT_TRUE(scan("namespace a {" + node + "}" + user).own_nodes.empty());
    EXPECT_EQ(scan("namespace a {" + node + "} using namespace a;" + user).own_nodes.at("TreeNode"),
              "a::TreeNode");
    EXPECT_EQ(scan("struct Solution {" + node + "int depth(TreeNode* root) {} };")
                  .own_nodes.at("TreeNode"),
              "Solution::TreeNode");
    EXPECT_TRUE(
        attempt_in("struct Solution {" + node + "int addUp(int, int) {} };").own_nodes.empty());
}

TEST(CppAttempts, BrokenCodeIsStillAnAttempt) {
    for (const char* text : {
             "class Solution { public: int addUp(int a, int b) { if (a) { return 1; } };",
             "class Solution { public: int f() { if (1) { } int addUp(int a, int b) { } };",
             "class Solution { public: int addUp(int a, int b) { return (1; } };",
             "class Solution { public: int addUp(int a, int b { return 1; } };",
             "class Solution { public: int addUp(int a, int b) { return \"1; } };",
             "class Solution { public: int addUp(int a, int b) { return 1; } }",
             "class Solution { public int addUp(int a, int b) { return 1; } };",
             "class Solution { public: int x = 1 int addUp(int a, int b) { return 1; } };",
             "Class Solution { public: int addUp(int a, int b) { return 1; } };",
             "int Solution::addUp(int a, int b) { return 1; }",
         }) {
        EXPECT_EQ(attempt_in(text).class_name, "Solution") << text;
    }
    EXPECT_THAT(attempt_in("\nstruct Solution { int addUp(int, int) {\n};").notes,
                ElementsAre("line 2: this brace has no partner"));
}

TEST(CppAttempts, AbsurdFilesAreRefusedWithTheLimit) {
    const auto refusal = [](const std::string& piece, int count) {
        std::string text = solution;
        for (int i = 0; i < count; ++i) text += replace_all(piece, "@", std::to_string(i));
        return error_of([&] { attempts_in(text); });
    };
    EXPECT_THAT(refusal(solution, 100), HasSubstr("more than 100 attempts"));
    EXPECT_THAT(refusal("int x;\n", 201),
                HasSubstr("file.cpp:202: 'x' is declared more than 200 times"));
    EXPECT_THAT(refusal("int x@;", 10'000), HasSubstr("fewer than 10,000 declarations"));
}

TEST(CppAttempts, DeepNestingDoesNotOverflowTheStack) {
    for (const std::string piece : {"(", "{", "struct A {", "namespace a {", "a<"}) {
        std::string text = solution;
        for (int i = 0; i < 20'000; ++i) text += piece;
        EXPECT_EQ(attempts_in(text).size(), 1u) << piece;
    }
    EXPECT_EQ(
        attempts_in(solution + "#define A A A\n#if A\n#elif " + std::string(100'000, '(')).size(),
        1u);
}

}  // namespace judge::test::cpp
