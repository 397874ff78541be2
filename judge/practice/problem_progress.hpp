#pragma once

#include <unordered_set>

#include "practice/progress_file.hpp"

namespace judge {

/// How far the user has come with one problem, and when it is due again. The schedule follows from
/// the submissions alone, so nothing of it is stored. docs/practising.md has its rule.
class ProblemProgress {
public:
    /// What it took to solve the problem once.
    struct Effort {
        size_t failures = 0;
        Help help;
    };

    /// Takes the submissions in their order.
    void add(const Submission& entry);

    /// "new", "tried" or "solved".
    std::string_view status() const { return is_solved() ? "solved" : is_tried_ ? "tried" : "new"; }
    bool is_solved() const { return due_.has_value(); }
    /// Nothing until it is solved.
    const std::optional<Moment>& due() const { return due_; }
    bool is_due(Moment now) const { return due_ && *due_ <= now; }
    /// Whether it waits to be solved, for the first time or in a review.
    bool is_open(Moment now) const { return !due_ || is_due(now); }

    // These tell of the last solution that counted.
    std::chrono::days interval() const { return interval_; }
    const Effort& last_effort() const { return last_effort_; }
    const std::string& language() const { return language_; }

private:
    bool is_tried_ = false;
    std::optional<Moment> due_;
    std::chrono::days interval_{0};
    Effort effort_;
    Effort last_effort_;
    std::string language_;
    /// A hash of the file and the code of each accepted submission.
    std::unordered_set<size_t> accepted_;
};

/// Reads only that problem's lines.
ProblemProgress progress_of(const Catalogue& catalogue, const Problem& problem);

}  // namespace judge
