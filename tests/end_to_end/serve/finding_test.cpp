// Finding a problem, and importing one.

#include "end_to_end/serve/page.hpp"

namespace judge::test {
namespace {

using PageFinding = Page;

TEST_F(PageFinding, ASearchTakesNumbersAndListsAndOutlastsBack) {
    tab->open(server->address());
    tab->fill("[type=search]", "blind");
    tab->await(".topic", "Matches");
    EXPECT_EQ(count(".topic li"), 75);
    tab->evaluate("document.querySelector('main').scrollTop = 900");
    tab->click(".topic a", "Word Break");
    tab->await(".statement");
    tab->evaluate("history.back()");
    tab->await(".topic :focus", "Word Break");
    EXPECT_EQ(tab->evaluate("document.querySelector('[type=search]').value"), "blind");
    EXPECT_EQ(tab->evaluate("document.querySelector('main').scrollTop"), 900);

    tab->evaluate("document.querySelector('[aria-label=List]').value = 'leetcode-75'");
    tab->fill("[type=search]", "1");
    tab->await(".topic", "Not in LeetCode 75");
    tab->press("Enter");
    EXPECT_EQ(tab->await(".statement h1"), "1. Two Sum");
}

TEST_F(PageFinding, AnImportTakesATitleOrAnAddressAndKeepsItsLines) {
    const std::string diagram = "  1\n / \\\n2   3";
    tab->open(server->address() + "#/import");
    for (const auto& [name, slug] :
         {std::pair("9731. Twice (n), Again", "twice-n-again"),
          {"leetcode.com/problems/doubled/description/?x=1", "doubled"}}) {
        tab->fill("[name=slug]", name);
        tab->fill("[name=starter]", "class Solution:\n    def twice(self, n: int) -> int:\n");
        tab->fill("[name=statement]",
                  "Return 2n.\n\n" + diagram +
                      "\n\nExample 1:\nInput: n = 2\nOutput: 4\n\nConstraints:\n1 <= n <= 105\n");
        tab->click("button", "Import");
        EXPECT_THAT(tab->await("article", "Imported"), Not(HasSubstr("judge reference")));
        EXPECT_TRUE(fs::exists(path() / "cases" / slug));
        tab->click("nav a", "Import");
    }
    tab->open(server->address() + "#/problem/doubled");
    EXPECT_EQ(tab->await(".diagram"), diagram);
    EXPECT_THAT(tab->evaluate("document.querySelector('.statement').innerText"),
                testing::AllOf(HasSubstr("n <= 10^5"), Not(HasSubstr("105"))));
}

}  // namespace
}  // namespace judge::test
