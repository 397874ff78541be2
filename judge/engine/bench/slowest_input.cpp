// The search for a slowest input: those of other solutions, costly shapes, and hill climbing.

#include <algorithm>
#include <set>

#include "engine/bench/stages.hpp"
#include "engine/feedback/cost_search.hpp"
#include "support/hash.hpp"

namespace judge::bench {
namespace {

constexpr size_t assured_tries = 3;
constexpr size_t most_tries = 400;
/// This many draws in a row that bring nothing new end a search: the domain is used up.
constexpr size_t most_misses = 200;
constexpr size_t kept_finds = 6;
constexpr size_t costly_at_once = 4;
/// Tracing is bounded by edges, so only the clock stops one whose time goes into a library.
constexpr Duration assured_tracing = 4s;
/// A call shorter than this is timed again before it counts as a find.
constexpr Duration noisy_call = 30ms;

struct TimedInput {
    Input input;
    Duration time{};
};

/// Keeps the slowest few, slowest first.
void add_find(std::vector<TimedInput>& timed_inputs, TimedInput find, size_t most) {
    timed_inputs.insert(
        std::ranges::upper_bound(timed_inputs, find.time, std::greater(), &TimedInput::time),
        std::move(find));
    if (timed_inputs.size() > most) timed_inputs.pop_back();
}

class SlowestSearch {
public:
    /// Its first few tries may take `assured` of CPU time, however late that makes it.
    SlowestSearch(TimedSolution& timed, const BenchContext& context, Clock::time_point deadline,
                  Duration assured)
        : timed_(timed), context_(context), deadline_(deadline), assured_(assured) {}

    /// Returns the slowest few inputs that it has found.
    std::vector<TimedInput> run(const std::vector<SizeStep>& steps,
                                const std::vector<TimedInput>& slow_inputs) {
        // Whatever the time, it tries the best lead, or else the worst case of its own curve.
        const std::vector<SharedCase>& largest = steps.back().cases;
        if (!slow_inputs.empty()) attempt({slow_inputs[0].input});
        if (timed_.step_times.size() == steps.size()) {
            const std::vector<Duration>& times = timed_.step_times.back();
            attempt(*largest[std::ranges::max_element(times) - times.begin()]);
        }
        if (finds_.empty()) attempt(*largest[0]);
        for (size_t i = 0; i < costly_at_once && can_go_on(); ++i) {
            if (const std::optional<Input> input = new_input()) attempt({*input});
        }
        for (size_t i = 0; i < std::max(slow_inputs.size(), largest.size()); ++i) {
            if (i < largest.size() && can_go_on()) attempt(*largest[i]);
            if (i < slow_inputs.size() && can_go_on()) attempt({slow_inputs[i].input});
        }
        for (size_t misses = 0; misses < most_misses && can_go_on();) {
            const std::optional<Input> input = random_.one_in(3) ? new_input() : neighbour(largest);
            misses = input && attempt({*input}) ? 0 : misses + 1;
        }
        conclude();
        return finds_;
    }

private:
    bool can_go_on() const {
        const Duration next = finds_.empty() ? Duration() : finds_[0].time / 2;
        const bool is_assured = tried_.size() < assured_tries && assured_ > next;
        return !timed_.timer.failure() && tried_.size() < most_tries &&
               (is_assured || Clock::now() + next < deadline_);
    }

    std::optional<Input> new_input() {
        if (costly_.empty()) {
            const auto end = std::max(deadline_, Clock::now() + assured_tracing);
            costly_ = by_cost_.next(random_.next(), costly_at_once, stop_at(end));
            std::ranges::reverse(costly_);
        }
        if (costly_.empty()) return std::nullopt;
        Input input = std::move(costly_.back());
        costly_.pop_back();
        return input;
    }

    std::optional<Input> neighbour(const std::vector<SharedCase>& donors) {
        if (finds_.empty()) return new_input();
        const Input& parent = finds_[random_.below(random_.below(finds_.size()) + 1)].input;
        auto child =
            context_.inputs.generator().mutated(parent, {&random_.pick(donors)->input}, random_);
        return child && context_.inputs.allows(*child) ? child : std::nullopt;
    }

    /// Returns whether the input was new.
    bool attempt(const Case& test) {
        Timer& timer = timed_.timer;
        if (timer.failure() || !tried_.insert(context_.calling.key_of(test.input)).second)
            return false;
        context_.settings.progress({.kind = Activity::SeekingSlowest,
                                    .solution = timer.solution().name,
                                    .number = tried_.size()});
        std::optional<Duration> time = timer.time_afresh(test);
        const Duration to_beat = finds_.size() < kept_finds ? Duration() : finds_.back().time;
        for (int again = 0; again < 2 && time && *time > to_beat && *time < noisy_call; ++again) {
            time = std::min(time, timer.time_afresh(test));
        }
        if (time) {
            assured_ -= *time;
            add_find(finds_, {test.input, *time}, kept_finds);
        } else {
            timed_.profile.dropped_at = size_of(test.input, context_.calling, scale_);
        }
        return true;
    }

    /// The slowest of many timings is likely a disturbed one, so a short one is taken once more.
    void conclude() {
        if (finds_.empty() || timed_.timer.failure()) return;
        TimedInput best = finds_[0];
        if (best.time < 10 * noisy_call) {
            const auto reply =
                context_.references.ask({&best.input, 1}, false, stop_at(Clock::now() + 1s))[0];
            const auto again = timed_.timer.time_afresh({best.input, reply.answer});
            if (!again) return;
            best.time = std::min(best.time, *again);
        }
        timed_.profile.slowest = {std::move(best.input), best.time, tried_.size()};
    }

    TimedSolution& timed_;
    const BenchContext& context_;
    Clock::time_point deadline_;
    Duration assured_;
    Generator::Scale scale_ = context_.inputs.generator().scale();
    feedback::CostSearch by_cost_{context_.inputs, timed_.timer.built()};
    std::vector<Input> costly_;  ///< From `by_cost_`, the next last.
    Prng random_{derive_seed(context_.seed, 1)};
    std::set<std::string> tried_;
    std::vector<TimedInput> finds_;
};

}  // namespace

void find_slowest(const TimedSolutions& solutions, const std::vector<SizeStep>& steps,
                  const BenchContext& context, Clock::time_point deadline) {
    constexpr size_t from_each = 3;
    std::mutex mutex;
    std::vector<TimedInput> slow_inputs;  // The slowest of the solutions so far.
    const Duration assured = (deadline - Clock::now()) / 2;
    share_time(solutions, context, deadline, [&](TimedSolution& timed, Clock::time_point end) {
        std::unique_lock lock(mutex);
        const std::vector<TimedInput> known = slow_inputs;
        lock.unlock();
        const std::vector<TimedInput> finds =
            SlowestSearch(timed, context, end, assured).run(steps, known);
        lock.lock();
        for (const TimedInput& find : std::span(finds).first(std::min(finds.size(), from_each))) {
            if (!contains(slow_inputs, find.input, &TimedInput::input))
                add_find(slow_inputs, find, 3 * from_each);
        }
    });
}

}  // namespace judge::bench
