// Takes one solution through the cases of a suite.

#include "engine/run/run.hpp"

#include <algorithm>

#include "engine/judging/judging_loop.hpp"

namespace judge {
namespace {

/// Sanitizers slow a call twentyfold. Quick cases get the time that they need; slow ones get a
/// short turn each, in which an early fault still shows.
constexpr Duration quick_case = 50ms;

class CaseRunner : JudgingLoop {
public:
    CaseRunner(BuiltSolution& built, const CaseRun& run)
        : JudgingLoop(run.suite.core(), built), run_(run) {}

    Result run() {
        take_all();
        restart();
        result_.solution = solution_;
        result_.notes = built_.blank_result().notes + drop_notes_;
        keep_deciding_failures(result_.failures);
        conclude(result_, Coverage::Cases);
        if (result_.failures.empty() && !sanitizer_note_.empty())
            result_.notes.emplace_back(note::FromLanguage{sanitizer_note_});
        return std::move(result_);
    }

private:
    /// A slow variant gets the cases where it must be right before those that stop it.
    std::vector<size_t> written_order() const {
        const std::vector<SuiteCase>& cases = suite_.written();
        std::vector<size_t> order;
        std::vector<size_t> outside;
        for (size_t index = 0; index < cases.size(); ++index) {
            const bool waits = solution_.within && choice_.inputs.empty() &&
                               !solution_.within->allows(cases[index].input);
            (waits ? outside : order).push_back(index);
        }
        append(order, outside);
        return order;
    }

    void take_all() {
        const size_t only = choice_.number;
        std::vector<size_t> order = only > 0 ? std::vector{only - 1} : written_order();
        if (const std::optional<size_t> first = run_.first) {
            std::erase(order, *first);
            order.insert(order.begin(), *first);
        }
        if (run_.extra) take(*run_.extra, 0);
        for (std::span<const size_t> rest = order; goes_on_ && !rest.empty();) {
            const size_t taken = take_together(rest);
            if (taken == 0) take(*suite_.at(rest[0]), rest[0] + 1);
            rest = rest.subspan(std::max<size_t>(taken, 1));
        }
        for (size_t index = suite_.written().size(); goes_on_ && only == 0 && suite_.at(index);
             ++index) {
            if (index != run_.first) take(*suite_.at(index), index + 1);
        }
    }

    void show_progress(const SuiteCase& test, size_t number) const {
        core_.settings().progress({.kind = Activity::RunningCase,
                                   .problem = core_.problem().slug,
                                   .solution = solution_.name,
                                   .number = number,
                                   .place = test.file});
    }

    /// `number` is from 1, or 0 if the case is not the suite's.
    void take(const SuiteCase& test, size_t number) {
        if (run_.wants && !run_.wants(test)) return;
        if (!run_.goes_on && !result_.failures.empty() && is_futile(test.input, test.origin))
            return;
        show_progress(test, number);
        const bool is_dropped = test.drop && drops_input(core_, *test.drop, solution_);
        Step step =
            is_dropped ? Step{.suspect = Suspect{.drop = test.drop}} : judge(test, test.origin);
        record(step, 0, test, number);
    }

    /// A step for each case takes far longer than a small call does, so where the cases are many,
    /// the next ones share a step. Returns how many it has judged, which may be none.
    size_t take_together(std::span<const size_t> order) {
        constexpr size_t most_elements = 20'000;
        if (!has_many_cases_) return 0;
        std::vector<Call> calls;
        for (size_t elements = 0;
             calls.size() < std::min(order.size(), few_cases) && elements < most_elements;) {
            const SuiteCase& test = *suite_.at(order[calls.size()]);
            if (test.drop || !test.after.empty() || (run_.wants && !run_.wants(test))) break;
            calls.push_back({&test.input, test.expected ? &*test.expected : nullptr, test.origin});
            elements += element_count(test.input);
        }
        if (calls.size() < 2) return 0;
        show_progress(*suite_.at(order[0]), order[0] + 1);
        // Slow calls gain nothing from this, and are wasted if an earlier answer is wrong.
        Step step = judge(calls, stop_at(Clock::now() + 20ms, Stop::AfterThisCall));
        if (step.memory_bytes > built_.limits().memory_bytes) {
            has_many_cases_ = false;  // Only a call by itself shows whose peak it was.
            restart();
            return 0;
        }
        const size_t judged = step.passed.size() + (step.suspect ? 1 : 0);
        for (size_t turn = 0; goes_on_ && turn < judged; ++turn)
            record(step, turn, *suite_.at(order[turn]), order[turn] + 1);
        return judged;
    }

