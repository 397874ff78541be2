#pragma once

#include "engine/solutions/built_solution.hpp"
#include "source/loops.hpp"

namespace judge {

/// A sample of a call, in the lines of the user's file.
struct LineSample {
    std::vector<int> lines;  ///< From the innermost frame out.
    int recursive_call = 0;  ///< The innermost line that the stack passes twice, or 0.
};

/// The loop or recursion that most of the samples are in, and what the size of the `input` suggests
/// of its pace. If the call is known to be endless, that is the loop which holds them all.
Hotspot hotspot_of(std::span<const LineSample> samples, std::span<const parsing::Loop> loops,
                   const Input& input, bool is_endless);

/// The same for a profile of the solution's optimised build.
Hotspot hotspot_of(const BuiltSolution& built, const CallProfile& profile, const Input& input);

/// Where the time goes on this input. It runs the optimised build for a twentieth of the time
/// limit. Nothing if the call is too quick to tell, which it is under about 10 ms.
std::optional<Hotspot> find_hotspot(BuiltSolution& built, const Input& input);

}  // namespace judge
