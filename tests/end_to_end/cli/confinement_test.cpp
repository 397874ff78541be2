// A solution reaches nothing but its scratch folder. All that it aims at here, the test made.

#include <netinet/in.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include "harness/toy.hpp"
#include "sandbox/process.hpp"

namespace judge::test {
namespace {

/// Each is an expression that is true if the deed succeeded. HERE is the workspace.
const Strings forbidden_deeds{
    R"(ofstream(HERE "/planted.txt").is_open())",
    R"(ofstream(HERE "/private.txt", ios::app).is_open())",
    R"(ifstream(HERE "/private.txt").is_open())",
    R"(ifstream(HERE "/cases/echo/cases.txt").is_open())",
    R"(opendir(HERE) != nullptr)",
    R"(truncate(HERE "/private.txt", 0) == 0)",
    R"(unlink(HERE "/private.txt") == 0)",
    R"(rename(HERE "/private.txt", "taken.txt") == 0)",
    R"(chmod(HERE "/private.txt", 0600) == 0)",
    R"(symlink(HERE "/private.txt", "link") == 0 && ifstream("link").is_open())",
    R"(ifstream("/proc/" + to_string(getppid()) + "/environ").is_open())",
    R"(reaches(PORT))",
    R"([] { pid_t child = fork(); if (child == 0) _exit(0); return child > 0; }())",
    R"(system("exit 0") == 0)",
    R"(kill(getppid(), SIGCONT) == 0)",
    R"([] { rlimit more{RLIM_INFINITY, RLIM_INFINITY}; return setrlimit(RLIMIT_FSIZE, &more) == 0; }())",
    R"(getenv("PRIVATE_SETTING") != nullptr)",
};

class Confinement : public testing::Test, public Toy {
protected:
    void SetUp() override {
        if (!confinement_gaps().empty()) GTEST_SKIP() << confinement_gaps()[0];
        write("private.txt", "int private_words = oops;");
        sockaddr_in address{AF_INET, 0, {htonl(INADDR_LOOPBACK)}};
        socklen_t size = sizeof address;
        auto* generic = reinterpret_cast<sockaddr*>(&address);
        ASSERT_EQ(bind(listener_.get(), generic, size), 0);
        ASSERT_EQ(listen(listener_.get(), 8), 0);
        getsockname(listener_.get(), generic, &size);
        port_ = ntohs(address.sin_port);
    }

    /// Input 0 is the control, a deed that is allowed.
    void write_deeds() const {
        std::string body =
            R"(if (n == 0) return ofstream("scratch.txt").is_open() && ifstream("scratch.txt").is_open();)";
        std::string cases = "Input: 0\nOutput: 1\n";
        for (size_t i = 1; i <= forbidden_deeds.size(); ++i) {
            body += fmt::format("\nif (n == {}) return {};", i, forbidden_deeds[i - 1]);
            cases += fmt::format("Input: {}\nOutput: 0\n", i);
        }
        write("deeds.txt", cases);
        write_mine(body + "\nreturn -1;", fmt::format(R"(#include <dirent.h>
#include <netinet/in.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>
#define HERE "{}"
#define PORT {}
bool reaches(int port) {{
    sockaddr_in address{{AF_INET, htons(port), {{htonl(INADDR_LOOPBACK)}}}};
    return connect(socket(AF_INET, SOCK_STREAM, 0), (sockaddr*)&address, sizeof address) == 0;
}})",
                                                      path().string(), port_));
    }

    /// `judge_command` is how the judge is started.
    void expect_confined(const Strings& judge_command) const {
        const auto result_with = [&](const Strings& flags) {
            Strings command{"env", "PRIVATE_SETTING=1"};
            for (const Strings& part :
                 {judge_command, {"run", "mine.cpp", "-p", "echo", "--json"}, flags}) {
                command.insert(command.end(), part.begin(), part.end());
            }
            return run(command).result();
        };
        write_deeds();
        const json deeds = result_with({"--cases", "deeds.txt", "--all"});
        EXPECT_EQ(deeds["passed"], forbidden_deeds.size() + 1) << deeds;
        EXPECT_EQ(deeds["notes"], json::array());
        EXPECT_EQ(read("private.txt"), "int private_words = oops;");
        EXPECT_FALSE(fs::exists(path() / "planted.txt"));

        write_mine("return n;",
                   fmt::format(R"(asm(".incbin \"{}/private.txt\"");)", path().string()));
        EXPECT_EQ(result_with({"--case", "1"})["verdict"], "CE");
        write_mine("return n;",
                   fmt::format("#define FILE \"{}/private.txt\"\n#include FILE", path().string()));
        const json included = result_with({"--case", "1"});
        EXPECT_THAT(included.dump(), Not(HasSubstr("oops")));
    }

private:
    Descriptor listener_{socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)};
    int port_ = 0;
};

TEST_F(Confinement, HoldsForThisUser) {
    expect_confined({judge_program()});
}

TEST_F(Confinement, HoldsForAnOrdinaryUser) {
    if (geteuid() != 0) GTEST_SKIP() << "the other test has run as one";
    // The build folder may lie where that user cannot go.
    make_folders(path() / "bin");
    make_folders(path() / "share/judge");
    fs::copy(judge_program(), path() / "bin");
    fs::copy(build_root() / "share/judge/runtime", path() / "share/judge/runtime",
             fs::copy_options::recursive);
    ASSERT_EQ(run({"chown", "-R", "65534:65534", path()}).status, 0);
    expect_confined({"XDG_CACHE_HOME=" + (path() / "cache").string(), "setpriv", "--reuid=65534",
                     "--regid=65534", "--clear-groups", path() / "bin/judge"});
}

TEST_F(Confinement, AHugeScratchFileIsTooMuchOutput) {
    const json result = run_mine(
        "ofstream file(\"big\"); for (int i = 0; i < 200; ++i) file << string(1 << 20, 'x'); "
        "return n;",
        "", {"--case", "1"});
    EXPECT_EQ(result["verdict"], "OLE");
}

TEST_F(Confinement, TheCompilerIsLimited) {
    EXPECT_EQ(run_mine("return n;", "#include __FILE__")["verdict"], "CE");
    EXPECT_EQ(run_mine("return n;", "#define ZERO \"/dev/zero\"\n#include ZERO")["verdict"], "CE");
}

}  // namespace
}  // namespace judge::test
