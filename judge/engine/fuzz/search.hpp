#pragma once

#include "engine/fuzz/lane.hpp"
#include "engine/fuzz/plan.hpp"

namespace judge::fuzz {

/// What the parts of one fuzz run share.
struct Context {
    const Problem& problem;
    Inputs& inputs;
    Plan& plan;
    Referee& referee;
    Oracle& oracle;
    const Settings& settings;
    std::optional<Clock::time_point> deadline;
};

/// How one variant did.
struct Finding {
    Tally tally;                       ///< Up to and with the failure.
    std::optional<Failure> failure;    ///< The one with the lowest index, shrunk.
    std::optional<Input> shrunk_from;  ///< The input that failed first, if it was another.
    bool is_fully_shrunk = true;
    bool saw_every_lot = false;
};

/// Takes every variant through the lots, until it fails, they end or the deadline passes.
///
/// The variant that has used the least time goes next, so a slow one holds no other back. A thread
/// that finds the others' lanes busy opens one on the next lot, so one variant can use every core.
std::vector<Finding> search(std::deque<Entrant>& entrants, const Context& context);

}  // namespace judge::fuzz
