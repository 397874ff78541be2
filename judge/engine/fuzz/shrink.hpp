#pragma once

#include "engine/fuzz/search.hpp"
#include "engine/judging/trial.hpp"

namespace judge::fuzz {

/// Replaces a finding's failure with the smallest one of the same verdict that it can reach, and
/// never with one that is more in doubt. It takes a few seconds at most, or until the search's
/// deadline. Only with a deadline does it ever wait for the time limit.
void shrink_finding(BuiltSolution& built, Finding& finding, const SearchContext& context);

struct TimeOut {
    Input input;
    Outcome outcome;
    bool is_settled = false;  ///< Whether more shrinking would gain too little for its cost.
};

/// A simpler input on which the loop of this time-out is proved endless, or seems so. It takes a
/// small share of the time limit, unless it `has_deadline`, and stops once it `is_late`.
std::optional<TimeOut> smaller_endless_input(Trial& trial, Inputs& inputs, const Failure& from,
                                             bool has_deadline,
                                             const std::function<bool()>& is_late);

/// A simpler input than `from` that passes the time limit too, found without paying that limit at
/// each step. It shrinks `from` under a small share of the limit, and then grows the result by what
/// its times foretell, until it passes the whole.
std::optional<TimeOut> smaller_time_out(const BuiltSolution& built, Trial& trial, Inputs& inputs,
                                        const Input& from, Clock::time_point deadline);

}  // namespace judge::fuzz
