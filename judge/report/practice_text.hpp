#pragma once

#include "practice/progress.hpp"
#include "report/terminal.hpp"

// The reports of `list` and `next`, and their JSON. `flags` end each command that is offered.
namespace judge {

std::string problems_text(const Catalogue& catalogue, const std::vector<Problem>& problems,
                          const Progress& progress, const Pen& pen);
std::string problems_json(const Catalogue& catalogue, const std::vector<Problem>& problems,
                          const Progress& progress);

std::string topics_text(const std::vector<Problem>& problems, const Progress& progress,
                        const Pen& pen);
std::string topics_json(const std::vector<Problem>& problems, const Progress& progress);

std::string next_text(const std::vector<Problem>& problems, const Progress& progress,
                      const Strings& flags, const Pen& pen);
std::string next_json(const std::vector<Problem>& problems, const Progress& progress);

std::string review_text(const std::vector<Problem>& problems, const Progress& progress,
                        const Strings& flags, const Pen& pen);
std::string review_json(const std::vector<Problem>& problems, const Progress& progress);

/// "2026-03-01 19:20", in the local time zone.
std::string local_time_text(Moment moment);

/// "2 hints", "the walkthrough", both or neither.
Strings help_phrases(const Help& help);

}  // namespace judge
