#pragma once

#include "engine/solution.hpp"

namespace judge {

/// Solutions to judge against one problem.
struct Job {
    Problem problem;
    std::vector<Solution> solutions;
};

/// What the TARGET words of a command line mean, grouped by problem, each file once.
/// `problem_name` is -p, or empty. Throws an Error for a word that means nothing.
std::vector<Job> resolve_targets(const Catalogue& catalogue, const Strings& targets,
                                 const std::string& problem_name);

}  // namespace judge
