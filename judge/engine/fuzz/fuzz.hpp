#pragma once

#include "engine/core/settings.hpp"
#include "engine/results/result.hpp"

namespace judge {

struct FuzzOptions {
    uint64_t seed = 0;
    std::optional<size_t> runs;
    /// With neither this nor `runs` nor `exhaustive`, ten seconds.
    std::optional<double> seconds;
    bool exhaustive = false;
    Strings where;
};

/// Judges the solutions of a job on the written cases, and then on generated inputs against the
/// references or else each other. Shrinks each failure.
Judgement fuzz_job(const Catalogue& catalogue, const Job& job, const FuzzOptions& options,
                   const Settings& settings);

}  // namespace judge
