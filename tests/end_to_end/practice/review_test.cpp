// Hints and the walkthrough, reviews, and finding one's way among imported problems.

#include "harness/toy.hpp"
#include "practice/progress_file.hpp"

namespace judge::test {
namespace {

class Reviewing : public testing::Test, public Toy {
protected:
    Reviewing() {
        change_problem("signature =", "hints = ['Look at n.', 'Return it.']\nsignature =");
        write("cases/echo/walkthrough.md", "The insight is n.\n");
    }

    json ask(const Strings& words) const { return judge(words + Strings{"--json"}).document(); }
    std::string submit(const std::string& answer, const std::string& name = "mine.py") const {
        write("solutions/echo/" + name, "class Solution:\n def solve(self, n): return " + answer);
        return judge({"submit", "echo/" + name}).out;
    }
    /// Moves every stored time back.
    void let_days_pass(int count) const {
        for (const char* name : {"progress.jsonl", ".history/echo/help.json"}) {
            if (!fs::exists(path() / name)) continue;
            std::string lines;
            for (const std::string& line : split_words(read(name), '\n')) {
                json entry = json::parse(line);
                entry["time"] =
                    moment_text(*parse_moment(entry["time"]) - std::chrono::days(count));
                lines += entry.dump() + "\n";
            }
            write(name, lines);
        }
    }
    void add_imported(const std::string& slug, const std::string& keys) const {
        write("cases/" + slug + "/problem.toml", keys + "\nsignature = 'int f(int n)'\n");
    }
    Strings listed(const Strings& flags) const {
        const json problems = ask(Strings{"list"} + flags)["problems"];
        return mapped(problems,
                      [](const json& each) { return each["problem"].get<std::string>(); });
    }
};

TEST_F(Reviewing, AFailureMentionsTheNextHintAndASolutionEarnsTheWalkthrough) {
    EXPECT_THAT(submit("("), Not(HasSubstr("stuck")));
    EXPECT_THAT(submit("0"), HasSubstr("take hint 1 of 2: judge show echo --hint 1\n"));
    judge({"show", "echo", "--hint"});
    EXPECT_THAT(judge({"run", "echo/mine", "-C", "."}).out, HasSubstr("echo --hint 2 -C .\n"));
    judge({"show", "echo", "--hint", "2"});
    EXPECT_THAT(submit("0"), HasSubstr("show echo --walkthrough\n"));
    EXPECT_THAT(ask({"show", "echo"}).dump() + judge({"show", "echo"}).out,
                Not(HasSubstr("insight")));

    EXPECT_THAT(submit("n"), Not(HasSubstr("stuck")));
    EXPECT_THAT(judge({"history", "echo"}).out, testing::ContainsRegex("AC .*after 2 hints"));
    EXPECT_THAT(judge({"show", "echo"}).out, HasSubstr("The insight is n."));
    let_days_pass(1);
    EXPECT_EQ(ask({"show", "echo"})["walkthrough"], nullptr);
}

TEST_F(Reviewing, ADueProblemComesWithAFreshStarterUntilItIsSolvedAnew) {
    EXPECT_EQ(ask({"next", "--review"})["problem"], nullptr);
    judge({"show", "echo", "--hint"});
    submit("n");
    // Reading on after solving it costs nothing.
    judge({"show", "echo", "--walkthrough"});
    let_days_pass(2);
    EXPECT_THAT(judge({"next", "--review"}).out, HasSubstr("Nothing is due before 20"));
    let_days_pass(2);
    const json due = ask({"next", "--review"});
    EXPECT_EQ(due["problem"], "echo");
    EXPECT_EQ(due["interval_days"], 3);
    EXPECT_EQ(due["hints"], 1);
    const std::string variant = due["variant"];
    EXPECT_THAT(judge({"next", "--review"}).out, HasSubstr("judge new echo " + variant));
    judge({"new", "echo", variant});
    EXPECT_THAT(read("solutions/echo/" + variant), HasSubstr("def solve"));
    EXPECT_EQ(ask({"next", "--review"})["started"], true);

    submit("n");
    EXPECT_EQ(ask({"next", "--review"})["reviews"].size(), 1);
    submit("n", variant);
    EXPECT_EQ(ask({"next", "--review"})["reviews"].size(), 0);
    let_days_pass(6);
    EXPECT_EQ(ask({"next", "--review"})["interval_days"], 6);
}

TEST_F(Reviewing, WhatWasHardestComesFirst) {
    write("progress.jsonl", R"({"time":"2020-01-01","problem":"3sum","verdict":"AC"}
{"time":"2020-02-01","problem":"two-sum","verdict":"AC","walkthrough":true})");
    EXPECT_EQ(ask({"next", "--review"})["problem"], "two-sum");
    EXPECT_EQ(ask({"next", "--review", "--topic", "two-pointers"})["problem"], "3sum");
    EXPECT_THAT(judge({"next"}).out, HasSubstr("2 of 150 solved, and 2 due for review."));
}

TEST_F(Reviewing, ImportedProblemsAreFoundByDifficultyTagAndTitle) {
    add_imported("gnus",
                 "title = 'Herd the Gnus'\naliases = ['10000']\ndifficulty = 'Hard'\n"
                 "tags = ['Zoo Keeping', 'Greedy']");
    add_imported("yaks",
                 "title = 'Herd the Yaks'\naliases = ['9999']\ndifficulty = 'Easy'\n"
                 "tags = ['Zoo Keeping']");
    EXPECT_EQ(listed({"--tag", "zoo-keeping"}), (Strings{"yaks", "gnus"}));
    EXPECT_EQ(listed({"--search", "GNU herd"}), Strings{"gnus"});
    EXPECT_EQ(listed({"--search", "9999"}), Strings{"yaks"});
    EXPECT_EQ(listed({"--search", "herd", "--difficulty", "easy"}), Strings{"yaks"});
    EXPECT_EQ(listed({"--topic", "greedy"}).back(), "gnus");
    EXPECT_EQ(judge({"next", "--search", "herd", "--set", "blind-75"}).out,
              "No problem matches.\n");
    EXPECT_THAT(judge({"list", "--difficulty", "mild"}).err, HasSubstr("Easy, Hard, Medium"));

    EXPECT_EQ(ask({"next", "--topic", "Zoo Keeping"})["problem"], "yaks");
    EXPECT_EQ(ask({"next", "--topic", "tries"})["total"], 3);
    write("progress.jsonl", R"({"time":"2020-01-01","problem":"yaks","verdict":"AC"}
{"problem":"gnus","verdict":"WA"})");
    EXPECT_EQ(ask({"next", "--search", "herd"})["problem"], "gnus");
    EXPECT_EQ(ask({"list", "--by-topic", "--search", "herd"})["topics"], json::parse(R"([
        {"topic":"Zoo Keeping","total":2,"solved":1,"tried":1,"due":1},
        {"topic":"Greedy","total":1,"solved":0,"tried":1,"due":0}])"));
    EXPECT_THAT(judge({"list", "--by-topic"}).out,
                testing::ContainsRegex("Zoo Keeping +1/2 +#{10}\\."));
}

}  // namespace
}  // namespace judge::test
