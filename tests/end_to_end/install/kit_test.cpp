#include "end_to_end/install/programs.hpp"

namespace judge::test {
namespace {

/// A copy of `kit` whose PATH has a few plain tools, and stand-ins that note their calls.
class Kit : public testing::Test {
protected:
    void SetUp() override {
        make_folders(dir.path() / "tools");
        for (const char* name : {"bash", "cat", "cp", "env", "find", "flock", "grep", "mkdir", "mv",
                                 "nproc", "readlink", "rm"}) {
            fs::create_symlink(on_path(name).value(), dir.path() / "tools" / name);
        }
        dir.write("my kit/judge/main.cpp", "");
        dir.write("my kit/CMakeLists.txt", "");
        fs::copy_file(source_root() / "kit", dir.path() / "my kit/kit");
        dir.write("missing", "");
        write_program(dir, "judge", R"(printf '[%s]' "$@"; cat; exit "${status:-0}")");
        stand_in("sudo", R"(exec "$@")");
        stand_in("ctest", R"(exit "${status:-0}")");
        stand_in("apt-get", R"(echo chatter; [ "$1" = update ] || : >"$dir/missing")");
        stand_in("apt-cache",
                 R"sh([ "$2" = "$unoffered" ] || echo "  Candidate: ${version:-99.0}")sh");
        stand_in("dpkg-query", R"(! grep -qxF -- "$3" "$dir/missing" && echo ' installed')");
        stand_in("cmake", R"(echo chatter
[ "$1" != "$failing" ] || exit 1
[ "$1" = --build ] || echo "CMAKE_HOME_DIRECTORY:INTERNAL=$2" >"$4/CMakeCache.txt"
[ "$1" != --build ] || { mkdir -p "$2/bin" && cp "$dir/judge" "$2/bin/judge"; })");
    }

    void stand_in(const std::string& name, const std::string& script) const {
        write_program(dir, "tools/" + name, "echo \"" + name + " $*\" >>\"$dir/calls\"\n" + script);
    }

    /// `words` are variables, then kit and its arguments.
    Ran run(Strings words = {"my kit/kit", "list"}, std::string_view input = "") const {
        dir.write("calls", "");
        words.insert(words.begin(), {"env", "-i", "dir=" + dir.path().native(),
                                     "PATH=" + (dir.path() / "tools").native()});
        return dir.run(words, input);
    }

    /// Those of the last run.
    std::string calls() const { return dir.read("calls"); }

    bool builds() const {
        const Ran ran = run();
        EXPECT_EQ(ran.out, "[list]") << ran;
        return contains(calls(), "cmake --build");
    }

    /// Moves all of the copy a minute into the past, so that an edit is newer on any clock.
    void age() const {
        const auto then = fs::file_time_type::clock::now() - std::chrono::minutes(1);
        for (const auto& entry : fs::recursive_directory_iterator(dir.path() / "my kit")) {
            fs::last_write_time(entry, then);
        }
    }

