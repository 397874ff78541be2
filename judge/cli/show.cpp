#include "cli/command.hpp"
#include "report/catalogue_text.hpp"
#include "report/json.hpp"
#include "support/encoding.hpp"
#include "support/error.hpp"

namespace judge::cli {
namespace {

/// The first short input among the cases, or "".
std::string example_of(const Catalogue& catalogue, const Problem& problem) {
    try {
        for (const Case& test : catalogue.cases(problem)) {
            if (element_count(test.input) <= 200) return input_text(problem.signature, test.input);
        }
    } catch (const Error&) {
        return "";  // A broken case file is reported by the commands that need it.
    }
    return "";
}

void show_statement(Session& session, const Problem& problem) {
    const fs::path file = problem.folder / "statement.md";
    const std::string statement = fs::exists(file) ? read_text(file) : "";
    const Study study = study_of(session.catalogue(), problem);
    session.print(
        [&] {
            return statement_json(problem, statement, example_of(session.catalogue(), problem),
                                  study);
        },
        [&] { return statement_text(problem, statement, study, session.pen()); });
}

/// The help is shown even where nothing can be written.
void note_help(Session& session, const Problem& problem, const Help& help) {
    try {
        take_help(session.catalogue(), problem, help);
    } catch (const Error& error) {
        session.terminal.complain(
            fmt::format("this help will not count for your reviews: {}", error.what()));
    }
}

void show_hint(Session& session, const Problem& problem, const std::string& wanted) {
    const Strings& hints = problem.hints;
    for (size_t number = 1; number <= hints.size(); ++number) {
        if (wanted != std::to_string(number)) continue;
        note_help(session, problem, {.hints = number});
        return session.print([&] { return hint_json(problem, number); },
                             [&] { return hint_text(problem, number, session.pen()); });
    }
    if (hints.empty()) fail("{} has no hints", problem.slug);
    fail("{} has {}, so --hint takes a number from 1 to {}", problem.slug,
         counted(hints.size(), "hint"), hints.size());
}

void show_walkthrough(Session& session, const Problem& problem) {
    if (!fs::exists(walkthrough_file(problem))) fail("{} has no walkthrough", problem.slug);
    const std::string text = read_text(walkthrough_file(problem));
    note_help(session, problem, {.walkthrough = true});
    session.print([&] { return walkthrough_json(problem, text); },
                  [&] { return session.pen()(text); });
}

void show_variant(Session& session, const Problem& problem, const std::string& name) {
    const Source source = read_source(variant_file(session.catalogue(), problem, name));
    session.print([&] { return source_json(problem, source); },
                  [&] { return session.pen()(source.text); });
}

}  // namespace

void add_show(CLI::App& app, Session& session) {
    const auto hint = std::make_shared<std::optional<std::string>>();
    const auto explains = std::make_shared<bool>();
    const About about{"show",
                      "Show a problem's statement, a hint, a walkthrough, or a variant's code",
                      {"show 464", "show 3sum --hint 1", "show two-sum/hash_map"}};
    CLI::App& command = add_command(app, session, about, [&session, hint, explains] {
        const size_t slash = std::min(session.problem.find('/'), session.problem.size());
        const Problem problem = session.catalogue().load(session.problem.substr(0, slash));
        if (*hint) {
            show_hint(session, problem, (*hint)->empty() ? "1" : **hint);
        } else if (*explains) {
            show_walkthrough(session, problem);
        } else if (slash + 1 < session.problem.size()) {
            show_variant(session, problem, session.problem.substr(slash + 1));
        } else {
            show_statement(session, problem);
        }
        return 0;
    });
    add_argument(command, "PROBLEM", session.problem, "Its slug or number, or PROBLEM/VARIANT")
        ->required();
    add_text(command, "--hint", *hint, "N",
             "Show this hint in place of the statement (default: the first)")
        ->expected(0, 1);
    command
        .add_flag("--walkthrough", *explains, "Explain the standard method, and why it is right")
        ->excludes("--hint");
}

}  // namespace judge::cli
