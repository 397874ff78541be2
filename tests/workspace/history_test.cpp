// The history keeps all that it has taken, whatever happens to the judge that writes it.

#include "practice/history.hpp"

#include <sys/resource.h>

#include <csignal>
#include <set>

#include "harness/toy.hpp"
#include "practice/difference.hpp"
#include "sandbox/child.hpp"

namespace judge::test {
namespace {

class StoredHistory : public testing::Test, public Toy {
protected:
    StoredHistory() {
        write_mine("return n;");
        result.solution = load_solutions(catalogue, echo, path() / "mine.cpp")[0];
    }

    Notes record(const std::string& source) {
        result.solution.source.text = source;
        return record_submission(catalogue, echo, result, {}, {});
    }

    /// Records "NAME 0", "NAME 1" and so on in a process of its own.
    std::function<int()> writer(const std::string& name, int count) {
        return [=, this] {
            for (int number = 0; number < count; ++number)
                record(fmt::format("{} {}", name, number));
            return 0;
        };
    }

    /// Expects every line and every record to be whole.
    Strings sources() const {
        Strings all;
        const auto damage = for_each_submission(catalogue, "echo", [&](const Submission& entry) {
            all.push_back(read_record(catalogue, echo, entry).source);
        });
        EXPECT_EQ(damage.value_or(""), "");
        return all;
    }

    fs::path record_file(size_t id) const {
        return ".history/echo/" + find_submission(catalogue, echo, id).record + ".json";
    }

    const Catalogue catalogue{path()};
    const Problem echo = catalogue.load("echo");
    Result result;
};

TEST_F(StoredHistory, TwoWritersLoseNothing) {
    ForkedTask one(writer("one", 40), false);
    ForkedTask same(writer("one", 40), false);
    ForkedTask other(writer("other", 40), false);
    EXPECT_EQ(one.wait() + same.wait() + other.wait(), 0);
    const Strings all = sources();
    EXPECT_EQ(all.size(), 120);
    EXPECT_EQ(std::set(all.begin(), all.end()).size(), 80);
    EXPECT_EQ(list_folder(path() / ".history/echo").size(), 80);
}

TEST_F(StoredHistory, AKilledWriterLeavesOnlyWholeSubmissions) {
    Strings before;
    for (int round = 0; round < 8; ++round) {
        ForkedTask task(writer(std::to_string(round), INT32_MAX), false);
        ASSERT_TRUE(eventually([&] { return sources().size() > before.size(); }));
        kill(task.pid(), SIGKILL);
        EXPECT_EQ(task.wait(), 128 + SIGKILL);
        const Strings after = sources();
        EXPECT_EQ(Strings(after.begin(), after.begin() + before.size()), before);
        before = after;
    }
    record("last");
    EXPECT_EQ(sources().back(), "last");
}

TEST_F(StoredHistory, ALineThatFitsOnlyInPartIsTakenBack) {
    record("first");
    const std::string before = read("progress.jsonl");
    ForkedTask task(
        [&] {
            const rlimit room{before.size() + 20, before.size() + 20};
            if (signal(SIGXFSZ, SIG_IGN) == SIG_ERR || setrlimit(RLIMIT_FSIZE, &room) != 0)
                return 2;
            return contains(error_of([&] { record("second"); }), "progress.jsonl") ? 0 : 1;
        },
        false);
    EXPECT_EQ(task.wait(), 0);
    EXPECT_EQ(read("progress.jsonl"), before);
    record("third");
    EXPECT_EQ(sources(), (Strings{"first", "third"}));
}

TEST_F(StoredHistory, ARecordThatCannotBeReadNamesItsCauseAndIsMendedByTheSameCode) {
    record("text");
    const auto error = [&] { return error_of([&] { sources(); }); };
    write(record_file(1), R"({"format":2,"source":"text"})");
    EXPECT_THAT(error(), HasSubstr("a later release"));
    write(record_file(1), R"({"format":1,"sou)");
    EXPECT_THAT(error(), HasSubstr(".json is damaged"));
    record("text");
    EXPECT_EQ(sources(), (Strings{"text", "text"}));
    write("progress.jsonl", R"({"problem":"echo","verdict":"AC","record":"../../other"})");
    EXPECT_THAT(error(), HasSubstr("names no file"));
}

TEST(Difference, GivesTheChangedLinesAndIgnoresTheLastLineEnd) {
    EXPECT_EQ(difference("a\nb\nc\n", "a\n@@\nc"), "@@ -1,3 +1,3 @@\n a\n-b\n+@@\n c\n");
    EXPECT_EQ(difference("a\nb", "a\nb\n"), "");
}

}  // namespace
}  // namespace judge::test
