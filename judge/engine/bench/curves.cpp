#include <algorithm>

#include "engine/bench/mutation.hpp"
#include "engine/bench/stages.hpp"
#include "support/error.hpp"

namespace judge::bench {
namespace {

constexpr int most_passes = 5;
/// Once a call takes this long, only the likeliest shapes are timed.
constexpr Duration dear_call = 20ms;
constexpr Duration cheap_call = 10ms;
/// On the wall clock, which also counts sending the inputs. The first rung starts the workers.
constexpr Duration cheap_rung = 700ms;

size_t slowest_place(const std::vector<Duration>& times) {
    return std::ranges::max_element(times) - times.begin();
}

/// The places of the probes worth timing on the next rung.
std::vector<size_t> places_to_time(const Contender& contender, const std::vector<Rung>& ladder,
                                   bool is_hurried) {
    const size_t index = contender.rung_times.size();
    std::vector<size_t> places;
    for (size_t place = 0; place < ladder[index].probes.size(); ++place) {
        if (index > 0 && place > 0) {
            const std::vector<Duration>& below = contender.rung_times.back();
            const size_t slowest = slowest_place(below);
            const bool was_slowest =
                ladder[index].shapes[place] == ladder[index - 1].shapes[slowest];
            if ((is_hurried || below[slowest] > dear_call) && !was_slowest) continue;
        }
        places.push_back(place);
    }
    return places;
}

/// Lowers `times` at `places` to what it measures now. Returns false if a call failed.
bool time_places(Runner& runner, const Rung& rung, const std::vector<size_t>& places,
                 std::vector<Duration>& times) {
    std::vector<Probe> probes;
    probes.reserve(places.size());
    for (const size_t place : places) probes.push_back(rung.probes[place]);
    const auto measured = runner.time(probes);
    for (size_t i = 0; measured && i < places.size(); ++i) {
        Duration& least = times[places[i]];
        const Duration now = std::max((*measured)[i], Duration(1));
        least = least == Duration() ? now : std::min(least, now);
    }
    return measured.has_value();
}

void climb(Contender& contender, const std::vector<Rung>& ladder, const Context& context,
           Clock::time_point deadline) {
    Runner& runner = contender.runner;
    auto& finished = contender.rung_times;
    const auto started = Clock::now();
    Duration last_rung{};
    // However late it is, it goes on while calls are cheap, so that a ranking is not left with
    // inputs too small to tell solutions apart.
    const auto can_go_on = [&] {
        return finished.empty() || Clock::now() < deadline ||
               (std::ranges::max(finished.back()) < cheap_call && last_rung < cheap_rung);
    };
    while (finished.size() < ladder.size() && can_go_on()) {
        const Rung& rung = ladder[finished.size()];
        context.settings.progress(
            fmt::format("growing {}: size {}", runner.solution().name, rung.size));
        // Small sizes must not use up the time, as they would on a busy machine.
        const bool is_hurried = (Clock::now() - started) * 2 * ladder.size() >
                                (deadline - started) * (finished.size() + 1);
        const auto rung_started = Clock::now();
        const bool remembered = runner.remembers();
        std::vector<Duration> times(rung.probes.size());
        if (!time_places(runner, rung, places_to_time(contender, ladder, is_hurried), times)) {
            contender.profile.dropped_at = rung.size;
            return;
        }
        if (!finished.empty()) last_rung = Clock::now() - rung_started;
        finished.push_back(std::move(times));
        if (runner.remembers() != remembered) finished.clear();
    }
}

/// Noise only adds time, so each size's slowest shapes are timed again and the least is kept.
void refine(Contender& contender, const std::vector<Rung>& ladder, Clock::time_point deadline) {
    const bool remembered = contender.runner.remembers();
    for (int pass = 1; pass < most_passes; ++pass) {
        for (size_t index = 0; index < contender.rung_times.size(); ++index) {
            std::vector<Duration>& times = contender.rung_times[index];
            const Duration longest = std::ranges::max(times);
            if (Clock::now() + 2 * longest > deadline) break;
            std::vector<size_t> places;
            for (size_t place = 0; place < times.size(); ++place) {
                if (times[place] > (longest > dear_call ? longest * 3 / 4 : Duration()))
                    places.push_back(place);
            }
            if (!time_places(contender.runner, ladder[index], places, times)) return;
            if (contender.runner.remembers() != remembered) return contender.rung_times.clear();
        }
    }
}

/// A header's one variable stands for the whole input. A size may not: the side of a grid.
bool is_size_whole(const std::vector<Rung>& ladder) {
    const auto density = [](const Rung& rung) {
        size_t most = 0;
        for (const Probe& probe : rung.probes) most = std::max(most, element_count(probe->input));
        return static_cast<double>(most) / static_cast<double>(std::max<int64_t>(rung.size, 1));
    };
    const double change = density(ladder.back()) / density(ladder[ladder.size() / 2]);
    return are_scalars(ladder[0].probes[0]->input) || (change > 0.5 && change < 2);
}

}  // namespace

void trace_curves(const Contenders& contenders, const std::vector<Rung>& ladder,
                  const Context& context, Clock::time_point deadline) {
    const bool can_compare = is_size_whole(ladder);
    share_time(contenders, context, deadline, [&](Contender& contender, Clock::time_point end) {
        Profile& profile = contender.profile;
        do {
            climb(contender, ladder, context, end);
            if (!contender.runner.is_wrong()) refine(contender, ladder, end);
        } while (contender.rung_times.empty() && !profile.dropped_at);
        for (size_t index = 0; index < contender.rung_times.size(); ++index) {
            profile.curve.push_back(
                {ladder[index].size, std::ranges::max(contender.rung_times[index])});
        }
        profile.fit = fit_growth(profile.curve);
        if (can_compare)
            profile.agreement = agreement_of(profile.fit, contender.runner.solution().header.time);
    });
}

}  // namespace judge::bench
