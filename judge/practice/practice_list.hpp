#pragma once

#include <string>
#include <vector>

#include "problem/problem.hpp"

namespace judge {

constexpr std::string_view default_set = "neetcode-150";

/// An empty text allows any. Letter case, spaces and punctuation do not matter.
struct ProblemFilter {
    std::string set;
    std::string topic;  ///< A topic or a tag.
    std::string tag;    ///< The same, but `next` looks for it beyond the default list.
    std::string difficulty;
    std::string search;  ///< Words that the title or slug must hold, or the problem's number.

    bool is_empty() const { return (set + topic + tag + difficulty + search).empty(); }
};

/// Those of `problems` that pass the filter. Unless that is empty, they are in the order of their
/// lists, and then of their numbers. Throws an Error for a name that none of them has.
std::vector<Problem> filter_problems(std::vector<Problem> problems, const ProblemFilter& filter);

/// As filter_problems, but keeps to the default list if the filter names at most a topic of it.
std::vector<Problem> problems_to_practise(std::vector<Problem> problems, ProblemFilter filter);

/// Puts the problems in the order of a list, or of the default one for an empty `set`.
void sort_by_list(std::vector<Problem>& problems, const std::string& set);

}  // namespace judge
