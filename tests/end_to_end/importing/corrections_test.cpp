#include "harness/test_dir.hpp"

namespace judge::test {
namespace {

const char* const fence_page =
    "<h2>9001. Fence</h2><h3>Easy</h3><hr><p>Return the height of the last post.</p>\n"
    "<pre>Input: posts = [1,2]\nOutput: 2</pre>\n<p>Constraints:</p><ul>"
    "<li>1 &lt;= posts.length &lt;= 30</li><li>1 &lt;= posts[i] &lt;= 9</li>"
    "<li>The fence looks like a stair.</li></ul>\n";

const char* const fence_keys = R"toml(signature = "int last(vector<int>& posts)"
constraints = ["1 <= posts.length <= 30", "1 <= posts[i] <= 9"]
inputs = '''
def valid(posts):
    return posts == sorted(posts)

def generate(random, size):
    return sorted(random.between(1, 9) for _ in range(min(size, 30)))
'''
cases = '''
Input: posts = [4,7,8]
Output: 8
'''
)toml";

std::string fence_solution(const std::string& result) {
    return "class Solution:\n    def last(self, posts: List[int]) -> int:\n        return " +
           result + "\n";
}

/// A copy of the judge, whose corrections the test writes.
class OwnCorrections : public testing::Test {
protected:
    OwnCorrections() {
        dir.make_workspace();
        make_folders(dir.path() / "own/bin");
        make_folders(dir.path() / "own/share/judge");
        fs::copy_file(judge_program(), dir.path() / "own/bin/judge");
        fs::create_symlink(build_root() / "share/judge/runtime",
                           dir.path() / "own/share/judge/runtime");
        dir.write("tree/9001-fence/README.md", fence_page);
        dir.write("tree/9001-fence/right.py", fence_solution("posts[-1]"));
        dir.write("tree/9001-fence/wrong.py", fence_solution("len(posts)"));
        dir.write("mine.py", fence_solution("max(posts)"));
        const json known = judge({"import", "--all", "tree"}).document()["imported"][0];
        heading = "[fence]\nnumber = 9001\ntitle = \"Fence\"\n";
        for (const auto& [key, value] : known["fingerprints"].items())
            heading += key + " = " + value.dump() + "\n";
    }

    Ran judge(const Strings& words) const {
        return dir.run(Strings{dir.path() / "own/bin/judge"} + words + Strings{"--json"});
    }
    void ship(const std::string& keys = fence_keys) const {
        dir.write("own/share/judge/corrections/9000-9099.toml", heading + keys);
    }

    TestDir dir;
    std::string heading;
};

TEST_F(OwnCorrections, OneCanRefuseAProblemThatTheJudgeCannotRun) {
    ship("signature = 'int last(vector<int>& posts)'\nrefused = 'its posts form a ring'\n");
    EXPECT_THAT(judge({"import", "--corrections"}).out, HasSubstr("its posts form a ring"));
    fs::remove_all(dir.path() / "cases/fence");
    const json refused = judge({"import", "--all", "tree"}).document()["refused"];
    ASSERT_EQ(refused.size(), 1U);
    EXPECT_EQ(refused[0]["cause"], "its posts form a ring");
}

TEST_F(OwnCorrections, AnEarlierImportTakesOneUpAndDropsAWrongReference) {
    ship();
    const Ran before = judge({"submit", "mine.py"});
    EXPECT_EQ(before.result()["verdict"], "UNSURE") << before;
    EXPECT_THAT(before.err, HasSubstr("import --corrections"));
    dir.write("cases/fence/found.txt", "Input: posts = [2,1]\nOutput: 1\n");

    const Ran taken = judge({"import", "--corrections"});
    EXPECT_EQ(taken.document()["corrected"][0]["removed"], json::array({"reference2"})) << taken;
    EXPECT_THAT(dir.read("cases/fence/found.txt"), HasSubstr("# Set aside: Input"));
    const Ran after = judge({"submit", "mine.py"});
    EXPECT_EQ(after.result()["verdict"], "AC") << after;
    EXPECT_EQ(after.err, "");
    EXPECT_EQ(judge({"import", "--corrections"}).document()["corrected"], json::array());
}

TEST_F(OwnCorrections, AWrittenCaseThatItRulesOutLeavesTheProblemAsItWas) {
    ship();
    dir.write("cases/fence/mine.txt", "Input: posts = [2,1]\nOutput: 1\n");
    const std::string toml = dir.read("cases/fence/problem.toml");
    EXPECT_THAT(judge({"import", "--corrections"}).document()["unchanged"][0]["reason"].dump(),
                HasSubstr("mine.txt:1"));
    EXPECT_EQ(dir.read("cases/fence/problem.toml"), toml);
}

TEST_F(OwnCorrections, ImportingTheTreeAgainCorrectsAndOffersItsSolutionsAgain) {
    ship();
    fs::remove(dir.path() / "cases/fence/unverified-1.py");
    fs::remove(dir.path() / "cases/fence/unverified-2.py");
    EXPECT_EQ(judge({"import", "--all", "tree"}).document()["corrected"][0]["problem"], "fence");
    const Ran ran = judge({"submit", "mine.py"});
    EXPECT_EQ(ran.result()["verdict"], "AC") << ran;
    EXPECT_THAT(ran.err, HasSubstr("is no reference: it gets WA"));
}

TEST_F(OwnCorrections, ItsGeneratorGivesWayToANarrowerLine) {
    ship();
    dir.write("cases/fence/problem.toml",
              replace_all(dir.read("cases/fence/problem.toml"), "<= 30", "<= 4"));
    ASSERT_EQ(judge({"import", "--corrections"}).document()["corrected"].size(), 1);
    const Ran ran = judge({"gen", "fence", "--runs", "50"});
    ASSERT_EQ(ran.status, 0) << ran;
    for (const json& input : ran.document()["inputs"].get<std::vector<json>>())
        EXPECT_LE(input[0].size(), 4);
}

TEST_F(OwnCorrections, WithoutOneTheInputsSkeletonIsIdleUntilItIsWritten) {
    const std::string skeleton = dir.read("cases/fence/inputs.py");
    EXPECT_THAT(skeleton, HasSubstr("looks like a stair"));
    dir.write("cases/fence/inputs.py", skeleton + "this is not Python\n");
    EXPECT_EQ(judge({"gen", "fence"}).status, 0);

    dir.write("cases/fence/inputs.py", replace_all(skeleton, "True", "posts[0] == 3"));
    const json inputs = judge({"gen", "fence"}).document()["inputs"];
    ASSERT_EQ(inputs.size(), 10);
    for (const json& input : inputs) EXPECT_EQ(input[0][0], 3);
}

TEST_F(OwnCorrections, AskingForARefusedProblemGivesTheReason) {
    dir.write("tree/9002-query/README.md", replace_all(fence_page, "9001. Fence", "9002. Query"));
    judge({"import", "--all", "tree"});
    for (const char* command : {"run", "submit", "show"}) {
        for (const char* name : {"query", "9002"}) {
            EXPECT_THAT(judge({command, name}).err,
                        HasSubstr("query was refused by 'judge import --all': it has no solution"));
        }
    }
}

}  // namespace
}  // namespace judge::test
