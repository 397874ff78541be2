#include "engine/bench/runner.hpp"

#include <algorithm>

#include "engine/bench/statistics.hpp"

namespace judge::bench {
namespace {

using std::chrono_literals::operator""us;

constexpr size_t most_batch_calls = 400;
/// Sending arguments is not timed, but takes time.
constexpr size_t most_batch_elements = 100'000;

bool is_limit(Verdict verdict) {
    return verdict == Verdict::TLE || verdict == Verdict::MLE;
}

}  // namespace

Runner::Runner(Entrant& entrant, Referee& referee)
    : entrant_(entrant),
      referee_(referee),
      warming_(entrant.program().runtime_bytes > 0 ? Warming{3ms, 100, 40ms, 10ms}
                                                   : Warming{200us, 30, 5ms, 1ms}),
      fresh_(entrant, BuildOptions::Optimised, referee, stop_check()),
      warm_(entrant.lease(BuildOptions::Optimised)),
      tally_(entrant.blank_result()) {}

StopCheck Runner::stop_check() const {
    return [this] { return Clock::now() > cut_ ? Stop::Now : Stop::No; };
}

bool Runner::is_wrong() const {
    return failure_ && !is_limit(failure_->fault.verdict);
}

void Runner::keep(Failure failure) {
    if (!is_wrong()) failure_ = std::move(failure);
}

std::optional<Duration> Runner::tally(const Outcome& outcome) {
    if (outcome.is_open()) return std::nullopt;
    ++tally_.total;
    tally_.cpu += outcome.cpu;
    tally_.slowest = std::max(tally_.slowest, outcome.cpu);
    tally_.memory_bytes = std::max(tally_.memory_bytes, outcome.memory_bytes);
    if (outcome.fault) return std::nullopt;
    ++tally_.passed;
    return outcome.cpu;
}

void Runner::screen(const std::vector<Case>& cases, Duration time) {
    const auto deadline = Clock::now() + time;
    std::vector<Input> history;
    for (const Case& test : cases) {
        if (failure_ || Clock::now() > deadline) break;
        if (!solution().is_fuzzed_on(test.input)) continue;
        cut_calls_at(Clock::now() + time / 3);
        if (!test.after.empty()) history = test.after;
        const Outcome outcome = test.after.empty()
                                    ? fresh_.call(test.input, test.expected)
                                    : fresh_.call_afresh(test.after, test.input, test.expected);
        cut_calls_at();
        if (tally(outcome)) {
            history.push_back(test.input);
            continue;
        }
        if (outcome.fault) {
            if (auto found = fresh_.confirm(history, test.input, test.expected, outcome))
                keep(std::move(*found));
        }
        history.clear();
    }
}

std::optional<Duration> Runner::time_afresh(const Question& question) {
    Outcome outcome = fresh_.call_afresh({}, question.input, question.expected);
    if (outcome.failed_with(Verdict::MLE)) {
        // A process that reloads the solution keeps the peak of its earlier calls.
        fresh_.worker().restart();
        outcome = fresh_.call(question.input, question.expected);
    }
    if (outcome.fault) keep(fresh_.failure(question.input, question.expected, outcome));
    return tally(outcome);
}

std::optional<size_t> Runner::memory(const Question& question) {
    fresh_.worker().restart();
    const Outcome outcome = fresh_.call(question.input, question.expected);
    if (outcome.fault) keep(fresh_.failure(question.input, question.expected, outcome));
    return tally(outcome) ? std::optional(outcome.memory_bytes) : std::nullopt;
}

bool Runner::check_repeats(std::span<const Probe> probes, std::span<const Input> calls,
                           const Batch& batch) {
    size_t failed = batch.replies.size();
    Outcome outcome{batch.fault};
    // The first two turns: after other inputs, and after itself.
    for (size_t i = 0; i < std::min(failed, 2 * probes.size()); ++i) {
        const auto& [input, expected] = *probes[i % probes.size()];
        const Value& actual = batch.replies[i].answer;
        if (!expected || referee_.accepts(input, *expected, actual)) continue;
        outcome = {Fault{Verdict::WA, referee_.mismatch(input, *expected, actual)}, actual};
        failed = i;
    }
    if (!outcome.fault && failed == calls.size()) {
        for (const Probe& probe : probes) warm_history_.push_back(probe->input);
        return true;
    }
    // Time or memory that piles up over repeats is no failure.
    if (outcome.fault && !is_limit(outcome.fault->verdict)) {
        warm_history_.insert(warm_history_.end(), calls.begin(), calls.begin() + failed);
        const auto& [input, expected] = *probes[failed % probes.size()];
        if (auto found = fresh_.confirm(warm_history_, input, expected, outcome)) {
            tally(outcome);
            keep(std::move(*found));
        }
    }
    warm_->restart();
    warm_history_.clear();
    return false;
}

std::optional<std::vector<Duration>> Runner::repeat(std::span<const Probe> probes) {
    Duration turn_time(1);
    size_t turn_elements = 1;
    for (const Probe& probe : probes) {
        turn_time += first_times_.at(probe);
        turn_elements += element_count(probe->input);
    }
    // First calls overstate the time of a turn, often tenfold.
    const size_t turns = std::max<size_t>(
        std::min({static_cast<size_t>(10 * warming_.batch / turn_time),
                  most_batch_calls / probes.size(), most_batch_elements / turn_elements}),
        2);
    // The inputs take turns, which leaves less for a branch predictor to learn by heart.
    std::vector<Input> calls;
    for (size_t i = 0; i < turns * probes.size(); ++i)
        calls.push_back(probes[i % probes.size()]->input);
    const Batch batch = warm_->run(calls, stop_check());
    if (!check_repeats(probes, calls, batch)) return std::nullopt;

    std::vector<Duration> times;
    for (size_t first = 0; first < probes.size(); ++first) {
        std::vector<Duration> repeats;
        for (size_t turn = turns / 2; turn < turns; ++turn)
            repeats.push_back(batch.replies[turn * probes.size() + first].cpu);
        times.push_back(median(repeats));
    }
    return times;
}

bool Runner::is_remembered(const Probe& probe, Duration repeated) {
    const Duration explained = warming_.start + warming_.factor * repeated;
    Duration& first = first_times_.at(probe);
    for (int retry = 0; retry < 3 && first > explained; ++retry) {
        first = std::min(first, time_afresh(*probe).value_or(first));
    }
    return first > explained;
}

std::optional<std::vector<Duration>> Runner::time(std::span<const Probe> probes) {
    std::vector<Duration> times;
    std::vector<Probe> short_ones;
    std::vector<size_t> places;
    for (const Probe& probe : probes) {
        const auto known = first_times_.find(probe);
        if (known == first_times_.end() || remembers_ || known->second >= warming_.long_call) {
            const std::optional<Duration> time = time_afresh(*probe);
            if (!time) return std::nullopt;
            first_times_.try_emplace(probe, *time);
            times.push_back(*time);
        } else {
            times.push_back(known->second);
        }
        if (!remembers_ && first_times_.at(probe) < warming_.long_call) {
            short_ones.push_back(probe);
            places.push_back(times.size() - 1);
        }
    }
    if (short_ones.empty()) return times;

    const auto repeated = repeat(short_ones);
    if (is_wrong()) return std::nullopt;
    for (size_t i = 0; repeated && i < short_ones.size() && !remembers_; ++i) {
        remembers_ = is_remembered(short_ones[i], (*repeated)[i]);
    }
    for (size_t i = 0; repeated && i < short_ones.size() && !remembers_; ++i) {
        times[places[i]] = (*repeated)[i];
    }
    return times;
}

Result Runner::result() {
    Result result = tally_;
    if (failure_) {
        result.verdict = failure_->fault.verdict;
        result.failures = {*failure_};
    }
    return result;
}

}  // namespace judge::bench
