#pragma once

#include "recording/steps.hpp"

namespace judge {

/// One turn of what some steps repeat until their end.
struct Repeat {
    size_t first = 0;  ///< The index of the first turn's first step.
    size_t length = 0;
    /// Whether the values repeat too, and not only the lines.
    bool is_exact = false;
    /// Whether each turn is a call deeper than the last.
    bool is_recursion = false;
};

/// Nothing unless a turn comes at least three times, and fills the later half of the steps.
std::optional<Repeat> find_repeat(const RecordedSteps& steps);

}  // namespace judge
