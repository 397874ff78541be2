#pragma once

#include "engine/bench/bench.hpp"
#include "engine/bench/size_steps.hpp"

// The stages of a bench. Each fills in its part of the solutions' profiles.
namespace judge::bench {

/// A solution that is being timed.
struct TimedSolution {
    TimedSolution(Core& core, BuiltSolution& built, Profile& its_profile)
        : timer(core, built), profile(its_profile) {}

    Timer timer;
    Profile& profile;
    /// For each step that it finished, the least time seen on each case; zero if it was left out.
    std::vector<std::vector<Duration>> step_times;
};
using TimedSolutions = std::vector<TimedSolution*>;

/// Runs `stage` for each in order, some side by side, with its share of the time that is left.
void share_time(const TimedSolutions& solutions, const BenchContext& context,
                Clock::time_point deadline,
                const std::function<void(TimedSolution&, Clock::time_point)>& stage);

/// Times each on ever larger inputs, until it passes a limit or its time is up, and fits that.
void trace_curves(const TimedSolutions& solutions, const std::vector<SizeStep>& steps,
                  const BenchContext& context, Clock::time_point deadline);

/// Searches for each one's slowest input. The fastest should come first: what they find out
/// cheaply guides the rest.
void find_slowest(const TimedSolutions& solutions, const std::vector<SizeStep>& steps,
                  const BenchContext& context, Clock::time_point deadline);

/// Each one's slowest shape, at the largest size that all can repeat often enough in `time`.
SizeStep ranking_step(const TimedSolutions& solutions, const std::vector<SizeStep>& steps,
                      Duration time);

/// Times all on the same inputs, one call at a time, in rounds. Returns how many rounds it made.
size_t rank(const TimedSolutions& solutions, const std::vector<SharedCase>& cases,
            const BenchContext& context, Clock::time_point deadline);

/// Whether the problem takes just two integers.
bool has_plane_domain(const Calling& calling);
/// Gives a heat map to those that finish one by `deadline`, or else to the one that gets furthest.
void map_domain(const TimedSolutions& solutions, const BenchContext& context,
                Clock::time_point deadline);

}  // namespace judge::bench
