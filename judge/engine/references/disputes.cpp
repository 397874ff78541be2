#include "engine/references/disputes.hpp"

#include "engine/judging/blame.hpp"
#include "engine/judging/trial.hpp"
#include "engine/references/survey.hpp"

namespace judge {
namespace {

constexpr Duration dispute_patience = 5s;

/// The smallest input below `input` of which `holds` is true, on a close look too if it is of that.
Input shrink_dispute(Core& core, const Input& input,
                     const std::function<bool(const Expectation&)>& holds) {
    const auto deadline = Clock::now() + dispute_patience;
    const auto is_late = [&] { return Clock::now() > deadline; };
    const auto still_holds = [&](const Input& smaller) {
        return holds(core.references().ask({&smaller, 1}, false, stop_at(deadline))[0]);
    };
    const Input smallest = core.inputs().shrink(input, still_holds, is_late);
    return holds(core.panel().consult(smallest).expected) ? smallest : input;
}

}  // namespace

std::optional<Dispute> find_dispute(Core& core) {
    References& references = core.references();
    if (references.members().size() < 2) return std::nullopt;
    const auto deadline = Clock::now() + dispute_patience;
    for (const std::vector<Input>& batch : survey_inputs(core.inputs())) {
        references.ask(batch, true, [&] {
            return Clock::now() > deadline || references.smallest_dispute() ? Stop::Now : Stop::No;
        });
    }
    const std::optional<Input> first = references.smallest_dispute();
    if (!first) return std::nullopt;
    Input input = shrink_dispute(core, *first, &Expectation::is_disputed);
    Ballot ballot = core.panel().consult(input);
    if (!ballot.expected.is_disputed) return std::nullopt;
    return Dispute{std::move(input), std::move(ballot.answers)};
}

void doubt_split(Core& core, BuiltSolution& built, Result& result, bool may_shrink) {
    if (!result.failures.empty() || built.solution().header.expect != Verdict::AC) return;
    std::optional<Input> input = core.smallest_split();
    if (!input) return;
    if (may_shrink) input = shrink_dispute(core, *input, &Expectation::is_split);

    Trial trial(built, BuildOptions::Optimised, core.comparer());
    Outcome outcome = trial.call(*input, std::nullopt);
    if (!outcome.fault) outcome.fault = Fault{Verdict::WA};
    Failure failure = trial.failure(*input, std::nullopt, outcome);
    if (!core.panel().consult(*input).expected.is_disputed) return;
    failure.doubt = blame(core, built.solution(), failure, Origin::Generated).doubt;
    if (!failure.doubt) return;

    result.failures.push_back(std::move(failure));
    result.total = std::max(result.total, result.passed + 1);
    result.exhaustive = false;
    conclude(result, Coverage::Cases);
}

}  // namespace judge
