#include "problem/problem.hpp"

#include "harness/test_dir.hpp"
#include "problem/catalogue.hpp"

namespace judge::test {
namespace {

TEST(ProblemFile, EveryBuiltInProblemSurvivesBeingWrittenAndRead) {
    const std::vector<Problem> problems = Catalogue(source_root()).load_all();
    ASSERT_GE(problems.size(), 21);
    for (const Problem& problem : problems) {
        const Problem again = parse_problem(problem_text(problem), problem.folder);
        EXPECT_EQ(problem_text(again), problem_text(problem));
        EXPECT_EQ(again.constraint_lines, problem.constraint_lines);
        EXPECT_EQ(again.comparison.mode, problem.comparison.mode);
        EXPECT_EQ(again.signature.answer_arguments, problem.signature.answer_arguments);
    }
}

TEST(ProblemFile, RefusesDeepKeysWhereverTheyStand) {
    std::string key = "a";
    for (int level = 0; level < 50'000; ++level) key += level % 2 == 0 ? ".a" : " . 'a'";
    for (const std::string& line : {key + " = 1", "[" + key + "]", "[[" + key + "]]",
                                    R"(x = ["""a"""", '\', "\"#", {)" + key + " = 1}]"}) {
        EXPECT_THAT(error_of([&] { parse_problem("# it's\n" + line, "one"); }),
                    HasSubstr("problem.toml:2: more than 256 dots"));
    }
}

TEST(ProblemFile, TakesAnyNumberOfDotsInTextAndComments) {
    const std::string dots(1000, '.');
    const std::string text = fmt::format(
        "signature = 'int f(int n)' # {0}\nhints = [\"\\\"{0}\", '{0}', '''\n'{0}''', "
        "\"\"\"\"{0}\"\"\"]",
        dots);
    EXPECT_EQ(parse_problem(text, "one").hints,
              (Strings{'"' + dots, dots, '\'' + dots, '"' + dots}));
}

TEST(ProblemFile, EnforcesBoundsOnNumeralsThatWereListedAsNotUnderstood) {
    const Problem problem = parse_problem(
        "signature = 'int f(string low, string high)'\n"
        "not_understood = ['1 <= low <= high <= 10^15', '1 <= low <= 100']",
        "one");
    EXPECT_EQ(problem.not_understood, Strings{"1 <= low <= 100"});
    EXPECT_TRUE(problem.constraints.allows({std::string("9"), std::string("10")}));
    EXPECT_FALSE(problem.constraints.allows({std::string("10"), std::string("9")}));
}

TEST(ProblemFile, TextStaysText) {
    Problem problem{.title = "a \"b\" \\ \n[c]\x01 ''' 题"};
    problem.signature.entry = parse_method("int f(int n)");
    problem.not_understood = {"\"]\nreference = \"x"};
    const Problem again = parse_problem(problem_text(problem), "one");
    EXPECT_EQ(again.title, problem.title);
    EXPECT_EQ(again.not_understood, problem.not_understood);
    EXPECT_EQ(again.references, Strings());
}

}  // namespace
}  // namespace judge::test
