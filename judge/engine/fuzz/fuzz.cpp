// A fuzz run from its options to its results.

#include "engine/fuzz/fuzz.hpp"

#include <algorithm>

#include "engine/fuzz/answers.hpp"
#include "engine/fuzz/search.hpp"
#include "engine/references/disputes.hpp"
#include "engine/run/run.hpp"
#include "support/parallel.hpp"

namespace judge::fuzz {
namespace {

constexpr double default_seconds = 10;
const Clock::time_point program_start = Clock::now();

/// A lone slow variant gets only inputs on which it finishes.
Strings narrowing(const Job& job, const FuzzOptions& options) {
    const bool is_lone = job.solutions.size() == 1 && job.solutions[0].has_size_limit();
    if (!is_lone) return options.where;
    return options.where + mapped(job.solutions[0].header.within, &Header::Line::text);
}

std::optional<Clock::time_point> deadline_of(const FuzzOptions& options) {
    if (!options.seconds && (options.runs || options.exhaustive)) return std::nullopt;
    return Clock::now() + from_ms(1000 * options.seconds.value_or(default_seconds));
}

/// Each solution's result on the written cases that `where` and its `within` allow.
std::vector<Result> judge_written(std::deque<BuiltSolution>& solutions, Core& core, Suite& suite) {
    std::vector<Result> results(solutions.size());
    parallel_for(solutions.size(), core.settings().jobs, [&](size_t index) {
        const Solution& solution = solutions[index].solution();
        const auto wants = [&](const Case& test) {
            return solution.is_fuzzed_on(test.input) && core.inputs().is_in_range(test.input);
        };
        results[index] = run_cases(solutions[index], {.suite = suite, .wants = wants});
        for (const Failure& failure : results[index].failures)
            require_sound_expectation(core, suite, failure);
    });
    return results;
}

/// With no reference, the answers are those of the first variant that has one and may be right.
std::vector<Reference> peers_among(std::deque<BuiltSolution>& solutions,
                                   const std::vector<Result>& written) {
    std::vector<Reference> peers;
    for (const Verdict declared : {Verdict::AC, Verdict::TLE}) {
        for (size_t i = 0; i < solutions.size() && solutions.size() > 1; ++i) {
            const bool may_be_right = written[i].failures.empty() || written[i].failures[0].doubt;
            if (may_be_right && solutions[i].solution().header.expect == declared)
                peers.push_back({&solutions[i]});
        }
    }
    return peers;
}

/// Says how much of the domain was judged, and how thoroughly.
void note_coverage(Result& result, const BuiltSolution& built, const Finding& finding,
                   const SearchContext& context) {
    const CallCounts& counts = finding.counts;
    const BatchPlan& plan = context.plan;
    const bool saw_all = finding.saw_every_batch && plan.covers_domain();
    // Up to its failure, a sweep has judged every input too.
    result.exhaustive = plan.is_exhaustive() && (saw_all || (finding.failure && !counts.is_cut));
    if (plan.is_exhaustive() && !result.exhaustive) {
        result.notes.emplace_back(note::SweepCut{plan.domain()->size(), counts.is_cut});
    }
    if (result.solution.has_size_limit()) {
        result.notes.emplace_back(note::FuzzedWithin{within_text(result.solution.header)});
    } else if (saw_all && !plan.is_exhaustive() && counts.dropped == 0) {
        result.notes.emplace_back(note::WholeDomain{plan.domain()->size()});
    }
    if (context.references.is_trusted() && !finding.failure && counts.answered < counts.judged) {
        result.notes.emplace_back(note::UnansweredInputs{counts.judged - counts.answered});
    }
    // Where a run claims to have seen everything, or sanitizers saw little, the rest is named.
    const size_t enough = saw_all ? counts.judged : counts.judged / 2;
    if (!finding.failure && built.has_checked_build() && counts.sanitized < enough) {
        result.notes.emplace_back(note::PartlySanitized{counts.sanitized, counts.judged});
    }
}

/// Written cases count only where one of them fails: `runs` is of generated inputs.
Result result_of(BuiltSolution& built, Result written, Finding finding,
                 const SearchContext& context) {
    if (built.refusal()) return written;
    const bool has_searched = finding.counts.judged + finding.counts.dropped > 0;
    Result result{.solution = built.solution()};
    if (written.failures.empty() || has_searched) {
        result.notes = std::move(written.notes);
        // The sanitizers may have been lost since the written cases.
        const auto tells_of_loss = [](const Note& one) {
            return std::holds_alternative<note::WithoutSanitizers>(one);
        };
        if (const auto loss = built.checked_note();
            loss && std::ranges::none_of(result.notes, tells_of_loss))
            result.notes.emplace_back(*loss);
        note_coverage(result, built, finding, context);
    } else {
        result = written;
    }
    if (!finding.failure && !written.failures.empty()) finding.failure = written.failures[0];
    if (finding.found_at) result.found_after = *finding.found_at - program_start;
    add_finding(result, std::move(finding), context.references.is_trusted());
    return result;
}

bool has_generated_wrong_answer(const Result& result) {
    return !result.failures.empty() && result.failures[0].fault.verdict == Verdict::WA &&
           result.failures[0].case_number == 0;
}

}  // namespace
}  // namespace judge::fuzz

