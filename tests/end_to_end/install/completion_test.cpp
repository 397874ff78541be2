#include "end_to_end/install/programs.hpp"

namespace judge::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::IsSupersetOf;

/// The commands that `judge --help` lists.
Strings listed_commands() {
    const std::string help = TestDir().judge({"--help"}).out;
    Strings names;
    bool is_in_list = false;
    for (const std::string& line : lines_in(help)) {
        if (line[0] != ' ') is_in_list = lower(line) == "subcommands:";
        if (is_in_list && line.starts_with("  ") && line[2] != ' ') {
            names.emplace_back(split(trim(line), ' ')[0]);
        }
    }
    return names;
}

class Completion : public testing::Test {
protected:
    /// Types `keys` at an interactive bash, and returns the words of the line that results.
    Strings after(const std::string& keys) const {
        const TestDir setup;
        setup.write("rc", "source \"$script\"\nunset HISTFILE\n");
        const Ran ran = dir.run(
            {"setsid", "-w", "env", path_starting_with(judge_program().parent_path()), "TERM=dumb",
             "INPUTRC=/dev/null", "LC_ALL=C.UTF-8", "HOME=" + dir.path().native(),
             "script=" + (source_root() / "judge/cli/judge.bash").native(), "bash", "--rcfile",
             setup.path() / "rc", "-i"},
            keys + "\001printf 'word:%s\\n' \n");
        Strings words;
        for (const std::string& line : lines_in(ran.out)) {
            if (line.starts_with("word:")) words.push_back(line.substr(5));
        }
        if (words.empty()) fail("bash ran nothing: {}", ran.err);
        return words;
    }

    std::string last_after(const std::string& keys) const { return after(keys).back(); }

    /// All that bash offers for the last word of `line`.
    Strings offers(const std::string& line) const {
        Strings words = after(line + "\033*");
        words.erase(words.begin(), words.begin() + std::ssize(split(line, ' ')) - 1);
        return words;
    }

    TestDir dir;
};

TEST(Help, EveryCommandHasAnExampleOfItself) {
    const Strings commands = listed_commands();
    ASSERT_THAT(commands, IsSupersetOf({"run", "fuzz", "new", "import", "init", "doctor"}));
    for (const std::string& command : commands) {
        const Ran ran = TestDir().judge({command, "--help"});
        EXPECT_EQ(ran.status, 0) << ran;
        EXPECT_THAT(ran.out, testing::ContainsRegex("Examples?:\\s+judge " + command + "\\b"));
    }
}

TEST(Help, TheCommandBehindCompletionIsNeverMentioned) {
    EXPECT_THAT(listed_commands(), Not(Contains("complete")));
    EXPECT_THAT(TestDir().judge({"complet"}).err, Not(HasSubstr("complete")));
}

TEST_F(Completion, OffersTheCommandsOfTheHelp) {
    EXPECT_THAT(offers("judge "), testing::UnorderedElementsAreArray(listed_commands()));
    EXPECT_THAT(after("judge --json fu\tx"), ElementsAre("judge", "--json", "fuzz", "x"));
}

TEST_F(Completion, OffersEachCommandsOwnFlagsAndTheirValues) {
    EXPECT_THAT(offers("judge fuzz -"), IsSupersetOf({"--seed", "--help", "-C", "-p"}));
    EXPECT_THAT(offers("judge run -"), Not(Contains("--seed")));
    EXPECT_EQ(last_after("judge new two-sum a --lang p\t"), "python");
    EXPECT_EQ(last_after("judge new two-sum a --lang=j\t"), "--lang=java");
    EXPECT_EQ(last_after("judge new 464 a --from map\t"), "map_memo");
    EXPECT_EQ(last_after("judge run --all -j 2 -p can-i\t"), "can-i-win");
    EXPECT_THAT(offers("judge fuzz --seed "), IsEmpty());
    EXPECT_THAT(offers("judge new can-i-win "), IsEmpty());
    EXPECT_THAT(offers("judge show can-i-win "), IsEmpty());
}

