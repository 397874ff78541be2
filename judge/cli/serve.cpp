#include "cli/command.hpp"
#include "sandbox/child.hpp"
#include "support/error.hpp"

namespace judge::cli {

void add_serve(CLI::App& app, Session& session) {
    struct Options {
        uint64_t port = 4640;
        bool opens = true;
    };
    const auto options = std::make_shared<Options>();
    const About about{"serve", "Practise in the browser", {"serve", "serve --port 0 --no-open"}};
    CLI::App& command = add_command(app, session, about, [&session, options]() -> int {
        const fs::path program = program_folder() / "judge-serve";
        Strings words{program, fs::canonical(session.catalogue().require_workspace()),
                      std::to_string(options->port), std::to_string(session.settings.jobs)};
        if (!fs::exists(program)) {
            fail(
                "{} is missing; install cpp-httplib (libcpp-httplib-dev) and build the judge again",
                program.string());
        }
        if (options->opens) words.emplace_back("--open");
        if (session.json) words.emplace_back("--json");
        become_program(words);
    });
    add_number(
        command, "--port", options->port, 0, 65535,
        "Listen on this port; 0 picks a free one, if possible the last one used here (default: "
        "4640)");
    command.add_flag_callback(
        "--no-open", [options] { options->opens = false; }, "Only print the address");
}

}  // namespace judge::cli
