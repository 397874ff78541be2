#pragma once

#include "engine/results/note.hpp"
#include "practice/progress_file.hpp"

// The hints and the walkthrough that the user has looked at since a problem was last solved. Each
// submission's line copies them from here.
namespace judge {

/// What was read before the problem came due does not count against its review.
Help help_taken(const Catalogue& catalogue, const Problem& problem);

/// Does nothing outside a workspace. Safe against other judges.
void take_help(const Catalogue& catalogue, const Problem& problem, const Help& more);

void forget_help(const Catalogue& catalogue, const Problem& problem);

/// The first hint that has not been taken, or else the walkthrough; or nothing if none is left.
std::optional<note::NextHint> next_hint(const Catalogue& catalogue, const Problem& problem);

/// What goes with a problem's statement for this user.
struct Study {
    Help help;
    bool is_due = false;
    /// Present once the problem is solved, and until it is due again.
    std::optional<std::string> walkthrough;
};
Study study_of(const Catalogue& catalogue, const Problem& problem);

}  // namespace judge
