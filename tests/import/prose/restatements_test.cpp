#include <array>

#include "import/paste.hpp"

namespace judge::test {
namespace {

Problem with_text(const std::string& text, const std::string& lines) {
    return draft_of(
               copied("Go.", "code = \"" + text + "\"", "1", "1 <= code.length <= 20\n" + lines),
               cpp_class("int f(string code)"))
        .problem;
}

TEST(Restatements, AStockPhraseBecomesAPattern) {
    for (const auto& [line, valid, invalid] : std::vector<std::array<std::string, 3>>{
             {"code is a balanced parentheses sequence.", "(()())", "())("},
             {"code is a valid Roman numeral.", "XLIV", "IIII"},
             {"code is a valid IPv4 address.", "10.0.255.3", "10.0.256.3"},
             {"code is in the format \"HH:MM\".", "23:09", "24:00"},
             {"code is either 'u' or 'd'.", "udu", "uxu"},
         }) {
        const Problem problem = with_text(valid, line);
        EXPECT_THAT(problem.not_understood, IsEmpty()) << line;
        EXPECT_FALSE(problem.constraints.allows({invalid})) << line;
    }
}

TEST(Restatements, StringsUnderABoundTooGreatForALengthAreNumerals) {
    const auto with_bound = [](const std::string& line) {
        return draft_of(copied("Go.", R"(low = "7", high = "31")", "1", line),
                        cpp_class("int f(string low, string high)"))
            .problem;
    };
    for (const char* top : {"10^22", "10000000000000000000000"}) {
        const Problem problem = with_bound(std::string("1 <= low <= high <= ") + top);
        EXPECT_THAT(problem.not_understood, IsEmpty()) << top;
        EXPECT_TRUE(problem.constraints.allows({"3", "10000000000000000000000"}));
        EXPECT_FALSE(problem.constraints.allows({"10", "9"}));
    }
    EXPECT_THAT(with_bound("1 <= low <= high <= 500").not_understood, Not(IsEmpty()));
}

TEST(Restatements, APhraseThatMayMeanMoreStaysListed) {
    const std::string roman = "code is a valid Roman numeral.";
    EXPECT_THAT(with_text("IIII", roman).not_understood, ElementsAre(roman));
    const std::string balanced = "code is a valid parentheses string.";
    EXPECT_THAT(
        with_text("()", "code consists of '(', ')', '[' and ']'.\n" + balanced).not_understood,
        ElementsAre(balanced));
}

TEST(Restatements, ASlipInANameIsMendedUnlessALineHasThatTerm) {
    EXPECT_THAT(with_nums("Go.", "[1]", "nums.length <= 9\n1 <= num[i] <= 7").constraint_lines,
                Contains("1 <= nums[i] <= 7"));
    EXPECT_THAT(with_nums("Go.", "[1]", "nums.length <= 9\nnum.length <= 7").not_understood,
                ElementsAre("num.length <= 7"));
}

TEST(Restatements, ALineThatOnlyAllowsIsNotListed) {
    EXPECT_THAT(with_nums("Go.", "[1]", "nums.length <= 9\nThere may be multiple coats on a hook.")
                    .not_understood,
                IsEmpty());
    const std::string limited = "There may be multiple coats on a hook, but never three.";
    EXPECT_THAT(with_nums("Go.", "[1]", limited).not_understood, ElementsAre(limited));
}

TEST(Restatements, AnAnswerThatExistsIsNotOneThatIsUnique) {
    const Problem problem = with_nums("Go.", "[1]", "It is always possible to tidy the shelf.");
    EXPECT_THAT(problem.constraint_lines, ElementsAre("The answer exists."));
    EXPECT_TRUE(problem.constraints.answer_violation({Value::List()}, -1));
    EXPECT_FALSE(problem.constraints.answer_violation({Value::List()}, 0));
    const std::string unique = "An answer exists, and it is unique.";
    EXPECT_THAT(with_nums("Go.", "[1]", unique).not_understood, ElementsAre(unique));
}

TEST(Restatements, APromiseAboutTheInputIsNotOneAboutTheAnswer) {
    for (const std::string line : {"At least one round number exists in nums.",
                                   "nums has a tall peak and an answer always exists.",
                                   "nums contains pairwise distinct shoe sizes."}) {
        EXPECT_THAT(with_nums("Go.", "[1]", line).not_understood, ElementsAre(line));
    }
}

TEST(Restatements, BalancedBracketsHaveNothingElseUnlessAnExampleHas) {
    const std::string line = "code is a valid parentheses string.";
    EXPECT_FALSE(with_text("(())", line).constraints.allows({"(x)"}));
    EXPECT_TRUE(with_text("(1)", line).constraints.allows({"(2)"}));
}

TEST(Restatements, APromiseAboutTheAnswerMustHoldForTheExamples) {
    EXPECT_TRUE(with_nums("Go.", "[1]", "The answer is at most 9.").constraints.promises_answer());
    EXPECT_THAT(with_nums("Go.", "[1]", "The answer is at least 9.").not_understood,
                ElementsAre("The answer is at least 9."));
}

Input list_input(const Value::List& items) {
    return {Value(items)};
}

TEST(Restatements, ALineOfSeveralClaimsIsReadClaimByClaim) {
    const Problem problem = with_nums(
        "Go.", "[1,2]", "nums is sorted; nums[0] is odd, and all the numbers are unique.");
    EXPECT_THAT(problem.not_understood, IsEmpty());
    EXPECT_TRUE(problem.constraints.allows(list_input({3, 8})));
    for (const Value::List& items : {Value::List{3, 3}, Value::List{3, 1}, Value::List{2, 3}})
        EXPECT_FALSE(problem.constraints.allows(list_input(items)));
}

TEST(Restatements, ClaimsStayListedIfOneIsUnreadOrTheyShareACondition) {
    for (const std::string line :
         {"nums is sorted, and the shelf is tidy.",
          "If nums[0] is odd, nums is sorted and all the numbers are unique."})
        EXPECT_THAT(with_nums("Go.", "[1,2]", line).not_understood, ElementsAre(line));
}

TEST(Restatements, AListWithMinusOneAtItsRootIsATreeIfALineSaysSo) {
    const std::string lines = "nums[0] == -1\n0 <= nums[i] < nums.length\n";
    const Problem problem = with_nums("Go.", "[-1,0]", lines + "The pipes form a valid tree.");
    EXPECT_THAT(problem.not_understood, IsEmpty());
    EXPECT_TRUE(problem.constraints.allows(list_input({-1, 2, 0})));
    EXPECT_FALSE(problem.constraints.allows(list_input({-1, 2, 1})));
    const std::string more = "The pipes form a tree with three leaves.";
    EXPECT_THAT(with_nums("Go.", "[-1,0]", lines + more).not_understood, ElementsAre(more));
}

Problem with_table(const std::string& task, const std::string& lines) {
    return draft_of(copied(task, "rows = [[1,0],[0,2]]", "1", lines),
                    cpp_class("int f(vector<vector<int>>& rows)"))
        .problem;
}

TEST(Restatements, DistinctColumnsMayBeNamedInPassing) {
    const Value::List twice(2, Value(Value::List{1, 2}));
    for (const std::string line : {"All the lid sizes (w, h) are distinct.",
                                   "Each h value is unique.", "No two lids have the same w."}) {
        const Problem problem = with_table("Go.", "rows[i] = [w, h]\n" + line);
        EXPECT_THAT(problem.not_understood, IsEmpty()) << line;
        EXPECT_FALSE(problem.constraints.allows(list_input(twice))) << line;
    }
    const std::string other = "No two lids have the same area.";
    EXPECT_THAT(with_table("Go.", "rows[i] = [w, h]\n" + other).not_understood, ElementsAre(other));
}

TEST(Restatements, TheTaskMayGiveATablesSizesAndNameItsValues) {
    const Problem problem = with_table("A yard is n * m, and 2 represents a well.",
                                       "1 <= n, m <= 2\nThere is exactly one well in rows.");
    EXPECT_THAT(problem.not_understood, IsEmpty());
    EXPECT_TRUE(problem.constraints.allows(list_input({Value(Value::List{2, 1})})));
    EXPECT_FALSE(problem.constraints.allows(list_input({Value(Value::List{2, 2})})));
    EXPECT_FALSE(problem.constraints.allows(list_input({Value(Value::List{2, 1, 1})})));
}

TEST(Restatements, TimesAreComparedAsText) {
    const Problem problem =
        draft_of(copied("Go.", R"(opens = "08:00", shuts = "17:30")", "1",
                        "opens and shuts are in the format hh:mm.\nopens <= shuts"),
                 cpp_class("int f(string opens, string shuts)"))
            .problem;
    EXPECT_THAT(problem.not_understood, IsEmpty());
    EXPECT_FALSE(problem.constraints.allows({"10:00", "09:59"}));
}

TEST(Restatements, CommonWordingsOfAListsRulesAreEnforced) {
    for (const auto& [line, broken] : std::vector<std::pair<std::string, Value::List>>{
             {"Not all values in nums are equal.", {4, 4}},
             {"Adjacent elements of nums are different.", {1, 4, 4}},
             {"nums contains no zeros.", {1, 0}},
             {"nums contains pairwise distinct powers of two.", {1, 6}},
             {"The product of all elements in nums does not exceed 50.", {8, 7}},
             {"The number of distinct values in nums is at most 2.", {1, 2, 3}},
             {"nums[0] <= ⌊nums[1] / 2⌋", {2, 3}}}) {
        const Problem problem = with_nums("Go.", "[1,2]", line);
        EXPECT_THAT(problem.not_understood, IsEmpty()) << line;
        EXPECT_FALSE(problem.constraints.allows(list_input(broken))) << line;
    }
    EXPECT_THAT(with_nums("Go.", "[1]", "nums is not necessarily sorted.").not_understood,
                IsEmpty());
}

}  // namespace
}  // namespace judge::test
