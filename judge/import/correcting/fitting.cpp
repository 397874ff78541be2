#include "import/correcting/fitting.hpp"

#include <algorithm>

#include "import/correcting/wording.hpp"
#include "import/examples.hpp"

namespace judge::importing {
namespace {

bool are_read(const Signature& signature, const Strings& lines) {
    return Constraints(signature, lines).unread().empty();
}

/// Adds the statement's new lines, and drops those that they have replaced. Any other line of the
/// correction stays, as it can only narrow the inputs.
void follow_changes(Problem& problem, const std::vector<StatedLine>& stated, const Changes& changes,
                    Strings& notes) {
    Strings& lines = problem.constraint_lines;
    const Strings own = lines;
    bool has_new_line = false;
    for (const StatedLine& line : stated) {
        if (!changes.added(line.written)) continue;
        has_new_line = true;
        Strings more = line.enforced;
        std::erase_if(more, [&](auto& each) { return std::ranges::count(lines, each) > 0; });
        if (!line.enforced.empty() && are_read(problem.signature, lines + more)) {
            lines = lines + more;
            notes = notes + line.notes;
        } else if (!line.is_definition &&
                   std::ranges::count(problem.not_understood, line.shown) == 0) {
            problem.not_understood.push_back(line.shown);
        }
    }
    for (const std::string& line : has_new_line ? own : Strings()) {
        if (!changes.lost(line)) continue;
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

Fit fit_correction(Correction correction, const Statement& statement) {
    Problem& problem = correction.problem;
    const std::string name = fmt::format("the correction for problem {}", correction.number);
    const auto unfit = [&](std::string_view cause) {
        return Fit{.notes = {fmt::format("{} was not applied, as {}", name, cause)}};
    };
    const Changes changes(statement, correction.written_for);
    if (changes.lost_any(correction.written_for.settles))
        return unfit("a line that it settles is missing or has changed");

    Fit fit{.has_same_task = !changes.lost_any(correction.written_for.asks),
            .notes = {"applied " + name}};
    if (!fit.has_same_task) {
        fit.notes.emplace_back(
            "the statement asks for the answer in other words than the correction was written "
            "for, so the correction's comparison and cases are left out");
        correction.checker.clear();
        correction.cases.clear();
        correction.examples.clear();
    }
    if (correction.examples.empty())
        correction.examples = read_examples(statement, problem.signature);
    const std::vector<StatedLine> stated =
        read_stated_lines(statement, problem.signature, correction.examples);
    fit.unenforced = unenforced_lines(stated);
    if (changes.any()) follow_changes(problem, stated, changes, fit.notes);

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