TEST_F(Completion, OffersProblemsThenTheirVariants) {
    EXPECT_THAT(after("judge show can-i\tx"), ElementsAre("judge", "show", "can-i-win", "x"));
    EXPECT_EQ(last_after("judge show lintcode-98\t"), "lintcode-985");
    EXPECT_EQ(last_after("judge run can-i\t/gre\t"), "can-i-win/greedy");
    EXPECT_EQ(last_after("judge run two-sum 464/gre\t"), "464/greedy");
    EXPECT_EQ(last_after("judge run can-i-win/greedy.\t"), "can-i-win/greedy.cpp");
    EXPECT_EQ(last_after("judge run -p 464 gre\t"), "greedy");
    EXPECT_THAT(after("judge run can-i --all\033b\002\002\002\t"),
                ElementsAre("judge", "run", "can-i-win", "--all"));
}

TEST_F(Completion, FollowsTheWorkspaceThatIsNamed) {
    dir.write("my work/cases/zebra/problem.toml", "not = [toml");
    dir.write("my work/solutions/two-sum/zz.cpp", "");
    dir.write("my work/solutions/two-sum/zz.py", "");
    EXPECT_EQ(last_after("judge show ze\t"), "ze");
    for (const std::string start :
         {"judge -C 'my work' show", R"(judge run -C ~/my\ work)", R"(judge check -C"my work")"}) {
        EXPECT_EQ(last_after(start + " ze\t"), "zebra") << start;
    }
    EXPECT_EQ(last_after("judge -C my\t run two-sum/z\tp\t"), "two-sum/zz.py");
    EXPECT_EQ(last_after("judge -C nowhere run two\t"), "two");
}

TEST_F(Completion, OffersThePathsThatFit) {
    for (const char* name : {"x/a.cpp", "x/b.txt", "x/deep/c.py", "x/.hidden.cpp"}) {
        dir.write(name, "");
    }
    EXPECT_THAT(offers("judge run x/"), ElementsAre("x/a.cpp", "x/deep/"));
    EXPECT_THAT(offers("judge run --cases x/"), ElementsAre("x/a.cpp", "x/b.txt", "x/deep/"));
    EXPECT_THAT(offers("judge init x/"), ElementsAre("x/deep/"));
    EXPECT_EQ(last_after("judge run ~/x/d\t\t"), dir.path() / "x/deep/c.py");
    EXPECT_EQ(last_after("judge show 464 < x/b\t"),
              "464");  // Bash runs it only if the file exists.
}

TEST_F(Completion, OddNamesStayText) {
    dir.make_workspace();
    const std::string odd = "q $(touch ran) `touch ran` 'a' \"b\" !! \\ * ~ é=:@;&|<>{c,d}#z";
    dir.write(odd + ".cpp", "");
    dir.write("solutions/two-sum/" + odd + ".cpp", "");
    dir.write("quiet\n\033[2J.cpp", "");
    for (const std::string start : {"", "'", "\""}) {
        EXPECT_EQ(last_after("judge run " + start + "q\t"), odd + ".cpp") << start;
        EXPECT_EQ(last_after("judge run " + start + "two-sum/q\t"), "two-sum/" + odd) << start;
    }
    EXPECT_FALSE(fs::exists(dir.path() / "ran"));
}

TEST_F(Completion, GoesOnAfterWhatNamesHaveInCommon) {
    for (const char* name : {"x one.cpp", "x$two.cpp", "yé:a.cpp"}) dir.write(name, "");
    EXPECT_EQ(last_after("judge run x\t\t \t"), "x one.cpp");
    EXPECT_EQ(last_after("judge run yé:\t"), "yé:a.cpp");
}

TEST_F(Completion, AsksWhatKitBuiltAndNeverRunsKit) {
    write_program(dir, "kit", "touch ran");
    EXPECT_EQ(last_after("./kit fu\t"), "fu");
    make_folders(dir.path() / "build/bin");
    fs::create_symlink(judge_program(), dir.path() / "build/bin/judge");
    EXPECT_THAT(after("./kit fu\tcan-i\t"), ElementsAre("./kit", "fuzz", "can-i-win"));
    EXPECT_EQ(last_after("~/kit show can-i\t"), "can-i-win");
    EXPECT_EQ(last_after("./kit te\t"), "test");
    EXPECT_FALSE(fs::exists(dir.path() / "ran"));
}

}  // namespace
}  // namespace judge::test
