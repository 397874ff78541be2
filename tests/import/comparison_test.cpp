#include "import/comparison.hpp"

#include "import/paste.hpp"
#include "import/skeletons.hpp"

namespace judge::test {
namespace {

Comparison comparison_of(const std::string& task, const std::string& type,
                         const std::string& output) {
    return draft_of(copied(task, "n = 2", output, "1 <= n <= 9"), cpp_class(type + " f(int n)"))
        .problem.comparison;
}

Comparison::Mode list_mode(const std::string& task, const std::string& output = "[1,2]") {
    return comparison_of(task, "vector<int>", output).mode;
}

Comparison::Mode table_mode(const std::string& task) {
    return comparison_of(task, "vector<vector<int>>", "[[1,2]]").mode;
}

TEST(Comparing, AnyOrderMustBeSaidOfTheAnswer) {
    EXPECT_EQ(list_mode("Return the lamps in any order."), Comparison::AnyOrder);
    EXPECT_EQ(list_mode("The order of the returned lamps does not matter."), Comparison::AnyOrder);
    EXPECT_EQ(list_mode("可以按 任意顺序 返回这些灯。"), Comparison::AnyOrder);
    EXPECT_EQ(list_mode("Light the lamps in any order. Return their heat."), Comparison::Exact);
    EXPECT_EQ(comparison_of("Return the cost of lighting them in any order.", "int", "1").mode,
              Comparison::Exact);
}

TEST(Comparing, AllOfAKindComeInAnyOrderUnlessOneIsNamed) {
    EXPECT_EQ(list_mode("Return all the lucky lamps."), Comparison::AnyOrder);
    EXPECT_EQ(list_mode("Return all the lucky lamps in rising order."), Comparison::Exact);
}

TEST(Comparing, OnlyRowsThatAreSetsAreUnordered) {
    EXPECT_EQ(table_mode("Return the subsets of lamps in any order."), Comparison::AnyOrderDeep);
    EXPECT_EQ(table_mode("Return the permutations of lamps in any order."), Comparison::AnyOrder);
    EXPECT_EQ(table_mode("Return the [row, col] of each group in any order."),
              Comparison::AnyOrder);
}

TEST(Comparing, SeveralAnswersNeedAChecker) {
    EXPECT_EQ(list_mode("If several rows work, return any of them."), Comparison::Checker);
    EXPECT_EQ(list_mode("Return any row that works, in any order."), Comparison::Checker);
    EXPECT_EQ(list_mode("Build a row.", "[1,2]\nExplanation: [2,1] is also accepted."),
              Comparison::Checker);
    EXPECT_EQ(list_mode("If several rows work, return the smallest."), Comparison::Exact);
    EXPECT_EQ(list_mode("Return [] if any of them is dark."), Comparison::Exact);
    EXPECT_EQ(list_mode("If you cannot find any, give []."), Comparison::Exact);
    EXPECT_EQ(comparison_of("Return the way to any one of them.", "int", "1").mode,
              Comparison::Exact);
}

TEST(Comparing, TiesThatNothingSettlesNeedAChecker) {
    EXPECT_EQ(table_mode("Return the k pairs of lamps with the smallest sums."),
              Comparison::Checker);
    EXPECT_EQ(list_mode("Return the longest route among the lamps."), Comparison::Checker);
    EXPECT_EQ(comparison_of("Return the index of the closest lamp.", "int", "1").mode,
              Comparison::Checker);
    EXPECT_EQ(comparison_of("Return the width of any such row.", "int", "1").mode,
              Comparison::Checker);
    EXPECT_EQ(list_mode("Return the longest route. On a tie, take the leftmost."),
              Comparison::Exact);
    EXPECT_EQ(list_mode("Return the k smallest heats."), Comparison::Exact);
    EXPECT_EQ(comparison_of("Return the length of the longest route.", "int", "1").mode,
              Comparison::Exact);
}

TEST(Comparing, ASecondAnswerThatOnlyReordersNeedsNoChecker) {
    const std::string task = "Return the parts in any order.";
    EXPECT_EQ(list_mode(task, "[1,4]\nExplanation: [4,1] is also accepted."), Comparison::AnyOrder);
    EXPECT_EQ(
        list_mode(task,
                  "[1,4]\nExplanation: [4,1] is also accepted. [2,3], etc. are also accepted."),
        Comparison::Checker);
}

TEST(Comparing, FloatsTakeTheStatedTolerance) {
    for (const std::string written : {"10-3", "10⁻³", "10^-3", "1e-3", "0.001"}) {
        const Comparison comparison =
            comparison_of("Be within " + written + " of it.", "double", "0.5");
        EXPECT_EQ(comparison.mode, Comparison::Float);
        EXPECT_EQ(comparison.tolerance, 1e-3) << written;
    }
    EXPECT_EQ(comparison_of("Halve it.", "double", "1.0").tolerance, 1e-5);
}

TEST(Comparing, ADesignProblemsResultsMayBeOpenToo) {
    const auto mode = [](const std::string& sentence, const std::string& methods) {
        const Draft draft =
            draft_of(sentence + " " + tally_statement,
                     "struct Tally { Tally(int start) {} void add(int by) {} int read() {} " +
                         methods + "};");
        EXPECT_THAT(draft.problem.not_understood, Not(Contains(sentence)));
        return draft.problem.comparison.mode;
    };
    const std::string parts = "vector<int> parts() {}";
    EXPECT_EQ(mode("It reads at random.", ""), Comparison::Checker);
    EXPECT_EQ(mode("read() returns one of the parts.", ""), Comparison::Checker);
    EXPECT_EQ(mode("parts() returns them.", parts), Comparison::Exact);
    EXPECT_EQ(mode("parts() returns them in any order.", parts), Comparison::AnyOrder);
    EXPECT_EQ(mode("parts() returns them in any order.", parts + " vector<int> log() {}"),
              Comparison::Checker);
}

TEST(Answer, AVoidMethodAnswersWithTheArgumentThatItChanges) {
    const Draft draft = draft_of(
        copied("Pour from into the array jug.", "cup = [1], jug = [0]", "[1]", "cup.length == 1"),
        cpp_class("void pour(vector<int>& cup, vector<int>& jug)"));
    EXPECT_THAT(draft.problem.signature.answer_arguments, ElementsAre(1));
    EXPECT_THAT(refusal_of("Input: n = 1\nOutput: 1", cpp_class("void f(int n)")),
                HasSubstr("no answer to compare"));
}

TEST(Answer, ACountAndAListAreAPrefix) {
    const Draft draft =
        draft_of(copied("Drop the zeros.", "row = [3,0,4]",
                        "2, row = [3,4,_]\nExplanation: They may be returned in any order.",
                        "row.length <= 9"),
                 cpp_class("int drop(vector<int>& row)"));
    EXPECT_THAT(problem_text(draft.problem), HasSubstr("answer = \"row[:return]\""));
    EXPECT_EQ(draft.problem.comparison.mode, Comparison::AnyOrder);
    EXPECT_EQ(draft.examples[0].expected, Value(Value::List{3, 4}));
}

TEST(Answer, APrefixMayBeGivenInWords) {
    const Draft draft = draft_of("Input: row = [3,0,4]\nOutput: Return 2, and row starts: [3,4]",
                                 cpp_class("int drop(vector<int>& row)"));
    EXPECT_EQ(examples_of(draft), "Input: row = [3,0,4]\nOutput: 2, row = [3,4]\n");
}

TEST(Checker, TheSkeletonsNamesDoNotClashWithParameters) {
    EXPECT_THAT(
        importing::checker_skeleton({parse_method("string f(vector<int>& actual)")}, cpp_hooks),
        HasSubstr("bool check(vector<int>& actual, string expected, string actual_answer) "
                  "{\n    return kit::unwritten_checker();\n}"));
}

}  // namespace
}  // namespace judge::test