namespace judge {

Judgement fuzz_job(const Catalogue& catalogue, const Job& job, const FuzzOptions& options,
                   const Settings& settings) {
    using namespace fuzz;
    const Problem& problem = job.problem;
    Settings for_many_calls = settings;
    for_many_calls.has_many_calls = true;
    Core core(catalogue, job, for_many_calls, narrowing(job, options));
    BatchPlan plan(core.inputs(), {options.exhaustive ? BatchPlan::Exhaustive : BatchPlan::Random,
                                   options.seed, options.runs});
    if (options.exhaustive && !plan.domain()) {
        core.fail(obstacle::TooManyToSweep{BatchPlan::most_exhaustive,
                                           core.inputs().generator().domain_size()});
    }
    Suite suite(core, {.adds_large = false});
    std::deque<BuiltSolution> solutions =
        core.build(job.solutions, {.traces = plan.has_guided_batches()});
    suite.prepare();
    std::vector<Result> written = judge_written(solutions, core, suite);

    const bool is_trusted = core.references().is_trusted();
    References peers = core.references_from(peers_among(solutions, written), References::Peers);
    SearchContext context{core, is_trusted ? core.references() : peers, plan, deadline_of(options)};
    context.names_unreached_lines = plan.has_guided_batches() && options.where.empty();
    std::vector<Subject> subjects;
    for (size_t i = 0; i < solutions.size(); ++i) {
        Subject& subject = subjects.emplace_back(Subject{&solutions[i]});
        // A sweep finds the very first failing input, which shrinking may not.
        if (!written[i].failures.empty() && !options.exhaustive)
            subject.failure = written[i].failures[0];
    }
    std::vector<Finding> findings = search(std::move(subjects), context);

    Judgement judgement{problem};
    for (size_t i = 0; i < solutions.size(); ++i) {
        const CallCounts& counts = findings[i].counts;
        const bool is_idle = counts.judged + counts.dropped == 0 && written[i].failures.empty();
        if (is_idle && (solutions.size() == 1 || !solutions[i].solution().has_size_limit())) {
            core.inputs().fail_starved();
        }
        judgement.results.push_back(
            result_of(solutions[i], std::move(written[i]), std::move(findings[i]), context));
        doubt_split(core, solutions[i], judgement.results.back());
    }
    if (std::ranges::any_of(judgement.results, has_generated_wrong_answer)) {
        if (const auto flaw = core.reference_flaw()) core.fail(obstacle::FlawedReference{*flaw});
    }
    collect_answers(solutions, judgement.results, core);
    judgement.notes = suite.notes() + core.notes();
    if (!is_trusted) {
        share_disputes(judgement.results, job);
        judgement.notes.emplace_back(note::FuzzedWithoutReference{solutions.size() > 1});
    }
    for (Result& result : judgement.results) conclude(result, Coverage::Sample);
    return judgement;
}

}  // namespace judge
