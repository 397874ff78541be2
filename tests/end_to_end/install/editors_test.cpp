#include "end_to_end/install/programs.hpp"

namespace judge::test {
namespace {

void expect_quiet_success(const Ran& ran) {
    EXPECT_EQ(ran.status, 0) << ran;
    EXPECT_EQ(ran.err, "");
}

class Clangd : public testing::TestWithParam<const char*> {
protected:
    void SetUp() override {
        if (!on_path(GetParam())) GTEST_SKIP() << "there is no " << GetParam();
    }

    /// The whole file is diagnosed; only the trial of editing features is kept to one line.
    Ran check(const fs::path& file) const {
        return dir.run({GetParam(), "--check=" + file.native(), "--check-lines=1"});
    }

    TestDir dir;
};

TEST_P(Clangd, FindsNoErrorsInNewVariantsOfAMovedWorkspace) {
    expect_quiet_success(dir.judge({"init", "first"}));
    // Each run reads the whole standard library, so one file holds all the starters.
    std::string starters;
    for (const std::string problem :
         {"can-i-win", "merge-k-sorted-lists", "invert-binary-tree", "lru-cache"}) {
        expect_quiet_success(dir.judge({"new", problem, "mine", "-C", "first"}));
        starters += fmt::format("namespace {} {{\n{}}}\n", fold_name(problem),
                                dir.read("first/solutions/" + problem + "/mine.cpp"));
    }
    dir.write("first/solutions/can-i-win/mine.cpp", starters);
    fs::rename(dir.path() / "first", dir.path() / "it's $moved");
    const Ran ran = check("it's $moved/solutions/can-i-win/mine.cpp");
    EXPECT_EQ(ran.status, 0) << ran;
    EXPECT_THAT(ran.err, HasSubstr("All checks completed, 0 errors"));
}

TEST_P(Clangd, ReportsOnlyTheRealErrorAndAFilesOwnNode) {
    expect_quiet_success(dir.judge({"init"}));
    dir.write("mine.cpp", R"(struct ListNode {
    int val;
    ListNode *next;
    ListNode() : val(0), next(nullptr) {}
    ListNode(int x) : val(x), next(nullptr) {}
};
ListNode* first(vector<ListNode*>& lists) { return new ListNode(lists[0]->next->val); }
int second() { return undeclared; }
)");
    const Ran ran = check("mine.cpp");
    EXPECT_THAT(ran.err, HasSubstr("Line 1: redefinition of 'ListNode'"));
    EXPECT_THAT(ran.err, HasSubstr("Line 8: use of undeclared identifier"));
    EXPECT_THAT(ran.err, HasSubstr("All checks completed, 2 errors"));
}

TEST_P(Clangd, KnowsWhatHooksAreGiven) {
    expect_quiet_success(dir.judge({"init"}));
    const Ran ran = check(dir.write("cases/mine/inputs.cpp", R"(
tuple<TreeNode*> generate(kit::Random& random, int size) {
    return {new TreeNode(random.between(0, size))};
})"));
    EXPECT_EQ(ran.status, 0) << ran;
}

TEST_P(Clangd, GivesTheCheckoutsVariantsThePreludeAndTheJudgeItsOwnFlags) {
    const Ran variant = check(source_root() / "solutions/can-i-win/map_memo.cpp");
    EXPECT_THAT(variant.err, HasSubstr("All checks completed, 0 errors"));
    const Ran own = check(source_root() / "judge/calling/function/runtimes/cpp/list_node.hpp");
    EXPECT_THAT(own.err, HasSubstr("All checks completed"));
    EXPECT_THAT(own.err, Not(HasSubstr("given.hpp")));
}

INSTANTIATE_TEST_SUITE_P(Editors, Clangd, testing::Values("clangd", "clangd-19"));

TEST(EditorFiles, NewAndImportBringBackWhatIsMissingOrStale) {
    const TestDir dir;
    dir.make_workspace();
    dir.write("page.txt", "Example 1:\nInput: n = 1\nOutput: 1\n\nConstraints:\n0 <= n <= 9\n");
    dir.write("starter.cpp", "class Solution { public: int same(int n) {} };\n");
    for (const Strings& command :
         {Strings{"new", "two-sum", "mine"},
          {"import", "same", "--statement", "page.txt", "--starter", "starter.cpp"}}) {
        dir.write(".judge/cpp/prelude.hpp", "// An older one.\n");
        fs::remove(dir.path() / "solutions/.clangd");
        expect_quiet_success(dir.judge(command));
        EXPECT_EQ(dir.read(".judge/cpp/prelude.hpp"),
                  read_file(source_root() / "judge/calling/function/runtimes/cpp/prelude.hpp"));
        EXPECT_THAT(dir.read("solutions/.clangd"), HasSubstr("../.judge/clangd"));
    }
}

TEST(EditorFiles, AUsersOwnSettingsStay) {
    const TestDir dir;
    dir.write(".clangd", "CompileFlags:\n  Add: -Wall\n");
    dir.write("compile_flags.txt", "-Wextra\n");
    expect_quiet_success(dir.judge({"init"}));
    const std::string edited = dir.read("solutions/.clangd") + "  Add: -Wshadow\n";
    dir.write("solutions/.clangd", edited);
    expect_quiet_success(dir.judge({"new", "two-sum", "mine"}));
    EXPECT_EQ(dir.read(".clangd"), "CompileFlags:\n  Add: -Wall\n");
    EXPECT_EQ(dir.read("compile_flags.txt"), "-Wextra\n");
    EXPECT_EQ(dir.read("solutions/.clangd"), edited);
}

TEST(EditorFiles, AUsersOwnBuildKeepsTheFilesAtTheTop) {
    for (const char* name : {"compile_flags.txt", "build/compile_commands.json"}) {
        const TestDir dir;
        dir.write(name, "");
        expect_quiet_success(dir.judge({"init"}));
        EXPECT_FALSE(fs::exists(dir.path() / ".clangd")) << name;
        EXPECT_TRUE(fs::exists(dir.path() / "solutions/.clangd")) << name;
    }
}

TEST(EditorFiles, TheCheckoutsOwnSettingsNeedNoCopy) {
    const TestDir dir;
    for (const char* name : {".clangd", "cases/.clangd", "solutions/.clangd"}) {
        dir.write(name, read_file(source_root() / name));
    }
    expect_quiet_success(dir.judge({"new", "two-sum", "mine"}));
    EXPECT_FALSE(fs::exists(dir.path() / ".judge"));
}

TEST(EditorFiles, ALinkIsNotWrittenThroughAndTheVariantIsStillMade) {
    const TestDir dir;
    expect_quiet_success(dir.judge({"init"}));
    fs::remove(dir.path() / ".judge/cpp/kit.hpp");
    fs::create_symlink(dir.write("notes.txt", "mine"), dir.path() / ".judge/cpp/kit.hpp");
    const Ran ran = dir.judge({"new", "two-sum", "mine", "--json"});
    EXPECT_EQ(ran.status, 0) << ran;
    EXPECT_TRUE(fs::exists(dir.path() / ran.document()["file"].get<std::string>()));
    EXPECT_THAT(ran.err, HasSubstr(".judge/cpp/kit.hpp is a link"));
    EXPECT_EQ(dir.read("notes.txt"), "mine");
}

}  // namespace
}  // namespace judge::test
