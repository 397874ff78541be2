#include "import/correcting/fitting.hpp"

#include <algorithm>

#include "import/correcting/wording.hpp"
#include "import/examples.hpp"

namespace judge::importing {
namespace {

bool are_read(const Signature& signature, const Strings& lines) {
    return Constraints(signature, lines).unread().empty();
}

/// The text between a line's numbers, and its numbers, in turn. "2 * 10^4" is one number.
Strings split_at_numbers(std::string_view written) {
    const std::string line = replace_all(replace_all(written, " * ", "*"), "^", "");
    Strings parts{""};
    for (size_t at = 0; at < line.size(); ++at) {
        const bool was_number = parts.size() % 2 == 0;
        const bool is_number =
            is_digit(line[at]) || (was_number && line[at] == '*' && is_digit(line[at + 1]));
        if (is_number != was_number) parts.emplace_back();
        parts.back() += line[at];
    }
    return parts;
}

/// Whether `own` gives the old numbers of the statement's line `changed`, in whatever words.
bool has_old_numbers(const std::string& own, const std::string& changed, const Changes& changes) {
    const Strings old = split_at_numbers(own);
    Strings parts = split_at_numbers(changed);
    if (old.size() < 2 || old.size() / 2 != parts.size() / 2) return false;
    for (size_t at = 1; at < parts.size(); at += 2) parts[at] = old[at];
    return changes.lost(join(parts, ""));
}

/// Adds the statement's new lines, and drops those that they have replaced. Any other line of the
/// correction stays, as it can only narrow the inputs.
void follow_changes(Problem& problem, const std::vector<StatedLine>& stated, const Changes& changes,
                    Strings& notes) {
    Strings& lines = problem.constraint_lines;
    const Strings own = lines;
    bool has_new_line = false;
    Strings restated;
    for (const StatedLine& line : stated) {
        if (!changes.added(line.written)) continue;
        has_new_line = true;
        const Strings more =
            filtered(line.enforced, [&](auto& each) { return !contains(lines, each); });
        if (!line.enforced.empty() && are_read(problem.signature, lines + more)) {
            lines = lines + more;
            notes = notes + line.notes;
            const auto is_outdated = [&](const std::string& each) {
                return has_old_numbers(each, line.written, changes);
            };
            // Of two lines with those numbers, either may be about something else.
            if (std::ranges::count_if(own, is_outdated) == 1)
                restated.push_back(*std::ranges::find_if(own, is_outdated));
        } else if (!line.is_definition) {
            add_once(problem.not_understood, line.shown);
        }
    }
    for (const std::string& line : has_new_line ? own : Strings()) {
        if (!changes.lost(line) && !contains(restated, line)) continue;
        Strings others = lines;
        std::erase(others, line);
        if (are_read(problem.signature, others)) lines = others;
    }
    problem.constraints = Constraints(problem.signature, lines);
}

bool keeps_constraints(const Case& test, const Constraints& constraints) {
    return constraints.allows(test.input) &&
           !(test.expected && constraints.answer_violation(test.input, *test.expected));
}

}  // namespace

bool declares(const Starter& starter, const Signature& signature) {
    const auto has = [&](const Method& method) {
        return std::ranges::any_of(starter.functions, [&](const StarterFunction& function) {
            return fold_name(function.name()) == fold_name(method.name) &&
                   function.parameters.accept(method.parameters.size());
        });
    };
    // A class need not write a constructor that has no parameters.
    const Signature& declared = signature.declared();
    return declared.is_design() ? std::ranges::all_of(declared.methods, has)
                                : has(declared.called());
}

bool may_need_wider_types(const Starter& starter, const Signature& signature, const Fit& fit) {
    if (starter.language->has_loose_types) return fit.has_other_limits;
    if (!fit.has_changed) return false;
    const auto is_wider = [](const std::string& spelled, const Type& type) {
        return contains(spelled, "long") && type.base != Type::Long;
    };
    std::vector<Method> methods = signature.declared().methods;
    methods.push_back(signature.declared().called());
    for (const StarterFunction& function : starter.functions) {
        const Method* method = find_by(methods, function.name(), &Method::name);
        const auto& declared = function.parameters.list;
        if (!method || declared.size() != method->parameters.size()) continue;
        if (is_wider(function.result, method->result)) return true;
        for (size_t at = 0; at < declared.size(); ++at) {
            if (is_wider(declared[at].type, method->parameters[at].type)) return true;
        }
    }
    return false;
}

Fit fit_correction(Correction correction, const Statement& statement) {
    Problem& problem = correction.problem;
    const std::string name = fmt::format("the correction for problem {}", correction.number);
    const auto unfit = [&](std::string_view cause) {
        return Fit{.notes = {fmt::format("{} was not applied, as {}", name, cause)}};
    };
    const Changes changes(statement, correction.written_for);
    if (changes.lost_any(correction.written_for.settles))
        return unfit("a line that it settles is missing or has changed");

    Fit fit{.has_same_task =
                !changes.lost_any(correction.written_for.asks) && !changes.adds_request()};
    if (!fit.has_same_task) {
        fit.notes.emplace_back(
            "the statement asks for the answer in other words than the correction was written "
            "for, so the correction's comparison and cases are left out");
        correction.checker.clear();
        correction.cases.clear();
        correction.examples.clear();
    }
    fit.has_changed = changes.any();
    fit.has_own_examples = !correction.examples.empty();
    if (!fit.has_own_examples) correction.examples = read_examples(statement, problem.signature);
    fit.stated = read_stated_lines(statement, problem.signature, correction.examples);
    const Strings own_lines = problem.constraint_lines;
    if (fit.has_changed) follow_changes(problem, fit.stated, changes, fit.notes);
    fit.has_other_limits = problem.constraint_lines != own_lines;

    for (size_t at = 0; at < correction.examples.size(); ++at) {
        if (!keeps_constraints(correction.examples[at], problem.constraints))
            return unfit(fmt::format("example {} breaks its constraints", at + 1));
    }
    std::erase_if(correction.cases,
                  [&](const Case& test) { return !keeps_constraints(test, problem.constraints); });
    fit.correction = std::move(correction);
    return fit;
}

}  // namespace judge::importing