    Duration& budget_for(Duration cpu) { return cpu < quick_case ? quick_budget_ : slow_budget_; }

    Duration sanitizer_time(const Call& /*call*/, Duration cpu) override {
        return budget_for(cpu) <= 0s ? 0ms : cpu < quick_case ? 1s : 150ms;
    }

    /// Calls that share a step also share what they print, so none of them is.
    bool is_worth_showing(const Step& step, const SuiteCase& test) const {
        constexpr size_t most_shown = 3;
        return choice_.shows_printed && !step.output.empty() && step.passed.size() == 1 &&
               !step.suspect && test.line > 0 && result_.calls.size() < most_shown;
    }

    /// Adds the call at `turn` of a step to the result.
    void record(Step& step, size_t turn, const SuiteCase& test, size_t number) {
        auto [outcome, failure, drop] = turn < step.passed.size()
                                            ? Suspect{{{},
                                                       std::move(step.passed[turn].answer),
                                                       step.output,
                                                       step.passed[turn].cpu,
                                                       step.memory_bytes}}
                                            : std::move(step.suspect.value());
        if (turn == 0) budget_for(outcome.cpu) -= step.sanitized_cpu + step.wasted_cpu;
        // The suite itself tells of the cases that it drops for everyone.
        if (drop && !test.drop && (test.line > 0 || result_.dropped == 0))
            drop_notes_.emplace_back(drop_note(test, *drop));
        if (drop && test.origin == Origin::Generated) {
            ++result_.dropped;
            return;
        }
        result_.count_call(outcome.cpu, outcome.memory_bytes,
                           (test.expected || core_.comparer().judges_alone()) && !drop, !failure);
        if (failure) {
            locate(*failure, test, number);
            goes_on_ = run_.goes_on || !ends_run(*failure, test.origin);
            result_.failures.push_back(std::move(*failure));
        } else if (outcome.actual && (choice_.names_calls() || is_worth_showing(step, test))) {
            result_.calls.push_back({test.input, *outcome.actual, outcome.output});
        }
        if (!failure && !drop && run_.on_pass && number > 0)
            goes_on_ = run_.on_pass(number - 1, outcome.cpu);
    }

    void locate(Failure& failure, const SuiteCase& test, size_t number) const {
        failure.case_number = number;
        if (!choice_.inputs.empty()) return;
        failure.origin = place_of(test);
        if (number > 0 && (failure.after.empty() || !test.after.empty()))
            failure.replay = {.is_by_number = true, .case_file = choice_.file};
    }

    bool ends_run(const Failure& failure, Origin origin) const {
        // A time-out must not hide the wrong answer that a variant declares.
        if (!failure.doubt)
            return solution_.header.expect != Verdict::WA || failure.fault.verdict != Verdict::TLE;
        // Generated cases come last.
        return origin == Origin::Generated && failure.case_number > 0 &&
               failure.case_number - 1 != run_.first && !may_find_certain_failure(core_, solution_);
    }

    /// Unless all are wanted, one doubt stands for the rest, and a certain failure for them all.
    void keep_deciding_failures(std::vector<Failure>& failures) const {
        const auto is_doubt = [](const Failure& failure) { return failure.doubt.has_value(); };
        if (!run_.goes_on && std::ranges::all_of(failures, is_doubt)) {
            failures.resize(std::min<size_t>(failures.size(), 1));
        } else if (!run_.goes_on) {
            std::erase_if(failures, is_doubt);
        }
        if (solution_.header.expect != Verdict::WA) return;
        const auto decisive = std::ranges::find_if(
            failures, [](const Failure& failure) { return failure.fault.verdict != Verdict::TLE; });
        if (decisive != failures.end()) std::rotate(failures.begin(), decisive, decisive + 1);
    }

    const Solution& solution_ = built_.solution();
    const CaseRun& run_;
    Suite& suite_ = run_.suite;
    const CaseChoice& choice_ = suite_.choice();
    bool has_many_cases_ = suite_.written().size() > few_cases && !choice_.names_calls();
    bool goes_on_ = true;
    Duration quick_budget_ = 4s;
    Duration slow_budget_ = 600ms;
    Result result_;
    Notes drop_notes_;
};

}  // namespace

Result run_cases(BuiltSolution& built, const CaseRun& run) {
    return built.refusal() ? built.blank_result() : CaseRunner(built, run).run();
}

}  // namespace judge
