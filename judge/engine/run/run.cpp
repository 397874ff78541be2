#include "engine/run/run.hpp"

#include <algorithm>

#include "engine/references/disputes.hpp"

namespace judge {
namespace {

bool rests_on_reference(const Suite& suite, const Failure& failure) {
    const size_t index = failure.case_number - 1;
    return index < suite.written().size() && suite.written()[index].origin == Origin::Bare;
}

class RunJudge : public JobJudge {
public:
    RunJudge(const Catalogue& catalogue, const Job& job, const RunOptions& options,
             const Settings& settings)
        : JobJudge(catalogue, job, settings, options.cases), options_(options) {}

    std::deque<BuiltSolution> prepare(std::span<const Solution> solutions) override {
        std::deque<BuiltSolution> built = core_.build(solutions, suite_.needs());
        suite_.prepare();
        require_cases(core_, suite_, options_.cases.number);
        return built;
    }

    Result judge(BuiltSolution& built) override {
        const CaseChoice& choice = options_.cases;
        CaseRun run{suite_, options_.goes_on};
        std::optional<Case> wanted;
        if (options_.first_case && !built.refusal() && choice.inputs.empty() &&
            choice.number == 0 && built.solution().header.expect == Verdict::AC) {
            wanted = options_.first_case(core_.problem(), built.solution());
        }
        std::optional<SuiteCase> extra;
        if (wanted) run.first = index_of(*wanted);
        if (wanted && !run.first && choice.is_default()) extra = renewed(*wanted);
        if (extra) run.extra = &*extra;

        Result result = run_cases(built, run);
        if (!result.failures.empty()) question(result);
        doubt_split(core_, built, result, choice.is_default());
        if (options_.review) {
            options_.review(core_.job(), result,
                            [&](const Case& test) { return extra || index_of(test); });
        }
        return result;
    }

private:
    /// Where a case is among the chosen ones.
    std::optional<size_t> index_of(const Case& wanted) {
        const size_t only = options_.cases.number;
        for (size_t index = only > 0 ? only - 1 : 0; const Case* test = suite_.at(index); ++index) {
            if (test->input == wanted.input && test->after == wanted.after) return index;
            if (only > 0) break;
        }
        return std::nullopt;
    }

    /// A case of an earlier run with today's answer, if it is surely still valid.
    std::optional<SuiteCase> renewed(Case test) {
        const auto is_valid = [&](const Input& input) {
            return core_.inputs().allows(input) && doubts_about(core_, input).empty();
        };
        if (!is_valid(test.input) || !std::ranges::all_of(test.after, is_valid))
            return std::nullopt;
        Expectation today = core_.references().ask_cached({&test.input, 1})[0];
        test.expected = std::move(today.answer);
        return SuiteCase{std::move(test), Origin::Generated, today.fault};
    }

    /// Looks for a reason why a failure might be the problem's fault and not the solution's.
    void question(Result& result) {
        const Failure& failure = result.failures[0];
        require_sound_expectation(core_, suite_, failure);
        if (!rests_on_reference(suite_, failure)) return;
        for (const std::string& line : core_.problem().not_understood) {
            result.notes.emplace_back(note::UncheckedLine{line});
        }
    }

    const RunOptions& options_;
};

}  // namespace

JudgeMaker run_judge(const Catalogue& catalogue, const RunOptions& options) {
    return [&](const Job& job, const Settings& settings) {
        return std::make_unique<RunJudge>(catalogue, job, options, settings);
    };
}

void require_cases(Core& core, Suite& suite, size_t number) {
    if (suite.at(number > 0 ? number - 1 : 0)) return;
    size_t count = 0;
    while (suite.at(count)) ++count;
    if (count == 0) core.fail(obstacle::NoCases{});
    core.fail(obstacle::NoSuchCase{number, count});
}

void require_sound_expectation(Core& core, Suite& suite, const Failure& failure) {
    if (failure.fault.verdict != Verdict::WA || !failure.expected) return;
    if (const auto flaw = rests_on_reference(suite, failure) ? core.reference_flaw() : std::nullopt)
        core.fail(obstacle::FlawedReference{*flaw});
    core.comparer().require_acceptable(*failure.input, *failure.expected);
}

Judgement check_problem(const Catalogue& catalogue, const Job& job, const Settings& settings) {
    Core core(catalogue, job, settings);
    for (const Case& test : core.cases()) {
        if (test.expected && !core.comparer().accepts(test.input, *test.expected, *test.expected))
            core.fail(obstacle::RejectedAnswer{test});
    }
    Inputs& inputs = core.inputs();
    if (inputs.generator().makes_inputs() && inputs.sample(1, 30, 50).empty() &&
        inputs.sample(1, 10, 50).empty())
        inputs.fail_starved();

    const RunOptions options;
    Judgement judgement = judge_job(job, run_judge(catalogue, options), settings);
    // Where every line is enforced, a reference that fails is the flaw that `check` looks for.
    for (Result& result : judgement.results) {
        if (result.verdict != Verdict::UNSURE || !job.problem.not_understood.empty() ||
            result.doubt->kind == Doubt::References || !core.panel().includes(result.solution)) {
            continue;
        }
        result.failures.at(0).doubt.reset();
        conclude(result, Coverage::Cases);
    }
    return judgement;
}

}  // namespace judge
