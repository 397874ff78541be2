#include <algorithm>

#include "engine/bench/stages.hpp"

namespace judge::bench {
namespace {

constexpr int most_passes = 5;
/// Once a call takes this long, only the likeliest shapes are timed.
constexpr Duration dear_call = 20ms;
constexpr Duration cheap_call = 10ms;
/// On the wall clock, which also counts sending the inputs. The first step starts the workers.
constexpr Duration cheap_rung = 700ms;

size_t slowest_place(const std::vector<Duration>& times) {
    return std::ranges::max_element(times) - times.begin();
}

/// The places of the cases worth timing on the next step.
std::vector<size_t> places_to_time(const TimedSolution& timed, const std::vector<SizeStep>& steps,
                                   bool is_hurried) {
    const size_t index = timed.step_times.size();
    std::vector<size_t> places;
    for (size_t place = 0; place < steps[index].cases.size(); ++place) {
        if (index > 0 && place > 0) {
            const std::vector<Duration>& below = timed.step_times.back();
            const size_t slowest = slowest_place(below);
            const bool was_slowest = steps[index].shapes[place] == steps[index - 1].shapes[slowest];
            if ((is_hurried || below[slowest] > dear_call) && !was_slowest) continue;
        }
        places.push_back(place);
    }
    return places;
}

/// Lowers `times` at `places` to what it measures now. Returns false if a call failed.
bool time_places(Timer& timer, const SizeStep& step, const std::vector<size_t>& places,
                 std::vector<Duration>& times) {
    const auto measured = timer.time(mapped(places, [&](size_t at) { return step.cases[at]; }));
    for (size_t i = 0; measured && i < places.size(); ++i) {
        Duration& least = times[places[i]];
        const Duration now = std::max((*measured)[i], Duration(1));
        least = least == Duration() ? now : std::min(least, now);
    }
    return measured.has_value();
}

void climb(TimedSolution& timed, const std::vector<SizeStep>& steps, const BenchContext& context,
           Clock::time_point deadline) {
    Timer& timer = timed.timer;
    auto& finished = timed.step_times;
    const auto started = Clock::now();
    Duration last_rung{};
    // However late it is, it goes on while calls are cheap, so that a ranking is not left with
    // inputs too small to tell solutions apart.
    const auto can_go_on = [&] {
        return finished.empty() || Clock::now() < deadline ||
               (std::ranges::max(finished.back()) < cheap_call && last_rung < cheap_rung);
    };
    while (finished.size() < steps.size() && can_go_on()) {
        const SizeStep& step = steps[finished.size()];
        context.settings.progress({.kind = Activity::Growing,
                                   .solution = timer.solution().name,
                                   .number = static_cast<size_t>(step.size)});
        // Small sizes must not use up the time, as they would on a busy machine.
        const bool is_hurried = (Clock::now() - started) * 2 * steps.size() >
                                (deadline - started) * (finished.size() + 1);
        const auto rung_started = Clock::now();
        const bool remembered = timer.remembers();
        std::vector<Duration> times(step.cases.size());
        if (!time_places(timer, step, places_to_time(timed, steps, is_hurried), times)) {
            timed.profile.dropped_at = step.size;
            return;
        }
        if (!finished.empty()) last_rung = Clock::now() - rung_started;
        finished.push_back(std::move(times));
        if (timer.remembers() != remembered) finished.clear();
    }
}

/// Noise only adds time, so each size's slowest shapes are timed again and the least is kept.
void refine(TimedSolution& timed, const std::vector<SizeStep>& steps, Clock::time_point deadline) {
    const bool remembered = timed.timer.remembers();
    for (int pass = 1; pass < most_passes; ++pass) {
        for (size_t index = 0; index < timed.step_times.size(); ++index) {
            std::vector<Duration>& times = timed.step_times[index];
            const Duration longest = std::ranges::max(times);
            if (Clock::now() + 2 * longest > deadline) break;
            std::vector<size_t> places;
            for (size_t place = 0; place < times.size(); ++place) {
                if (times[place] > (longest > dear_call ? longest * 3 / 4 : Duration()))
                    places.push_back(place);
            }
            if (!time_places(timed.timer, steps[index], places, times)) return;
            if (timed.timer.remembers() != remembered) return timed.step_times.clear();
        }
    }
}

/// A header's one variable stands for the whole input. A size may not: the side of a grid.
bool is_size_whole(const std::vector<SizeStep>& steps) {
    const auto density = [](const SizeStep& step) {
        size_t most = 0;
        for (const SharedCase& test : step.cases) most = std::max(most, element_count(test->input));
        return static_cast<double>(most) / static_cast<double>(std::max<int64_t>(step.size, 1));
    };
    const double change = density(steps.back()) / density(steps[steps.size() / 2]);
    return are_scalars(steps[0].cases[0]->input) || (change > 0.5 && change < 2);
}

}  // namespace

void trace_curves(const TimedSolutions& solutions, const std::vector<SizeStep>& steps,
                  const BenchContext& context, Clock::time_point deadline) {
    const bool can_compare = is_size_whole(steps);
    share_time(solutions, context, deadline, [&](TimedSolution& timed, Clock::time_point end) {
        Profile& profile = timed.profile;
        do {
            climb(timed, steps, context, end);
            if (!timed.timer.is_wrong()) refine(timed, steps, end);
        } while (timed.step_times.empty() && !profile.dropped_at);
        for (size_t index = 0; index < timed.step_times.size(); ++index) {
            profile.curve.push_back({steps[index].size, std::ranges::max(timed.step_times[index])});
        }
        profile.fit = fit_growth(profile.curve);
        if (can_compare)
            profile.agreement = agreement_of(profile.fit, timed.timer.solution().header.time);
    });
}

}  // namespace judge::bench
