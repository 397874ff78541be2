// The program behind `judge serve` and `judge listen`. It stands apart so that no other command
// loads the HTTP library.
//
//   judge-serve WORKSPACE PORT JOBS [--open] [--json] [--listen]

#include <cstdio>

#include "sandbox/child.hpp"
#include "sandbox/process.hpp"
#include "serve/listener.hpp"
#include "serve/server.hpp"
#include "support/audience.hpp"

namespace judge::serve {
namespace {

void serve(const Strings& words) {
    if (words.size() < 3 || !is_numeral(words[1])) fail("start this with 'judge serve'");
    end_tools_on_interrupt("");
    fs::current_path(words[0]);
    if (contains(words, "--listen"))
        return listen_for_problems(words[0], std::stoi(words[1]), contains(words, "--json"));
    speak_to_page();
    Server server(words[0], std::stoi(words[1]), {program_folder() / "judge", "-j", words[2]});

    const std::string address = server.address();
    fmt::print("{}\n", contains(words, "--json") ? json{{"format", 1}, {"address", address}}.dump()
                                                 : address);
    std::fflush(stdout);
    const auto opener = contains(words, "--open") ? find_program("xdg-open") : std::nullopt;
    if (opener) start_detached({*opener, address});
    fmt::print(
        stderr, "{} Ctrl-C stops the server.\n",
        opener ? "Opening this address in your browser." : "Open this address in your browser.");
    server.run();
}

}  // namespace
}  // namespace judge::serve

int main(int argc, char** argv) {
    try {
        judge::serve::serve({argv + 1, argv + argc});
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "judge: %s\n", error.what());
        return 2;
    }
}
