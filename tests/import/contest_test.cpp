#include "import/contest/contest.hpp"

#include "import/paste.hpp"
#include "types/layout/input_layout.hpp"

namespace judge::test {
namespace {

Problem contest_problem(const std::string& statement) {
    return contest::draft_contest_problem({"sample", statement, "page.txt"}).problem;
}

std::string contest_page(const std::string& claims, const std::string& format,
                         const std::string& sample, const std::string& output = "Print it.") {
    return "### Problem Statement\n\nGo.\n\n### Constraints\n\n" + claims +
           "\n\n### Input\n\nThe input is given from Standard Input in the following "
           "format:\n\n```\n" +
           format + "\n```\n\n### Output\n\n" + output + "\n\n### Sample Input 1\n\n```\n" +
           sample + "\n```\n\n### Sample Output 1\n\n```\n1\n```\n";
}

/// The statement must be understood, and allow the first input and none of the others.
void expect_rules(const std::string& statement, const Strings& inputs) {
    const Problem problem = contest_problem(statement);
    ASSERT_FALSE(problem.signature.layout->is_blank());
    EXPECT_THAT(problem.not_understood, IsEmpty());
    for (const std::string& text : inputs) {
        const InputLayout& layout = *problem.signature.layout;
        const auto is_allowed = [&](const Input& one) { return problem.constraints.allows(one); };
        EXPECT_EQ(std::ranges::all_of(layout.cases_of(layout.read(text)), is_allowed),
                  text == inputs[0])
            << text << "\n"
            << problem_text(problem);
    }
}

TEST(ContestStatement, AChainOfIndexedValuesIsAnOrder) {
    expect_rules(
        contest_page("- $1 \\le N \\le 2 \\times 10^5$\n- $0 \\le A_1 < A_2 < \\dots < A_N \\le 9$",
                     "$N$\n$A_1$ $A_2$ $\\ldots$ $A_N$", "2\n1 2"),
        {"3 0 4 9", "2 4 4", "1 10", "0"});
}

TEST(ContestStatement, AChainMayFixItsFirstValue) {
    expect_rules(contest_page("- $1 \\le N \\le 9$\n- $1 = A_1 < A_2 < \\dots < A_N \\le 9$",
                              "$N$\n$A_1$ $A_2$ $\\ldots$ $A_N$", "2\n1 2"),
                 {"3 1 4 9", "2 2 4", "2 1 1"});
}

TEST(ContestStatement, AFormulaAfterThatIsStandsForItsSentence) {
    expect_rules(
        contest_page(
            "- $1 \\le N, A_i \\le 9$\n- There is plenty. That is, $\\sum_{i=1}^N A_i \\ge 5$.\n"
            "- There exists $i$ such that $A_i = 3$.\n- $A$ contains at least one even number.",
            "$N$\n$A_1$ $A_2$ $\\ldots$ $A_N$", "2\n3 2"),
        {"2 3 4", "1 3", "2 4 4", "2 3 5"});
}

TEST(ContestStatement, SeveralListsMayEachBeAPermutation) {
    expect_rules(
        contest_page(
            "- $1 \\le N \\le 9$\n- Each of $P$ and $Q$ is a permutation of $(1,2,\\ldots,N)$.",
            "$N$\n$P_1$ $\\ldots$ $P_N$\n$Q_1$ $\\ldots$ $Q_N$", "2\n1 2\n2 1"),
        {"2 2 1 2 1", "2 1 1 2 1", "2 1 2 2 2"});
}

TEST(ContestStatement, AStringMayHaveOneOfSeveralEndings) {
    expect_rules(contest_page("- $S$ is a string of length $4$ consisting of lowercase English "
                              "letters.\n- $S$ ends with `ed` or `ing`.",
                              "$S$", "used"),
                 {"sing", "edge"});
}

TEST(ContestStatement, CharactersMayBeGivenByTheirPlaces) {
    expect_rules(
        contest_page(
            "- $S$ is a string of length $5$ where the first two characters are `ID` and the last "
            "two characters are digits.\n- The $3$-rd character of $S$ is not `z`.",
            "$S$", "IDa07"),
        {"IDb99", "DIb99", "IDbb9", "IDz99"});
    expect_rules(contest_page("- $1 \\le N \\le 9$\n- $S_i$ is a string of length $N$ consisting "
                              "of `a` and `b`.\n- The $i$-th character of $S_i$ is `a`.",
                              "$N$\n$S_1$\n$\\vdots$\n$S_N$", "1\na"),
                 {"2 ab ba", "2 aa ab"});
}

TEST(ContestStatement, AStringMayComeFromAnother) {
    const std::string sizes =
        "- $S$ and $T$ are strings of length between $1$ and $9$ consisting of lowercase English "
        "letters.\n";
    expect_rules(contest_page(sizes + "- $T$ is obtained by deleting one character from $S$.",
                              "$S$\n$T$", "ab\na"),
                 {"abc ac", "abc ca", "abc a"});
    expect_rules(contest_page(sizes + "- $T$ is a subsequence of $S$.", "$S$\n$T$", "ab\na"),
                 {"abc c", "abc ca"});
}

TEST(ContestStatement, PairsThatMustDifferAreRows) {
    const auto page = [](const std::string& claim) {
        return contest_page("- $2 \\le N, M \\le 9$\n- $1 \\le a_i, b_i \\le N$\n- " + claim,
                            "$N$ $M$\n$a_1$ $b_1$\n$\\vdots$\n$a_M$ $b_M$", "3 2\n1 2\n2 3");
    };
    const std::string ordered = page("$(a_i, b_i) \\neq (a_j, b_j)$ if $i \\neq j$.");
    expect_rules(ordered, {"2 2 1 2 2 1", "2 2 1 2 1 2"});
    EXPECT_THAT(problem_text(contest_problem(ordered)), HasSubstr("row = a b"));
    expect_rules(page("$\\{a_i, b_i\\} \\neq \\{a_j, b_j\\}$ if $i \\neq j$."),
                 {"3 2 1 2 3 1", "2 2 1 2 2 1"});
}

TEST(ContestStatement, AGraphIsSimpleWhereItSaysSo) {
    expect_rules(
        contest_page(
            "- $2 \\le N, M \\le 9$\n- $1 \\le u_i, v_i \\le N$\n- The given graph is simple.",
            "$N$ $M$\n$u_1$ $v_1$\n$\\vdots$\n$u_M$ $v_M$", "3 2\n1 2\n2 3"),
        {"3 2 3 1 1 2", "3 2 1 2 1 2", "3 2 1 1 2 3", "3 2 1 4 2 3"});
}

TEST(ContestStatement, EdgesAreNotTheListThatHasAPairForEachVertex) {
    expect_rules(
        contest_page(
            "- $2 \\le N \\le 9$\n- $1 \\le A_i, B_i, u_i, v_i \\le N$\n- The given graph is a "
            "tree.\n- The degree of each vertex is at most $2$.",
            "$N$\n$A_1$ $B_1$\n$\\vdots$\n$A_N$ $B_N$\n$u_1$ $v_1$\n$\\vdots$\n$u_{N-1}$ $v_{N-1}$",
            "2\n1 1\n1 1\n1 2"),
        {"3 1 1 1 1 1 1 1 2 2 3", "3 1 1 1 1 1 1 1 2 2 1", "4 1 1 1 1 1 1 1 1 1 2 1 3 1 4"});
}

TEST(ContestStatement, ValuesMayHaveToOccurAndNotTooOften) {
    expect_rules(contest_page("- $1 \\le M \\le N \\le 9$\n- For each $1 \\le i \\le M$, there is "
                              "$1 \\le j \\le N$ such that $C_j = i$.\n- For each $k$, there are "
                              "at most $2$ indices $i$ such that $C_i = k$.",
                              "$N$ $M$\n$C_1$ $\\ldots$ $C_N$", "2 2\n2 1"),
                 {"3 2 1 2 1", "2 2 1 1", "4 2 1 2 1 1", "2 2 1 3"});
}

TEST(ContestStatement, TheTaskTellsTheLetterOfASortOfCell) {
    const std::string page = contest_page(
        "- $1 \\le H \\le 9$\n- $S_i$ is a string of length $2$ consisting of `~` and `o`.\n- "
        "There is at least one dry cell.",
        "$H$\n$S_1$\n$\\vdots$\n$S_H$", "1\no~");
    expect_rules(replace_all(page, "Go.", "A cell is wet if it is `~`, and dry if it is `o`."),
                 {"2 oo oo", "2 ~~ ~~"});
    for (const char* task : {"Go.", "A cell is wet if it is `~` and dry otherwise."})
        EXPECT_THAT(contest_problem(replace_all(page, "Go.", task)).not_understood,
                    ElementsAre(HasSubstr("dry cell")));
}

TEST(ContestStatement, AValueMayBeKeptFromOthers) {
    expect_rules(contest_page("- $1 \\le N, K, p_i, a_i \\le 9$\n- $N+K$ is not a multiple of "
                              "$4$.\n- $p_i \\notin \\{a_1, a_2, \\ldots, a_N\\}$",
                              "$N$ $K$\n$p_1$ $\\ldots$ $p_N$\n$a_1$ $\\ldots$ $a_N$", "1 1\n1\n2"),
                 {"2 4 1 1 2 3", "2 6 1 1 2 3", "2 4 1 3 3 2"});
}

TEST(ContestStatement, AClaimAboutPartOfAListIsNotTakenForTheWhole) {
    const auto page = [](const std::string& last) {
        return contest_page(
            "- $1 \\le M \\le N \\le 9$\n- $1 \\le A_i \\le 9$\n- $A_i = 1$ for some $1 \\le i "
            "\\le " +
                last + "$.",
            "$N$ $M$\n$A_1$ $\\ldots$ $A_N$", "2 1\n1 2");
    };
    expect_rules(page("N"), {"2 1 5 1", "2 1 5 5"});
    EXPECT_THAT(contest_problem(page("M")).not_understood, ElementsAre(HasSubstr("for some")));
}

TEST(ContestStatement, MinusOneMeansNoAnswerOnlyWhereItCannotBeOne) {
    const auto denial = [](const std::string& least, const std::string& second_output) {
        return contest_problem(
                   contest_page("- $" + least + " \\le N \\le 9$", "$N$", "3",
                                "Print any divisor. If there is none, print `-1`.") +
                   "\n### Sample Input 2\n\n```\n1\n```\n\n### Sample Output 2\n\n```\n" +
                   second_output + "\n```\n")
            .comparison.no_answer;
    };
    EXPECT_EQ(denial("1", "-1"), "-1");
    EXPECT_EQ(denial("-9", "-1"), "");
    EXPECT_EQ(denial("1", "1"), "");
}

TEST(ContestStatement, AskingForOneThatFitsAllowsSeveralUnlessItIsUnique) {
    const auto mode = [](const std::string& output) {
        return contest_problem(contest_page("- $1 \\le N \\le 9$", "$N$", "3", output))
            .comparison.mode;
    };
    EXPECT_EQ(mode("If some $K$ divides $N$, print such a $K$."), Comparison::Checker);
    EXPECT_EQ(mode("Find a pair such that its sum is $N$."), Comparison::Checker);
    EXPECT_NE(mode("Find a pair such that its sum is $N$. It is unique."), Comparison::Checker);
}

TEST(ContestStatement, BracketsMayHaveToMatch) {
    expect_rules(contest_page("- $S$ is a string of length $4$ consisting of `(` and `)`.\n- $S$ "
                              "is a balanced bracket sequence.",
                              "$S$", "()()"),
                 {"(())", "))(("});
}

TEST(ContestStatement, KindsOfQueryMayBeQuotedInTheTask) {
    const std::string page = contest_page("- $1 \\le Q, x, y \\le 9$",
                                          "$Q$\n$query_1$\n$\\vdots$\n$query_Q$", "2\n1 5\n2 3 4");
    expect_rules(replace_all(page, "Go.", "`1 x` adds a coin. `2 x y` swaps two."),
                 {"2 2 1 1 1 9", "1 2 1 10"});
}

TEST(ContestStatement, APromiseInTheTaskCountsThoughTheConstraintsLackIt) {
    const std::string page =
        contest_page("- $1 \\le N, X \\le 9$\n- $N \\neq X$", "$N$ $X$", "1 2");
    EXPECT_THAT(
        contest_problem(replace_all(page, "Go.", "It is guaranteed that the last door is open."))
            .not_understood,
        ElementsAre(HasSubstr("last door")));
}

TEST(ContestStatement, AStringHasItsLengthAndItsLetters) {
    expect_rules(
        contest_page(
            "- $1 \\le N \\le 9$\n- $S$ is a string of length $N$ consisting of `0` and `1`.",
            "$N$\n$S$", "2\n10"),
        {"3 001", "3 01", "1 2"});
}

TEST(ContestStatement, HtmlIsReadAsMarkdownIs) {
    expect_rules(R"(<div><h3>Problem Statement</h3><p>Go.</p><h3>Constraints</h3><ul>
<li><var>1 \leq A &lt; B \leq 10^{18}</var></li></ul><h3>Input</h3>
<p>Input is given from Standard Input in the following format:</p><pre><var>A</var> <var>B</var>
</pre><h3>Output</h3><p>Print it.</p><h3>Sample Input 1</h3><pre>1 2
</pre><h3>Sample Output 1</h3><pre>3
</pre></div>)",
                 {"1 1000000000000000000", "2 2", "0 1"});
}

TEST(ContestStatement, ProseGivesTestCasesAndTheirLimits) {
    const std::string page = R"(A. Crates
time limit per test
2 seconds
memory limit per test
128 megabytes
Weigh the crates.

Input
The first line contains a single integer t (1≤t≤10^4) — the number of test cases.

The first line of each test case contains one integer n (1≤n≤2⋅10^5) — the number of crates.

The second line contains n integers a1,a2,…,an (1≤ai≤n).

It is guaranteed that the sum of n over all test cases does not exceed 2⋅10^5.

Output
For each test case, print YES or NO. You can print each letter in any case.

Example
inputCopy
1
2
1 2
outputCopy
YES
)";
    expect_rules(page, {"2 1 1 2 2 2", "2 1 1 1 2"});
    const Problem problem = contest_problem(page);
    EXPECT_EQ(problem.memory_limit_mb, 128);
    EXPECT_TRUE(problem.comparison.ignores_case);
    EXPECT_THAT(problem_text(problem), HasSubstr("total(n)"));
}

