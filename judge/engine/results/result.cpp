#include "engine/results/result.hpp"

#include <algorithm>

namespace judge {
namespace {

bool is_as_declared(const Result& result, Coverage coverage) {
    const Solution& solution = result.solution;
    const Verdict declared = solution.header.expect;
    if (result.verdict == Verdict::SKIP) return true;
    if (result.verdict == Verdict::UNSURE) return false;
    if (coverage == Coverage::Cases) return result.verdict == declared;
    const bool is_wrong_within = result.verdict == Verdict::WA && solution.within &&
                                 solution.within->allows(result.failures[0].input.value());
    return result.verdict == Verdict::AC || (declared != Verdict::AC && !is_wrong_within);
}

/// Where the right answer is open, none is shown as the expected one.
void show_every_answer(Failure& failure, const Solution& solution) {
    if (!failure.doubt || failure.doubt->answers.empty()) return;
    failure.expected.reset();
    if (!failure.answers.empty()) return;
    failure.answers = failure.doubt->answers;
    failure.answers.push_back({solution.name, failure.actual,
                               failure.actual ? Answer::None : Answer::Failed,
                               failure.fault.verdict});
}

/// Nobody is blamed for what another of the site's versions of the language can explain.
std::optional<Doubt> version_doubt(const Failure& failure, const Solution& solution) {
    if (failure.fault.allowed_by == Fault::Newer) {
        return Doubt{Doubt::Version, {reason::NewerVersion{}}};
    }
    if (!solution.attempt) return std::nullopt;
    const Fault& fault = failure.fault;
    const std::string& runtime = solution.attempt->quicker_runtime;
    if (!runtime.empty() && fault.verdict == Verdict::TLE &&
        (!fault.hotspot || fault.hotspot->pace == Hotspot::Slow))
        return Doubt{Doubt::Version, {reason::QuickerRuntime{runtime}}};
    if (!solution.attempt->old_version) return std::nullopt;
    const OldVersion& old = *solution.attempt->old_version;
    if (failure.fault.allowed_by == Fault::Older)
        return Doubt{Doubt::Version, {reason::OlderVersion{old.reason}}};
    if (!failure.input || old.difference.empty()) return std::nullopt;
    return Doubt{Doubt::Version,
                 {reason::OlderVersion{old.reason}, reason::OlderVersion{old.difference}}};
}

/// Tells what was left out of the file, if the solution may have failed for lack of it.
void note_omissions(Result& result) {
    const Solution& solution = result.solution;
    if (!solution.attempt) return;
    const bool may_lack_code =
        result.verdict == Verdict::CE ||
        (result.verdict == Verdict::RE && solution.language->has_loose_types);
    if (!may_lack_code) return;
    for (const std::string& omission : solution.attempt->omissions) {
        const auto tells_it = [&](const Note& one) {
            const auto* told = std::get_if<note::FromLanguage>(&one);
            return told && told->text == omission;
        };
        if (std::ranges::none_of(result.notes, tells_it))
            result.notes.emplace_back(note::FromLanguage{omission});
    }
}

}  // namespace

void Result::count_call(Duration time, size_t memory, bool is_checked, bool has_passed) {
    ++total;
    checked += is_checked ? 1 : 0;
    passed += has_passed ? 1 : 0;
    cpu += time;
    slowest = std::max(slowest, time);
    memory_bytes = std::max(memory_bytes, memory);
}

void conclude(Result& result, Coverage coverage) {
    std::vector<Failure>& failures = result.failures;
    for (Failure& failure : failures) {
        if (!failure.doubt) failure.doubt = version_doubt(failure, result.solution);
    }
    const auto certain = std::ranges::find_if(failures, [](auto& one) { return !one.doubt; });
    if (certain != failures.end()) std::rotate(failures.begin(), certain, certain + 1);
    for (Failure& failure : failures) show_every_answer(failure, result.solution);
    result.doubt.reset();
    result.verdict = failures.empty() ? Verdict::AC : failures[0].fault.verdict;
    // A failure that the header declares blames nobody, so a doubt about it does not matter.
    if (!failures.empty() && failures[0].doubt && result.verdict != result.solution.header.expect) {
        result.verdict = Verdict::UNSURE;
        result.doubt = failures[0].doubt;
    }
    result.as_declared = is_as_declared(result, coverage);
    note_omissions(result);
}

}  // namespace judge
