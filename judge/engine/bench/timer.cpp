#include "engine/bench/timer.hpp"

#include <algorithm>

#include "engine/bench/statistics.hpp"

namespace judge::bench {
namespace {

constexpr size_t most_batch_calls = 400;
/// Sending arguments is not timed, but takes time.
constexpr size_t most_batch_elements = 100'000;

constexpr size_t most_warm_ups = 24;
/// The median of many repeats is the only good measure of a call shorter than this.
constexpr Duration tiny_call(250);

}  // namespace

Timer::Timer(Core& core, BuiltSolution& built)
    : JudgingLoop(core, built, [this] { return Clock::now() > cut_ ? Stop::Now : Stop::No; }),
      warming_(built.program().runtime_bytes > 0 ? Warming{3ms, 0ms, 100, 40ms, 15ms}
                                                 : Warming{200us, 1ms, 30, 5ms, 3ms}),
      fresh_(built, BuildOptions::Optimised, core.comparer(), abandon_),
      result_(built.blank_result()) {
    is_watched_ = false;
    fresh_.set_watched(false);
}

/// Time or memory that piles up over repeats is no failure.
bool Timer::is_worth_confirming(const Call& /*call*/, const Fault& fault, Suspect& /*suspect*/,
                                std::optional<Value>& /*expected*/) {
    return is_screening_ || !is_limit(fault.verdict);
}

bool Timer::is_wrong() const {
    return failure_ && !is_limit(failure_->fault.verdict);
}

void Timer::keep(Failure failure) {
    if (!is_wrong()) failure_ = std::move(failure);
}

std::optional<Duration> Timer::record(const Outcome& outcome) {
    if (outcome.is_open()) return std::nullopt;
    result_.count_call(outcome.cpu, outcome.memory_bytes, outcome.is_compared, !outcome.fault);
    return outcome.fault ? std::nullopt : std::optional(outcome.cpu);
}

void Timer::screen(const std::vector<Case>& cases, Duration time) {
    const auto deadline = Clock::now() + time;
    is_screening_ = is_watched_ = true;
    for (const Case& test : cases) {
        if (failure_ || Clock::now() > deadline) break;
        if (!solution().is_fuzzed_on(test.input)) continue;
        const Step step = judge(test, std::nullopt, stop_at(Clock::now() + time / 3));
        if (step.suspect) {
            record(step.suspect->outcome);
            failure_ = step.suspect->failure;
        } else if (step.passed.empty()) {
            restart();
        } else {
            result_.count_call(step.passed[0].cpu, step.memory_bytes, test.expected.has_value(),
                               true);
        }
    }
    is_screening_ = is_watched_ = false;
    restart();
}

std::optional<Duration> Timer::time_afresh(const Case& test) {
    Outcome outcome = fresh_.call_afresh({}, test.input, test.expected);
    if (outcome.failed_with(Verdict::MLE)) {
        // A process that reloads the solution keeps the peak of its earlier calls.
        fresh_.worker().restart();
        outcome = fresh_.call(test.input, test.expected);
    }
    if (outcome.fault) keep(fresh_.failure(test.input, test.expected, outcome));
    last_memory_ = outcome.memory_bytes;
    if (outcome.actual) least_memory_ = std::min(least_memory_, last_memory_);
    return record(outcome);
}

std::optional<size_t> Timer::memory(const Case& test) {
    fresh_.worker().restart();
    const Outcome outcome = fresh_.call(test.input, test.expected);
    if (outcome.fault) keep(fresh_.failure(test.input, test.expected, outcome));
    return record(outcome) ? std::optional(outcome.memory_bytes) : std::nullopt;
}

std::optional<std::vector<Duration>> Timer::call_warm(std::span<const SharedCase> calls,
                                                      size_t checked) {
    std::vector<Call> judged;
    for (const SharedCase& test : calls) {
        const bool is_checked = test->expected && judged.size() < checked;
        judged.push_back({&test->input, is_checked ? &*test->expected : nullptr});
    }
    const Step step = judged.empty() ? Step() : judge(judged, abandon_);
    if (step.passed.size() == calls.size()) {
        warm_history_.insert(warm_history_.end(), calls.begin(),
                             calls.begin() + std::min(checked, calls.size()));
        return mapped(step.passed, &Reply::cpu);
    }
    if (step.suspect && step.suspect->failure) {
        record(step.suspect->outcome);
        keep(*step.suspect->failure);
    }
    restart();
    warm_history_.clear();
    return std::nullopt;
}

std::vector<SharedCase> Timer::warm_ups_for(std::span<const SharedCase> cases) const {
    std::vector<SharedCase> warm_ups;
    Duration time{};
    size_t elements = 0;
    for (size_t age = 1; age <= std::min(warm_history_.size(), 10 * most_warm_ups); ++age) {
        const SharedCase& test = warm_history_[warm_history_.size() - age];
        if (warm_ups.size() == most_warm_ups || elements > most_batch_elements / 4) break;
        const Duration first = first_times_.at(test);
        const bool is_used = std::ranges::count(cases, test) + contains(warm_ups, test);
        if (is_used || time + first > warming_.batch) continue;
        warm_ups.push_back(test);
        time += first;
        elements += element_count(test->input);
    }
    return warm_ups;
}

std::optional<std::vector<Timer::Repeats>> Timer::repeat(std::span<const SharedCase> cases) {
    Duration turn_time(1);
    size_t turn_elements = 1;
    for (const SharedCase& test : cases) {
        turn_time += first_times_.at(test);
        turn_elements += element_count(test->input);
    }
    const size_t turns = std::max<size_t>(
        std::min({static_cast<size_t>(warming_.batch / turn_time), most_batch_calls / cases.size(),
                  most_batch_elements / turn_elements}),
        2);
    std::vector<SharedCase> calls = warm_ups_for(cases);
    // A new worker has nothing to offer as warm_ups, and a runtime of its own is slow to start.
    for (int turn = 0; turn < 3 && warm_history_.empty(); ++turn) append(calls, cases);
    const size_t start = calls.size();
    for (size_t turn = 0; turn < turns; ++turn) append(calls, cases);
    const auto times = call_warm(calls, start + 2 * cases.size());
    if (!times) return std::nullopt;

    // Waking up costs a worker's first call this much.
    const Duration waking = start > 0 ? Duration(500) : 5us;
    std::vector<Repeats> repeats;
    for (size_t first = start; first < start + cases.size(); ++first) {
        std::vector<Duration> later;
        for (size_t turn = turns / 2; turn < turns; ++turn)
            later.push_back((*times)[first + turn * cases.size()]);
        const Duration settled = median(later);
        repeats.push_back(
            {settled, settled < tiny_call ? settled : std::max(settled, (*times)[first] - waking)});
    }
    return repeats;
}

bool Timer::is_remembered(const SharedCase& test, Duration repeated) {
    const Duration usual = warming_.start + warming_.factor * repeated;
    Duration explained = usual;
    Duration& first = first_times_.at(test);
    for (int retry = 0; retry < 3 && first > explained; ++retry) {
        first = std::min(first, time_afresh(*test).value_or(first));
        const auto touched =
            static_cast<int64_t>(last_memory_ - std::min(last_memory_, least_memory_));
        explained = usual + warming_.megabyte * touched / (1 << 20);
    }
    return first > explained;
}

std::optional<std::vector<Duration>> Timer::with_repeats(std::span<const SharedCase> cases,
                                                         std::vector<Duration> times) {
    std::vector<SharedCase> short_ones;
    std::vector<size_t> places;
    for (size_t i = 0; i < cases.size(); ++i) {
        if (!is_repeated(cases[i])) continue;
        short_ones.push_back(cases[i]);
        places.push_back(i);
    }
    const auto repeated = short_ones.empty() ? std::nullopt : repeat(short_ones);
    for (size_t i = 0; repeated && i < short_ones.size() && !remembers_; ++i) {
        remembers_ = is_remembered(short_ones[i], (*repeated)[i].settled);
    }
    if (is_wrong()) return std::nullopt;
    for (size_t i = 0; repeated && i < short_ones.size() && !remembers_; ++i) {
        times[places[i]] = (*repeated)[i].fair;
    }
    return times;
}

bool Timer::is_repeated(const SharedCase& test) const {
    const auto first = first_times_.find(test);
    return !remembers_ && first != first_times_.end() && first->second < warming_.long_call;
}

std::optional<std::vector<Duration>> Timer::time(std::span<const SharedCase> cases) {
    std::vector<Duration> times;
    for (const SharedCase& test : cases) {
        const auto first = is_repeated(test) ? first_times_.at(test) : time_afresh(*test);
        if (!first) return std::nullopt;
        first_times_.try_emplace(test, *first);
        times.push_back(*first);
    }
    return with_repeats(cases, std::move(times));
}

std::optional<std::vector<Duration>> Timer::skim(std::span<const SharedCase> cases) {
    if (remembers_) return time(cases);
    auto times = call_warm(cases, cases.size());
    if (!times) return is_wrong() ? std::nullopt : time(cases);
    for (size_t i = 0; i < cases.size(); ++i) first_times_.try_emplace(cases[i], (*times)[i]);
    return with_repeats(cases, std::move(*times));
}

Result Timer::result() {
    Result result = result_;
    if (failure_) result.failures = {*failure_};
    return result;
}

}  // namespace judge::bench