    TestDir dir;
};

TEST_F(Kit, NamesAndInstallsOnlyTheMissingPackagesOnStandardError) {
    dir.write("missing", "libfmt-dev\nclang-19\nlibgtest-dev\n");
    const Ran ran = run();
    EXPECT_EQ(ran.status, 0) << ran;
    EXPECT_EQ(ran.out, "[list]");
    EXPECT_THAT(ran.err, HasSubstr("installing libfmt-dev clang-19\n"));
    EXPECT_THAT(calls(), testing::ContainsRegex("apt-get install [^\n]*=0 libfmt-dev clang-19\n"));
}

TEST_F(Kit, DoesWithoutClangWhereAptHasNone) {
    dir.write("missing", "libfmt-dev\nclang-19\n");
    EXPECT_EQ(run({"unoffered=clang-19", "my kit/kit", "list"}).out, "[list]");
    EXPECT_THAT(calls(), testing::ContainsRegex("apt-get install [^\n]*=0 libfmt-dev\n"));
}

TEST_F(Kit, InstallsTheRestAndNamesThePackageThatAptLacks) {
    dir.write("missing", "libfmt-dev\nlibrapidcheck-dev\nlibgumbo-dev\n");
    const Ran ran = run({"unoffered=librapidcheck-dev", "failing=-S", "my kit/kit", "list"});
    EXPECT_EQ(ran.status, 2);
    EXPECT_THAT(ran.err, HasSubstr("no package named: librapidcheck-dev\nkit: Debian 12 and"));
    EXPECT_THAT(calls(), testing::ContainsRegex("install [^\n]*=0 libfmt-dev libgumbo-dev\n"));
}

TEST_F(Kit, SaysAllThatAnOlderReleaseLacksBeforeItInstallsAnything) {
    dir.write("missing", "libfmt-dev\nlibrapidcheck-dev\n");
    const Ran ran =
        run({"version=4:11.2.0-1", "unoffered=librapidcheck-dev", "my kit/kit", "list"});
    EXPECT_THAT(ran.err, HasSubstr("kit: apt has only g++ 11.2, where 12.0 is needed\n"
                                   "kit: apt has only nodejs 11.2, where 18.0 is needed\n"
                                   "kit: apt has no package named: librapidcheck-dev\n"));
    EXPECT_LT(ran.err.find("no package named"), ran.err.find("installing libfmt-dev"));
}

TEST_F(Kit, InstallsEveryLanguageForAPlainCommand) {
    dir.write("missing", "default-jdk-headless\npython3\nnodejs\n");
    EXPECT_THAT(run().err, HasSubstr("installing default-jdk-headless python3 nodejs\n"));
}

TEST_F(Kit, InstallsNpmOnlyIfNodeBroughtNone) {
    dir.write("missing", "npm\n");
    EXPECT_THAT(run().err, HasSubstr(" npm\n"));
    stand_in("npm", "");
    dir.write("missing", "npm\n");
    run({"my kit/kit", "test"});
    EXPECT_THAT(calls(), Not(HasSubstr("apt-get")));
}

TEST_F(Kit, BuildsWithClangOnlyIfThatCanCompile) {
    stand_in("clang++-19", R"(cat >/dev/null; exit "${broken:-0}")");
    EXPECT_THAT(run().err, Not(HasSubstr("g++")));
    EXPECT_THAT(calls(), HasSubstr("-DCMAKE_CXX_COMPILER=clang++-19"));

    // A build folder that was configured for it starts again.
    const std::string cache = "my kit/build/CMakeCache.txt";
    dir.write(cache, dir.read(cache) + "CMAKE_CXX_COMPILER:STRING=/usr/bin/clang++-19\n");
    fs::remove(dir.path() / "my kit/build/bin/judge");
    const Ran ran = run({"broken=1", "my kit/kit", "list"});
    EXPECT_EQ(ran.out, "[list]");
    EXPECT_THAT(ran.err, HasSubstr("using g++, as clang++-19 cannot compile"));
    EXPECT_THAT(calls(), HasSubstr("-DCMAKE_CXX_COMPILER=g++"));
}

TEST_F(Kit, KeepsTheCompilerOfSolutionsFromCMake) {
    stand_in("cmake", R"(echo "CXX is ${CXX-unset}" >&2; exit 1)");
    EXPECT_THAT(run({"CXX=conda-c++", "my kit/kit", "list"}).err, HasSubstr("CXX is unset"));
}

TEST_F(Kit, LeavesAptAloneWhenNothingIsMissing) {
    EXPECT_TRUE(builds());
    EXPECT_THAT(calls(), Not(HasSubstr("apt-get")));
}

TEST_F(Kit, StartsNothingAndSaysNothingWhenFresh) {
    run();
    EXPECT_EQ(run().err, "");
    EXPECT_EQ(calls(), "");
}

TEST_F(Kit, RebuildsOnceForEachChangeToTheJudgeAndNeverForAVariant) {
    EXPECT_TRUE(builds());
    for (const char* name : {"judge/main.cpp", "judge/new.cpp", "CMakeLists.txt"}) {
        age();
        dir.write(fs::path("my kit") / name, "edited");
        EXPECT_TRUE(builds()) << name;
        EXPECT_FALSE(builds()) << name;
    }
    for (const char* name : {"judge/new.cpp", "build/bin/judge"}) {
        age();
        fs::remove(dir.path() / "my kit" / name);
        EXPECT_TRUE(builds()) << name;
    }
    age();
    dir.write("my kit/solutions/two-sum/mine.cpp", "");
    EXPECT_FALSE(builds());
}

TEST_F(Kit, NeverRunsAnOldJudgeAfterAFailedBuild) {
    run();
    age();
    dir.write("my kit/judge/main.cpp", "edited");
    const Ran ran = run({"failing=--build", "my kit/kit", "list"});
    EXPECT_EQ(ran.status, 2);
    EXPECT_EQ(ran.out, "");
    EXPECT_THAT(ran.err, HasSubstr("the build failed"));
    EXPECT_TRUE(builds());
}

TEST_F(Kit, PassesArgumentsInputAndStatusThroughEvenWhenItBuilds) {
    stand_in("apt-get", "cat >/dev/null");
    dir.write("missing", "libfmt-dev\n");
    const Ran ran = run({"status=7", "my kit/kit", "run", "", "a b", "*", "$HOME"}, "typed");
    EXPECT_EQ(ran.status, 7);
    EXPECT_EQ(ran.out, "[run][][a b][*][$HOME]typed");
}

TEST_F(Kit, FindsItsCheckoutHoweverItIsCalledAndStaysInTheCallersFolder) {
    write_program(dir, "judge", "pwd -P");
    fs::create_symlink("../my kit/kit", dir.path() / "tools/linked");
    const std::string here = fs::canonical(dir.path());
    EXPECT_EQ(run({"linked"}).out, here + "\n");
    EXPECT_THAT(calls(), HasSubstr("cmake --build " + here + "/my kit/build "));
    EXPECT_EQ(run({"env", "-C", "my kit", "bash", "kit"}).out, here + "/my kit\n");
    EXPECT_EQ(run({"env", "-C", "my kit/judge", "../kit"}).out, here + "/my kit/judge\n");
    EXPECT_EQ(calls(), "");
}

TEST_F(Kit, ConfiguresAfreshInAMovedCheckout) {
    run();
    fs::rename(dir.path() / "my kit", dir.path() / "moved");
    EXPECT_EQ(run({"moved/kit", "list"}).out, "[list]");
    EXPECT_THAT(calls(), HasSubstr("/moved/build -DJUDGE_TESTS=OFF"));
}

TEST_F(Kit, ListsTheRequirementsWhereThereIsNoApt) {
    for (const char* name : {"apt-get", "apt-cache", "dpkg-query"}) {
        fs::remove(dir.path() / "tools" / name);
    }
    const Ran lacking = run({"failing=-S", "my kit/kit", "list"});
    EXPECT_EQ(lacking.status, 2);
    EXPECT_EQ(lacking.out, "");
    EXPECT_THAT(lacking.err, testing::AllOf(HasSubstr("CMake"), HasSubstr("RapidCheck")));
    EXPECT_TRUE(builds());
}

TEST_F(Kit, TestInstallsWhatTestsNeedAndReturnsCtestsStatus) {
    dir.write("missing", "libgtest-dev\n");
    const Ran ran = run({"status=8", "my kit/kit", "test", "-R", "Some"});
    EXPECT_EQ(ran.status, 8) << ran;
    EXPECT_THAT(ran.err, HasSubstr("installing libgtest-dev"));
    EXPECT_THAT(calls(), HasSubstr("-DJUDGE_TESTS=ON"));
    EXPECT_THAT(calls(), testing::ContainsRegex("ctest [^\n]* -R Some\n"));
    EXPECT_THAT(calls(), testing::Not(HasSubstr("--label-regex")));
}

TEST_F(Kit, TestAloneRunsTheQuickTestsAndAllRunsEveryOne) {
    EXPECT_EQ(run({"my kit/kit", "test", "--all"}).status, 0);
    EXPECT_THAT(calls(), HasSubstr(" --no-tests=error\n"));
    EXPECT_EQ(run({"my kit/kit", "test"}).status, 0);
    EXPECT_THAT(calls(), HasSubstr(" --label-regex quick\n"));
}

}  // namespace
}  // namespace judge::test
