// What repeating a failure under other conditions shows of its cause.

#include "engine/judging/trial.hpp"

namespace judge {
namespace {

/// Whether `holds` in each of several rounds, which chance alone would hardly bring about. Slow
/// rounds are fewer.
bool holds_each_time(const std::function<bool(uint32_t round)>& holds) {
    constexpr uint32_t least_rounds = 2;
    constexpr uint32_t most_rounds = 10;
    const auto deadline = Clock::now() + 3s;
    for (uint32_t round = 1; round <= most_rounds; ++round) {
        if (!holds(round)) return false;
        if (round >= least_rounds && Clock::now() > deadline) break;
    }
    return true;
}

class Examination {
public:
    Examination(Failure& failure, Trial& trial)
        : failure_(failure), trial_(trial), built_(trial.built()) {}

    void find_cause() {
        if (failure_.after.empty()) find_overflow();
        if (find_unset_memory() || failure_.after.empty()) return;
        failure_.diagnosis.cause = leaks_state() ? Diagnosis::LeakedState : Diagnosis::Drift;
    }

    /// Memory is only looked at now and then, so the call that was running may come after the one
    /// that passed the limit. That one ends the shortest run of calls that passes it.
    void find_call_over_memory() {
        const auto deadline = Clock::now() + 3s;
        size_t& failing = failure_.fault.call;
        size_t passing = 0;
        for (size_t count = failing - 1; count > passing && Clock::now() < deadline;
             count = (passing + failing) / 2) {
            const Input first_calls = built_.calling().first_calls(*failure_.input, count);
            const Outcome outcome = trial_.call_afresh(failure_.after, first_calls, std::nullopt);
            (outcome.failed_with(Verdict::MLE) ? failing : passing) = count;
        }
    }

private:
    /// A call that is merely slow is not worth the limit again, and could pass by chance.
    Outcome repeat(const Probe& probe) {
        std::optional<Duration> time;
        if (failure_.fault.verdict == Verdict::TLE) time = built_.limits().time / 20;
        return trial_.call_afresh(failure_.after, *failure_.input, failure_.expected, probe, time);
    }

    bool fails_again(const Probe& probe) {
        return repeat(probe).failed_with(failure_.fault.verdict);
    }

    Outcome repeat_zeroed(Zeroed zeroed) { return repeat({.zeroed = zeroed}); }

    /// The outcome with this memory zeroed, if that and nothing else makes it another answer.
    std::optional<Outcome> changed_by(Zeroed zeroed) {
        Outcome changed = repeat_zeroed(zeroed);
        if (!changed.actual || changed.actual == failure_.actual) return std::nullopt;
        const bool is_steady = holds_each_time([&](uint32_t /*round*/) {
            const Outcome usual = repeat({});
            return usual.failed_with(failure_.fault.verdict) && usual.actual == failure_.actual &&
                   repeat_zeroed(zeroed).actual == changed.actual;
        });
        return is_steady ? std::optional(std::move(changed)) : std::nullopt;
    }

    /// Zeroing local variables takes another build, so the checked one is asked first: it zeroes
    /// all but large arrays, in which an earlier call may have left something.
    bool may_read_unset_local() {
        if (failure_.needs_sanitizers || is_limit(failure_.fault.verdict)) return false;
        const std::optional<Outcome> checked = call_sanitized(built_, failure_, trial_.comparer());
        return !checked ||
               (checked->actual && (checked->actual != failure_.actual || !failure_.after.empty()));
    }

    void record(Diagnosis::Cause cause, const Outcome& zeroed) {
        failure_.diagnosis.cause = cause;
        failure_.diagnosis.passes_when_zeroed = !zeroed.fault;
    }

    /// Returns whether it found that to be the cause.
    bool find_unset_memory() {
        if (!built_.program().with_zeroed_locals) return false;
        if (failure_.fault.verdict == Verdict::OLE && failure_.fault.was_stopped()) return false;
        if (const auto heap = changed_by(Zeroed::Heap)) {
            const bool is_member = repeat_zeroed(Zeroed::Object).actual == heap->actual;
            record(is_member ? Diagnosis::UnsetMember : Diagnosis::UnsetHeap, *heap);
            return true;
        }
        if (!may_read_unset_local()) return false;
        try {
            const auto locals = changed_by(Zeroed::Locals);
            if (locals) record(Diagnosis::UnsetLocal, *locals);
            return locals.has_value();
        } catch (const BuildFailure&) {
            return false;  // An older compiler cannot zero them.
        }
    }

    void find_overflow() {
        if (!built_.program().with_overflow_checks) return;
        const auto fault = first_overflow([&](const Probe& probe) { return repeat(probe).fault; });
        // An overflow that the ordinary build reports needs no explaining.
        if (!fault || fault->verdict != Verdict::RE || fault->message == failure_.fault.message)
            return;
        failure_.diagnosis.cause = Diagnosis::Overflow;
        failure_.diagnosis.line = fault->line;
    }

    /// Addresses and random numbers also differ after earlier calls. What leaks through a variable
    /// does so whatever they are.
    bool leaks_state() {
        return built_.program().may_have_variables && holds_each_time([&](uint32_t salt) {
                   return fails_again({.salt = salt}) &&
                          !trial_
                               .call_afresh({}, *failure_.input, failure_.expected, {.salt = salt})
                               .fault;
               });
    }

    Failure& failure_;
    Trial& trial_;
    BuiltSolution& built_;
};

}  // namespace

void find_cause(Failure& failure, Trial& trial) {
    Fault& fault = failure.fault;
    if (std::exchange(fault.is_examined, true) || fault.is_on_loading || failure.total_time) return;
    Examination examination(failure, trial);
    if (fault.verdict == Verdict::MLE && fault.call > 1) examination.find_call_over_memory();
    examination.find_cause();
}

}  // namespace judge
