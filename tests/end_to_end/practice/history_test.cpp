// `history`: listing, opening, comparing and restoring past submissions.

#include "harness/toy.hpp"

namespace judge::test {
namespace {

class HistoryCommand : public testing::Test, public Toy {
protected:
    static std::string returning(const std::string& answer) {
        return "class Solution:\n    def solve(self, n):\n        return " + answer + "\n";
    }
    Ran submit(const std::string& source, const Strings& flags = {}) const {
        write("solutions/echo/mine.py", source);
        return judge(Strings{"submit", "echo/mine"} + flags);
    }
    Ran history(const Strings& flags = {}) const {
        return judge(Strings{"history", "echo"} + flags);
    }
    json submissions() const { return history({"--json"}).document().at("submissions"); }

    const std::string wrong = returning("min(n, 1)  # \"é\" \x1b[31m");
    const std::string right = returning("n");
};

TEST_F(HistoryCommand, KeepsComparesAndRestoresEachSubmission) {
    EXPECT_EQ(submissions(), json::array());
    const json failure = submit(wrong, {"--json"}).result()["failure"];
    submit(right);
    submit(returning("0"), {"--no-save"});

    const json all = submissions();
    ASSERT_EQ(all.size(), 2);
    EXPECT_EQ(all[0]["id"], 1);
    EXPECT_EQ(all[0]["verdict"], "WA");
    EXPECT_EQ(all[0]["language"], "python");
    EXPECT_EQ(all[0]["source"], wrong);
    EXPECT_EQ(all[0]["failure"], failure);
    EXPECT_THAT(all[1]["time"].get<std::string>(), testing::MatchesRegex("20..-..-..T..:..:..Z"));
    EXPECT_EQ(all[1]["failure"], nullptr);
    EXPECT_THAT(history().out, testing::ContainsRegex("1 .* WA +mine.py\n +2 .* AC +mine.py"));
    EXPECT_THAT(history({"--last", "1"}).out, HasSubstr("the last 1 of 2"));
    EXPECT_THAT(history({"--show", "1"}).out,
                testing::ContainsRegex("input +n = 2\n +expected +2\n +actual +1\n\nclass .*x1b"));

    EXPECT_THAT(history({"--diff", "2"}).out, HasSubstr("-        return n\n+        return 0\n"));
    EXPECT_EQ(history({"--restore", "2", "--json"}).document()["file"],
              "solutions/echo/submission_2.py");
    EXPECT_THAT(history({"--diff", "2", "--with", "submission_2"}).out, HasSubstr("is the same"));
    history({"--restore", "2"});
    EXPECT_EQ(read("solutions/echo/submission_2_2.py"), right);
    history({"--restore", "1", "--as", "early"});
    EXPECT_EQ(read("solutions/echo/early.py"), wrong);
    EXPECT_THAT(history({"--restore", "1", "--as", "mine"}).err, HasSubstr("already exists"));
    EXPECT_EQ(read("solutions/echo/mine.py"), returning("0"));

    EXPECT_THAT(history({"--show", "3"}).err, HasSubstr("no submission 3; the last is 2"));
    fs::remove(path() / "solutions/echo/mine.py");
    EXPECT_THAT(history({"--diff", "1"}).err, HasSubstr("mine.py is no longer there"));
    change_problem("int solve(int n)", "int solve(int n, string s)");
    fs::remove(path() / "cases/echo/found.txt");
    EXPECT_THAT(history({"--show", "1"}).out, testing::ContainsRegex("input +\\[2]"));
}

TEST_F(HistoryCommand, LinesOfEarlierReleasesAndLostRecordsAreStillListed) {
    const std::string old =
        R"({"format":1,"time":"2026-03-01T18:20:07Z","problem":"echo","file":"a.cpp",)"
        R"("solution":"a.cpp","language":"cpp","verdict":"AC","loosened":true})"
        "\n";
    write("progress.jsonl", old);
    submit(wrong);
    fs::remove_all(path() / ".history");
    submit(right);
    EXPECT_TRUE(read("progress.jsonl").starts_with(old));

    const Ran ran = history({"--json"});
    const json all = ran.document()["submissions"];
    ASSERT_EQ(all.size(), 3);
    EXPECT_EQ(all[0], json::parse(R"({"id":1,"time":"2026-03-01T18:20:07Z","verdict":"AC",
        "language":"cpp","solution":"a.cpp","file":"a.cpp","loosened":true,"cpu_ms":null,"hints":0,
        "walkthrough":false,"has_source":false,"source":null,"failure":null})"));
    EXPECT_EQ(all[1]["source"], nullptr);
    EXPECT_THAT(ran.err, HasSubstr("cannot read .history/echo/"));
    EXPECT_EQ(all[2]["source"], right);
    EXPECT_THAT(history({"--restore", "1"}).err, HasSubstr("recorded without its code"));
}

TEST_F(HistoryCommand, AClasssWorkIsNotTheTeachers) {
    write("class/ana/echo.py", right);
    write("class/ben/echo.py", wrong);
    EXPECT_THAT(judge({"submit", "./class"}).out, HasSubstr("1 failed, 1 accepted"));
    EXPECT_EQ(submissions(), json::array());
    EXPECT_FALSE(fs::exists(path() / ".history"));
}

TEST_F(HistoryCommand, AFullDiskCostsNeitherTheVerdictNorEarlierSubmissions) {
    make_folders(path() / "small");
    const std::string mount = "mount -t tmpfs -o size=128k none small";
    if (run({"unshare", "-rm", "sh", "-c", mount}).status != 0)
        GTEST_SKIP() << "this user cannot mount a small disk";
    write("first.py", right);
    write("second.py", returning("n + 0"));
    const Ran ran = run({"unshare", "-rm", "sh", "-c", mount + R"( && cp -r cases solutions small
        "$0" -C small submit first.py -p echo >/dev/null
        cat /dev/zero >small/filler 2>/dev/null
        "$0" -C small submit second.py -p echo --json >full.json
        rm small/filler
        "$0" -C small submit second.py -p echo >/dev/null
        "$0" -C small history echo --json)",
                         judge_program()});
    const json full = json::parse(read("full.json"))["results"][0];
    EXPECT_EQ(full["verdict"], "AC");
    EXPECT_THAT(full["notes"].dump(), testing::ContainsRegex("but not its code: .*No space left"));
    EXPECT_EQ(ran.err, "");
    const json all = ran.document()["submissions"];
    ASSERT_EQ(all.size(), 3);
    EXPECT_EQ(all[0]["source"], right);
    EXPECT_EQ(all[1]["verdict"], "AC");
    EXPECT_EQ(all[2]["source"], returning("n + 0"));
}

}  // namespace
}  // namespace judge::test
