#include "import/labels.hpp"

#include "import/paste.hpp"
#include "import/question.hpp"

namespace judge::test {
namespace {

TEST(SiteLabels, TheDifficultyIsFoundWhereEachToolPutsIt) {
    for (const std::string above :
         {"---\ndifficulty: Hard\n---\n", "<h2>1. A</h2><h3>Hard</h3><hr>",
          "<img src='https://img.shields.io/badge/Difficulty-Hard-red' />",
          "<h1>1 - A</h1><h2>Difficulty: Hard</h2>", " * algorithms\n * Hard (31.2%)\n",
          "# [1. A][link] (Hard)\n", "1. A\nSolved\nHard\nTopics\n", "1. A\n困难\n"}) {
        EXPECT_EQ(importing::read_site_labels(above + "Go.\nInput: 1").difficulty, "Hard") << above;
    }
    EXPECT_EQ(importing::read_site_labels("Hard hats.\nInput: 1\nEasy\n").difficulty, "");
}

TEST(SiteLabels, TagsComeFromFrontMatterThePageOrTheJson) {
    const auto both = ElementsAre("Stack", "Two Pointers");
    EXPECT_THAT(
        importing::read_site_labels("---\ntags:\n    - Stack\n    - Two Pointers\nrating: 9\n---\n")
            .tags,
        both);
    const std::string page = copied("1. A\nEasy\nTopics\nGo on", "n = 1", "1", "1 <= n <= 9");
    EXPECT_THAT(importing::read_site_labels(page).tags, IsEmpty());
    const Problem problem =
        draft_of(page + "Topics\nStack\nTwo Pointers\nCompanies\nAcme\n", cpp_class("int f(int n)"))
            .problem;
    EXPECT_THAT(parse_problem(problem_text(problem), "a").tags, both);
    EXPECT_EQ(problem.difficulty, "Easy");

    const auto question = importing::read_question(
        R"({"content": "Go.", "difficulty": "MEDIUM",
            "topicTags": [{"name": "Stack"}, 7, {"name": "Two Pointers"}]})",
        "q.json");
    EXPECT_EQ(question->labels.difficulty, "Medium");
    EXPECT_THAT(question->labels.tags, both);
}

}  // namespace
}  // namespace judge::test