TEST(ContestStatement, ProseMayHaveItsConstraintsBelow) {
    expect_rules(R"(Bridges
Time limit: 1.00 s Memory limit: 512 MB
Count the ways across.
Input
The first input line has two integers n and m: the number of islands and bridges.
Then, there are m lines describing the bridges. Each line has two integers a and b.
Output
Print the number.
Constraints
1 \le n, m \le 10^5
1 \le a,b \le n
Example
Input:
2 1
1 2
Output:
1
)",
                 {"3 2 1 3 2 2", "3 1 1 4"});
}

TEST(ContestStatement, WhatIsNotUnderstoodIsListed) {
    const Problem problem =
        contest_problem(contest_page("- $1 \\le N \\le 9$\n- Nobody dislikes $N$.", "$N$", "3"));
    EXPECT_THAT(problem.not_understood, ElementsAre(HasSubstr("Nobody dislikes")));
}

TEST(ContestStatement, ALayoutMustReadEverySample) {
    EXPECT_TRUE(contest_problem(contest_page("- $1 \\le N \\le 9$", "$N$", "3\n4 5\n6"))
                    .signature.layout->is_blank());
}

TEST(ContestStatement, AToleranceIsTakenFromTheOutput) {
    const Problem problem = contest_problem(
        contest_page("- $1 \\le N \\le 9$", "$N$", "3",
                     "It is right if its absolute or relative error is at most $10^{-6}$."));
    EXPECT_EQ(problem.comparison.mode, Comparison::Float);
    EXPECT_GE(problem.comparison.tolerance, 1e-6);
    EXPECT_LE(problem.comparison.tolerance, 2e-6);
}

