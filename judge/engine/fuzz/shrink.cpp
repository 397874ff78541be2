#include "engine/fuzz/shrink.hpp"

#include <algorithm>

#include "engine/judging/blame.hpp"
#include "engine/judging/trial.hpp"

namespace judge::fuzz {
namespace {

Clock::time_point shrinking_deadline(Verdict verdict, const SearchContext& context) {
    if (!context.deadline) return Clock::now() + 10s;
    return verdict == Verdict::TLE ? *context.deadline
                                   : std::max(*context.deadline, Clock::now() + 5s);
}

/// 0 for a certain failure, and more the less it says against the solution.
int doubt_level(const std::optional<Doubt>& doubt) {
    return !doubt ? 0 : doubt->kind == Doubt::Input ? 2 : 1;
}

bool waits_for_limit(const Fault& fault) {
    return fault.verdict == Verdict::TLE || fault.was_stopped();
}

/// Whether a smaller input could say as much as the failure does.
bool can_shrink(const Failure& failure, const SearchContext& context) {
    if (failure.total_time || failure.fault.is_on_loading) return false;
    // Only an endless loop can be shrunk without waiting for the limit.
    const bool may_be_endless = failure.fault.hotspot && failure.after.empty();
    if (!context.shrinks_slow_calls && waits_for_limit(failure.fault) && !may_be_endless)
        return false;
    if (context.core.has_unknown_promises() && doubt_level(failure.doubt) < 2) return false;
    // The smallest input that overflows the larger frames of a checked build may be fine.
    if (failure.needs_sanitizers && failure.fault.is_stack_overflow()) return false;
    const bool is_written_answer = failure.case_number > 0 && failure.fault.verdict == Verdict::WA;
    return !is_written_answer ||
           (context.references.is_trusted() && !context.core.reference_flaw());
}

class FailureShrinker {
public:
    FailureShrinker(BuiltSolution& built, Failure& best, const SearchContext& context,
                    Panel::Scope scope)
        : built_(built), best_(best), context_(context), scope_(scope) {
        trial_.trust_overflow(best.fault.is_stack_overflow());
    }

    /// Returns whether it finished in time.
    bool run() {
        if (verdict_ == Verdict::TLE && best_.after.empty()) return shrink_time_out();
        shorten_limit();
        if (best_.after.empty()) {
            shrink(*best_.input, [this](const Input& input) { return fails_alone(input); });
            if (verdict_ == Verdict::WA || verdict_ == Verdict::RE) {
                sweep();
                if (is_late()) return false;
                tell_values_apart();
                return true;
            }
        } else {
            shrink_leak();
        }
        return !is_late();
    }

private:
    /// With no deadline of the user's, it ends sooner on a machine that is not busy.
    bool is_late() const {
        const auto now = Clock::now();
        return now > deadline_ ||
               (!context_.deadline && now > start_ + 4s && built_.spent() > spent_at_start_ + 2s);
    }

    /// A simpler input may send the solution into an endless loop, which is not worth waiting for.
    void shorten_limit() {
        if (best_.needs_sanitizers || waits_for_limit(best_.fault)) return;
        const Duration cpu = trial_.call_afresh(best_.after, *best_.input, std::nullopt).cpu;
        trial_.limit_time(std::min(std::max(built_.scaled(100ms), 3 * cpu), built_.limits().time));
    }

    void shrink(const Input& from, const std::function<bool(const Input&)>& fails) {
        // A copy, because `fails` replaces the failure that `from` is part of.
        context_.core.inputs().shrink(Input(from), fails, [this] { return is_late(); });
    }

    bool is_inside(const Input& input) const { return built_.solution().is_fuzzed_on(input); }

    Expectation expectation(const Input& input, bool afresh) {
        return context_.references.ask({&input, 1}, afresh, stop_)[0];
    }

    bool is_dropped(const Expectation& expected) const {
        return expected.fault && drops_input(context_.core, *expected.fault, built_.solution());
    }

    /// Makes it the best failure so far, if it is one in a fresh worker and no more in doubt.
    bool adopt(std::vector<Input> after, const Input& input) {
        const Expectation expected = expectation(input, true);
        if (is_dropped(expected)) return false;
        const Outcome outcome = trial_.call_afresh(after, input, expected.answer);
        if (!outcome.failed_with(verdict_)) return false;
        if (outcome.fault->was_stopped() && !waits_for_limit(best_.fault)) return false;
        if (!after.empty() && trial_.call_afresh({}, input, expected.answer).fault) return false;
        return adopt(trial_.failure(input, expected.answer, outcome, std::move(after)));
    }

