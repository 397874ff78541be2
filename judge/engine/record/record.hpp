#pragma once

#include "engine/core/settings.hpp"
#include "engine/results/failure.hpp"
#include "recording/indices.hpp"
#include "recording/repeat.hpp"
#include "solution/solution.hpp"

namespace judge {

/// What a solution did on one case, step by step.
struct Recording {
    RecordedSteps steps;
    size_t skipped = 0;  ///< The steps that ran before those.
    /// How many ran in all. Nothing if that is more than are counted.
    std::optional<size_t> total;
    IndexNames indices;

    // It ended in one of three ways.
    std::optional<Value> answer;
    std::optional<Fault> fault;
    std::optional<Duration> stopped_after;

    std::optional<Repeat> repeat;  ///< Only where it did not end by itself.
    std::string output;            ///< What it printed.

    /// Whether more steps ran after those that it has.
    bool is_cut() const { return total != skipped + steps.size(); }
    /// The number, from 1, of the first of those, if it can be recorded and may show anything new.
    std::optional<size_t> next_step() const;
};

/// The step after which recording may start, at the latest.
size_t most_skipped_steps();

/// Runs a solution on a case, confined, and records the steps after the first `skip`. With no
/// `skip` those are the first steps, or the ones that show a late crash or an endless loop.
/// Its language must have a recorded build. Throws BuildFailure if it cannot be built.
Recording record(const Problem& problem, const Solution& solution, const Case& test,
                 const Settings& settings, std::optional<size_t> skip);

}  // namespace judge
