#include "import/paste.hpp"
#include "import/statement/chinese.hpp"
#include "import/statement/exponents.hpp"

namespace judge::test {
namespace {

std::string likeliest(const std::string& line, bool wide = false) {
    return importing::restore_exponents(line, "int f(int n, int k)\n" + line, wide).lines[0];
}

Problem with_nums(const std::string& task, const std::string& nums, const std::string& lines) {
    return draft_of(copied(task, "nums = " + nums, "1", lines),
                    cpp_class("int f(vector<int>& nums)"))
        .problem;
}

TEST(Exponents, FlattenedPowersAreRestored) {
    EXPECT_EQ(likeliest("-109 <= k <= 5 * 104"), "-10^9 <= k <= 5 * 10^4");
    EXPECT_EQ(likeliest("-231 <= n <= 231 - 1"), "-2^31 <= n <= 2^31 - 1");
    EXPECT_EQ(likeliest("k is in [1, 105]."), "k is in [1, 10^5].");
    EXPECT_EQ(likeliest("0 <= k < 216"), "0 <= k < 2^16");
    EXPECT_EQ(likeliest("1 <= k <= n2"), "1 <= k <= n^2");
    EXPECT_EQ(likeliest("10-5 <= k"), "10^-5 <= k");
    EXPECT_EQ(likeliest("1 <= k <= 1015", true), "1 <= k <= 10^15");
}

TEST(Exponents, TrueNumbersStay) {
    for (const char* line : {"1 <= n <= 100", "n <= 1000", "n <= 101", "n <= 10000", "n <= 255",
                             "n <= 200", "n <= 250", "n <= 216", "n <= 1024", "n <= 1015",
                             "0.105 <= k", "k is not \"105\"", "0 <= x1 < x2 <= x"}) {
        EXPECT_EQ(likeliest(line), line);
    }
}

TEST(Limits, EachRestoredLineIsNoted) {
    const Draft draft =
        draft_of(copied("Go.", "n = 3", "1", "1 <= n <= 105"), cpp_class("int f(int n)"));
    EXPECT_THAT(draft.notes, ElementsAre("read '1 <= n <= 105' as '1 <= n <= 10^5'"));
}

TEST(Limits, HtmlAndMarkedPowersAreTakenAsWritten) {
    const std::string starter = cpp_class("int f(int n)");
    EXPECT_THAT(draft_of("<pre>Input: n = 3\nOutput: 1</pre><p>Constraints:</p><ul><li>1 &lt;= n "
                         "&lt;= 105</li></ul>",
                         starter)
                    .problem.constraint_lines,
                ElementsAre("1 <= n <= 105"));
    EXPECT_THAT(with_nums("Go.", "[1]", "nums.length <= 105\nnums[i] <= 10⁴").constraint_lines,
                ElementsAre("nums.length <= 105", "nums[i] <= 10^4"));
}

TEST(Limits, TheExamplesChooseBetweenReadings) {
    EXPECT_THAT(with_nums("Go.", "[104]", "103 <= nums[i] <= 500").constraint_lines,
                ElementsAre("103 <= nums[i] <= 500"));
    EXPECT_THAT(with_nums("Go.", "[9000]", "0 <= nums[i] <= 216").constraint_lines,
                ElementsAre("0 <= nums[i] <= 2^16"));
}

TEST(Limits, AProductThatMayBeAPowerIsNotEnforced) {
    const Draft draft = draft_of(copied("Go.", "n = 3, k = 2", "1", "1 <= n <= 20\n1 <= k <= 2n"),
                                 cpp_class("int f(int n, int k)"));
    EXPECT_THAT(draft.problem.not_understood, ElementsAre("1 <= k <= 2n"));
    EXPECT_THAT(draft.notes, Contains(HasSubstr("2n may be 2*n or 2^n")));
}

TEST(Limits, ALineThatAnExampleBreaksIsListedAndTheRestHold) {
    const Problem problem =
        with_nums("Go.", "[0,5]", "1 <= n <= 9\nn == nums.length\n1 <= nums[i] <= 50");
    EXPECT_THAT(problem.constraint_lines, ElementsAre("1 <= n <= 9", "n == nums.length"));
    EXPECT_THAT(problem.not_understood, ElementsAre("1 <= nums[i] <= 50"));
}

TEST(Limits, AnUnreadLineIsKeptWithItsPowersRestored) {
    EXPECT_THAT(
        with_nums("Go.", "[1]", "nums.length <= 9\nnums spells at most 104 tunes.").not_understood,
        ElementsAre("nums spells at most 10^4 tunes."));
}

TEST(Limits, PromisesAreListedAndRulesOfPlayAreNot) {
    const Problem problem = with_nums(
        "Tour the towns. It is guaranteed that a tour exists. You may assume that no road floods.\n"
        "The toll fits in a 32-bit integer. You may assume both drivers play optimally.\n"
        "Find the least fuel to guarantee a win.\nFollow up: What if you may assume nothing?",
        "[1]", "nums.length <= 9");
    EXPECT_THAT(problem.not_understood, ElementsAre("It is guaranteed that a tour exists.",
                                                    "You may assume that no road floods.",
                                                    "The toll fits in a 32-bit integer."));
}

TEST(Limits, APromiseThatIsReadInFullIsEnforced) {
    const Problem problem =
        with_nums("You may assume that nums.length >= 2.", "[1,2]", "nums.length <= 9");
    EXPECT_THAT(problem.not_understood, IsEmpty());
    EXPECT_FALSE(problem.constraints.allows({Value(Value::List{1})}));
}

TEST(Limits, AStatementWithoutConstraintsSaysSo) {
    EXPECT_THAT(
        draft_of("Input: n = 1\nOutput: 1", cpp_class("int f(int n)")).problem.not_understood,
        ElementsAre(HasSubstr("lists no constraints")));
}

TEST(Facts, SizesComeFromTheProse) {
    EXPECT_THAT(with_nums("Given a list nums of length n, weigh it.", "[1]", "1 <= n <= 9")
                    .constraint_lines,
                ElementsAre("n == nums.length", "1 <= n <= 9"));
    EXPECT_THAT(with_nums("Given a list nums of length n, weigh it.", "[1]", "nums.length <= 9")
                    .constraint_lines,
                ElementsAre("nums.length <= 9"));
    EXPECT_THAT(draft_of(copied("Given an m x n field of cells named plot, mow it. We are given an "
                                "m x n lawn plot.",
                                "plot = [[1,2]]", "1", "1 <= m, n <= 9"),
                         cpp_class("int f(vector<vector<int>>& plot)"))
                    .problem.constraint_lines,
                ElementsAre("m == plot.length", "n == plot[i].length", "1 <= m, n <= 9"));
    EXPECT_THAT(draft_of(copied("Given rows top and low, both of length n, zip them.",
                                "top = [1], low = [2]", "1", "top.length <= 9"),
                         cpp_class("int f(vector<int>& top, vector<int>& low)"))
                    .problem.constraint_lines,
                ElementsAre("n == top.length", "n == low.length", "top.length <= 9"));
}

TEST(Facts, TheFieldsOfAListAreNamedOnlyWhereTheConstraintsUseThem) {
    EXPECT_THAT(with_nums("Walk to nums = [x, y].", "[1,2]", "0 <= x, y <= 9").constraint_lines,
                ElementsAre("nums = [x, y]", "0 <= x, y <= 9"));
    EXPECT_THAT(with_nums("For instance, nums = [a, b] has two.", "[1,2]", "nums.length <= 9")
                    .constraint_lines,
                ElementsAre("nums.length <= 9"));
}

TEST(Facts, OrderAndDistinctnessComeFromTheProse) {
    const Problem problem = with_nums("Given a sorted array nums of distinct weights, split it.",
                                      "[1,4]", "nums.length <= 9");
    EXPECT_THAT(problem.not_understood, IsEmpty());
    EXPECT_TRUE(problem.constraints.allows({Value(Value::List{2, 3})}));
    EXPECT_FALSE(problem.constraints.allows({Value(Value::List{3, 2})}));
    EXPECT_FALSE(problem.constraints.allows({Value(Value::List{2, 2})}));
}

TEST(Facts, WhatIsAskedForIsNoFactOfTheInput) {
    for (const char* task : {"Given an array nums, return it sorted and distinct.",
                             "Given an array nums (not always distinct), trim it.",
                             "Given nums of distinct colours, paint them."}) {
        const Problem problem = with_nums(task, "[1,4]", "nums.length <= 9");
        EXPECT_THAT(problem.constraint_lines, ElementsAre("nums.length <= 9")) << task;
        EXPECT_THAT(problem.not_understood, IsEmpty()) << task;
    }
}

TEST(Facts, ARemarkInBracketsDeniesOnlyWhatItNames) {
    const Problem problem = with_nums("Given a sorted array nums (not always distinct), trim it.",
                                      "[1,4]", "nums.length <= 9");
    EXPECT_TRUE(problem.constraints.allows({Value(Value::List{2, 2})}));
    EXPECT_FALSE(problem.constraints.allows({Value(Value::List{3, 2})}));
}

TEST(Facts, APropertyThatAnExampleLacksIsListed) {
    const std::string task = "Given a sorted array nums that someone has cut, mend it.";
    EXPECT_THAT(with_nums(task, "[4,1]", "nums.length <= 9").not_understood, ElementsAre(task));
}

TEST(Facts, ASearchTreeComesFromTheProse) {
    const Problem problem = draft_of(copied("Given the root of a binary search tree, prune it.",
                                            "root = [2,1]", "1", "0 <= Node.val <= 9"),
                                     cpp_class("int f(TreeNode* root)"))
                                .problem;
    EXPECT_TRUE(problem.constraints.allows({Value(Value::List{3, 1})}));
    EXPECT_FALSE(problem.constraints.allows({Value(Value::List{1, 3})}));
}

TEST(Chinese, StockPhrasesAreTranslatedWholeOrNotAtAll) {
    using importing::from_chinese;
    EXPECT_EQ(from_chinese("word 和 key 仅由小写英文字母组成"),
              "word and key consists of lowercase English letters.");
    EXPECT_EQ(from_chinese("ids 中的所有整数 互不相同"), "All the values of ids are unique.");
    EXPECT_EQ(from_chinese("树中节点数目在范围 [2, 70] 内"),
              "The number of nodes in the tree is in the range [2, 70].");
    EXPECT_EQ(from_chinese("word 仅由小写英文字母组成，且是回文"), std::nullopt);
}

}  // namespace
}  // namespace judge::test
