#include "engine/submit/submit.hpp"

#include <algorithm>

#include "engine/fuzz/search.hpp"
#include "engine/growth/target.hpp"
#include "engine/references/disputes.hpp"
#include "engine/run/run.hpp"
#include "engine/submit/gaps.hpp"
#include "engine/submit/total_time.hpp"

namespace judge {
namespace {

/// A solution that has used this on its cases gets no further large one.
constexpr Duration cases_allowance = 10s;

/// A few dozen valid inputs are one batch, which then gets the time of a whole search.
bool is_one_batch(const BatchPlan& plan) {
    return plan.required_batches() == 1;
}

/// The CPU time that a batch of the search may take, so that a slow solution is not kept long.
Duration batch_budget(const BatchPlan& plan) {
    return is_one_batch(plan) ? 8000ms : 100ms;
}

Solution without_declaration(Solution solution) {
    solution.header.expect = Verdict::AC;
    solution.header.within.clear();
    solution.within.reset();
    return solution;
}

bool is_certain(const std::optional<Failure>& failure) {
    return failure && !failure->doubt;
}

/// A failure on a small input then says more, sooner. LeetCode too would report that one.
bool is_slow_to_shrink(const Failure& failure) {
    constexpr size_t many_elements = 2000;
    if (failure.fault.hotspot && failure.fault.hotspot->pace != Hotspot::Slow) return false;
    return (is_limit(failure.fault.verdict) && !failure.doubt) ||
           (failure.input && element_count(*failure.input) > many_elements);
}

class SubmitJudge : public JobJudge {
public:
    SubmitJudge(const Catalogue& catalogue, const Job& job, const SubmitOptions& options,
                const Settings& settings)
        : JobJudge(catalogue, job, settings, {}), catalogue_(catalogue), options_(options) {}

    std::deque<BuiltSolution> prepare(std::span<const Solution> solutions) override {
        std::deque<BuiltSolution> built = core_.build(mapped(solutions, without_declaration), {});
        suite_.prepare();
        const std::lock_guard lock(mutex_);
        if (plan_) return built;
        has_flawed_reference_ = core_.reference_flaw().has_value();
        plan_.emplace(core_.inputs(), BatchPlan::Options{.kind = BatchPlan::Short,
                                                         .seed = options_.seed,
                                                         .goes_on = options_.seconds.has_value()});
        return built;
    }

    Result judge(BuiltSolution& built) override {
        Result result = built.refusal() ? built.blank_result() : judge_built(built);
        if (options_.review) options_.review(core_.job(), result, {});
        return result;
    }

private:
    Result judge_built(BuiltSolution& built) {
        TotalTime total(core_, suite_, built);
        CaseRun run{suite_};
        run.on_pass = [&](size_t index, Duration cpu) { return total.add(index, cpu); };
        bool has_left_out = false;
        run.wants = [&](const SuiteCase& test) {
            const bool is_spare = test.origin == Origin::Generated && test.line == 0 &&
                                  built.spent() > cases_allowance;
            has_left_out = has_left_out || is_spare;
            return !is_spare;
        };
        Result result = run_cases(built, run);
        std::optional<Failure> failure;
        if (!result.failures.empty()) {
            failure = result.failures[0];
            require_sound_expectation(core_, suite_, *failure);
        }
        if (total.failure() && !is_certain(failure) && (!failure || is_certain(total.failure()))) {
            failure = total.failure();
            --result.passed;
        }

        fuzz::Finding finding = search_on(built, std::move(failure), total);
        finding.counts.is_cut = finding.counts.is_cut || has_left_out;
        if (!finding.failure) {
            total.close(finding.counts.slowest_input.get(), finding.counts.slowest);
            finding.failure = total.failure();
            if (finding.failure && finding.failure->case_number > 0) --result.passed;
            if (finding.failure) finding.unreached_lines.clear();
        }
        const std::optional<Reason> gap =
            finding.failure ? std::nullopt
                            : find_gap(core_, suite_, *plan_, result.solution, finding.counts);
        if (!finding.failure && !gap) add_caveats(result, finding.counts);
        add_finding(result, std::move(finding), references().is_trusted());
        doubt_split(core_, built, result);
        conclude(result, Coverage::Cases);
        if (result.verdict == Verdict::AC && gap) {
            result.verdict = Verdict::UNSURE;
            result.doubt = Doubt{Doubt::Unchecked, {*gap}};
            result.as_declared = false;
        }
        if (const auto slowness = result.failures.empty() ? total.slowness() : std::nullopt) {
            result.notes.emplace_back(note::Slow{*slowness});
        }
        if (result.verdict == Verdict::AC) {
            if (const auto note = growth_beyond_target(core_, built))
                result.notes.emplace_back(*note);
        }
        if (rests_on_one_reference(result)) result.notes.emplace_back(note::LoneReference{});
        return result;
    }

