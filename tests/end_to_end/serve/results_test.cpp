// What the page shows is true, and the keyboard reaches it.

#include "end_to_end/serve/page.hpp"

namespace judge::test {
namespace {

class PageResults : public Page {
protected:
    /// Makes `echo` a problem with this problem.toml and these cases, and no reference.
    void redefine(const std::string& toml, const std::string& cases) const {
        drop_reference();
        write("cases/echo/problem.toml", toml);
        write("cases/echo/cases.txt", cases);
    }

    /// Runs the editor's code, and waits for the new report.
    std::string run_for(const std::string& verdict) {
        tab->click("button", "Run");
        return tab->await(".report", verdict);
    }

    std::string focused() {
        return tab->evaluate(
            "document.activeElement.closest('.CodeMirror') ? 'editor' : "
            "document.activeElement.outerHTML");
    }
};

TEST_F(PageResults, TheCallThatFailedIsMarked) {
    redefine("class = 'Tally()'\nmethods = ['void add(int n)', 'int sum()']",
             "Input:\n[\"Tally\",\"add\",\"sum\",\"add\"]\n[[],[4],[],[5]]\nOutput: "
             "[null,null,4,null]\n");
    const std::string head =
        "class Tally:  # Solution\n    def add(self, n): pass\n    def sum(self):\n        ";
    open_echo(head + "pass\n");
    run_for("");
    EXPECT_THAT(tab->await(".calls .differs"), HasSubstr("3sum()"));
    write_code(head + "return 1 // 0\n");
    run_for("ZeroDivisionError");
    EXPECT_THAT(tab->await(".calls .differs"), HasSubstr("3sum()"));
    change_problem("class =", "time_limit_ms = 50\nclass =");
    write_code(head + "while True: pass\n");
    run_for("Time limit exceeded");
    EXPECT_THAT(tab->await(".calls .differs"), HasSubstr("3sum()"));
}

TEST_F(PageResults, ANullAnswerIsShownAndACrashHasNone) {
    const std::string slug = "lowest-common-ancestor-of-a-binary-search-tree";
    const std::string head = "class Solution:\n    def lowestCommonAncestor(self, root, p, q):\n";
    write("solutions/" + slug + "/mine.py", head + "        return None\n");
    tab->open(server->address() + "#/problem/" + slug);
    run_for("Wrong answer");
    EXPECT_EQ(tab->await(".actual .value"), "null");
    write_code(head + "        return root.missing\n");
    run_for("Runtime error");
    EXPECT_EQ(count(".actual"), 0);
}

TEST_F(PageResults, AnAcceptedScanIsToldOfItsGrowth) {
    write("solutions/binary-search/mine.py",
          "class Solution:\n    def search(self, nums, target):\n"
          "        return next((i for i, x in enumerate(nums) if x == target), -1)\n");
    tab->open(server->address() + "#/problem/binary-search");
    tab->click("button", "Submit");
    tab->await(".report", "Accepted");
    EXPECT_THAT(tab->await(".report .notice"), HasSubstr("grows as n; log n is possible"));
}

TEST_F(PageResults, AGraphHasItsNodesWithoutEdgesToo) {
    const auto nodes_of = [&](const std::string& ends, const std::string& input) {
        write("cases/echo/problem.toml",
              "signature = 'int solve(vector<vector<int>>& edges, int towns)'\nconstraints = "
              "['1 <= towns <= 9', 'edges[i] = [a, b]', '" +
                  ends + "']");
        write("cases/echo/cases.txt", "Input: " + input + "\nOutput: 1\n");
        open_echo("class Solution:\n    def solve(self, edges, towns): return 0\n");
        run_for("Wrong answer");
        return tab->await(".argument .picture");
    };
    drop_reference();
    EXPECT_EQ(nodes_of("0 <= a, b < towns", "edges = [[2,1]], towns = 4"), "0123");
    EXPECT_EQ(nodes_of("1 <= a < b <= towns", "edges = [], towns = 3"), "123");
    EXPECT_EQ(nodes_of("0 <= edges[i][j] <= towns - 1", "edges = [[1,0]], towns = 3"), "012");
    EXPECT_THAT(nodes_of("0 <= a, b <= 50", "edges = [[7,9]], towns = 3"),
                HasSubstr("79Only nodes that have an edge"));
}

TEST_F(PageResults, AResultSaysWhenItIsForOtherCode) {
    write("solutions/echo/other.py", "# Other");
    open_echo();
    tab->click("button", "Submit");
    tab->await(".running .step, .report", " ");
    write_code(python_echo("return -1"));
    tab->await(".report", "Accepted");
    tab->await(".outdated .caveat", "an earlier text of mine.py");

    run_for("Wrong answer");
    EXPECT_EQ(count(".outdated, .caveat *"), 0);
    write(mine, python_echo("return -2"));
    tab->await(".outdated .caveat", "an earlier text of mine.py");
    tab->click("[role=tab]", "Variants");
    tab->click(".variants button", "other.py");
    tab->await(".outdated .caveat", "for mine.py. The editor shows other.py");
}

TEST_F(PageResults, TheMenuNamesTheOpenFileWhenAnotherCannotBeOpened) {
    write("solutions/echo/other.py", "# Other");
    open_echo();
    tab->await(".tools select", "other.py");
    server->kill();
    tab->evaluate("document.querySelector('.tools select').focus()");
    tab->press("ArrowDown");
    tab->await(".output", "does not answer");
    EXPECT_EQ(tab->evaluate("document.querySelector('.tools select').value"), "mine.py");
}

TEST_F(PageResults, APassingRunShowsWhatItsFirstCasesPrinted) {
    open_echo(python_echo("print('seen', n); return n"));
    EXPECT_THAT(run_for("Passed"),
                testing::AllOf(HasSubstr("seen 0"), HasSubstr("seen 2"), Not(HasSubstr("seen 3"))));
}

TEST_F(PageResults, ALargeFailingInputCanBeRunAgain) {
    const std::string numbers = join(Strings(20'000, "1234567"), ",");
    redefine("signature = 'int solve(vector<int>& nums)'", "Input: [" + numbers + "]\nOutput: 1\n");
    open_echo("class Solution:\n    def solve(self, nums): return len(nums)\n");
    run_for("Wrong answer");
    tab->click("button", "Use as my input");
    EXPECT_THAT(run_for("no answer to compare"), HasSubstr("20000"));
}

TEST_F(PageResults, ARefusedInputNamesItsRuleAndNoFlagOrPath) {
    write("solutions/two-sum/mine.py",
          "class Solution:\n    def twoSum(self, nums, target): pass\n");
    tab->open(server->address() + "#/problem/two-sum");
    tab->await(".CodeMirror", "twoSum");
    tab->click(".own-input input");
    tab->fill(".own-input textarea", "[1,2], 9");
    tab->click("button", "Run");
    EXPECT_THAT(tab->await(".output .bad", "Exactly one pair"),
                testing::AllOf(Not(HasSubstr("--")), Not(HasSubstr("/"))));
}

TEST_F(PageResults, OnlyComparedAnswersCountAsPassed) {
    drop_reference();
    open_echo();
    tab->click("button", "Submit");
    EXPECT_THAT(tab->await(".report header", "Unsure"),
                testing::AllOf(HasSubstr("4 answers compared"), Not(HasSubstr("passed"))));
}

TEST_F(PageResults, TabLeavesTheEditorAfterEscapeAndOtherwiseIndents) {
    open_echo();
    const std::string before = code();
    for (const auto& [modifiers, control] :
         {std::pair(Browser::None, "checkbox"), {Browser::Shift, "Submit"}}) {
        tab->evaluate("document.querySelector('.CodeMirror').CodeMirror.focus()");
        tab->press("Escape");
        tab->press("Tab", modifiers);
        EXPECT_THAT(focused(), HasSubstr(control));
        EXPECT_EQ(code(), before);
    }
    tab->press("Tab");
    tab->press("Tab");
    EXPECT_EQ(focused(), "editor");
    EXPECT_EQ(code(), "    " + before);
}

TEST_F(PageResults, SubmissionsHoldOnlyTheProblemsLatestLines) {
    std::string lines;
    for (int at = 0; at < 60'000; ++at) {
        lines += json{{"format", 1},
                      {"time", "2026-05-01T10:00:00Z"},
                      {"verdict", "WA"},
                      {"problem", at % 2 == 0 ? "echo" : "two-sum"},
                      {"solution", fmt::format("try{}.py", at)}}
                     .dump() +
                 "\n";
    }
    write("progress.jsonl", lines);
    const auto peak_kb = [&] {
        const std::string status = read_file(fmt::format("/proc/{}/status", server->pid()));
        return std::stol(status.substr(status.find("VmHWM:") + 6));
    };
    open_echo();
    const long before = peak_kb();
    tab->click("[role=tab]", "Submissions");
    EXPECT_THAT(tab->await(".submissions li"), HasSubstr("try59998.py"));
    EXPECT_EQ(count(".submissions li"), 200);
    EXPECT_LT(peak_kb() - before, 15'000);
}

}  // namespace
}  // namespace judge::test
