#pragma once

#include "engine/core/core.hpp"

namespace judge {

/// Says so if a solution's counted steps grow clearly faster than the problem's target, which is
/// the highest cost that its references claim. In any doubt it says nothing. It reads no clock, so
/// the same solution always gets the same answer.
std::optional<note::GrowsTooFast> growth_beyond_target(Core& core, BuiltSolution& built);

}  // namespace judge
