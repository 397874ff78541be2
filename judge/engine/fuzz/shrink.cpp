#include "engine/fuzz/shrink.hpp"

#include <algorithm>

#include "support/error.hpp"

namespace judge::fuzz {
namespace {

Clock::time_point shrinking_deadline(Verdict verdict, const Context& context) {
    if (!context.deadline) return Clock::now() + (verdict == Verdict::TLE ? 20s : 60s);
    return verdict == Verdict::TLE ? *context.deadline
                                   : std::max(*context.deadline, Clock::now() + 5s);
}

class Shrinker {
public:
    Shrinker(Entrant& entrant, Failure& best, const Context& context)
        : entrant_(entrant),
          best_(best),
          context_(context),
          verdict_(best.fault.verdict),
          deadline_(shrinking_deadline(verdict_, context)),
          stop_([this] { return is_late() ? Stop::Now : Stop::No; }),
          trial_(entrant, best.needs_sanitizers ? BuildOptions::Checked : BuildOptions::Optimised,
                 context.referee, stop_) {
        trial_.trust_overflow(best.fault.is_stack_overflow);
    }

    /// Returns whether it finished in time.
    bool run() {
        // The smallest input that overflows the larger frames of a checked build may be fine.
        if (best_.needs_sanitizers && best_.fault.is_stack_overflow) return true;
        if (best_.after.empty()) {
            shrink(*best_.input, [this](const Input& input) { return fails_alone(input); });
            if (verdict_ == Verdict::WA || verdict_ == Verdict::RE) sweep();
        } else {
            shrink_leak();
        }
        return !is_late();
    }

private:
    bool is_late() const { return Clock::now() > deadline_; }

    void shrink(const Input& from, const std::function<bool(const Input&)>& fails) {
        // A copy, because `fails` replaces the failure that `from` is part of.
        context_.inputs.shrink(Input(from), fails, [this] { return is_late(); });
    }

    bool is_inside(const Input& input) const { return entrant_.solution().is_fuzzed_on(input); }

    std::optional<Value> expected(const Input& input, bool afresh) {
        if (verdict_ != Verdict::WA) return std::nullopt;
        return context_.oracle.ask(input, afresh, stop_).answer;
    }

    /// Makes it the best failure so far, if it is one in a fresh worker.
    bool adopt(std::vector<Input> after, const Input& input) {
        const std::optional<Value> answer = expected(input, true);
        const Outcome outcome = trial_.call_afresh(after, input, answer);
        if (!outcome.failed_with(verdict_)) return false;
        if (!after.empty() && trial_.call_afresh({}, input, answer).fault) return false;
        best_ = trial_.failure(input, answer, outcome, std::move(after));
        context_.settings.progress(fmt::format("{}: shrinking, at {}", entrant_.solution().name,
                                               counted(element_count(input), "element")));
        return true;
    }

    /// Most candidates pass, and finding that out needs no new process.
    bool fails_alone(const Input& input) {
        if (!is_inside(input)) return false;
        const bool is_cheap = verdict_ == Verdict::WA || verdict_ == Verdict::RE;
        if (is_cheap && !trial_.call(input, expected(input, false)).failed_with(verdict_))
            return false;
        return adopt({}, input);
    }

    /// Shrinking ends at a local minimum. In a small domain, all that comes before it is tried too.
    void sweep() {
        constexpr size_t most_tried = 3000;
        if (!context_.plan.domain()) return;
        const std::vector<Input>& domain = *context_.plan.domain();
        for (size_t i = 0; i < std::min(domain.size(), most_tried) && !is_late(); ++i) {
            if (domain[i] == *best_.input || fails_alone(domain[i])) return;
        }
    }

    void shrink_leak() {
        constexpr size_t most_shrunk_calls = 4;
        for (std::vector<Input> before; before != calls() && !is_late();) {
            before = calls();
            shrink(*best_.input, [this](const Input& input) {
                return is_inside(input) && adopt(best_.after, input);
            });
            for (size_t i = 0; i < best_.after.size() && i < most_shrunk_calls; ++i) {
                shrink(best_.after[i], [this, i](const Input& earlier) {
                    std::vector<Input> after = best_.after;
                    after[i] = earlier;
                    return is_inside(earlier) && adopt(std::move(after), Input(*best_.input));
                });
            }
        }
    }

    std::vector<Input> calls() const {
        std::vector<Input> all = best_.after;
        all.push_back(*best_.input);
        return all;
    }

    Entrant& entrant_;
    Failure& best_;
    const Context& context_;
    Verdict verdict_;
    Clock::time_point deadline_;
    StopCheck stop_;
    Trial trial_;
};

/// `run` would call a wrong answer an RE if the sanitizers object to the same input.
void prefer_sanitizers_verdict(Entrant& entrant, Failure& failure, Referee& referee) {
    if (failure.needs_sanitizers || !entrant.has_checked_build()) return;
    Trial trial(entrant, BuildOptions::Checked, referee);
    trial.trust_overflow(true);
    const Outcome outcome = trial.call_afresh(failure.after, *failure.input, std::nullopt);
    if (outcome.fault)
        failure = trial.failure(*failure.input, failure.expected, outcome, failure.after);
}

}  // namespace

void shrink_finding(Entrant& entrant, Finding& finding, const Context& context) {
    Failure& failure = finding.failure.value();
    const Input found = *failure.input;
    finding.is_fully_shrunk = Shrinker(entrant, failure, context).run();
    if (*failure.input == found) return;
    finding.shrunk_from = found;
    prefer_sanitizers_verdict(entrant, failure, context.referee);
    if (!failure.expected) failure.expected = context.oracle.ask(*failure.input, true).answer;
}

}  // namespace judge::fuzz
