#include "practice/progress.hpp"

#include "harness/toy.hpp"
#include "practice/history.hpp"

namespace judge::test {
namespace {

class ProgressFile : public testing::Test, public Toy {
protected:
    void record_pass(const Settings& settings = {}) const {
        write_mine("return n;");
        record_submission(catalogue, echo,
                          {load_solutions(catalogue, echo, path() / "mine.cpp")[0]}, settings, {});
    }
    auto latest(size_t most) const { return latest_submissions(catalogue, echo, most).entries; }

    static std::string as_utf16(std::string_view ascii) {
        std::string bytes = "\xFF\xFE";
        for (const char letter : ascii) bytes += {letter, '\0'};
        return bytes;
    }

    const Catalogue catalogue{path()};
    const Problem echo = catalogue.load("echo");
    const std::string failure = R"({"format":1,"problem":"echo","verdict":"WA"})";
};

TEST_F(ProgressFile, APassUnderALoosenedLimitOrCheckSolvesNothing) {
    record_pass({.memory_limit_mb = echo.memory_limit_mb + 1});
    record_pass({.time_limit_ms = echo.time_limit_ms + 1});
    record_pass({.sanitize = false});
    EXPECT_EQ(Progress(catalogue).status(echo), "tried");
    record_pass({.time_limit_ms = echo.time_limit_ms, .memory_limit_mb = 64});
    EXPECT_EQ(Progress(catalogue).status(echo), "solved");
}

TEST_F(ProgressFile, LosesNothingOnceSavedAsUtf16) {
    for (const auto& [appended, count] :
         {std::pair(std::string(), 2), {"\n" + failure + "\n", 3}}) {
        write("progress.jsonl", as_utf16(failure + "\r\n") + appended);
        EXPECT_EQ(latest(9).size(), count - 1);
        record_pass();
        EXPECT_EQ(latest(9).size(), count);
        EXPECT_TRUE(read("progress.jsonl").starts_with(failure));
    }
}

TEST_F(ProgressFile, NamesABrokenLineAndKeepsIt) {
    const std::string before = failure + "\r\n\r\n{\"problem\":\"ec\n[]\n";
    write("progress.jsonl", before);
    record_pass();
    const Progress progress(catalogue);
    EXPECT_TRUE(progress.is_solved(echo));
    EXPECT_THAT(progress.damage().value_or(""),
                testing::ContainsRegex("progress.jsonl:3: .*not valid JSON.*2 lines"));
    EXPECT_TRUE(read("progress.jsonl").starts_with(before));
}

TEST_F(ProgressFile, GivesOneProblemsLatestEntries) {
    write("progress.jsonl",
          failure + "\n" + failure + "\n" + R"({"problem":"3sum","verdict":"RE"})");
    record_pass();
    const auto entries = latest(2);
    ASSERT_EQ(entries.size(), 2);
    EXPECT_EQ(entries[0].verdict, "WA");
    EXPECT_EQ(entries[1].verdict, "AC");
    EXPECT_EQ(entries[1].id, 3);
}

TEST_F(ProgressFile, TakesKeysOnlyFromALinesTopLevel) {
    write("progress.jsonl",
          R"({"mine":{"verdict":"AC"},"problem":"\u0065cho","verdict":"WA","x":[true,"AC"]})"
          "\n"
          R"({"problem":"echo-two","verdict":"AC"})"
          "\n"
          R"([{"problem":"echo","verdict":"AC"}])");
    EXPECT_THAT(mapped(latest(9), &Submission::verdict), testing::ElementsAre("WA"));
    EXPECT_EQ(Progress(catalogue).status(echo), "tried");
}

TEST_F(ProgressFile, ReadsTimesWithOffsetsAndNamesOneThatItCannotRead) {
    for (const char* text : {"2026-03-01T18:20:07Z", "2026-03-01 18:20:07",
                             "2026-03-01T18:20:07.25Z", "2026-03-02T00:05:07+05:45"})
        EXPECT_EQ(moment_text(parse_moment(text).value()), "2026-03-01T18:20:07Z") << text;
    for (const char* text : {"", "01/03/2026", "2026-02-30", "2026-03-01T18:20:07 or so"})
        EXPECT_FALSE(parse_moment(text)) << text;
    write("progress.jsonl", R"({"time":"01/03/2026","problem":"echo","verdict":"AC"})");
    const Progress progress(catalogue);
    EXPECT_TRUE(progress.is_due(echo));
    EXPECT_THAT(progress.damage().value_or(""), HasSubstr("progress.jsonl:1: the time"));
}

}  // namespace
}  // namespace judge::test
