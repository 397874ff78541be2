#include "engine/fuzz/answers.hpp"

#include "engine/judging/trial.hpp"
#include "support/parallel.hpp"

namespace judge::fuzz {
namespace {

Answer answer_of(BuiltSolution& built, const Input& input, Comparer& comparer) {
    const Solution& solution = built.solution();
    if (!solution.is_fuzzed_on(input)) {
        return {solution.name, std::nullopt, Answer::TooLarge};
    }
    Trial trial(built, BuildOptions::Optimised, comparer, stop_at(Clock::now() + Answer::patience));
    const Outcome outcome = trial.call(input, std::nullopt);
    if (outcome.fault)
        return {solution.name, outcome.actual, Answer::Failed, outcome.fault->verdict};
    return {solution.name, outcome.actual, outcome.is_open() ? Answer::TooSlow : Answer::None};
}

/// Without an expected answer, a replay shows a dispute only by calling the others too.
Replay dispute_replay(const Solution& solution, const Job& job) {
    Replay replay;
    for (const Solution& rival : job.solutions) {
        if (rival.target != solution.target) add_once(replay.rivals, rival.target);
    }
    return replay;
}

}  // namespace

void collect_answers(std::deque<BuiltSolution>& solutions, std::vector<Result>& results,
                     Core& core) {
    const std::vector<Reference>& references = core.references().members();
    const Solution* reference = references.empty() ? nullptr : &references[0].built->solution();
    std::vector<std::function<void()>> questions;
    for (size_t failed = 0; failed < results.size(); ++failed) {
        if (results[failed].failures.empty() || !results[failed].failures[0].input) continue;
        Failure& failure = results[failed].failures[0];
        const bool is_open = failure.doubt && !failure.doubt->answers.empty();
        failure.answers = is_open ? failure.doubt->answers : std::vector<Answer>();
        failure.answers.reserve(failure.answers.size() + solutions.size() + 1);
        if (reference && !is_open) {
            // A written case has an answer of its own, which need not be the reference's.
            const std::optional<Value> answer =
                failure.case_number == 0
                    ? failure.expected
                    : core.references().ask_cached({&*failure.input, 1})[0].answer;
            failure.answers.push_back({reference->name, answer, Answer::FromReference});
        }
        for (size_t other = 0; other < solutions.size(); ++other) {
            BuiltSolution& built = solutions[other];
            const bool is_cited = is_open ? core.panel().includes(built.solution())
                                          : reference && built.solution().is_same_as(*reference);
            if (built.refusal() || (is_cited && other != failed)) continue;
            Answer& answer = failure.answers.emplace_back(Answer{
                built.solution().name, failure.actual,
                is_open && failure.actual ? Answer::None : Answer::Failed, failure.fault.verdict});
            if (other == failed) continue;
            questions.emplace_back(
                [&] { answer = answer_of(built, *failure.input, core.comparer()); });
        }
    }
    parallel_for(questions.size(), core.settings().jobs, [&](size_t index) { questions[index](); });
}

void share_disputes(std::vector<Result>& results, const Job& job) {
    const Result* first_dispute = nullptr;
    for (Result& result : results) {
        if (result.failures.empty() || !result.failures[0].input) continue;
        Failure& failure = result.failures[0];
        if (failure.case_number > 0) continue;
        const bool is_wrong = failure.fault.verdict == Verdict::WA;
        const bool is_dispute =
            is_wrong && failure.expected && failure.actual && failure.after.empty();
        failure.expected.reset();
        if (is_wrong) failure.replay = dispute_replay(result.solution, job);
        if (!is_dispute) continue;
        failure.fault.message.clear();
        failure.diagnosis = {};
        if (!failure.doubt) failure.doubt = Doubt{Doubt::References};
        failure.doubt->reasons.emplace_back(reason::VariantsDisagree{});
        for (Answer& answer : failure.answers) {
            if (answer.value) answer.remark = Answer::None;
        }
        if (!first_dispute && result.solution.header.expect == Verdict::AC) first_dispute = &result;
    }
    if (!first_dispute) return;
    auto answer = first_dispute->failures[0].answers.begin();
    for (Result& result : results) {
        if (!result.failures.empty() && !result.failures[0].input) continue;
        const std::optional<Value>& value = answer++->value;
        if (!result.failures.empty() || !value) continue;
        result.exhaustive = false;
        // It went on alone and was compared with itself, which must not count in its favour.
        result.total = first_dispute->total;
        result.passed = first_dispute->passed;
        Failure& shared = result.failures.emplace_back(first_dispute->failures[0]);
        shared.actual = value;
        shared.output.clear();
        shared.replay = dispute_replay(result.solution, job);
    }
}

}  // namespace judge::fuzz
