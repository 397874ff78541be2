#pragma once

#include "engine/core/core.hpp"

namespace judge {

/// `count` generated inputs with the answers that the references trust. Where they give none, the
/// input is left out. Throws an Error if the problem has no reference, or that is wrong on a
/// written case.
std::vector<Case> answered_cases(Core& core, uint64_t seed, size_t count);

}  // namespace judge
