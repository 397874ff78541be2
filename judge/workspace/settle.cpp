#include "workspace/settle.hpp"

#include <algorithm>

#include "problem/cases/arguments.hpp"
#include "problem/cases/labels.hpp"
#include "problem/rulings.hpp"
#include "support/audience.hpp"
#include "support/encoding.hpp"
#include "support/interrupt.hpp"
#include "types/layout/input_layout.hpp"
#include "workspace/last_failure.hpp"
#include "workspace/reference_list.hpp"

namespace judge {
namespace {

/// Of several typed inputs, the earlier ones are calls to make before the last.
Case case_to_settle(const Problem& problem, const CaseChoice& choice) {
    if (choice.is_default()) {
        if (std::optional<Case> last = last_doubt(problem)) return std::move(*last);
        fail("no doubt about {} is on record; give the input with --input", problem.slug);
    }
    if (choice.file) {
        const std::string name = display_path(*choice.file);
        std::vector<Case> cases =
            parse_cases(read_case_file(*choice.file), problem.signature, name);
        if (cases.size() != 1) fail_at(name, 0, "it must hold one case, and no more");
        return std::move(cases[0]);
    }
    Case test;
    for (const std::string& text : choice.inputs) {
        std::vector<Case> typed = parse_typed_cases(text, problem.signature);
        if (typed.size() > 1) fail("--input holds {} inputs; settle one at a time", typed.size());
        if (!test.file.empty()) test.after.push_back(test.input);
        test = {std::move(typed[0].input), std::nullopt, std::move(test.after), "--input"};
    }
    return test;
}

Value typed_answer(const std::string& typed, const Signature& signature, const Input& input) {
    const std::string text(trim(decode_data(typed, "--answer")));
    if (signature.layout)
        return without_trailing_space(contains(text, "\n") ? text : from_one_line(text));
    if (text.empty()) fail("--answer is empty; give it the answer, as a statement writes it");
    try {
        Cursor cursor(text);
        if (Cursor ahead = cursor; labels::take_label(ahead)) cursor = ahead;
        labels::skip_filler(cursor);
        Value answer = read_answer(cursor, signature, input);
        if (!labels::line_is_done(cursor) || !labels::values_end(cursor) || !cursor.at_end())
            cursor.expected("the end of the answer");
        return answer;
    } catch (const TextError& error) {
        fail("--answer: {}", error.what());
    }
}

void require_consistent(Core& core, const Catalogue& catalogue, const Case& test) {
    const Problem& problem = core.problem();
    require_valid(test, problem);
    core.inputs().require_valid({test});
    if (!test.expected) return;
    if (const auto broken = problem.constraints.answer_violation(test.input, *test.expected))
        fail("--answer: {}", *broken);
    Comparer& comparer = core.comparer();
    comparer.require_acceptable(test.input, *test.expected);
    for (const Case& other : catalogue.cases(problem)) {
        if (other.input != test.input || !other.expected || is_found(other) || is_settled(other) ||
            comparer.lacks_checker() ||
            comparer.accepts(test.input, *other.expected, *test.expected))
            continue;
        fail_at(other.file, other.line,
                fmt::format("this case gives {} as the answer; if that is wrong, correct it there",
                            abridge(to_text(*other.expected), 100)));
    }
}

/// Adds the references that crash on the valid input, or give another answer than the ruling.
void find_contradicted(Core& core, const Catalogue& catalogue, Settlement& settlement) {
    const Case& test = settlement.test;
    const Problem& problem = core.problem();
    const Expectations said = core.panel().ask_each(test.input);
    std::vector<Vote> votes;
    for (size_t i = 0; i < said.size(); ++i) {
        const bool differs = test.expected && said[i].answer && !core.comparer().lacks_checker() &&
                             !core.comparer().accepts(test.input, *test.expected, *said[i].answer);
        if (!differs && !said[i].has_crashed()) {
            votes.push_back({said[i]});
            continue;
        }
        const fs::path& file = core.panel().members()[i].built->solution().source.path;
        if (catalogue.is_built_in_variant(file)) {
            fail("the built-in reference {}, so nothing was stored",
                 differs ? "answers " + abridge(to_text(*said[i].answer), 100)
                         : "crashes on this input");
        }
        settlement.removed.push_back(reference_called(problem, file.filename()));
    }
    if (test.expected || core.comparer().lacks_checker()) return;
    const Expectation left = Tally(core.comparer()).count(test.input, votes);
    if (!left.answer || (votes.size() == 1 && !problem.picked.empty())) {
        settlement.notes.emplace_back(
            "the references leave its answer open, so only a crash or a time-out on it is certain" +
            advice("; give the answer with --answer", ""));
    }
}

/// Says what follows from ruling the input out. Throws an Error if it is surely valid.
Strings weigh_exclusion(Core& core, const Catalogue& catalogue, const Input& input) {
    if (!core.surely_allows(input)) return {};
    const Problem& problem = core.problem();
    const auto is_built_in = [&](const fs::path& file) {
        return catalogue.is_built_in_variant(file);
    };
    if (std::ranges::any_of(reference_files(catalogue, problem), is_built_in) &&
        doubts_about(core, input).empty()) {
        fail("{} is built in, and its constraints allow this input, so nothing was stored",
             problem.slug);
    }
    Strings notes;
    for (const Case& other : core.cases()) {
        if (other.input == input && !is_found(other) && !is_settled(other))
            notes.push_back(place_of(other) + " has this input, so that case no longer counts");
    }
    notes.push_back(fmt::format(
        "the judge can make more inputs like it, so their failures stay doubts until {} has the "
        "constraint that it breaks",
        display_path(problem.folder / "problem.toml")));
    return notes;
}

}  // namespace

Settlement settle(const Catalogue& catalogue, const Problem& problem, const Ruling& ruling,
                  const Settings& settings) {
    const fs::path& workspace = catalogue.require_workspace();
    Settlement settlement{problem.slug, case_to_settle(problem, ruling.input), ruling.is_valid};
    Case& test = settlement.test;
    test.expected.reset();
    if (ruling.answer) test.expected = typed_answer(*ruling.answer, problem.signature, test.input);
    if (!is_valid_utf8(case_text(test, problem.signature)))
        fail("the input holds bytes that are not UTF-8, so no case file can keep it");

    Job job{problem};
    Core core(catalogue, job, settings);
    if (ruling.is_valid) {
        require_consistent(core, catalogue, test);
        find_contradicted(core, catalogue, settlement);
    } else {
        test.after.clear();
        settlement.notes = weigh_exclusion(core, catalogue, test.input);
    }
    const bool adds_answer = core.comparer().lacks_checker();
    {
        const Descriptor lock = lock_cases(workspace);
        const InterruptDelay delay;
        settlement.file = store_ruling(catalogue, problem, test, ruling.is_valid, adds_answer);
    }
    settlement.notes =
        settlement.notes + remove_references(catalogue, job.problem, settlement.removed);
    settlement.references = job.problem.references;
    return settlement;
}

}  // namespace judge
