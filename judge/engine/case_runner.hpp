#pragma once

#include "engine/run.hpp"

namespace judge {

/// What one solution is judged with.
struct RunContext {
    const Problem& problem;
    Suite& suite;
    Referee& referee;
    const RunOptions& options;
    const Settings& settings;
    std::optional<size_t> first;  ///< The index of a case to take out of turn.
    const Case* extra = nullptr;  ///< A case that is not the suite's, to take before those.
};

/// Takes one built solution through the cases: optimised first, then with sanitizers.
Result run_cases(Entrant& entrant, const RunContext& context);

}  // namespace judge
