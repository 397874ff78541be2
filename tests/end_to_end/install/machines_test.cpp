// Compilers and containers that differ from Debian's.

#include <seccomp.h>
#include <sys/wait.h>
#include <unistd.h>

#include "end_to_end/install/programs.hpp"
#include "harness/toy.hpp"
#include "sandbox/process.hpp"
#include "toolchains/cpp/compiler.hpp"

namespace judge::test {
namespace {

TEST(Compiler, ThatFailsItsProbeGivesWayToTheNext) {
    const Toy toy;
    write_program(toy, "tools/bin/clang++-40", "echo no licence; exit 1");
    write_program(toy, "tools/bin/clang++-39", R"(exec g++ -nostdinc++ "$@")");
    const auto run = [&](const Strings& arguments) {
        return toy.run(Strings{"env", "-u", "CXX", path_starting_with(toy.path() / "tools/bin")} +
                       arguments);
    };
    const json result = run({judge_program(), "run", "echo", "--json"}).result();
    EXPECT_EQ(result["verdict"], "AC");
    ASSERT_GE(result["notes"].size(), 2);
    EXPECT_THAT(result["notes"][0], HasSubstr("clang++-40 does not work: no licence"));
    EXPECT_THAT(result["notes"][1], HasSubstr("clang++-39 cannot compile"));

    const Ran chosen = run({"CXX=clang++-40", judge_program(), "run", "echo"});
    EXPECT_EQ(chosen.status, 2);
    EXPECT_THAT(chosen.err, HasSubstr("clang++-40 does not work: no licence"));
}

TEST(Compiler, ReadsClangsConfigurationAndNoOtherSettings) {
    const Toy toy;
    const std::string own_settings = "mount -t tmpfs none /etc";
    if (toy.run({"unshare", "-rm", "sh", "-c", own_settings}).status != 0)
        GTEST_SKIP() << "this user cannot mount a folder";
    write_program(toy, "tools/bin/shows",
                  "cat /etc/clang/a.cfg /etc/clang19/a.cfg /etc/other; exit 1");
    const Ran ran = toy.run({"unshare", "-rm", "sh", "-c", own_settings + R"( &&
        mkdir /etc/clang /etc/clang19 && echo first >/etc/clang/a.cfg &&
        echo second >/etc/clang19/a.cfg && echo third >/etc/other &&
        CXX=tools/bin/shows "$0" run echo)",
                             judge_program()});
    EXPECT_THAT(ran.err, HasSubstr("first\nsecond\n"));
    if (confinement_gaps().empty()) EXPECT_THAT(ran.err, Not(HasSubstr("third")));
}

TEST(Compiler, WithLibrariesOfItsOwnLinksWithThem) {
    const TestDir dir;
    const auto copy_library = [&](const std::string& name, const fs::path& to) {
        const fs::path from = trim(dir.run({"g++", "-print-file-name=" + name}).out);
        return dir.write(to, read_file(from));
    };
    // As in a conda environment, the path in libc.so is not one of this machine's.
    copy_library("libc.so.6", "any-linux-gnu/sysroot/own/libc.so.6");
    const fs::path script =
        dir.write("any-linux-gnu/sysroot/usr/lib64/libc.so", "GROUP ( /own/libc.so.6 )\n");
    const fs::path library = copy_library("libstdc++.so", "lib/libstdc++.so");
    write_program(dir, "bin/c++",
                  fmt::format(R"(case $1 in
-print-file-name=libc.so) echo '{}' ;;
-print-file-name=libstdc++.so) echo '{}' ;;
*) exec g++ "$@" ;;
esac)",
                              script.native(), library.native()));
    const cpp::Compiler tools = cpp::first_working({{dir.path() / "bin/c++"}});
    const std::string root = fs::canonical(dir.path());
    EXPECT_EQ(tools.link_before.back(), "--sysroot=" + root + "/any-linux-gnu/sysroot");
    EXPECT_EQ(tools.environment, Strings{"LD_RUN_PATH=" + root + "/lib"});
}

/// The result of a script, in which $0 is the judge, where `personality` is refused as by Docker.
json result_without_personality(const TestDir& dir, const std::string& script) {
    const pid_t child = fork();
    if (child == 0) {
        const std::string program = judge_program();
        const std::string redirected = script + " --json >result.json";
        scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
        const scmp_arg_cmp changes_it{0, SCMP_CMP_NE, 0xFFFF'FFFF, 0};
        seccomp_rule_add_array(filter, SCMP_ACT_ERRNO(EPERM), SCMP_SYS(personality), 1,
                               &changes_it);
        if (seccomp_load(filter) == 0 && chdir(dir.path().c_str()) == 0)
            execlp("bash", "bash", "-c", redirected.c_str(), program.c_str(), nullptr);
        _exit(127);
    }
    waitpid(child, nullptr, 0);
    return json::parse(dir.read("result.json")).at("results").at(0);
}

TEST(Container, SanitizersWorkWhereAddressesStayRandom) {
    const Toy toy;
    toy.write_mine("vector<int> a(3); volatile int past = a.data()[n]; return n;");
    const json result = result_without_personality(toy, R"("$0" run mine.cpp -p echo)");
    EXPECT_EQ(result["verdict"], "RE");
    EXPECT_EQ(result["failure"]["input"], json{3});
    EXPECT_EQ(result["failure"]["line"], 4);
}

TEST(Container, SanitizersThatCannotStartBlameNobodyAndNameTheRefusal) {
    // AddressSanitizer reserves terabytes of addresses.
    const json result = result_without_personality(Toy(), R"(ulimit -v 60000000; "$0" run echo)");
    EXPECT_EQ(result["verdict"], "AC");
    EXPECT_THAT(result["notes"][0],
                testing::AllOf(HasSubstr("without sanitizers"), HasSubstr("'personality'")));
}

}  // namespace
}  // namespace judge::test
