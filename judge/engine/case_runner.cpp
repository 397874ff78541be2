#include "engine/case_runner.hpp"

#include <algorithm>
#include <numeric>

#include "engine/replay.hpp"
#include "engine/trial.hpp"
#include "support/error.hpp"

namespace judge {
namespace {

/// One case, and what the optimised build made of it.
struct Step {
    size_t number;  ///< From 1; 0 if the case is not the suite's.
    const Case* test;
    Outcome outcome;
    std::optional<Failure> failure;
};

/// Cases in one worker, which remembers the calls made since its state was fresh.
class Sitting {
public:
    Sitting(Entrant& entrant, Flavour flavour, Referee& referee)
        : trial_(entrant, flavour, referee) {}

    Trial& trial() { return trial_; }

    std::optional<Failure> take(const Case& test, Outcome& outcome) {
        if (!test.after.empty()) {
            trial_.worker().reset();
            history_.clear();
        }
        for (const Input& earlier : test.after) {
            if (auto failure = call(earlier, std::nullopt, outcome)) return failure;
        }
        return call(test.input, test.expected, outcome);
    }

private:
    std::optional<Failure> call(const Input& input, const std::optional<Value>& expected,
                                Outcome& outcome) {
        outcome = trial_.call(input, expected);
        if (outcome.fault)
            return trial_.confirm(std::exchange(history_, {}), input, expected, outcome, &outcome);
        history_.push_back(input);
        if (outcome.is_open()) history_.clear();
        return std::nullopt;
    }

    Trial trial_;
    std::vector<Input> history_;
};

class CaseRunner {
public:
    CaseRunner(Entrant& entrant, const RunContext& context)
        : entrant_(entrant), context_(context), expect_(entrant.solution().header.expect) {}

    Result run() {
        if (!entrant_.refusal()) {
            try_optimised();
            try_checked();
        }
        Result result = entrant_.blank_result();
        tally(result);
        result.as_declared = result.verdict == expect_ || result.verdict == Verdict::SKIP;
        return result;
    }

private:
    /// A time-out must not hide the wrong answer that a variant declares.
    bool ends_run(const Failure& failure) const {
        return !context_.options.goes_on &&
               !(expect_ == Verdict::WA && failure.fault.verdict == Verdict::TLE);
    }

    /// A slow variant gets the cases where it must be right before those that stop it.
    std::vector<size_t> written_order() const {
        const std::vector<Case>& cases = context_.suite.written();
        const std::optional<Constraints>& within = entrant_.solution().within;
        std::vector<size_t> order;
        std::vector<size_t> outside;
        for (size_t index = 0; index < cases.size(); ++index) {
            const bool waits = within && context_.options.cases.inputs.empty() &&
                               !within->allows(cases[index].input);
            (waits ? outside : order).push_back(index);
        }
        order.insert(order.end(), outside.begin(), outside.end());
        return order;
    }

    /// Returns whether the run goes on.
    bool take(Sitting& sitting, const Case& test, size_t number) {
        context_.settings.progress(
            fmt::format("{}: {}, {}", context_.problem.slug, entrant_.solution().name,
                        number > 0 ? fmt::format("case {}", number) : test.file));
        Step& step = steps_.emplace_back(Step{number, &test});
        step.failure = sitting.take(test, step.outcome);
        if (!shows_calls()) step.outcome.actual.reset();
        return !step.failure || !ends_run(*step.failure);
    }

    void try_optimised() {
        Sitting sitting(entrant_, BuildOptions::Optimised, context_.referee);
        const size_t only = context_.options.cases.number;
        const std::vector<size_t> order = only > 0 ? std::vector{only - 1} : written_order();
        const std::optional<size_t> first = context_.first;
        bool goes_on = !context_.extra || take(sitting, *context_.extra, 0);
        if (goes_on && first) goes_on = take(sitting, *context_.suite.at(*first), *first + 1);
        for (size_t turn = 0; goes_on && (only == 0 || turn == 0); ++turn) {
            const size_t index = turn < order.size() ? order[turn] : turn;
            const Case* test = context_.suite.at(index);
            goes_on = test && (index == first || take(sitting, *test, index + 1));
        }
        sitting.trial().worker().restart();
    }

    /// Sanitizers slow a call twentyfold. Quick cases get the time that they need; slow ones get a
    /// short turn each, in which an early fault still shows.
    void try_checked() {
        if (!entrant_.has_checked_build()) return;
        try {
            Sitting sitting(entrant_, BuildOptions::Checked, context_.referee);
            Duration quick_budget = 4s;
            Duration slow_budget = 600ms;
            for (Step& step : steps_) {
                const bool is_quick = step.outcome.cpu < 50ms;
                Duration& budget = is_quick ? quick_budget : slow_budget;
                if (budget <= 0s && !step.failure) continue;
                sitting.trial().worker().limit_time(is_quick || step.failure ? 1s : 150ms);
                sitting.trial().trust_overflow(step.failure.has_value());
                Outcome outcome;
                std::optional<Failure> failure = sitting.take(*step.test, outcome);
                budget -= outcome.cpu;
                if (!failure) continue;
                step.failure = std::move(failure);
                if (ends_run(*step.failure)) break;
            }
            sitting.trial().worker().restart();
        } catch (const Error& error) {
            entrant_.drop_checked_build(error.what());
        }
    }

    bool shows_calls() const {
        return !context_.options.cases.inputs.empty() || context_.options.cases.number > 0;
    }

    void locate(Failure& failure, const Step& step) const {
        const CaseChoice& choice = context_.options.cases;
        const Case& test = *step.test;
        failure.case_number = step.number;
        if (choice.inputs.empty()) {
            failure.origin = test.line > 0 ? fmt::format("{}:{}", test.file, test.line) : test.file;
        }
        if (choice.inputs.empty() && step.number > 0 &&
            (failure.after.empty() || !test.after.empty())) {
            if (choice.file) failure.replay = {"--cases", *choice.file};
            failure.replay.insert(failure.replay.end(), {"--case", std::to_string(step.number)});
        } else {
            failure.replay = replay_flags(failure, context_.problem);
        }
    }

    void tally(Result& result) {
        for (Step& step : steps_) {
            ++result.total;
            result.cpu += step.outcome.cpu;
            result.slowest = std::max(result.slowest, step.outcome.cpu);
            result.memory_bytes = std::max(result.memory_bytes, step.outcome.memory_bytes);
            if (!step.failure) {
                ++result.passed;
                if (!step.outcome.actual) continue;
                result.calls.push_back(
                    {step.test->input, *step.outcome.actual, step.outcome.output});
                continue;
            }
            locate(result.failures.emplace_back(*step.failure), step);
            if (ends_run(*step.failure)) break;
        }
        std::vector<Failure>& failures = result.failures;
        if (failures.empty()) return;
        if (expect_ == Verdict::WA) {
            const auto decisive = std::ranges::find_if(failures, [](const Failure& failure) {
                return failure.fault.verdict != Verdict::TLE;
            });
            if (decisive != failures.end()) std::rotate(failures.begin(), decisive, decisive + 1);
        }
        result.verdict = failures.front().fault.verdict;
    }

    Entrant& entrant_;
    const RunContext& context_;
    Verdict expect_;
    std::vector<Step> steps_;
};

}  // namespace

Result run_cases(Entrant& entrant, const RunContext& context) {
    return CaseRunner(entrant, context).run();
}

}  // namespace judge
