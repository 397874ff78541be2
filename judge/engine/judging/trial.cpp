#include "engine/judging/trial.hpp"

#include <algorithm>

#include "engine/judging/hotspot.hpp"
#include "support/error.hpp"

namespace judge {
namespace {

using History = std::vector<Input>;

/// A short part of `calls` that still `fails`: no single call of it can be left out, and no single
/// call of `calls` would do, as far as the time allows looking.
History fewest_calls(const History& calls, const std::function<bool(const History&)>& fails) {
    const auto deadline = Clock::now() + 5s;
    History kept = calls;
    for (size_t chunk = (kept.size() + 1) / 2; kept.size() > 1; chunk = (chunk + 1) / 2) {
        for (size_t first = 0; first < kept.size() && kept.size() > 1 && Clock::now() < deadline;) {
            History rest = kept;
            rest.erase(rest.begin() + first, rest.begin() + std::min(first + chunk, rest.size()));
            if (!rest.empty() && fails(rest)) {
                kept = std::move(rest);
            } else {
                first += chunk;
            }
        }
        if (chunk == 1) break;
    }
    const size_t singles = std::min<size_t>(calls.size(), 200);
    for (size_t i = 0; i < singles && kept.size() > 1 && Clock::now() < deadline; ++i) {
        if (fails({calls[i]})) kept = {calls[i]};
    }
    return kept;
}

}  // namespace

Trial::Trial(BuiltSolution& built, Flavour flavour, Comparer& comparer, StopCheck stop)
    : built_(built),
      worker_(built.lease(flavour)),
      flavour_(flavour),
      is_checked_(flavour == BuildOptions::Checked),
      time_(is_checked_ ? checked_time_limit : built.limits().time),
      comparer_(comparer),
      stop_(std::move(stop)) {
    if (!is_checked_ || !worker_->starts_slowly()) worker_->reset();
    set_watched(true);
}

void Trial::set_watched(bool is_watched) {
    if (!is_watched || flavour_ != BuildOptions::Optimised) return worker_->watch({});
    worker_->watch([this](const CallProfile& profile) {
        if (profile.call < running_.size())
            built_.report(hotspot_of(built_, profile, running_[profile.call]));
    });
}

void Trial::limit_time(Duration time) {
    time_ = time;
    worker_->limit_time(time);
}

Batch Trial::run(std::span<const Input> inputs, const StopCheck& stop) {
    running_ = inputs;
    Batch batch = worker_->run(inputs, stop);
    running_ = {};
    built_.spend(flavour_, batch.spent);
    if (!batch.fault || batch.fault->verdict != Verdict::TLE) return batch;
    if (is_checked_ && batch.fault->is_on_loading)
        built_.drop_checked_build(Error(batch.fault->message));
    // A call that slept has spent little time anywhere.
    const CallProfile& profile = batch.profile;
    if (profile.call == batch.replies.size() && (profile.repeats || profile.time > time_ / 2))
        batch.fault->locate(hotspot_of(built_, profile, inputs[profile.call]));
    return batch;
}

void Trial::guard(const std::function<void()>& calls) {
    try {
        calls();
    } catch (const Error& error) {
        if (!is_checked_) throw;
        built_.drop_checked_build(error);
    }
}

bool Trial::counts(const Fault& fault) const {
    return !is_checked_ ||
           (fault.verdict == Verdict::RE && (trusts_overflow_ || !fault.is_stack_overflow()));
}

Outcome Trial::call(const Input& input, const std::optional<Value>& expected) {
    Batch batch = run({&input, 1}, stop_);
    Outcome outcome{.output = std::move(batch.output),
                    .cpu = batch.fault_cpu,
                    .memory_bytes = batch.memory_bytes};
    if (batch.fault && counts(*batch.fault)) outcome.fault = batch.fault;
    if (batch.replies.empty()) return outcome;
    outcome.cpu = batch.replies[0].cpu;
    outcome.actual = std::move(batch.replies[0].answer);
    outcome.is_compared = !is_checked_ && (expected || comparer_.judges_alone());
    const Value& wanted = expected ? *expected : *outcome.actual;
    if (outcome.is_compared && !comparer_.accepts(input, wanted, *outcome.actual)) {
        outcome.fault = comparer_.mismatch(input, wanted, *outcome.actual);
    }
    return outcome;
}

Outcome Trial::call_afresh(std::span<const Input> after, const Input& input,
                           const std::optional<Value>& expected, Probe probe,
                           std::optional<Duration> time) {
    probe.counts_calls = true;
    const ScopedProbe probed(*worker_, probe);
    worker_->reset();
    if (run(after, stop_).replies.size() < after.size()) return {};
    if (!time) return call(input, expected);
    const Duration usual = time_;
    limit_time(*time);
    Outcome outcome = call(input, expected);
    limit_time(usual);
    return outcome;
}

/// A call that is still running after a glance is slow by itself, and not through earlier calls or
/// a hitch of the machine's. So the limit need not be paid again. A proof is simply made again.
Outcome Trial::repeat_alone(const Input& input, const std::optional<Value>& expected,
                            const Outcome& outcome) {
    worker_->restart();
    const Fault& fault = outcome.fault.value();
    if (!fault.was_stopped() || fault.is_endless()) return call_afresh({}, input, expected);
    Outcome alone = call_afresh({}, input, expected, {}, built_.glance());
    if (!alone.fault) return alone;
    if (!alone.fault->was_stopped())
        return alone.failed_with(Verdict::TLE) ? call_afresh({}, input, expected) : alone;
    const std::optional<Hotspot> hotspot = alone.fault->hotspot;
    const bool knows_more = hotspot && (alone.fault->is_endless() || !fault.hotspot);
    alone.fault = fault;
    alone.cpu = outcome.cpu;
    if (knows_more && fault.verdict == Verdict::TLE) alone.fault->locate(*hotspot);
    return alone;
}

std::optional<Failure> Trial::confirm(std::span<const Input> history, const Input& input,
                                      const std::optional<Value>& expected, const Outcome& outcome,
                                      Outcome* instead) {
    Outcome alone = repeat_alone(input, expected, outcome);
    // A call that is slow alone crosses the limit by chance, whatever came before it.
    const bool is_borderline =
        outcome.failed_with(Verdict::TLE) && alone.cpu > built_.limits().time / 3;
    std::optional<Failure> found;
    if (alone.fault) {
        found = failure(input, expected, alone);
    } else if (!alone.is_open() && !is_borderline && !outcome.failed_with(Verdict::MLE) &&
               !worker_->isolates_calls()) {
        found = trace_leak(history, input, expected, outcome, alone.cpu);
    }
    if (found) find_cause(*found, *this);
    if (!found && instead) *instead = std::move(alone);
    worker_->reset();
    return found;
}

std::optional<Failure> Trial::trace_leak(std::span<const Input> history, const Input& input,
                                         const std::optional<Value>& expected,
                                         const Outcome& outcome, Duration alone) {
    Outcome last;
    // The calls that bring on a time-out are sought under a short limit, and then tried in full.
    std::optional<Duration> time;
    if (outcome.failed_with(Verdict::TLE))
        time = std::min(std::max(built_.glance(), 4 * alone), time_);
    const auto fails = [&](const History& after) {
        Outcome repeated = call_afresh(after, input, expected, {}, time);
        const bool is_same = repeated.failed_with(outcome.fault->verdict);
        if (is_same) last = std::move(repeated);
        return is_same;
    };
    const History all(history.begin(), history.end());
    if (!all.empty() && fails(all)) {
        History after = fewest_calls(all, fails);
        // A solution that fails at random would look like a leak once, but hardly three times.
        if (fails(after) && !fails({}) && fails(after) && !fails({})) {
            const bool was_short = std::exchange(time, std::nullopt).has_value();
            if (fails(after)) return failure(input, expected, last, std::move(after));
            if (was_short && after != all && fails(all)) return failure(input, expected, last, all);
        }
    }
    if (outcome.failed_with(Verdict::TLE) || outcome.failed_with(Verdict::OLE)) return std::nullopt;
    Failure unsteady = failure(input, expected, outcome);
    unsteady.diagnosis.is_unsteady = true;
    return unsteady;
}

Failure Trial::failure(const Input& input, const std::optional<Value>& expected,
                       const Outcome& outcome, std::vector<Input> after) const {
    Failure found{outcome.fault.value(), input,      expected, outcome.actual, outcome.output,
                  std::move(after),      is_checked_};
    // AddressSanitizer prints a rule before the host can stop its report.
    const std::string rule = std::string(65, '=') + "\n";
    if (is_checked_ && found.output.ends_with(rule))
        found.output.resize(found.output.size() - rule.size());

    return found;
}

Duration sanitizer_time_for(const Fault& fault) {
    // What never ends outside a loop is a recursion that was optimised, and may fill the stack.
    if (fault.is_endless()) return fault.hotspot->kind == Hotspot::Loop ? 30ms : 1s;
    return fault.verdict == Verdict::TLE || fault.was_stopped() ? 100ms : checked_time_limit;
}

std::optional<Outcome> call_sanitized(BuiltSolution& built, const Failure& failure,
                                      Comparer& comparer) {
    if (failure.fault.is_on_loading || !built.has_checked_build()) return std::nullopt;
    try {
        Trial trial(built, BuildOptions::Checked, comparer);
        trial.trust_overflow(true);
        return trial.call_afresh(failure.after, *failure.input, std::nullopt, {},
                                 sanitizer_time_for(failure.fault));
    } catch (const Error& error) {
        built.drop_checked_build(error);
        return std::nullopt;
    }
}

void prefer_sanitizers_verdict(BuiltSolution& built, Failure& failure, Comparer& comparer) {
    const auto sanitized =
        failure.needs_sanitizers ? std::nullopt : call_sanitized(built, failure, comparer);
    const bool objects = sanitized && sanitized->fault;
    if (!objects && failure.fault.is_examined) return;
    Trial trial(
        built,
        objects || failure.needs_sanitizers ? BuildOptions::Checked : BuildOptions::Optimised,
        comparer);
    if (objects)
        failure = trial.failure(*failure.input, failure.expected, *sanitized, failure.after);
    trial.trust_overflow(failure.fault.is_stack_overflow());
    find_cause(failure, trial);
}

}  // namespace judge
