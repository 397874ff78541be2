#include "report/recording/wording.hpp"

namespace judge {
namespace {

std::string repeat_text(const Repeat& repeat, size_t skipped) {
    const size_t first = skipped + repeat.first + 1;
    const std::string turn = repeat.length == 1
                                 ? fmt::format("Step {} repeats", with_commas(first))
                                 : fmt::format("Steps {} to {} repeat", with_commas(first),
                                               with_commas(first + repeat.length - 1));
    return fmt::format("{} {}{}.", turn,
                       repeat.is_exact ? "with the same values" : "with other values",
                       repeat.is_recursion ? ", each time in a deeper call"
                       : repeat.is_exact   ? ", so the loop makes no progress"
                                           : " until the trace ends");
}

}  // namespace

Strings recording_notes(const Recording& recording) {
    const RecordedSteps& steps = recording.steps;
    Strings notes;
    const auto& repeat = recording.repeat;
    if (repeat) notes.push_back(repeat_text(*repeat, recording.skipped));
    const std::string total = recording.total ? with_commas(*recording.total) : "too many to count";
    if (steps.empty()) {
        notes.push_back(recording.skipped == 0
                            ? "No step of the solution was recorded."
                            : fmt::format("There is no such step: it took {}.", total));
    } else if (recording.skipped > 0 || (recording.is_cut() && !(repeat && repeat->is_exact))) {
        notes.push_back(fmt::format("These are steps {} to {} of {}.",
                                    with_commas(recording.skipped + 1),
                                    with_commas(recording.skipped + steps.size()), total));
    }
    const auto has_variables = [](const RecordedStep& step) { return !step.variables.empty(); };
    if (!steps.empty() && std::ranges::none_of(steps, has_variables))
        notes.emplace_back("No variables could be recorded, so these are only its lines.");
    if (recording.stopped_after) {
        notes.push_back(fmt::format("It had not ended after {:g} s, and was stopped.",
                                    to_ms(*recording.stopped_after) / 1000));
    }
    return notes;
}

}  // namespace judge