    bool adopt(Failure smaller) {
        Blame found = blame(context_.core, built_.solution(), smaller, Origin::Generated, scope_);
        if (found.drop || doubt_level(found.doubt) > doubt_level(best_.doubt)) return false;
        best_ = std::move(smaller);
        best_.doubt = std::move(found.doubt);
        context_.core.settings().progress({.kind = Activity::Shrinking,
                                           .solution = built_.solution().name,
                                           .number = element_count(*best_.input)});
        return true;
    }

    bool shrink_time_out() {
        Inputs& inputs = context_.core.inputs();
        std::optional<TimeOut> found = smaller_endless_input(
            trial_, inputs, best_, context_.deadline.has_value(), [this] { return is_late(); });
        const bool is_slow = !best_.fault.hotspot || best_.fault.hotspot->pace == Hotspot::Slow;
        if (!found && is_slow && context_.shrinks_slow_calls)
            found = smaller_time_out(built_, trial_, inputs, Input(*best_.input), deadline_);
        if (!found) return !is_late();
        const Expectation expected = context_.references.ask({&found->input, 1}, true)[0];
        if (is_dropped(expected)) return found->is_settled;
        Failure smaller = trial_.failure(found->input, expected.answer, found->outcome);
        if (would_blame_untried(smaller)) {
            adopt({}, found->input);
        } else {
            adopt(std::move(smaller));
        }
        return found->is_settled;
    }

    /// A call that was cut short borrows its verdict, so it cannot be more certain than the lender.
    bool would_blame_untried(const Failure& smaller) {
        const std::optional<Hotspot>& hotspot = smaller.fault.hotspot;
        return best_.doubt && hotspot && hotspot->stopped_after > Duration() &&
               !blame(context_.core, built_.solution(), smaller, Origin::Generated).doubt;
    }

    /// Most candidates pass, and finding that out needs no new process.
    bool fails_alone(const Input& input) {
        if (!is_inside(input)) return false;
        if (verdict_ == Verdict::WA || verdict_ == Verdict::RE) {
            const Expectation expected =
                verdict_ == Verdict::WA ? expectation(input, false) : Expectation{};
            if (is_dropped(expected) || !trial_.call(input, expected.answer).failed_with(verdict_))
                return false;
        }
        return adopt({}, input);
    }

    /// Shrinking ends at a local minimum. In a small domain, all that comes before it is tried too.
    void sweep() {
        constexpr size_t most_tried = 3000;
        if (!context_.plan.domain()) return;
        const std::vector<Input>& domain = *context_.plan.domain();
        const Duration most_spent = built_.spent() + 1s;
        for (size_t i = 0;
             i < std::min(domain.size(), most_tried) && !is_late() && built_.spent() < most_spent;
             ++i) {
            if (domain[i] == *best_.input || fails_alone(domain[i])) return;
        }
    }

    /// It only helps the reader, so it gives up at the first call that is slow.
    void tell_values_apart() {
        Inputs& inputs = context_.core.inputs();
        trial_.limit_time(built_.limits().time / 10);
        bool is_slow = false;
        inputs.generator().distinguished(Input(*best_.input), [&](const Input& input) {
            if (is_slow || !is_inside(input) || !inputs.allows(input)) return false;
            const Outcome outcome = trial_.call(input, std::nullopt);
            is_slow = outcome.is_open() || (outcome.fault && is_limit(outcome.fault->verdict));
            return !is_slow && fails_alone(input);
        });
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

    BuiltSolution& built_;
    Failure& best_;
    const SearchContext& context_;
    Panel::Scope scope_;
    Verdict verdict_ = best_.fault.verdict;
    Clock::time_point start_ = Clock::now();
    Duration spent_at_start_ = built_.spent();
    Clock::time_point deadline_ = shrinking_deadline(verdict_, context_);
    StopCheck stop_ = stop_at(deadline_);
    Trial trial_{built_, best_.needs_sanitizers ? BuildOptions::Checked : BuildOptions::Optimised,
                 context_.core.comparer(), stop_};
};

}  // namespace

void shrink_finding(BuiltSolution& built, Finding& finding, const SearchContext& context) {
    Failure& failure = finding.failure.value();
    if (!can_shrink(failure, context)) return;
    const Failure found = failure;
    // Asking every reference at each step is slow, and seldom leads to another input.
    for (const Panel::Scope scope : {Panel::Leads, Panel::All}) {
        finding.is_fully_shrunk = FailureShrinker(built, failure, context, scope).run();
        if (failure.input == found.input && failure.after == found.after) break;
        const Blame checked = blame(context.core, built.solution(), failure, Origin::Generated);
        if (!checked.drop && doubt_level(checked.doubt) <= doubt_level(found.doubt)) {
            finding.shrunk_from = found;
            prefer_sanitizers_verdict(built, failure, context.core.comparer());
            failure.doubt = blame(context.core, built.solution(), failure, Origin::Generated).doubt;
            return;
        }
        failure = found;
    }
    failure = found;
}

}  // namespace judge::fuzz
