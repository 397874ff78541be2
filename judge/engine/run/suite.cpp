#include "engine/run/suite.hpp"

#include <algorithm>

#include "problem/skeleton.hpp"
#include "support/encoding.hpp"
#include "support/error.hpp"

namespace judge {
namespace {

constexpr uint64_t large_cases_seed = 1;
/// The time that each reference gets for all the large cases.
constexpr Duration large_cases_allowance = 10s;

std::vector<Case> chosen_cases(Core& core, const CaseChoice& choice) {
    if (choice.is_default()) return core.cases();
    const Problem& problem = core.problem();
    std::vector<Case> cases;
    if (choice.file) {
        cases = core.calling().read_cases(*choice.file);
        if (cases.empty()) core.fail(obstacle::NoCases{choice.file});
    }
    for (const std::string& text : choice.inputs) append(cases, core.calling().typed_cases(text));
    for (const Case& test : cases) require_valid(test, problem);
    return cases;
}

std::optional<Duration> time_of(const Expectation& expectation, const Problem& problem) {
    // A round trip has answers even with no reference, but then no times.
    const bool is_timed = expectation.answer && !problem.references.empty();
    return is_timed ? std::optional(expectation.cpu) : std::nullopt;
}

/// The core's own note tells of such inputs.
bool is_beyond_reach(Core& core, const Input& input) {
    return std::ranges::any_of(core.references().members(), [&](const Reference& one) {
        return one.reach && !one.covers(input);
    });
}

void note_unused_hooks(Core& core, Notes& notes) {
    const auto note_others = [&](std::string_view stem, const fs::path& used) {
        for (const fs::path& file : hook_files(core.problem(), stem)) {
            if (file != used && !(stem == "inputs" && is_inputs_skeleton(read_text(file))))
                notes.emplace_back(note::UnusedHook{file, used});
        }
    };
    note_others("checker", core.comparer().checker_file());
    note_others("inputs", core.inputs().file());
}

}  // namespace

note::DroppedCase drop_note(const SuiteCase& test, const ReferenceFault& fault) {
    return {test.origin != Origin::Generated ? note::DroppedCase::Written
            : test.line > 0                  ? note::DroppedCase::Saved
                                             : note::DroppedCase::Generated,
            place_of(test),
            {test.input, fault}};
}

Suite::Suite(Core& core, const CaseChoice& choice) : core_(core), choice_(choice) {
    const Problem& problem = core.problem();
    for (Case& test : chosen_cases(core, choice)) {
        const Origin origin = is_found(test)  ? Origin::Generated
                              : test.expected ? Origin::Written
                                              : Origin::Bare;
        written_.push_back({std::move(test), origin});
    }
    for (const SuiteCase& test : written_) {
        if (test.origin == Origin::Bare) core.insist_on(test.input);
    }
    const bool wants_large = choice.adds_large && choice.is_default() &&
                             (choice.number == 0 || choice.number > written_.size());
    adds_large_ = wants_large && (problem.has_answers() || core.comparer().judges_alone());
    if (wants_large && !adds_large_ && choice.number == 0) {
        notes_.emplace_back(note::OnlyWrittenCases{});
    }
    note_unused_hooks(core, notes_);
}

Core::Needs Suite::needs() const {
    const auto is_complete = [](const SuiteCase& test) { return test.origin == Origin::Written; };
    return {adds_large_ || !std::ranges::all_of(written_, is_complete), adds_large_};
}

void Suite::prepare() {
    const std::lock_guard lock(mutex_);
    if (is_prepared_) return;
    core_.inputs().require_valid({written_.begin(), written_.end()});
    if (needs().references) fill_in(written_);
    is_prepared_ = true;
}

const SuiteCase* Suite::at(size_t index) {
    if (index < written_.size()) return &written_[index];
    const std::lock_guard lock(mutex_);
    if (adds_large_ && !is_generated_ && core_.references().is_trusted()) generate();
    is_generated_ = true;
    index -= written_.size();
    return index < generated_.size() ? &generated_[index] : nullptr;
}

bool Suite::lacks_large_cases() {
    at(written_.size());
    return lacks_large_;
}

void Suite::generate() {
    if (const auto flaw = core_.reference_flaw()) {
        notes_.emplace_back(note::NoLargeCases{*flaw});
        return;
    }
    std::vector<Input> inputs;
    try {
        inputs = core_.inputs().largest(large_cases_seed);
    } catch (const Error& error) {
        // Without the line that is not understood, the others may make no sense.
        if (core_.problem().not_understood.empty()) throw;
        notes_.emplace_back(note::NoLargeCases{error.what()});
        lacks_large_ = true;
    }
    if (!lacks_large_) lacks_large_ = core_.inputs().lacks_large(inputs, large_cases_seed);
    for (Input& input : inputs) {
        if (contains(written_, input, &Case::input)) continue;
        generated_.push_back({{.input = std::move(input), .file = "generated"}, Origin::Generated});
    }
    fill_in(generated_);
}

void Suite::fill_in(std::vector<SuiteCase>& cases) {
    std::vector<Input> questions;
    for (const SuiteCase& test : cases) {
        if (test.origin != Origin::Written) questions.push_back(test.input);
    }
    Expectations answers = core_.references().ask_cached(
        questions, &cases == &generated_ ? std::optional(large_cases_allowance) : std::nullopt);
    auto answer = answers.begin();
    size_t unknown = 0;
    bool has_told_of_drop = false;
    for (SuiteCase& test : cases) {
        if (test.origin == Origin::Written) continue;
        Expectation& today = *answer++;
        if (&cases == &generated_) test.reference_time = time_of(today, core_.problem());
        if (const auto flaw =
                is_found(test) && test.expected ? core_.reference_flaw() : std::nullopt) {
            notes_.emplace_back(note::SavedAnswerIgnored{place_of(test), *flaw});
            test.expected.reset();
            continue;
        }
        // A saved answer came from a reference, and counts only if today's give it too.
        const std::optional<Value> saved = std::exchange(test.expected, std::move(today.answer));
        if (saved && test.expected && !core_.comparer().lacks_checker() &&
            !core_.comparer().accepts(test.input, *test.expected, *saved)) {
            today.fault = std::make_shared<ReferenceFault>(ReferenceFault{
                .kind = ReferenceFault::Dispute, .answers = {*test.expected, *saved}});
        }
        if (today.fault && test.origin == Origin::Generated) {
            test.drop = today.fault;
            if (!today.is_split() && (test.line > 0 || !std::exchange(has_told_of_drop, true)))
                notes_.emplace_back(drop_note(test, *test.drop));
        } else if (!test.expected && !today.is_split() && !is_beyond_reach(core_, test.input)) {
            ++unknown;
        }
    }
    if (unknown > 0 && !core_.comparer().judges_alone())
        notes_.emplace_back(note::UnknownAnswers{unknown});
}

const std::vector<std::optional<Duration>>& Suite::reference_times() {
    const std::lock_guard lock(mutex_);
    if (reference_times_) return *reference_times_;
    at(written_.size());
    std::vector<Input> inputs;
    for (const SuiteCase& test : written_) {
        if (test.origin != Origin::Generated) inputs.push_back(test.input);
    }
    const Expectations answers = core_.references().ask_cached(inputs);
    std::vector<std::optional<Duration>> times;
    times.reserve(written_.size());
    auto answer = answers.begin();
    for (const SuiteCase& test : written_) {
        times.push_back(test.origin == Origin::Generated ? std::nullopt
                                                         : time_of(*answer++, core_.problem()));
    }
    for (const SuiteCase& test : generated_) times.push_back(test.reference_time);
    return reference_times_.emplace(std::move(times));
}

}  // namespace judge
