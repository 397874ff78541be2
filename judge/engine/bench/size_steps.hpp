#pragma once

#include "engine/bench/timer.hpp"
#include "engine/core/core.hpp"
#include "engine/growth/input_size.hpp"

namespace judge::bench {

/// What all parts of a bench share.
struct BenchContext {
    const Problem& problem;
    const Calling& calling;
    Inputs& inputs;
    References& references;
    const Settings& settings;
    uint64_t seed;
};

/// Inputs of one size, in several shapes.
struct SizeStep {
    int64_t size = 0;
    /// In order of the reference's time on them, longest first.
    std::vector<SharedCase> cases;
    /// For each case, a number that inputs of that shape have at every size.
    std::vector<size_t> shapes;
};

/// Steps from the least size to the greatest, with fewer large shapes once `deadline` has passed.
/// Throws an Error if it finds no valid input.
std::vector<SizeStep> build_size_steps(const BenchContext& context, Clock::time_point deadline);

/// Whether it holds no list and no string.
bool are_scalars(const Input& input);

}  // namespace judge::bench
