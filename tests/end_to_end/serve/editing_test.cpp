// The editor's keys, and renaming and deleting variants.

#include "end_to_end/serve/page.hpp"

namespace judge::test {
namespace {

using PageEditing = Page;

TEST_F(PageEditing, AVariantIsRenamedWithItsLastEditAndNeverOverAnother) {
    write("solutions/echo/other.py", "# Other");
    open_echo();
    tab->click("[role=tab]", "Variants");
    tab->await("[aria-label='Rename other.py']");
    EXPECT_EQ(count(".variants [aria-label^=Rename]"), 2);
    write_code("latest");
    tab->click("[aria-label='Rename mine.py']");
    for (const auto& [name, cause] :
         {std::pair("other", "already exists"), {"../up", "cannot name"}}) {
        tab->fill("dialog input", name);
        tab->press("Enter");
        tab->await("dialog", cause);
    }
    tab->fill("dialog input", "greedy");
    tab->press("Enter");
    tab->await(".tools select", "greedy.py");
    EXPECT_EQ(code(), "latest");
    EXPECT_EQ(read("solutions/echo/greedy.py"), "latest");
    EXPECT_EQ(read("solutions/echo/other.py"), "# Other");
    EXPECT_FALSE(fs::exists(path() / mine));
}

TEST_F(PageEditing, ADeletedVariantComesBackEvenAfterAReload) {
    open_echo();
    tab->click("[role=tab]", "Variants");
    write_code("latest");
    tab->click("[aria-label='Delete mine.py']");
    tab->await(".kept-news :focus", "Undo");
    tab->await(".start");
    EXPECT_FALSE(fs::exists(path() / mine));
    tab->evaluate("new Promise((done) => setTimeout(done, 600))");  // Past the delay of a save.
    reopen_echo();
    tab->click("button", "Undo");
    EXPECT_TRUE(saves("latest"));
    EXPECT_TRUE(eventually([&] { return list_folder(path() / ".serve/kept/echo").empty(); }));
}

TEST_F(PageEditing, IndentationFollowsTheFileAndShortcutsWorkOnOtherLayouts) {
    const auto go_to_end = [&] {
        tab->evaluate("document.querySelector('.CodeMirror').CodeMirror.focus()");
        tab->press("End", Browser::Control);
    };
    open_echo("class Solution:\n\tdef solve(self, n):");
    go_to_end();
    tab->press("Enter");
    tab->press("Tab");
    EXPECT_THAT(code(), testing::EndsWith(":\n\t\t\t"));
    tab->await(".save-status", "Saved");

    const std::string head = "class Solution:\n    def solve(self, n):\n";
    open_echo(head + "          ");
    go_to_end();
    tab->press("Backspace");
    tab->press("Backspace");
    EXPECT_EQ(code(), head + "    ");
    tab->evaluate(
        "const clipboardData = new DataTransfer();"
        "clipboardData.setData('text/plain', '\\tif n:\\n\\t\\t\\tpass\\n\\t\\treturn n');"
        "document.activeElement.dispatchEvent(new ClipboardEvent('paste', {clipboardData}))");
    EXPECT_EQ(code(), head + "        if n:\n            pass\n        return n");

    tab->press_at("Quote", "Dead", Browser::Control);
    tab->await(".report", "Passed");
    tab->press_at("Digit7", "/", Browser::Control | Browser::Shift);
    EXPECT_THAT(code(), testing::EndsWith("# return n"));
}

TEST_F(PageEditing, TheMarkedLineStaysInViewAboveTheResult) {
    open_echo("class Solution:\n    def solve(self, n):\n" + std::string(24, '\n') +
              "        return n.missing\n");
    tab->press("'", Browser::Control);
    tab->await(".line-note");
    EXPECT_TRUE(eventually([&] {
        return tab->evaluate(
                   "document.querySelector('.line-note').getBoundingClientRect().bottom <= "
                   "document.querySelector('.code').getBoundingClientRect().bottom") == true;
    }));
}

}  // namespace
}  // namespace judge::test
