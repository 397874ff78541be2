// What the server refuses. Every request goes to a server that the test has started.

#include <httplib.h>

#include "end_to_end/serve/served.hpp"
#include "harness/toy.hpp"

namespace judge::test {
namespace {

class ServeGuards : public testing::Test, public Toy {
protected:
    ServeGuards() {
        write("solutions/echo/mine.py", "first");
        client.set_read_timeout(120);
    }

    httplib::Response get(const std::string& path, const httplib::Headers& headers = {}) {
        return client.Get(server.root() + path, headers).value();
    }

    httplib::Response post(const std::string& path, const json& body,
                           const httplib::Headers& headers = {}) {
        return client.Post(server.root() + path, headers, body.dump(), "application/json").value();
    }

    json opened(const std::string& problem, const std::string& name) {
        return json::parse(get("api/file?problem=" + problem + "&name=" + name).body);
    }

    httplib::Response save(const std::string& problem, const std::string& name, const json& version,
                           const httplib::Headers& headers = {}) {
        return post("api/file",
                    {{"problem", problem}, {"name", name}, {"text", "new"}, {"version", version}},
                    headers);
    }

    Served server{*this};
    httplib::Client client{"127.0.0.1", server.port()};
};

TEST_F(ServeGuards, ItListensOnLoopbackOnly) {
    const std::string sockets = read_file("/proc/net/tcp");
    EXPECT_THAT(sockets,
                HasSubstr(fmt::format(" 0100007F:{:04X} 00000000:0000 0A", server.port())));
    EXPECT_THAT(sockets, Not(HasSubstr(fmt::format(" 00000000:{:04X} ", server.port()))));
}

TEST_F(ServeGuards, EveryPathNeedsTheToken) {
    const httplib::Response page = get("");
    EXPECT_EQ(page.status, 200);
    EXPECT_THAT(page.get_header_value("Content-Security-Policy"),
                testing::AllOf(HasSubstr("default-src 'none'"), Not(HasSubstr("unsafe"))));
    std::string near = server.root();
    near[32] ^= 1;
    for (const std::string& path :
         Strings{"/", "/main.js", "/api/workspace", near, Served(*this).root()})
        EXPECT_EQ(client.Get(path)->status, 403) << path;
}

TEST_F(ServeGuards, OtherHostsAndOriginsAreRefused) {
    const json version = opened("echo", "mine.py")["version"];
    const std::string port = std::to_string(server.port());
    for (const auto& [name, value] :
         {std::pair<std::string, std::string>("Host", "other.invalid:" + port),
          {"Host", "127.0.0.1:1"},
          {"Origin", "http://other.invalid"},
          {"Origin", "http://127.0.0.1:1"},
          {"Origin", "null"}}) {
        EXPECT_EQ(get("", {{name, value}}).status, 403) << value;
        EXPECT_EQ(save("echo", "mine.py", version, {{name, value}}).status, 403) << value;
    }
    EXPECT_EQ(read("solutions/echo/mine.py"), "first");
    EXPECT_EQ(save("echo", "mine.py", version, {{"Origin", "http://127.0.0.1:" + port}}).status,
              200);
}

TEST_F(ServeGuards, RequestsHaveLimits) {
    EXPECT_EQ(post("api/file", {{"text", std::string(5 << 20, 'x')}}).status, 413);
    EXPECT_EQ(post("api/file", json::object(), {{"Content-Encoding", "gzip"}}).status, 411);
    const std::string deep = std::string(200'000, '[') + std::string(200'000, ']');
    EXPECT_THAT(client.Post(server.root() + "api/file", deep, "application/json")->body,
                HasSubstr("nested"));
    EXPECT_EQ(get(std::string(7000, 'x')).status, 404);
    EXPECT_EQ(get("").status, 200);
}

TEST_F(ServeGuards, NoPathLeavesTheWorkspace) {
    const TestDir outside;
    const fs::path secret = outside.write("secret.py", "kept");
    fs::create_symlink(secret, path() / "solutions/echo/link.py");
    fs::create_symlink(outside.path() / "absent.py", path() / "solutions/echo/dangling.py");
    fs::create_directory_symlink(outside.path(), path() / "solutions/two-sum");
    const std::string up = "../../../" + outside.path().filename().string();
    for (const auto& [problem, name] : {std::pair<std::string, std::string>("echo", secret),
                                        {"echo", up + "/secret.py"},
                                        {up, "secret.py"},
                                        {"echo", "link.py"},
                                        {"echo", "dangling.py"},
                                        {"two-sum", "secret.py"},
                                        {"two-sum", "other.py"},
                                        {"echo", "notes.sh"}}) {
        EXPECT_GE(get("api/file?problem=" + problem + "&name=" + name).status, 400) << name;
        EXPECT_GE(save(problem, name, "").status, 400) << name;
        const json command{{"command", "run"}, {"problem", problem}, {"variants", {name}}};
        EXPECT_GE(post("api/command", command).status, 400) << name;
    }
    EXPECT_GE(post("api/command",
                   {{"command", "new"}, {"problem", "two-sum"}, {"name", "a"}, {"language", "cpp"}})
                  .status,
              400);
    EXPECT_EQ(get("../../../bin/judge").status, 404);
    EXPECT_EQ(list_folder(outside.path()).size(), 1);
    EXPECT_EQ(outside.read("secret.py"), "kept");
}

TEST_F(ServeGuards, OnlyTheUsersOwnFilesAreRenamedDeletedOrGivenRules) {
    for (const auto& [problem, name] :
         {std::pair("echo", "plain.cpp"), {"echo", "absent.py"}, {"two-sum", "hash_map.cpp"}}) {
        const json request{{"problem", problem}, {"name", name}, {"wanted", "other"}};
        EXPECT_EQ(post("api/rename", request).status, 403) << name;
        EXPECT_EQ(post("api/delete", request).status, 403) << name;
    }
    EXPECT_EQ(get("api/rules?problem=two-sum").status, 403);
    json rules = json::parse(get("api/rules?problem=echo").body);
    rules.update({{"problem", "echo"}, {"hooks", {{"../other.py", "text"}}}});
    EXPECT_THAT(post("api/rules", rules).body, HasSubstr("no hook"));
}

TEST_F(ServeGuards, OnlyAKeptTextCanBeDiscarded) {
    write(".serve/kept/echo/kept.json", "{}");
    EXPECT_EQ(post("api/discard", {{"problem", "echo"}, {"id", "../../ports"}}).status, 400);
    EXPECT_TRUE(fs::exists(path() / ".serve/ports.json"));
}

TEST_F(ServeGuards, ThePageGivesValuesAndNeverFlags) {
    EXPECT_THAT(post("api/command", {{"command", "init"}}).body, HasSubstr("no command 'init'"));
    const json command{
        {"command", "new"}, {"problem", "echo"}, {"name", "--help"}, {"language", "cpp"}};
    EXPECT_THAT(post("api/command", command).body, HasSubstr("cannot name a variant"));
}

TEST_F(ServeGuards, OnlyTheVersionThatWasReadIsReplaced) {
    const json version = opened("echo", "mine.py")["version"];
    write("solutions/echo/mine.py", "second");
    EXPECT_EQ(save("echo", "mine.py", version).status, 409);
    EXPECT_EQ(save("echo", "mine.py", "").status, 409);
    EXPECT_EQ(read("solutions/echo/mine.py"), "second");
}

TEST_F(ServeGuards, BuiltInVariantsReferencesAndOtherEncodingsAreNeverWritten) {
    write("solutions/echo/gbk.py", "# \xC4\xE3\xBA\xC3\n");
    for (const auto& [problem, name] :
         {std::pair("can-i-win", "map_memo.cpp"), {"echo", "plain.cpp"}, {"echo", "gbk.py"}}) {
        const json file = opened(problem, name);
        ASSERT_NE(file["locked"], "");
        EXPECT_EQ(save(problem, name, file["version"]).status, 403);
        EXPECT_EQ(opened(problem, name), file);
    }
}

TEST_F(ServeGuards, ABusyPortOrNoWorkspaceNamesTheNextStep) {
    const Ran busy = judge({"serve", "--no-open", "--port", std::to_string(server.port())});
    EXPECT_EQ(busy.status, 2);
    EXPECT_THAT(busy.err, testing::AllOf(HasSubstr("in use"), HasSubstr("--port 0")));
    const Ran lost = TestDir().judge({"serve", "--no-open", "--port", "0"});
    EXPECT_EQ(lost.status, 2);
    EXPECT_THAT(lost.err, HasSubstr("init"));
}

}  // namespace
}  // namespace judge::test
