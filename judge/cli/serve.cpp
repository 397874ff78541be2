#include "cli/command.hpp"
#include "sandbox/child.hpp"
#include "support/error.hpp"

namespace judge::cli {

namespace {

[[noreturn]] void become_server(Session& session, uint64_t port, const Strings& flags) {
    const fs::path program = program_folder() / "judge-serve";
    Strings words{program, fs::canonical(session.catalogue().require_workspace()),
                  std::to_string(port), std::to_string(session.settings.jobs)};
    if (!fs::exists(program)) {
        fail("{} is missing; install cpp-httplib (libcpp-httplib-dev) and build the judge again",
             program.string());
    }
    if (session.json) words.emplace_back("--json");
    become_program(words + flags);
}

}  // namespace

void add_serve(CLI::App& app, Session& session) {
    struct Options {
        uint64_t port = 4640;
        bool opens = true;
    };
    const auto options = std::make_shared<Options>();
    const About about{"serve", "Practise in the browser", {"serve", "serve --port 0 --no-open"}};
    CLI::App& command = add_command(app, session, about, [&session, options]() -> int {
        become_server(session, options->port, options->opens ? Strings{"--open"} : Strings());
    });
    add_number(
        command, "--port", options->port, 0, 65535,
        "Listen on this port; 0 picks a free one, if possible the last one used here (default: "
        "4640)");
    command.add_flag_callback(
        "--no-open", [options] { options->opens = false; }, "Only print the address");
}

void add_listen(CLI::App& app, Session& session) {
    const auto port = std::make_shared<uint64_t>(10043);
    const About about{
        "listen", "Take problems from the browser extension Competitive Companion", {"listen"}};
    CLI::App& command = add_command(app, session, about, [&session, port]() -> int {
        become_server(session, *port, {"--listen"});
    });
    add_number(command, "--port", *port, 0, 65535,
               "Listen on this port; 0 picks a free one (default: 10043)");
}

}  // namespace judge::cli
