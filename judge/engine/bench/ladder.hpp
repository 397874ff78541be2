#pragma once

#include "engine/bench/runner.hpp"
#include "engine/inputs.hpp"

namespace judge::bench {

/// What all parts of a bench share.
struct Context {
    const Problem& problem;
    Inputs& inputs;
    Referee& referee;
    const Settings& settings;
    uint64_t seed;
};

/// Inputs of one size, in several shapes.
struct Rung {
    int64_t size = 0;
    /// In order of the reference's time on them, longest first.
    std::vector<Probe> probes;
    /// For each probe, a number that inputs of that shape have at every size.
    std::vector<size_t> shapes;
};

/// The sizes to time: close together while exponential growth can be seen, then further apart.
std::vector<int64_t> ladder_sizes(int64_t least, int64_t greatest);

/// Rungs from the least size to the greatest, with fewer large shapes once `deadline` has passed.
/// Throws an Error if it finds no valid input.
std::vector<Rung> build_ladder(const Context& context, Clock::time_point deadline);

/// The main dimension of an input, if `scale` names an argument or its length.
std::optional<int64_t> size_of(const Input& input, const Signature& signature,
                               const Generator::Scale& scale);

/// The reference's replies, with nothing where it gave none by `deadline`.
std::vector<std::optional<Reply>> consult(Referee& referee, std::span<const Input> inputs,
                                          Clock::time_point deadline = Clock::time_point::max());

Probe probe_of(Input input, const std::optional<Reply>& reply);

}  // namespace judge::bench
