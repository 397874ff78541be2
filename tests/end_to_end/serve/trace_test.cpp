#include "end_to_end/serve/page.hpp"

namespace judge::test {
namespace {

class TracePage : public Page {
protected:
    /// Opens a Python variant, and traces it on an input of the user's own.
    void trace_own(const std::string& slug, const std::string& text, const std::string& input) {
        write("solutions/" + slug + "/mine.py", text);
        tab->open(server->address() + "#/problem/" + slug);
        tab->await(".CodeMirror", "Solution");
        tab->click(".own-input input");
        tab->fill(".own-input textarea", input);
        tab->click(".tools button", "Trace");
        tab->await(".trace-status");
    }

    /// The text of each element that matches, with `|` between them.
    std::string texts(const std::string& selector) {
        return tab->evaluate("[...document.querySelectorAll('.trace " + selector +
                             "')].map((each) => each.textContent).join('|')");
    }

    std::string marked_line() {
        return tab->evaluate(
            "document.querySelector('.current-line').parentElement.querySelector('pre').textContent"
            ".trim()");
    }
};

TEST_F(TracePage, AFailureIsSteppedThroughByKeyboardInANarrowWindow) {
    tab->resize(380, 700);
    open_echo(R"(class Solution:
    def solve(self, n):
        items, at = ["<b>", "b"], 0
        at = self.after(at)
        return len(items[at])

    def after(self, at):
        return at + 1
)");
    tab->click(".tools button", "Run");
    tab->focus(".report button", "Step through");
    tab->press("Enter");
    tab->await(".trace-status", "solve() is called");
    EXPECT_EQ(texts(".fact"), "Input n = 0|Expected 0|Answer 1");

    tab->press("Enter");
    tab->press("ArrowRight");
    EXPECT_EQ(marked_line(), "at = self.after(at)");
    EXPECT_EQ(texts(".cell.pointed"), R"(0"<b>"at)");
    tab->press("ArrowRight");
    EXPECT_EQ(texts(".call-stack li"), "after(at=0) line 7|solve(n=0) line 4");
    tab->press("ArrowLeft");
    tab->press("ArrowRight", Browser::Shift);
    EXPECT_EQ(marked_line(), "return len(items[at])");
    EXPECT_EQ(texts(".cell.pointed"), R"(1"b"at)");
    EXPECT_EQ(texts(".changed .name"), "at");
    tab->press("End");
    tab->await(".trace-status", "solve() returns 1");
    EXPECT_EQ(tab->evaluate("(({scrollWidth, clientWidth}) => scrollWidth - clientWidth)"
                            "(document.querySelector('.trace'))"),
              0);

    tab->press("Escape");
    EXPECT_TRUE(eventually([&] { return count(".trace") == 0; }));
    EXPECT_EQ(tab->evaluate("document.activeElement.textContent"), "Step through");
}

TEST_F(TracePage, NodesAndGridsShowWhatPointsIntoThem) {
    trace_own("invert-binary-tree", R"(class Solution:
    def invertTree(self, root):
        grid, r, c = [[1, 2], [3, 4]], 1, 0
        leaf = root.right
        return grid[r][c].missing
)",
              "[5,6,7]");
    tab->await(".trace .notice", "RE at line 5");
    EXPECT_EQ(marked_line(), "return grid[r][c].missing");
    EXPECT_EQ(texts(".nodes g"), "5root|7leaf|6");
    EXPECT_EQ(texts("td.pointed"), "3");
}

TEST_F(TracePage, AnEndlessLoopOpensAtTheTurnThatRepeats) {
    trace_own("reverse-linked-list", R"(class Solution:
    def reverseList(self, head):
        head.next.next = head
        while head:
            head = head.next
)",
              "[1,2]");
    tab->await(".trace .notice", "with the same values");
    EXPECT_EQ(marked_line(), "while head:");
    EXPECT_EQ(count(".CodeMirror-gutter-wrapper.repeated-line"), 2);
    EXPECT_EQ(count(".nodes .tip"), 2);
}

}  // namespace
}  // namespace judge::test
