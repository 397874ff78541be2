#pragma once

#include <set>

#include "engine/references/reference.hpp"
#include "engine/results/size_bound.hpp"
#include "inputs/inputs.hpp"

namespace judge {

/// The inputs that a brute force is asked about.
struct Reach {
    /// How long it is waited for on a generated input inside the bounds.
    static constexpr Duration patience = 250ms;

    std::vector<SizeBound> bounds;
    bool is_series = false;    ///< Whether an input is a series of calls.
    std::set<Input> insisted;  ///< Those that a person wrote, which get its whole limit.

    bool is_within_bounds(const Input& input) const;
};

/// Tries a built reference on inputs of rising size. If it is a brute force, which cannot answer
/// the largest within its limits, this gives the sizes that it answers quickly. The result is
/// cached.
std::optional<Reach> find_reach(const Reference& reference, const Problem& problem, Inputs& inputs);

}  // namespace judge
