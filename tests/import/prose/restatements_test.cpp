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
                                   "nums contains pairwise distinct powers of seven."}) {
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

}  // namespace
}  // namespace judge::test
