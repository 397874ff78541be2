#pragma once

#include "engine/bench.hpp"
#include "engine/bench/ladder.hpp"

// The stages of a bench. Each fills in its part of the contenders' profiles.
namespace judge::bench {

/// A solution that is being timed.
struct Contender {
    Contender(Entrant& entrant, Referee& referee, Profile& its_profile)
        : runner(entrant, referee), profile(its_profile) {}

    Runner runner;
    Profile& profile;
    /// For each rung that it finished, the least time seen on each probe; zero if it was left out.
    std::vector<std::vector<Duration>> rung_times;
};
using Contenders = std::vector<Contender*>;

/// Runs `stage` for each in order, some side by side, with its share of the time that is left.
void share_time(const Contenders& contenders, const Context& context, Clock::time_point deadline,
                const std::function<void(Contender&, Clock::time_point)>& stage);

/// Times each on ever larger inputs, until it passes a limit or its time is up, and fits that.
void trace_curves(const Contenders& contenders, const std::vector<Rung>& ladder,
                  const Context& context, Clock::time_point deadline);

/// Searches for each one's slowest input. The fastest should come first: what they find out
/// cheaply guides the rest.
void hunt_slowest(const Contenders& contenders, const std::vector<Rung>& ladder,
                  const Context& context, Clock::time_point deadline);

/// Each one's slowest shape, at the largest size that all can repeat often enough in `time`.
Rung ranking_rung(const Contenders& contenders, const std::vector<Rung>& ladder, Duration time);

/// Times all on the same inputs, one call at a time, in rounds. Returns how many rounds it made.
size_t rank(const Contenders& contenders, const std::vector<Probe>& probes, const Context& context,
            Clock::time_point deadline);

/// Whether the problem takes just two integers.
bool has_plane_domain(const Signature& signature);
/// Gives a heat map to those that finish one by `deadline`, or else to the one that gets furthest.
void map_domain(const Contenders& contenders, const Context& context, Clock::time_point deadline);

}  // namespace judge::bench
