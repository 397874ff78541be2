#pragma once

#include "calling/calling.hpp"
#include "engine/references/reference.hpp"
#include "inputs/inputs.hpp"

namespace judge {

/// How the references that the judge picked compare with each other. Those that answer alike form
/// a group, and only its quickest member, the lead, need be asked from then on.
struct Survey {
    /// The first `leads` are those of the largest groups, with their weights.
    std::vector<Reference> members;
    size_t leads = 0;
    /// Those that fail a written case, keep state between calls, or cannot run here.
    std::vector<Reference> left_out;
};

/// The inputs of `submit` that are the same for every solution, a batch at a time, small ones
/// first.
std::vector<std::vector<Input>> survey_inputs(Inputs& inputs);

/// Builds and runs every one of `picked`, unless the cache knows the outcome. It has at least one
/// lead. `written` are the cases whose answers a person gave.
Survey survey_references(const std::vector<Reference>& picked, const Problem& problem,
                         const std::vector<Case>& written, Comparer& comparer,
                         const Settings& settings);

}  // namespace judge
