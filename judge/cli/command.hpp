#pragma once

#include <CLI/App.hpp>

#include "engine/core/settings.hpp"
#include "engine/run/suite.hpp"
#include "practice/practice_list.hpp"
#include "report/results.hpp"
#include "targets/targets.hpp"

namespace judge::cli {

/// The options that commands share, and what follows from them.
class Session {
public:
    Session();

    Terminal terminal;
    Settings settings;
    bool json = false;
    std::string workspace;  ///< -C
    std::string problem;    ///< -p
    Strings targets;
    std::string statement;
    Strings references;
    /// Whether the problem is made for this command alone, and nothing of it is kept.
    bool is_one_off = false;
    /// What the chosen command does once its options are read. Returns the exit status.
    std::function<int()> action;
    /// A failure to save, such as a full disk, which must wait until the verdicts are printed.
    std::optional<std::string> late_error;

    const Catalogue& catalogue();
    std::vector<Job> jobs();
    /// Gives each job's problem the references that `import --all` left unverified.
    void verify_references(std::vector<Job>& jobs);
    /// The problem that the command line names, with its references verified.
    Problem verified_problem();
    ReportContext context(ReportContext::Command command) const;

    const Pen& pen() const { return terminal.pen(); }

    /// Prints one of the two, as --json chooses.
    void print(const std::function<std::string()>& as_json,
               const std::function<std::string()>& as_text);

private:
    std::optional<TempDir> one_off_workspace_;
    std::optional<Catalogue> catalogue_;
};

/// What `judge --help` and the command's own help say about it.
struct About {
    std::string name;
    std::string summary;
    Strings examples;  ///< Each is what follows "judge ".
};

/// Adds a command that takes -C, -j and --json, and does `action` if it is chosen.
CLI::App& add_command(CLI::App& app, Session& session, const About& about,
                      std::function<int()> action);
void add_global_options(CLI::App& command, Session& session);
/// TARGET..., and -p or else --statement and --reference.
void add_targets(CLI::App& command, Session& session);
/// --input, --cases and --case. `verb` starts their help.
void add_case_choice(CLI::App& command, CaseChoice& cases, const std::string& verb);
/// --set, --topic, --tag, --difficulty and --search.
void add_filter(CLI::App& command, ProblemFilter& filter);
/// The limits and --no-sanitize.
void add_settings(CLI::App& command, Session& session);

/// An option that may be given many times, with one text each.
CLI::Option* add_repeatable(CLI::App& command, const std::string& name, Strings& texts,
                            const std::string& kind, const std::string& help);
/// A word that has no flag before it.
template <class Words>
CLI::Option* add_argument(CLI::App& command, const std::string& name, Words& words,
                          const std::string& help) {
    return command.add_option(name, words, help)->type_name("");
}
/// An option whose text, even an empty one, is assigned as it is.
template <class Text>
CLI::Option* add_text(CLI::App& command, const std::string& name, Text& text,
                      const std::string& kind, const std::string& help) {
    const auto store = [&text](const std::string& given) { text = given; };
    return command.add_option_function<std::string>(name, store, help)->type_name(kind);
}
/// Throws an Error, which names the option, unless `text` is a whole number from `least` to `most`.
uint64_t whole_number(const std::string& name, const std::string& text, uint64_t least,
                      uint64_t most);
template <class Number>
CLI::Option* add_number(CLI::App& command, const std::string& name, Number& number, uint64_t least,
                        uint64_t most, const std::string& help) {
    const auto store = [=, &number](const std::string& text) {
        number = whole_number(name, text, least, most);
    };
    return command.add_option_function<std::string>(name, store, help)->type_name("N");
}
void add_seconds(CLI::App& command, std::optional<double>& seconds, const std::string& help);
void add_where(CLI::App& command, Strings& where);
/// --seed, which is otherwise chosen at random.
void add_seed(CLI::App& command, uint64_t& seed);

void add_submit(CLI::App& app, Session& session);
void add_run(CLI::App& app, Session& session);
void add_fuzz(CLI::App& app, Session& session);
void add_bench(CLI::App& app, Session& session);
void add_serve(CLI::App& app, Session& session);
void add_debug(CLI::App& app, Session& session);
void add_trace(CLI::App& app, Session& session);
void add_new(CLI::App& app, Session& session);
void add_import(CLI::App& app, Session& session);
void add_listen(CLI::App& app, Session& session);
void add_reference(CLI::App& app, Session& session);
void add_settle(CLI::App& app, Session& session);
void add_gen(CLI::App& app, Session& session);
void add_list(CLI::App& app, Session& session);
void add_next(CLI::App& app, Session& session);
void add_history(CLI::App& app, Session& session);
void add_show(CLI::App& app, Session& session);
void add_check(CLI::App& app, Session& session);
void add_init(CLI::App& app, Session& session);
void add_doctor(CLI::App& app, Session& session);
void add_complete(CLI::App& app, Session& session);

}  // namespace judge::cli
