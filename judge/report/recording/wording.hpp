#pragma once

#include "engine/record/record.hpp"

// What the table and the JSON of a recording share.
namespace judge {

/// A value of `step`, on one line. Lists and binary trees are written as LeetCode writes them.
std::string seen_text(const Seen& value, const RecordedStep& step);

/// A variable that has a new value, or a part of one.
struct Change {
    std::string variable;
    std::string text;  ///< "dp[3] = 2".
};

/// For each step, what differs from the last step of the same call. A shared variable is compared
/// with the last step that had it.
std::vector<std::vector<Change>> changes_of(const RecordedSteps& steps);

/// For each step, the index of the last step of the same call, if it has one.
std::vector<std::optional<size_t>> earlier_steps(const RecordedSteps& steps);

/// Sentences on what is left out of the steps, what they repeat, and whether the run was stopped.
Strings recording_notes(const Recording& recording);

}  // namespace judge
