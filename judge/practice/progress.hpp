#pragma once

#include <map>
#include <span>

#include "practice/problem_progress.hpp"

namespace judge {

/// A solved problem that is due again.
struct DueReview {
    const Problem* problem = nullptr;
    const ProblemProgress* standing = nullptr;
    /// The file for a fresh start, in the language of the last solution. It is named after the day
    /// on which the problem came due, so it stays the same until the review is done.
    std::string variant;
    std::string language;
    bool is_started = false;  ///< Whether that file exists.
};

struct TopicProgress {
    std::string topic;  ///< Empty for the problems that have neither a topic nor a tag.
    size_t total = 0;
    size_t solved = 0;
    size_t tried = 0;  ///< And not solved.
    size_t due = 0;
};

/// How far the user has come with each problem.
class Progress {
public:
    explicit Progress(const Catalogue& catalogue, Moment now = present_moment());

    const ProblemProgress& of(const Problem& problem) const;
    std::string_view status(const Problem& problem) const { return of(problem).status(); }
    bool is_solved(const Problem& problem) const { return of(problem).is_solved(); }
    bool is_due(const Problem& problem) const { return of(problem).is_due(now_); }
    size_t count_solved(std::span<const Problem> problems) const;
    size_t count_due(std::span<const Problem> problems) const;
    /// Null if all are solved.
    const Problem* first_unsolved(std::span<const Problem> problems) const;

    /// Those that are due. The one that is latest for its interval comes first.
    std::vector<DueReview> reviews(std::span<const Problem> problems) const;
    /// When the first of the others comes due.
    std::optional<Moment> next_due(std::span<const Problem> problems) const;

    /// In the order of the problems. One that has no topic counts under each of its tags.
    std::vector<TopicProgress> by_topic(std::span<const Problem> problems) const;

    /// What for_each_submission says of the lines that do not count.
    const std::optional<std::string>& damage() const { return damage_; }

private:
    const Catalogue& catalogue_;
    Moment now_;
    std::map<std::string, ProblemProgress> problems_;
    std::optional<std::string> damage_;
};

}  // namespace judge
