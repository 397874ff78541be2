#pragma once

#include "engine/run.hpp"

namespace judge {

/// What the solutions of one run share.
struct RunContext {
    const Problem& problem;
    Suite& suite;
    Referee& referee;
    const RunOptions& options;
    const Settings& settings;
};

/// Takes one built solution through the cases: optimised first, then with sanitizers.
Result run_cases(Entrant& entrant, const RunContext& context);

}  // namespace judge
