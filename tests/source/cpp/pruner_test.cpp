// Which declarations of a C++ file an attempt is built with.

#include "source/cpp/helpers.hpp"

namespace judge::test::cpp {

TEST(CppPruning, MainGoesHoweverItIsWritten) {
    for (const std::string main :
         {"int main() { cin >> n; }", "signed main() {}", "int32_t main(int c, char** v) {}",
          "main() {}", "void main(void) {}", "auto main() -> int { return '}'; }",
          "int main() try {} catch (...) {}", "int _tmain(int c, _TCHAR* v[]) {}"}) {
        const Attempt attempt = attempt_in(solution + main);
        EXPECT_THAT(lines_kept(attempt), ElementsAre(1)) << main;
        EXPECT_THAT(attempt.notes, ElementsAre(HasSubstr("line 2: remove main"))) << main;
    }
}

TEST(CppPruning, MainGoesAfterAForgottenSemicolon) {
    const Attempt attempt = attempt_in("struct Solution { int addUp(int, int) {} }\nint main() {}");
    EXPECT_THAT(attempt.code, Not(HasSubstr("main")));
    EXPECT_THAT(attempt.notes, ElementsAre(HasSubstr("line 2: remove main")));
}

TEST(CppPruning, DirectivesInsideMainStayButNotItsPragmas) {
    const Attempt attempt = attempt_in(
        "int main() {\n#define N 3\n#pragma unroll\n#if 0\nold();\n#endif\n}\n" + solution);
    EXPECT_THAT(lines_kept(attempt), ElementsAre(2, 4, 6, 8));
}

TEST(CppPruning, WhatOnlyMainUsesGoes) {
    const Attempt attempt = attempt_in(
        "int shared() {}\n"
        "struct Reader { int read(); };\n"
        "int Reader::read() { return shared(); }\n"
        "void test();\n"
        "int unused() {}\n"
        "struct Solution { int addUp(int, int) { return shared(); } };\n"
        "void test() { Reader().read(); }\n"
        "int main() { test(); }\n");
    EXPECT_THAT(lines_kept(attempt), ElementsAre(1, 5, 6));
}

TEST(CppPruning, WhatIsUsedWithoutBeingNamedStays) {
    const Attempt attempt = attempt_in(
        "int table[9];\n"
        "int fill() { table[0] = 1; }\n"
        "int filled = fill();\n"
        "struct Init { Init() { table[1] = 1; } } init;\n"
        "__attribute__((constructor)) void early() { table[2] = 1; }\n"
        "struct P {};\n"
        "bool operator<(P, P) {}\n"
        "template <> struct std::hash<P> {};\n"
        "int* begin(P) {}\n"
        "int by_macro() {}\n"
        "#define CALL by_macro()\n"
        "struct Solution { int addUp(int, int) { P p; return table[CALL]; } };\n"
        "int main() { fill(); filled; init; early(); hash<P>(); begin(P()); by_macro(); }\n");
    EXPECT_THAT(lines_kept(attempt), ElementsAre(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12));
}

TEST(CppPruning, EachAttemptHasItsOwnVersionOfARepeatedName) {
    const std::vector<Attempt> attempts = attempts_in(
        "const int common = 1;\n"
        "vector<int> memo(10);\n"
        "int filled = memo[0] = 1;\n"
        "int go(int a) { return memo[a]; }\n"
        "struct Solution { int addUp(int, int); };\n"
        "int Solution::addUp(int a, int b) { return go(common); }\n"
        "map<int, int> memo;\n"
        "int go(int b) { return memo[b]; }\n"
        "struct Solution { int addUp(int, int); };\n"
        "int Solution::addUp(int a, int b) { return go(common); }\n");
    ASSERT_EQ(attempts.size(), 2u);
    EXPECT_THAT(lines_kept(attempts[0]), ElementsAre(1, 2, 3, 4, 5, 6));
    EXPECT_THAT(lines_kept(attempts[1]), ElementsAre(1, 7, 8, 9, 10));
}

TEST(CppPruning, EveryKindOfDefinitionMayBeRepeated) {
    for (const std::string definition :
         {"mt19937 rng(chrono::steady_clock::now().time_since_epoch().count());",
          "vector<int> memo(limit * 2), other(N * M);", "constexpr int A = 1 < 2, B[2] = {1, 2};",
          "static int _ = []() -> int { return 0; }();", "array<int, 2> steps{{0, 1}};",
          "template <class T> using Heap = priority_queue<T, vector<T>, greater<T>>;",
          "typedef long long ll, *pll;", "bool operator<(const P& a, const P& b) {}",
          "template <> struct std::hash<P> {};", "enum { RED, BLACK = 2 };",
          "struct Trie { Trie(); }; Trie::Trie() : a(1), b{2} {}", "int (*row(int))[3] {}",
          "template <class T> requires integral<T> T twice(T x) noexcept(true) {}"}) {
        const std::string half = definition + "\n" + solution;
        const std::vector<Attempt> attempts = attempts_in(half + half);
        ASSERT_EQ(attempts.size(), 2u) << definition;
        EXPECT_THAT(lines_kept(attempts[0]), ElementsAre(1, 2)) << definition;
        EXPECT_THAT(lines_kept(attempts[1]), ElementsAre(3, 4)) << definition;
    }
}

TEST(CppPruning, ANameRepeatedWithinOneAttemptIsLeftToTheCompiler) {
    EXPECT_THAT(lines_kept(attempt_in("int x;\nint x;\n" + solution + "int x;")),
                ElementsAre(1, 2, 3, 4));
}

TEST(CppPruning, AnAttemptKeepsAnotherThatItUses) {
    const std::vector<Attempt> attempts = attempts_in(
        solution +
        "struct Solution2 { int addUp(int a, int b) { return Solution().addUp(a, b); } };\n"
        "Solution2 second;\n");
    ASSERT_EQ(attempts.size(), 2u);
    EXPECT_THAT(lines_kept(attempts[0]), ElementsAre(1));
    EXPECT_THAT(lines_kept(attempts[1]), ElementsAre(1, 2, 3));
}

TEST(CppPruning, ATableThatAnotherAttemptFillsIsStillFilled) {
    const std::vector<Attempt> attempts = attempts_in(
        "int table[9];\n"
        "struct Solution { int addUp(int, int) { return table[0] = 1; } };\n"
        "int filled = Solution().addUp(0, 0);\n"
        "struct Solution2 { int addUp(int, int) { return table[0]; } };\n");
    EXPECT_THAT(lines_kept(attempts.at(1)), ElementsAre(1, 2, 3, 4));
}

TEST(CppPruning, TheSolutionOfAnotherProblemGoes) {
    const Attempt attempt =
        attempt_in("int n;\nstruct Solution { int other() {} };\nint n;\n" + solution);
    EXPECT_THAT(lines_kept(attempt), ElementsAre(3, 4));
    EXPECT_EQ(attempt.label, "");
    EXPECT_THAT(attempt.notes,
                ElementsAre("line 2: remove this other class Solution before submitting"));
}

TEST(CppPruning, AMacroCallIsADeclarationOfItsOwn) {
    EXPECT_THAT(lines_kept(attempt_in("make_hash(P)\n" + solution + "make_hash(Q)\nint main() {}")),
                ElementsAre(1, 2, 3));
}

TEST(CppPruning, AttemptsInNamespacesAreApart) {
    const std::string body =
        "int go() {}\nstruct Solution { Solution() {} int addUp(int, int) { go(); } };\n";
    const std::vector<Attempt> attempts =
        attempts_in("namespace a {\n" + body + "} namespace b {\n" + body +
                    "}\n"
                    "struct Solution : a::Solution {};\n");
    ASSERT_EQ(attempts.size(), 3u);
    EXPECT_THAT(lines_kept(attempts[0]), ElementsAre(1, 2, 3, 4, 7));
    EXPECT_THAT(lines_kept(attempts[1]), ElementsAre(1, 4, 5, 6, 7));
    EXPECT_THAT(lines_kept(attempts[2]), ElementsAre(1, 2, 3, 4, 7, 8));
}

TEST(CppPruning, TestsGoWithTheirFrameworkAndFixtures) {
    const Attempt attempt = attempt_in(
        "#include <gtest/gtest.h>\n" + solution +
        "class Adding : public testing::Test {};\nTEST_F(Adding, Works) { EXPECT_EQ(1, 1); }\n");
    EXPECT_THAT(lines_kept(attempt), ElementsAre(2));
    EXPECT_THAT(attempt.notes, ElementsAre(HasSubstr("test framework"),
                                           "line 4: remove the tests before submitting"));
}

TEST(CppPruning, WithAHeaderLackingWhatMightNeedItGoes) {
    const Attempt attempt = attempt_in(
        "#include \"mine.h\"\n"
        "using namespace std;\n"
        "using namespace mine; using mine::Timer;\n"
        "Timer timer;\n"
        "int table[2];\n"
        "int ready = table[0] = 1;\n"
        "void show() { print(table); }\n"
        "struct Solution { int addUp(int, int) { return table[0]; } };\n"
        "int main() { timer.start(); return ready; }\n");
    EXPECT_THAT(lines_kept(attempt), ElementsAre(2, 5, 6, 8));
}

}  // namespace judge::test::cpp
