#include "serve/rules_trial.hpp"

#include <algorithm>

#include "inputs/inputs.hpp"
#include "worker/cache.hpp"

namespace judge::serve {
namespace {

void require_readable_lines(const Signature& signature, const std::string& typed) {
    const Constraints constraints(signature, filled_lines(typed));
    if (constraints.unread().empty()) return;
    const Constraints::Unread& unread = constraints.unread()[0];
    const auto lines = split(typed, '\n');
    const auto place = std::ranges::find(lines, trim(unread.line), trim);
    throw RuleFlaw("constraints", place == lines.end() ? 0 : place - lines.begin() + 1,
                   fmt::format("cannot read '{}': {}", abridge(unread.line, 200),
                               constraints.explanation(unread)));
}

std::optional<std::string> breach_of(const Constraints& constraints, const Case& test) {
    for (const Input& input : test.after) {
        if (auto cause = constraints.violation(input)) return cause;
    }
    if (auto cause = constraints.violation(test.input)) return cause;
    return test.expected ? constraints.answer_violation(test.input, *test.expected) : std::nullopt;
}

/// The first line without which the case does not break the constraints in this way, or 0.
int line_broken_by(const Case& test, const Problem& problem, const std::string& typed) {
    const auto lines = split(typed, '\n');
    const auto breach = breach_of(problem.constraints, test);
    for (size_t at = 0; at < lines.size(); ++at) {
        Strings others = problem.constraint_lines;
        std::erase(others, trim(lines[at]));
        const Constraints rest(problem.signature, others);
        // A line that only defines a name takes others with it, and is not the one.
        if (rest.unread().empty() && breach_of(rest, test) != breach) return at + 1;
    }
    return 0;
}

/// Holds the edited problem's files, without its cases.
Problem staged_problem(const Problem& problem, const RuleEdit& edit, const fs::path& folder) {
    make_folders(folder);
    for (const char* stem : {"checker", "inputs"}) {
        for (const fs::path& file : hook_files(problem, stem))
            write_file(folder / file.filename(), read_file(file));
    }
    for (const auto& [name, text] : edit.hooks) write_file(folder / name, text);
    return parse_problem(edit.toml, folder);
}

RuleTrial try_cases(const Problem& edited, const std::vector<Case>& cases,
                    const std::string& typed) {
    RuleTrial trial;
    Inputs inputs(edited);
    const std::unique_ptr<Comparer> comparer = calling_for(edited)->comparer();
    std::vector<std::function<void()>> builds;
    inputs.plan_builds(builds, false);
    comparer->plan_builds(builds);
    for (const auto& build : builds) build();

    for (const Case& test : cases) {
        const std::optional<std::string> breach = breach_of(edited.constraints, test);
        const auto is_allowed = [&](const Input& input) { return inputs.allows(input); };
        if (!breach && is_allowed(test.input) && std::ranges::all_of(test.after, is_allowed)) {
            if (test.expected && !is_found(test))
                comparer->require_acceptable(test.input, *test.expected);
            continue;
        }
        const std::string place = fmt::format("the case at {}:{}", test.file, test.line);
        if (is_found(test)) {
            trial.invalid_finds.push_back(test.input);
        } else if (breach) {
            throw RuleFlaw("constraints", line_broken_by(test, edited, typed),
                           fmt::format("it rules out {}: {}", place, *breach));
        } else {
            throw RuleFlaw("inputs", 0,
                           fmt::format("it rejects {}: {}", place,
                                       input_glimpse(edited.signature, test.input, 200)));
        }
    }
    try {
        if (inputs.sample(1, 10, 50).empty() && inputs.sample(1, 30, 50).empty())
            inputs.fail_starved();
    } catch (const FileError&) {
        throw;
    } catch (const Error& error) {
        // The written cases keep these rules, so they may be right, and a hook is still to come.
        trial.notes.push_back(fmt::format("no input can be generated yet: {}", error.what()));
    }
    if (comparer->lacks_checker())
        trial.notes.emplace_back("the checker is not written yet, so other answers stay in doubt");
    return trial;
}

}  // namespace

Strings filled_lines(std::string_view text) {
    Strings lines;
    for (const std::string_view line : split(text, '\n')) {
        if (!trim(line).empty()) lines.emplace_back(trim(line));
    }
    return lines;
}

RuleTrial try_rules(const Catalogue& catalogue, const Problem& problem, const RuleEdit& edit) {
    require_readable_lines(problem.signature, edit.constraints);
    // The edit may be the very one that makes the cases valid again.
    Problem unconstrained = problem;
    unconstrained.constraints = {};
    const std::vector<Case> cases = catalogue.cases(unconstrained);

    const TempDir scratch = scratch_folder();
    const fs::path folder = scratch.path() / problem.slug;
    try {
        return try_cases(staged_problem(problem, edit, folder), cases, edit.constraints);
    } catch (const FileError& error) {
        const std::string stem = fs::path(error.file).stem();
        const bool is_hook = stem == "checker" || stem == "inputs";
        throw RuleFlaw(is_hook ? stem : "", is_hook ? error.line : 0,
                       replace_all(error.cause, display_path(folder) + "/", ""));
    }
}

}  // namespace judge::serve
