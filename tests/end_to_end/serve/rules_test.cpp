// Editing an imported problem's constraints and hooks on the page.

#include "end_to_end/serve/page.hpp"

namespace judge::test {
namespace {

class PageRules : public Page {
protected:
    void open_rules(const std::string& solution = python_echo("return n")) {
        open_echo(solution);
        tab->click("[role=tab]", "Rules");
        tab->await(".rules .CodeMirror", "<= n");
    }

    void write_constraints(const std::string& text) {
        tab->fill(".constraint-lines textarea", text);
    }

    void choose(const std::string& selector, const std::string& value) {
        tab->evaluate(fmt::format(
            "(menu => {{ menu.value = '{}'; menu.dispatchEvent(new Event('change')); }})"
            "(document.querySelector('{}'))",
            value, selector));
    }

    std::string save_for(const std::string& outcome) {
        tab->click("button", "Check and save");
        return tab->await(".rules .notice", outcome);
    }

    const fs::path toml = "cases/echo/problem.toml";
};

TEST_F(PageRules, ABadConstraintIsNamedWithItsLineAndAGoodOneSetsSavedCasesAside) {
    write(toml, read(toml) + "# A remark of mine.\n");
    write("cases/echo/found.txt", "Input: n = 900\nOutput: 900\n");
    const std::string before = read(toml);
    open_rules();
    write_constraints("0 <= n <= 500\n\nm is even");
    EXPECT_THAT(save_for("Constraints, line 3"), HasSubstr("m is even"));
    tab->await(".rules .line-note");
    write_constraints("n <= 500\n1 <= n");
    EXPECT_THAT(save_for("Constraints, line 2"), HasSubstr("cases.txt"));
    EXPECT_EQ(read(toml), before);

    write_constraints("0 <= n <= 500");
    reopen_echo();
    tab->click("[role=tab]", "Rules");
    tab->await(".rules .CodeMirror", "n <= 500");
    save_for("1 saved case");
    EXPECT_THAT(read(toml),
                testing::AllOf(HasSubstr("0 <= n <= 500"), HasSubstr("A remark of mine")));
    EXPECT_THAT(read("cases/echo/found.txt"), HasSubstr("# Set aside: Input: n = 900"));
    tab->click("[role=tab]", "Statement");
    tab->await(".constraints", "n <= 500");
}

TEST_F(PageRules, ACheckerIsTriedBeforeItIsSavedAndThenJudges) {
    open_rules(python_echo("return -n"));
    choose("[name=compare]", "checker");
    choose(".hook select", "checker.py");
    const auto write_check = [&](const std::string& body) {
        tab->fill(".hook textarea", "def check(n, expected, actual):\n    " + body + "\n");
    };
    write_check("return actual ==");
    save_for("Checker, line 2");
    write_check("size = 0\n    return actual // size");
    EXPECT_THAT(save_for("Checker, line 3"), HasSubstr("ZeroDivisionError"));
    write_check("return actual > expected");
    save_for("rejects the expected answer");
    EXPECT_FALSE(fs::exists(path() / "cases/echo/checker.py"));

    write_check("return abs(actual) == expected");
    save_for("The rules are saved");
    tab->click("button", "Run");
    tab->await(".report", "Passed");
}

TEST_F(PageRules, AnInputsHookNamesItsRuleAndEditsFromElsewhereAreNotOverwritten) {
    open_rules();
    tab->click(".rules summary");
    choose("details .hook select", "inputs.py");
    tab->fill("details .hook textarea", "def valid(n):\n    return n != 2\n");
    EXPECT_THAT(save_for("Valid inputs"), HasSubstr("n = 2"));
    tab->fill("details .hook textarea",
              "# n is never\n# unlucky.\ndef valid(n):\n    return n != 13\n");
    change_problem("1000", "999");
    save_for("changed elsewhere");
    EXPECT_THAT(read(toml), HasSubstr("999"));
    tab->click("button", "Save mine over them");
    tab->await(".rules .notice", "The rules are saved");

    tab->click(".own-input input");
    tab->fill(".own-input textarea", "13");
    tab->click("button", "Run");
    EXPECT_THAT(tab->await(".output", "n is never unlucky."), Not(HasSubstr("--input")));
}

}  // namespace
}  // namespace judge::test
