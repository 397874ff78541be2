#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "cli/command.hpp"
#include "engine/solutions/closable_worker.hpp"
#include "sandbox/process.hpp"
#include "support/error.hpp"

namespace judge::cli {
namespace {

/// Names the first word that nothing took, and what was probably meant.
[[noreturn]] void fail_unknown_word(CLI::App& app) {
    const std::string word = app.remaining(true).at(0);
    const CLI::App& command = app.get_subcommands().empty() ? app : *app.get_subcommands()[0];
    Strings names;
    if (word.starts_with('-')) {
        for (const CLI::Option* option : command.get_options()) {
            for (const std::string& name : option->get_lnames()) names.push_back("--" + name);
        }
        fail("unknown option '{}'{}", word, suggestion(word.substr(0, word.find('=')), names));
    }
    if (&command != &app) {
        fail("'{}' is one word too many; see '{}'", word,
             command_text({command.get_name(), "--help"}));
    }
    for (const CLI::App* known : app.get_subcommands({})) {
        if (!known->get_group().empty()) names.push_back(known->get_name());
    }
    fail("unknown command '{}'{}", word, suggestion(word, names));
}

int run_command_line(Session& session, int argc, char** argv) {
    CLI::App app("An offline judge and fuzzer for LeetCode and contest problems.", "judge");
    app.set_version_flag("--version", "judge " JUDGE_VERSION);
    app.require_subcommand(0, 1);
    add_global_options(app, session);
    for (const auto add :
         {add_submit, add_run,    add_fuzz,    add_bench,   add_serve,     add_trace,
          add_debug,  add_new,    add_import,  add_listen,  add_reference, add_settle,
          add_gen,    add_list,   add_next,    add_history, add_show,      add_check,
          add_init,   add_doctor, add_complete}) {
        add(app, session);
    }
    app.footer(
        "Example:\n  judge submit can-i-win/bit_parallel\n\n'judge COMMAND --help' says more about "
        "each.");
    try {
        Strings words(argv + 1, argv + argc);
        if (!words.empty() && words[0] == "help") {
            words.erase(words.begin());
            words.emplace_back("--help");
        }
        app.parse(Strings(words.rbegin(), words.rend()));  // CLI11 takes them from the back.
    } catch (const CLI::Success& request) {
        return app.exit(request);
    } catch (const CLI::ParseError& error) {
        if (!app.remaining(true).empty()) fail_unknown_word(app);
        const auto chosen = app.get_subcommands();
        fail("{}; see '{}'", error.what(),
             command_text(chosen.empty() ? Strings{"--help"}
                                         : Strings{chosen[0]->get_name(), "--help"}));
    }
    session.settings.jobs = std::min(session.settings.jobs, most_jobs());
    if (session.action) return session.action();
    std::fputs(app.help().c_str(), stderr);
    return 2;
}

}  // namespace
}  // namespace judge::cli

int main(int argc,
         char** argv) {  // NOLINT(bugprone-exception-escape): only if even reporting fails.
    judge::cli::Session session;
    try {
        judge::raise_descriptor_limit();
        judge::end_tools_on_interrupt(session.terminal.status_eraser());
        return judge::cli::run_command_line(session, argc, argv);
    } catch (const std::bad_alloc&) {
        session.terminal.complain("the judge itself ran out of memory");
    } catch (const std::exception& error) {
        session.terminal.complain(judge::Error(error.what()).what());
    }
    return 2;
}
