#include "end_to_end/serve/page.hpp"

namespace judge::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class PagePractice : public Page {
protected:
    void submit(const std::string& text, const std::string& verdict) {
        write_code(text);
        tab->press("Enter", Browser::Control);
        tab->await(".console .report", verdict);
    }

    void solve_long_ago(const std::string& slug) const {
        write("progress.jsonl", json{{"format", 1},
                                     {"time", "2020-05-01T10:00:00Z"},
                                     {"verdict", "AC"},
                                     {"problem", slug},
                                     {"language", "python"},
                                     {"solution", "mine.py"}}
                                        .dump() +
                                    "\n");
    }
};

TEST_F(PagePractice, ASubmissionIsOpenedComparedAndRestored) {
    const std::string wrong = python_echo("return n + (n == 2)  # <b>bold</b>");
    open_echo();
    submit(wrong, "Wrong answer");
    submit(python_echo("return n"), "Accepted");

    tab->click("[role=tab]", "Submissions");
    tab->await(".submissions", "#2");
    tab->click("[data-id='1']");
    EXPECT_THAT(tab->await(".submission", "<b>bold</b>"), HasSubstr("Wrong answer"));
    tab->click(".submission button", "Compare with the editor");
    tab->await(".hunks del", "return n + (n == 2)  # <b>bold</b>");
    tab->await(".hunks ins", "return n");
    EXPECT_EQ(count(".submission b"), 0);
    EXPECT_THAT(tab->await(".submission", "Use as my input"),
                testing::Not(HasSubstr("Step through")));

    tab->click(".submission button", "Restore as a new variant");
    tab->await(".submission .notice", "submission_1.py");
    EXPECT_EQ(read("solutions/echo/submission_1.py"), wrong);
    EXPECT_EQ(read(mine), python_echo("return n"));
    tab->await(".work .CodeMirror", "n == 2");

    tab->click("button", "All submissions");
    EXPECT_EQ(tab->evaluate("document.activeElement.dataset.id"), "1");
}

TEST_F(PagePractice, AReviewStartsAfreshAndEndsWithASolution) {
    write(mine, python_echo("return n  # the first time"));
    solve_long_ago("echo");
    tab->resize(380, 700);
    tab->open(server->address());
    tab->click(".reviews a");
    tab->await(".CodeMirror", "def solve");
    EXPECT_THAT(code(), Not(HasSubstr("the first time")));
    EXPECT_TRUE(fs::exists(path() / "solutions/echo/review_20200508.py"));

    submit(python_echo("return n"), "Accepted");
    tab->click("nav a", "Problems");
    tab->await("main", "Nothing is due for review before");
    EXPECT_EQ(count(".reviews"), 0);
}

TEST_F(PagePractice, ProgressIsShownByTopic) {
    solve_long_ago("invert-binary-tree");
    tab->open(server->address());
    tab->click(".by-topic summary");
    EXPECT_THAT(tab->await(".by-topic li", "1 due"), HasSubstr("Trees"));
}

TEST_F(PagePractice, AFailureOffersTheNextHint) {
    write("solutions/invert-binary-tree/mine.py",
          "class Solution:\n    def invertTree(self, root):\n        return root\n");
    tab->open(server->address() + "#/problem/invert-binary-tree");
    tab->await(".CodeMirror", "invertTree");
    tab->click("button", "Submit");
    tab->click(".report button", "Take hint 1");
    tab->await(".report .hint", "left subtree");
    tab->await(".statement .hint", "left subtree");
}

}  // namespace
}  // namespace judge::test
