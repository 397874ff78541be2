#include "sandbox/command.hpp"

#include "harness/test_dir.hpp"
#include "sandbox/process.hpp"
#include "support/time.hpp"

namespace judge::test {
namespace {

Command shell_script(const std::string& script) {
    return {.arguments = {"/bin/sh", "-c", script}};
}

}  // namespace

TEST(Tool, GivesBothStreamsAndHowItEnded) {
    const TempDir folder;
    const ToolResult passed = run_tool(shell_script("echo out; echo err >&2"), folder.path());
    EXPECT_EQ(passed.ending, ToolResult::Succeeded);
    EXPECT_EQ(passed.output, "out\nerr\n");
    EXPECT_EQ(run_tool(shell_script("exit 3"), folder.path()).ending, ToolResult::Failed);
}

TEST(Tool, IsStoppedAtItsLimits) {
    const TempDir folder;
    EXPECT_EQ(run_tool(shell_script("while :; do :; done"), folder.path(), {.cpu = 1s}).ending,
              ToolResult::OutOfTime);
    EXPECT_EQ(run_tool(shell_script("yes"), folder.path(), {.output_bytes = 1000}).ending,
              ToolResult::TooMuchOutput);
}

TEST(Tool, InheritsNoEnvironment) {
    const TempDir folder;
    Command command = shell_script("echo \"$GIVEN,$XDG_CACHE_HOME,$HOME\"");
    command.environment = {"GIVEN=1"};
    EXPECT_EQ(run_tool(command, folder.path()).output, "1,," + folder.path().string() + "\n");
}

TEST(Tool, ReadsOnlyWhatItIsGivenAndWritesOnlyInItsFolder) {
    if (!confinement_gaps().empty()) GTEST_SKIP() << confinement_gaps()[0];
    const TempDir folder;
    const TestDir other;
    const std::string file = other.write("input", "text");
    Command copy = shell_script("cat " + file + " > copy");
    EXPECT_EQ(run_tool(copy, folder.path()).ending, ToolResult::Failed);
    copy.readable = {file};
    EXPECT_EQ(run_tool(copy, folder.path()).ending, ToolResult::Succeeded);
    EXPECT_EQ(read_file(folder.path() / "copy"), "text");

    Command overwrite = shell_script("echo changed > " + file);
    overwrite.readable = {file};
    EXPECT_EQ(run_tool(overwrite, folder.path()).ending, ToolResult::Failed);
    EXPECT_EQ(other.read("input"), "text");
}

TEST(Tool, ThatCannotStartIsAnError) {
    const TempDir folder;
    const Command absent{.arguments = {folder.path() / "absent"}};
    EXPECT_THAT(error_of([&] { run_tool(absent, folder.path()); }), HasSubstr("cannot start"));
}

TEST(FindProgram, TakesOnlyExecutableFiles) {
    const TestDir dir;
    const fs::path file = dir.write("tool", "");
    EXPECT_FALSE(find_program(file));
    EXPECT_FALSE(find_program(dir.path()));
    fs::permissions(file, fs::perms::owner_exec, fs::perm_options::add);
    EXPECT_EQ(find_program(file), file);
    EXPECT_EQ(find_program("sh").value().filename(), "sh");
}

}  // namespace judge::test
