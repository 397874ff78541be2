#pragma once

#include "engine/fuzz/search.hpp"
#include "engine/run/suite.hpp"
#include "inputs/batch_plan.hpp"

namespace judge {

/// Why a search that found no failure says too little to accept the solution, if it does.
std::optional<Reason> find_gap(Core& core, Suite& suite, const BatchPlan& plan,
                               const Solution& solution, const fuzz::CallCounts& counts);

/// Whether every reference is the solution's own code.
bool is_only_reference(Core& core, const Solution& solution);

}  // namespace judge
