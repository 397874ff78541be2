// Working through a practice list: next, hints, starters and progress.

#include "harness/test_dir.hpp"

namespace judge::test {
namespace {

class PracticeList : public testing::Test {
protected:
    PracticeList() { dir.make_workspace(); }

    json ask(Strings words) const {
        words.emplace_back("--json");
        return dir.judge(std::move(words)).document();
    }
    void submit(const std::string& answer) const {
        dir.write("solutions/contains-duplicate/mine.py",
                  "class Solution:\n def containsDuplicate(self, nums): return " + answer + "\n");
        dir.judge({"submit", "contains-duplicate/mine"});
    }
    json first_status() const {
        return ask({"list", "--set", "blind-75"})["problems"][0]["status"];
    }

    TestDir dir;
    const std::string right = "len(set(nums)) < len(nums)";
};

TEST_F(PracticeList, FiltersBySetAndTopic) {
    EXPECT_EQ(ask({"list", "--set", "neetcode-150"})["problems"].size(), 150U);
    EXPECT_EQ(ask({"list", "--set", "blind-75"})["problems"].size(), 75U);
    const json tries = ask({"list", "--set", "neetcode-150", "--topic", "tries"})["problems"];
    ASSERT_EQ(tries.size(), 3U);
    EXPECT_EQ(tries[0]["topic"], "Tries");
    EXPECT_EQ(tries[0]["difficulty"], "Medium");
    EXPECT_THAT(dir.judge({"list", "--set", "blind"}).err,
                HasSubstr("blind-75, leetcode-75, neetcode-150, top-interview-150"));
}

TEST_F(PracticeList, EachListHasItsOwnOrder) {
    for (const std::string set : {"neetcode-150", "top-interview-150", "leetcode-75"}) {
        const json problems = ask({"list", "--set", set})["problems"];
        EXPECT_EQ(problems.size(), set == "leetcode-75" ? 75U : 150U) << set;
        for (size_t place = 0; place < problems.size(); ++place)
            EXPECT_EQ(problems[place]["ranks"][set], place + 1) << set;
    }
    EXPECT_EQ(ask({"next", "--set", "top-interview-150"})["problem"], "merge-sorted-array");
    const json shared = ask({"show", "two-sum"});
    EXPECT_EQ(shared["rank"], shared["ranks"]["neetcode-150"]);
}

TEST_F(PracticeList, OnlyTheUsersOwnAcceptedWorkSolvesAProblem) {
    dir.judge({"submit", "contains-duplicate"});
    EXPECT_EQ(first_status(), "new");
    submit("False");
    EXPECT_EQ(first_status(), "tried");
    EXPECT_EQ(ask({"next"})["problem"], "contains-duplicate");
    submit(right);
    submit("(");
    EXPECT_EQ(first_status(), "solved");
    EXPECT_EQ(ask({"next"})["problem"], "valid-anagram");
    EXPECT_EQ(std::ranges::count(dir.read("progress.jsonl"), '\n'), 3);
}

TEST_F(PracticeList, ATornLineCostsNoOther) {
    dir.write("progress.jsonl",
              "[]\n{\"problem\":\"3sum\",\"verdict\":\"AC\"}\r\n{\"format\":1,\"prob");
    submit(right);
    EXPECT_EQ(ask({"next"})["solved"], 2);
}

TEST_F(PracticeList, ShowsHintsAndVariantsOnlyOnRequest) {
    const std::string second = ask({"show", "3sum", "--hint", "2"})["hint"];
    EXPECT_THAT(dir.judge({"show", "3sum"}).out, Not(HasSubstr(second)));
    EXPECT_THAT(dir.judge({"show", "3sum", "--hint"}).out, HasSubstr("Hint 1 of 2"));
    EXPECT_THAT(dir.judge({"show", "3sum", "--hint", "3"}).err, HasSubstr("from 1 to 2"));
    EXPECT_EQ(dir.judge({"show", "1/hash_map"}).out,
              read_file(source_root() / "solutions/two-sum/hash_map.cpp"));
    EXPECT_THAT(dir.judge({"show", "3sun"}).err, HasSubstr("did you mean '3sum'"));
    EXPECT_THAT(dir.judge({"show", "banana-split"}).err,
                HasSubstr("'banana-split'; see 'judge list'"));
}

TEST_F(PracticeList, ShowsAWalkthroughOnlyOnRequest) {
    const std::string text = read_file(source_root() / "cases/3sum/walkthrough.md");
    EXPECT_EQ(ask({"show", "3sum", "--walkthrough"})["walkthrough"], text);
    EXPECT_EQ(dir.judge({"show", "3sum", "--walkthrough"}).out, text);
    const std::string statement = dir.judge({"show", "3sum"}).out;
    EXPECT_THAT(statement, HasSubstr("show 3sum --walkthrough"));
    EXPECT_THAT(statement, Not(HasSubstr("The insight")));
    dir.write("cases/bare/problem.toml", "signature = 'int f(int n)'\n");
    EXPECT_EQ(ask({"show", "bare"})["has_walkthrough"], false);
    EXPECT_THAT(dir.judge({"show", "bare", "--walkthrough"}).err, HasSubstr("has no walkthrough"));
}

TEST_F(PracticeList, AStarterOfEachShapeBuildsInEachLanguage) {
    for (const std::string slug : {"3sum", "clone-graph", "min-stack", "linked-list-cycle",
                                   "serialize-and-deserialize-binary-tree"}) {
        for (const std::string name : {"mine.cpp", "mine.java", "mine.py"}) {
            dir.judge({"new", slug, name});
            EXPECT_NE(ask({"run", slug + "/" + name})["results"][0]["verdict"], "CE")
                << slug << name;
        }
    }
    EXPECT_THAT(dir.read("solutions/3sum/mine.java"),
                HasSubstr("List<List<Integer>> threeSum(int[] nums)"));
    EXPECT_THAT(dir.read("solutions/clone-graph/mine.cpp"),
                HasSubstr("//     vector<Node*> neighbors;"));
}

TEST_F(PracticeList, TheWorkspacesOwnProblemsKeepTheirNamesAndFiles) {
    dir.write("page.txt",
              "704. Seek\nSeek.\nExample 1:\nInput: nums = [1], target = 1\nOutput: 0\n");
    dir.write(
        "a.cpp",
        "class Solution { public: int search(vector<int>& nums, int target) { return 0; } };");
    const Strings paste{"--statement", "page.txt", "--starter", "a.cpp", "--replace"};
    EXPECT_EQ(dir.judge(Strings{"import", "seek", "--alias", "704"} + paste).status, 0);
    EXPECT_EQ(dir.judge(Strings{"import", "3sum"} + paste).status, 0);
    EXPECT_EQ(ask({"show", "704"})["problem"], "seek");
    fs::remove_all(dir.path() / "cases/3sum");
    EXPECT_EQ(ask({"run", "a.cpp"})["results"][0]["problem"], "seek");
    dir.write("b.py", "class Solution:\n def twoSum(self, nums, target): return []\n");
    EXPECT_EQ(ask({"run", "b.py"})["results"][0]["problem"], "two-sum");
}

}  // namespace
}  // namespace judge::test
