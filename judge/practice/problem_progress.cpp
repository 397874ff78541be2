#include "practice/problem_progress.hpp"

#include <algorithm>

namespace judge {
namespace {

using std::chrono::days;

/// A slip in the syntax, or a doubt of the judge's, says nothing about what the user knows.
bool is_failed_attempt(const Submission& entry) {
    return is_listed(entry.verdict, "WA TLE MLE RE OLE");
}

/// `last` is 0 for the first solution.
days next_interval(days last, const ProblemProgress::Effort& effort) {
    const size_t difficulties = effort.failures + effort.help.hints;
    if (effort.help.walkthrough || difficulties >= 3) return days(1);
    if (last == days(0)) return days(difficulties == 0 ? 7 : 3);
    if (difficulties > 0) return std::max(last / 2, days(2));
    return std::clamp(last * 2, days(4), days(365));
}

}  // namespace

void ProblemProgress::add(const Submission& entry) {
    is_tried_ = true;
    const Moment time = entry.time.value_or(Moment());
    // To submit an old file again, as with a whole folder, is not to recall the solution.
    const bool is_repeat =
        entry.solves() && !entry.record.empty() &&
        !accepted_.insert(std::hash<std::string>()(entry.file + entry.record)).second;
    if (!is_open(time) || is_repeat) return;
    effort_.help.add(entry.help);
    if (is_failed_attempt(entry)) ++effort_.failures;
    if (!entry.solves()) return;
    interval_ = next_interval(interval_, effort_);
    due_ = time + interval_;
    last_effort_ = std::exchange(effort_, {});
    language_ = entry.language;
}

ProblemProgress progress_of(const Catalogue& catalogue, const Problem& problem) {
    ProblemProgress standing;
    for_each_submission(catalogue, problem.slug,
                        [&](const Submission& entry) { standing.add(entry); });
    return standing;
}

}  // namespace judge
