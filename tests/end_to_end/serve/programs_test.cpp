// Problems on standard input: on the page, and from a browser's extension.

#include <httplib.h>

#include "end_to_end/serve/page.hpp"

namespace judge::test {
namespace {

TEST_F(Page, AProgramIsSubmittedAndTracedOnTypedText) {
    write("solutions/stdin-can-i-win/mine.py", "largest, goal = input().split()\nprint('No')\n");
    tab->open(server->address() + "#/problem/stdin-can-i-win");
    tab->await(".CodeMirror", "largest");
    tab->click(".tools button", "Submit");
    tab->await(".report", "Yes");
    tab->click(".own-input input");
    tab->fill(".own-input textarea", "7\n12");
    tab->click(".tools button", "Trace");
    tab->await(".trace", "7 12");
}

class Listener : public testing::Test, public TestDir {
protected:
    Listener() {
        make_workspace();
        program.emplace(Strings{judge_program(), "listen", "--port", "0", "--json"}, path());
        EXPECT_TRUE(eventually([&] { return contains(program->output(), "\n"); }));
        port = json::parse(program->output())["port"];
    }

    int post(const httplib::Headers& headers = {}, const char* type = "application/json") const {
        return httplib::Client("127.0.0.1", port).Post("/", headers, message.dump(), type)->status;
    }

    json message = {{"name", "C. ../Twice"},
                    {"timeLimit", 1500},
                    {"tests", {{{"input", "4\n"}, {"output", "8\n"}}}}};
    std::optional<ChildProgram> program;
    int port = 0;
};

TEST_F(Listener, MakesAProblemOfTheSamples) {
    ASSERT_EQ(post({{"Origin", "moz-extension://a"}}), 200);
    EXPECT_THAT(read("cases/twice/problem.toml"), HasSubstr("time_limit_ms = 1500"));
    write("twice.py", "print(2 * int(input()))\n");
    EXPECT_EQ(judge({"run", "twice.py", "--json"}).result()["verdict"], "AC");
    message["timeLimit"] = 1;
    EXPECT_EQ(post(), 400);
    EXPECT_THAT(read("cases/twice/problem.toml"), HasSubstr("time_limit_ms = 1500"));
}

TEST_F(Listener, TakesNothingFromAPageNorWhatItCannotJudge) {
    EXPECT_EQ(post({{"Origin", "https://example.com"}}), 403);
    EXPECT_EQ(post({{"Origin", "null"}}), 403);
    EXPECT_EQ(post({{"Host", "example.com"}}), 403);
    EXPECT_EQ(post({}, "text/plain"), 403);
    message["interactive"] = true;
    EXPECT_EQ(post(), 400);
    message = json::array();
    EXPECT_EQ(post(), 400);
    EXPECT_TRUE(list_folder(path() / "cases").empty());
}

}  // namespace
}  // namespace judge::test