    /// A reference that fails a written case blames nobody.
    References& references() { return has_flawed_reference_ ? no_references_ : core_.references(); }

    /// Shrinks what the cases found, or searches for a failure that says more.
    fuzz::Finding search_on(BuiltSolution& built, std::optional<Failure> failure,
                            TotalTime& total) {
        fuzz::SearchContext context{core_, references(), plan_.value()};
        context.batch_budget = batch_budget(*plan_);
        context.store = &store_;
        const Duration limit = built.limits().time;
        if (options_.seconds) {
            context.deadline = Clock::now() + from_ms(1000 * *options_.seconds);
        } else {
            context.shrinks_slow_calls = false;
            // One more call may then run to the limit, and a failure must still be shrunk.
            const Duration most = limit + (is_one_batch(*plan_) ? 9s : 6s);
            context.allowance = std::max<Duration>(most, built.spent() + 3s);
            context.sanitizer_allowance = built.spent(BuildOptions::Checked) + 3s;
        }
        const bool may_be_certain = may_find_certain_failure(core_, built.solution());
        if (failure && is_slow_to_shrink(*failure) && (may_be_certain || failure->doubt)) {
            fuzz::SearchContext quick = context;
            quick.ignores_limits = true;
            const bool is_time_out = failure->fault.verdict == Verdict::TLE;
            quick.allowance =
                built.spent() + (is_time_out ? std::max<Duration>(limit / 8, 300ms) : 2s);
            fuzz::Finding small = fuzz::search({{&built}}, quick)[0];
            if (is_certain(small.failure) || (small.failure && !may_be_certain)) return small;
            if (small.failure && failure->doubt) failure = std::move(small.failure);
        }
        context.names_unreached_lines = true;
        context.on_slow_call = [&](const Input& input, Duration cpu) {
            return total.allows(input, cpu);
        };
        return fuzz::search({{&built, std::move(failure)}}, context)[0];
    }

    /// Says what makes an AC weaker than it looks.
    void add_caveats(Result& result, const fuzz::CallCounts& counts) {
        if (counts.is_cut && counts.dropped == 0) result.notes.emplace_back(note::SearchCut{});
        if (is_only_reference(core_, result.solution))
            result.notes.emplace_back(note::OwnReference{});
    }

    /// A reference that is not built in may only have been tried on the examples, and published
    /// code has mistakes.
    bool rests_on_one_reference(const Result& result) const {
        return result.verdict == Verdict::WA && result.failures[0].expected &&
               result.failures[0].case_number == 0 && core_.problem().references.size() == 1 &&
               !catalogue_.is_built_in_variant(reference_files(catalogue_, core_.problem()).at(0));
    }

    const Catalogue& catalogue_;
    const SubmitOptions& options_;
    References no_references_ = core_.references_from({}, References::Peers);
    std::mutex mutex_;
    std::optional<BatchPlan> plan_;
    fuzz::BatchStore store_;
    bool has_flawed_reference_ = false;
};

}  // namespace

JudgeMaker submit_judge(const Catalogue& catalogue, const SubmitOptions& options) {
    return [&](const Job& job, const Settings& settings) {
        return std::make_unique<SubmitJudge>(catalogue, job, options, settings);
    };
}

}  // namespace judge
