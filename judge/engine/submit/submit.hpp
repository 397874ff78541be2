#pragma once

#include "engine/run/run.hpp"

namespace judge {

struct SubmitOptions {
    /// Fixed unless it is given, so that the same file gets the same verdict.
    uint64_t seed = 1;
    /// Makes the search go on until it has taken this long.
    std::optional<double> seconds;
    Review review;  ///< Optional.
};

/// Gives each solution one verdict, whatever its header declares: from the written cases, the large
/// ones, their total time and a short search, with any failure shrunk. The arguments must outlive
/// what it returns.
JudgeMaker submit_judge(const Catalogue& catalogue, const SubmitOptions& options);

}  // namespace judge
