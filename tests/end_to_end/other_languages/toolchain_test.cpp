#include "calling/language.hpp"
#include "end_to_end/other_languages/one_problem.hpp"
#include "problem/catalogue.hpp"

namespace judge::test {
namespace {

class HostedToolchain : public OneProblem {
protected:
    HostedToolchain() {
        dir.write("Mine.java", "class Solution { int addTwo(int a, int b) { return a + b; } }");
        dir.write("mine.py", "class Solution:\n    def addTwo(self, a, b): return a + b\n");
    }

    /// Judges with one environment variable set.
    Ran run_with(const std::string& setting, const Strings& files) const {
        Strings command{"env", setting, judge_program(), "run", "-p", "sample", "--json"};
        command.insert(command.end(), files.begin(), files.end());
        return dir.run(command);
    }

    /// A Python that has no packages. Returns its folder.
    fs::path bare_python(const fs::path& name) const {
        const Ran made = dir.run({"python3", "-m", "venv", "--without-pip", name});
        EXPECT_EQ(made.status, 0) << made;
        return dir.path() / name;
    }

    static void expect_skip(const json& result, const std::string& advice) {
        EXPECT_EQ(result.at("verdict"), "SKIP");
        EXPECT_EQ(result.at("passed"), 0);
        EXPECT_THAT(result.dump(), HasSubstr(advice));
    }
};

TEST_F(HostedToolchain, WithoutAJdkJavaIsSkipped) {
    const Ran ran = run_with("JAVA_HOME=" + dir.path().string(), {"Mine.java", "mine.py"});
    EXPECT_EQ(ran.status, 0) << ran;
    expect_skip(ran.result(0), "sudo apt-get install default-jdk-headless");
    EXPECT_TRUE(accepted(ran.result(1)));
}

TEST_F(HostedToolchain, WithoutPythonItIsSkippedAndNothingIsJudged) {
    for (const std::string python : {"./absent", "/bin/false"}) {
        const Ran ran = run_with("JUDGE_PYTHON=" + python, {"mine.py"});
        EXPECT_EQ(ran.status, 2) << ran;
        EXPECT_THAT(ran.out + ran.err, HasSubstr("sudo apt-get install python3"));
    }
}

TEST_F(HostedToolchain, WithoutNodeOrItsPackagesOnlyTheirUsersAreSkipped) {
    dir.write("plain.js", "var addTwo = (a, b) => a + b;");
    dir.write("lodash.js", "var addTwo = (a, b) => _.sum([a, b]);");
    dir.write("typed.ts", "function addTwo(a: number, b: number): number { return a + b; }");
    expect_skip(run_with("JUDGE_NODE=./absent", {"plain.js", "mine.py"}).result(),
                "sudo apt-get install nodejs");
    const Ran ran =
        run_with("JUDGE_NODE_PATH=" + dir.path().string(), {"plain.js", "lodash.js", "typed.ts"});
    EXPECT_TRUE(accepted(ran.result(0)));
    expect_skip(ran.result(1), "no folder of JUDGE_NODE_PATH holds lodash");
    expect_skip(ran.result(2), "no folder of JUDGE_NODE_PATH holds typescript");
}

TEST_F(HostedToolchain, AMissingPackageSkipsOnlyTheSolutionsThatUseIt) {
    const std::string solution = "class Solution:\n    def addTwo(self, a, b): return ";
    dir.write("implicit.py", solution + "sum(SortedList([a, b]))\n");
    dir.write("imported.py", "import numpy as np\n" + solution + "int(np.add(a, b))\n");
    dir.write("unused.py", "import numpy as np\n" + solution + "a + b\n");
    const Ran ran = run_with("JUDGE_PYTHON=" + (bare_python("venv") / "bin/python3").string(),
                             {"implicit.py", "imported.py", "unused.py"});
    EXPECT_EQ(ran.status, 0) << ran;
    expect_skip(ran.result(0), "-m pip install sortedcontainers");
    expect_skip(ran.result(1), "-m pip install numpy");
    EXPECT_TRUE(accepted(ran.result(2)));
}

TEST_F(HostedToolchain, APyenvShimIsFollowed) {
    bare_python("pyenv/versions/mine");
    dir.write("pyenv/version", "mine\n");
    const fs::path shim = dir.write("pyenv/shims/python3", "#!/bin/sh\nexit 1\n");
    fs::permissions(shim, fs::perms::owner_all);
    const Ran ran = dir.run({"env", "-u", "PYENV_VERSION", "JUDGE_PYTHON=" + shim.string(),
                             judge_program(), "run", "mine.py", "-p", "sample", "--json"});
    EXPECT_TRUE(accepted(ran.result()));
}

TEST_F(HostedToolchain, TheJavaRuntimeCompilesWithoutWarnings) {
    Strings command{"javac",     "-Xlint:all", "-Werror",
                    "--release", "17",         "-d",
                    "classes",   "-cp",        "/usr/share/java/asm.jar"};
    for (const char* calling : {"function", "stdio"}) {
        for (const fs::path& file :
             list_folder(source_root() / "judge/calling" / calling / "runtimes/java"))
            command.push_back(file);
    }
    const Ran ran = dir.run(command);
    EXPECT_EQ(ran.status, 0) << ran;
}

TEST_F(HostedToolchain, StartersBuildAndHaveOneAttempt) {
    const Catalogue catalogue(dir.path());
    for (const char* slug : {"lru-cache", "merge-k-sorted-lists", "group-anagrams"}) {
        const Signature signature = catalogue.load(slug).signature;
        for (const Language* language : function_languages()) {
            const Source source{"", language->calling.starter(signature)};
            const std::vector<Attempt> attempts = language->attempts(source, signature);
            ASSERT_EQ(attempts.size(), 1) << source.text;
            EXPECT_THAT(attempts[0].notes, testing::IsEmpty());
            EXPECT_NO_THROW(language->calling.build(source, attempts[0], signature, {}))
                << source.text;
        }
    }
}

}  // namespace
}  // namespace judge::test