TEST(ContestStatement, SeveralAnswersAreToldFromSeveralWays) {
    const std::string page = contest_page("- $1 \\le N \\le 9$", "$N$", "3");
    const auto mode = [&](const char* from, const char* to) {
        return contest_problem(replace_all(page, from, to)).comparison.mode;
    };
    EXPECT_EQ(mode("Go.", "The moves can be made in any order."), Comparison::Exact);
    EXPECT_EQ(mode("Go.", "Construct a path."), Comparison::Checker);
    EXPECT_EQ(mode("Print it.", "The pairs can be in any order."), Comparison::Checker);
}

TEST(ContestStatement, AnEmptyOutputDoesNotTakeTheNoteBelowIt) {
    const std::string page =
        replace_all(contest_page("", "$N$", "3"), "```\n1\n", "```\n\n") + "\nNothing.\n";
    EXPECT_EQ(contest::draft_contest_problem({"sample", page, "page.txt"}).examples.at(0).expected,
              Value(""));
}

TEST(ContestStatement, AnInteractiveProblemIsRefused) {
    EXPECT_THAT(
        error_of([] {
            contest_problem("This is an interactive problem.\n\n" + contest_page("", "$N$", "3"));
        }),
        HasSubstr("cannot answer a program while it runs"));
}

}  // namespace
}  // namespace judge::test
