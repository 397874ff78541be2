// Shrinks the input of a slow call, where the user has given the search time to spare.

#include "engine/fuzz/shrink.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace judge::fuzz {
namespace {

/// The last step aims for this many times the limit, so that the result fails every time.
constexpr double overshoot = 1.4;
/// No step aims to raise the time by more than this, since it is foretold from the last one.
constexpr double most_gain = 6;

class TimeOutShrinker {
public:
    TimeOutShrinker(const BuiltSolution& built, Trial& trial, Inputs& inputs, const Input& from,
                    Clock::time_point deadline)
        : solution_(built.solution()),
          trial_(trial),
          inputs_(inputs),
          from_(from),
          limit_(built.limits().time),
          deadline_(deadline) {}

    std::optional<TimeOut> run() {
        const Duration share = std::max<Duration>(limit_ / 50, 20ms);
        if (share * 4 > limit_) return std::nullopt;
        const auto now = Clock::now();
        const auto end = now + std::min<Duration>((deadline_ - now) * 2 / 5, limit_ + 1s);
        trial_.limit_time(share);
        best_ = inputs_.shrink(
            from_,
            [&](const Input& input) {
                return solution_.is_fuzzed_on(input) && call(input).failed_with(Verdict::TLE);
            },
            [&] { return Clock::now() > end; });
        const bool is_minimal = Clock::now() <= end;
        trial_.limit_time(limit_);
        if (best_ == from_) return std::nullopt;

        Outcome outcome = call(best_);
        if (outcome.failed_with(Verdict::TLE))
            return TimeOut{best_, std::move(outcome), is_minimal};
        time_ = outcome.cpu;
        return outcome.actual ? climb() : std::nullopt;
    }

private:
    Outcome call(const Input& input) { return trial_.call_afresh({}, input, std::nullopt); }

    std::optional<TimeOut> climb() {
        std::vector<size_t> ways(inputs_.generator().growth_ways());
        std::iota(ways.begin(), ways.end(), 0);
        double step = 0.04;  // The logarithm of the factor.
        while (step < 12 && Clock::now() < deadline_) {
            const Input parent = best_;
            const Duration before = time_;
            for (size_t rank = 0; rank < ways.size(); ++rank) {
                // Near the limit each try is dear, so the first that gains is taken.
                if (time_ > before * 5 / 4 && time_ > limit_ / 8) break;
                const auto input = inputs_.generator().grown(parent, std::exp(step), ways[rank]);
                if (!input || !inputs_.generator().is_simpler(*input, from_) ||
                    !solution_.is_fuzzed_on(*input) || !inputs_.allows(*input))
                    continue;
                Outcome outcome = call(*input);
                if (outcome.failed_with(Verdict::TLE))
                    return TimeOut{*input, std::move(outcome), true};
                if (!outcome.actual || outcome.cpu <= time_) continue;
                best_ = *input;
                time_ = outcome.cpu;
                std::rotate(ways.begin(), ways.begin() + rank, ways.begin() + rank + 1);
            }
            const double gain = to_ms(time_) / to_ms(std::max(before, Duration(1)));
            const double wanted = std::min(overshoot * to_ms(limit_) / to_ms(time_), most_gain);
            step *= gain < 1.15 ? 3 : std::min(std::log(wanted) / std::log(gain), 4.0);
        }
        return std::nullopt;
    }

    const Solution& solution_;
    Trial& trial_;
    Inputs& inputs_;
    const Input& from_;
    Duration limit_;
    Clock::time_point deadline_;
    Input best_;
    Duration time_{};  ///< Of `best_`.
};

}  // namespace

std::optional<TimeOut> smaller_time_out(const BuiltSolution& built, Trial& trial, Inputs& inputs,
                                        const Input& from, Clock::time_point deadline) {
    return TimeOutShrinker(built, trial, inputs, from, deadline).run();
}

}  // namespace judge::fuzz
