#pragma once

#include "engine/record/record.hpp"
#include "report/terminal.hpp"

// What `trace` prints.
namespace judge {

/// A table of the steps with what each changed, and how the run ended. Unless it `shows_all`, a
/// long one loses its middle.
std::string recording_text(const Recording& recording, const Solution& solution,
                           const Problem& problem, bool shows_all, const Pen& pen);

std::string recording_json(const Recording& recording, const Solution& solution,
                           const Problem& problem, const Case& test);

}  // namespace judge
