// Each folder of fixtures/ is a workspace as a release stored it: format_1 by the first, and
// format_1_later by the one that added progress.jsonl, `import --all` and more keys of
// problem.toml. They are never to be edited: a later format needs a migration that opens them.

#include "harness/test_dir.hpp"

namespace judge::test {
namespace {

std::map<fs::path, std::string> files_below(const fs::path& top) {
    std::map<fs::path, std::string> files;
    for (const auto& entry : fs::recursive_directory_iterator(top)) {
        if (entry.is_regular_file()) files[fs::relative(entry, top)] = read_file(entry);
    }
    return files;
}

TEST(EarlierReleases, TheFirstOnesWorkspaceOpensWholeAndStaysUnchanged) {
    const auto files = files_below(source_root() / "tests/end_to_end/submit/fixtures/format_1");
    const TestDir dir;
    for (const auto& [name, bytes] : files) dir.write(name, bytes);

    const Ran checked = dir.judge({"check", "9101", "both-numbers"});
    EXPECT_EQ(checked.status, 0) << checked;

    const json mistake = dir.judge({"run", "longest-rise/floor", "--json"}).result();
    EXPECT_EQ(mistake["expect"], "WA");
    EXPECT_EQ(mistake["failure"]["case"], 3);
    EXPECT_EQ(mistake["failure"]["input"], json::parse("[[-51,-50]]"));
    EXPECT_EQ(dir.judge({"submit", "longest-rise/first", "--json"}).result()["verdict"], "AC");
    EXPECT_EQ(dir.judge({"show", "both-numbers", "--json"}).document()["not_understood"],
              json::array({"The numbers are fond of each other."}));
    EXPECT_THAT(dir.judge({"list", "two-sum"}).out, HasSubstr("mine"));

    EXPECT_TRUE(fs::remove(dir.path() / "progress.jsonl"));
    EXPECT_GT(fs::remove_all(dir.path() / ".history"), 0);
    EXPECT_EQ(files_below(dir.path()), files);
}

TEST(EarlierReleases, AWorkspaceWithProgressAndTheLaterKeysOpensWhole) {
    const auto files =
        files_below(source_root() / "tests/end_to_end/submit/fixtures/format_1_later");
    const TestDir dir;
    for (const auto& [name, bytes] : files) dir.write(name, bytes);

    std::map<std::string, json> listed;
    const Ran list = dir.judge({"list", "--json"});
    EXPECT_EQ(list.err, "");
    const json problems = list.document()["problems"];
    for (const json& problem : problems) listed[problem["problem"]] = problem;
    EXPECT_EQ(listed["count-peaks"]["status"], "tried");
    EXPECT_EQ(listed["climbing-stairs"]["status"], "solved");
    EXPECT_EQ(listed["climbing-stairs"]["due_time"], "2027-01-09T13:30:46Z");
    EXPECT_EQ(dir.judge({"history", "count-peaks", "--json"}).document()["submissions"][0]["time"],
              "2027-01-02T13:30:45Z");
    EXPECT_EQ(listed["my-clone-graph"]["topic"], "Graphs");
    for (const char* slug : {"my-clone-graph", "my-linked-list-cycle", "my-group-anagrams",
                             "my-encode-and-decode-strings"}) {
        EXPECT_EQ(dir.judge({"show", slug, "--json"}).document()["hints"], 2) << slug;
        EXPECT_EQ(dir.judge({"gen", slug, "--runs", "2", "--json"}).document()["inputs"].size(), 2);
    }
    // Its saved case still counts, and its own problem still hides the built-in one.
    const json mistake = dir.judge({"run", "count-peaks/first", "--json"}).result();
    EXPECT_EQ(mistake["verdict"], "WA");
    EXPECT_EQ(mistake["failure"]["case"], 2);
    EXPECT_EQ(dir.judge({"run", "house-robber/reference", "--input", "[7,7,7]", "--json"})
                  .result()["calls"][0]["actual"],
              3);
    EXPECT_EQ(files_below(dir.path()), files);

    // The solutions that waited to be tried become references.
    dir.write("mine.py", "class Solution:\n    def total(self, n):\n        return 2 * n\n");
    EXPECT_EQ(dir.judge({"submit", "mine.py", "-p", "9202", "--json"}).result()["verdict"], "WA");
    EXPECT_EQ(dir.read("solutions/waiting-sum/reference2.py"),
              files.at("cases/waiting-sum/unverified-2.py"));
}

}  // namespace
}  // namespace judge::test
