#pragma once

#include "engine/fuzz/search.hpp"
#include "engine/judging/trial.hpp"

namespace judge::fuzz {

/// Replaces a finding's failure with the smallest one of the same verdict that it can reach, and
/// never with one that is more in doubt. Shrinking a TLE is dear, so it ends at the deadline; other
/// failures get a few seconds beyond it.
void shrink_finding(BuiltSolution& built, Finding& finding, const SearchContext& context);

struct TimeOut {
    Input input;
    Outcome outcome;
    bool is_settled = false;  ///< Whether more shrinking would gain too little for its cost.
};

/// A simpler input than `from` that passes the time limit too, found without paying that limit at
/// each step. It shrinks `from` under a small share of the limit, and then grows the result by what
/// its times foretell, until it passes the whole.
std::optional<TimeOut> smaller_time_out(const BuiltSolution& built, Trial& trial, Inputs& inputs,
                                        const Input& from, Clock::time_point deadline);

}  // namespace judge::fuzz
