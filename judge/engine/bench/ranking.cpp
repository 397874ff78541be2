#include <algorithm>
#include <numeric>
#include <set>

#include "engine/bench/stages.hpp"
#include "engine/bench/statistics.hpp"

namespace judge::bench {
namespace {

constexpr size_t wanted_rounds = 5;
constexpr size_t most_rounds = 21;
constexpr size_t memory_rounds = 3;
/// Memory is measured on this many of a solution's slowest inputs.
constexpr size_t memory_inputs = 2;

/// What the rounds have measured of one solution.
struct RoundTimes {
    TimedSolution* timed;
    std::vector<std::vector<Duration>> rounds;  ///< The time of each input.
    std::vector<double> peaks;

    std::vector<double> mean_times() const {
        return mapped(rounds, [](const std::vector<Duration>& times) {
            const Duration total = std::reduce(times.begin(), times.end());
            return static_cast<double>(total.count()) / static_cast<double>(times.size());
        });
    }

    std::vector<Duration> input_times() const {
        std::vector<Duration> medians;
        medians.reserve(rounds[0].size());
        for (size_t input = 0; input < rounds[0].size(); ++input) {
            medians.push_back(
                median(mapped(rounds, [&](const auto& round) { return round[input]; })));
        }
        return medians;
    }
};

void time_round(RoundTimes& record, const std::vector<SharedCase>& cases) {
    Timer& timer = record.timed->timer;
    const bool remembered = timer.remembers();
    auto times = timer.time(cases);
    if (timer.remembers() != remembered) record.rounds.clear();
    if (times) record.rounds.push_back(std::move(*times));
}

void weigh(RoundTimes& record, const std::vector<SharedCase>& cases) {
    std::vector<Duration> times = record.input_times();
    size_t peak = 0;
    for (size_t i = 0; i < std::min(memory_inputs, cases.size()); ++i) {
        const auto slowest = std::ranges::max_element(times);
        const Case& test = *cases[slowest - times.begin()];
        peak = std::max(peak, record.timed->timer.memory(test).value_or(0));
        *slowest = Duration::min();
    }
    record.peaks.push_back(static_cast<double>(peak));
}

void award_standings(const std::vector<RoundTimes>& records) {
    const auto by_time = compare_samples(mapped(records, &RoundTimes::mean_times));
    const auto by_memory = compare_samples(mapped(records, &RoundTimes::peaks));
    for (size_t i = 0; i < records.size(); ++i) {
        size_t place = 1;
        for (size_t other = 0; other < records.size(); ++other)
            place += std::pair(by_time[other].median, other) < std::pair(by_time[i].median, i);
        records[i].timed->profile.standing = {place, by_time[i], by_memory[i],
                                              records[i].input_times()};
    }
}

}  // namespace

SizeStep ranking_step(const TimedSolutions& solutions, const std::vector<SizeStep>& steps,
                      Duration time) {
    size_t reached = steps.size();
    for (const TimedSolution* timed : solutions)
        reached = std::min(reached, timed->step_times.size());
    for (size_t index = reached; index-- > 0;) {
        std::set<size_t> places;
        Duration longest_calls{};
        for (const TimedSolution* timed : solutions) {
            const std::vector<Duration>& times = timed->step_times[index];
            places.insert(std::ranges::max_element(times) - times.begin());
            longest_calls += std::ranges::max(times);
        }
        // Half of the time is kept for memory, and for waiting on a busy machine.
        if (index > 0 && longest_calls * places.size() * wanted_rounds > time / 2) continue;
        const SizeStep& step = steps[index];
        return {step.size, mapped(places, [&](size_t place) { return step.cases[place]; })};
    }
    return steps[0];
}

size_t rank(const TimedSolutions& solutions, const std::vector<SharedCase>& cases,
            const BenchContext& context, Clock::time_point deadline) {
    auto records = mapped(solutions, [](TimedSolution* timed) { return RoundTimes{timed}; });
    const auto drop_failed = [&] {
        std::erase_if(records, [](const RoundTimes& record) {
            return record.timed->timer.failure().has_value();
        });
    };
    size_t rounds = 0;
    while (!records.empty() && rounds < most_rounds) {
        const auto started = Clock::now();
        context.settings.progress({.kind = Activity::Ranking, .number = ++rounds});
        for (RoundTimes& record : records) time_round(record, cases);
        drop_failed();
        const Duration round_time = Clock::now() - started;
        if (rounds == 1 || (rounds <= memory_rounds && Clock::now() + 4 * round_time < deadline)) {
            for (RoundTimes& record : records) weigh(record, cases);
            drop_failed();
        }
        // A spread needs three rounds, which short ones are always granted.
        if (Clock::now() + round_time > deadline && (rounds >= 3 || round_time > 2s)) break;
        if (!records.empty()) std::ranges::rotate(records, records.begin() + 1);
    }
    if (records.empty()) return 0;
    award_standings(records);
    return rounds;
}

}  // namespace judge::bench
