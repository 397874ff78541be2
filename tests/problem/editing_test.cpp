#include "problem/editing.hpp"

#include "harness/test_dir.hpp"
#include "problem/table.hpp"

namespace judge::test {
namespace {

TEST(Editing, AListInAnyLayoutKeepsItsOtherItemsAndComments) {
    for (const std::string list :
         {"['é', 'b'] # keep", "[ 'é' , \"b\", ] # keep", "[\n  'é', # keep, ]\n  'b'\n]",
          "[ # keep\n'é'\n,'b' # too\n  ]"}) {
        const std::string text = "key = " + list + "\nother = 'x'\n";
        for (const auto& [removed, left] : {std::pair<Strings, Strings>{{}, {"é", "b", "c"}},
                                            {{"é"}, {"b", "c"}},
                                            {{"b"}, {"é", "c"}},
                                            {{"é", "b"}, {"c"}}}) {
            const std::string edited = with_items(text, "key", removed, {"c"});
            const ProblemTable table(edited, "edited");
            EXPECT_EQ(table.texts("key"), left) << edited;
            EXPECT_EQ(table.text("other"), "x");
            EXPECT_THAT(edited, HasSubstr("# keep"));
        }
    }
}

TEST(Editing, AKeyGoesWithItsLineButNotWithItsComment) {
    EXPECT_EQ(without_key("a = 1\nb = 2\nc = 3", "b"), "a = 1\nc = 3");
    EXPECT_EQ(without_key("a = 1 # why\n", "a"), "# why\n");
    EXPECT_EQ(with_items("a = [\"x\"]\n", "a", {"x"}, {}), "");
    EXPECT_EQ(with_items("a = 1", "b", {}, {"x"}), "a = 1\nb = [\"x\"]\n");
}

}  // namespace
}  // namespace judge::test
