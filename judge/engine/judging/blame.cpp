#include "engine/judging/blame.hpp"

#include <algorithm>

#include "problem/rulings.hpp"

namespace judge {
namespace {

/// The failing call, then the last few of those that a leak of state needs before it.
std::vector<const Input*> calls_behind(const Failure& failure) {
    constexpr size_t most_calls = 8;
    std::vector<const Input*> calls{&failure.input.value()};
    for (auto call = failure.after.rbegin(); call != failure.after.rend(); ++call) {
        if (calls.size() < most_calls) calls.push_back(&*call);
    }
    return calls;
}

/// A reference may cut a large answer down to an int without a fault, and so hide that the input
/// breaks a promise about the answer.
bool may_be_answer_overflow(const Core& core, const Fault& fault) {
    return core.problem().constraints.promises_answer() && core.calling().has_int_answer() &&
           fault.cause == Fault::IntegerOverflow;
}

/// Where there is no answer, one reference may return anything, but two seldom the same.
bool may_lack_answer(Core& core) {
    return core.problem().constraints.promises_existence() && core.panel().members().size() < 2;
}

Blame dropped_as(ReferenceFault::Kind kind) {
    return {.drop = std::make_shared<ReferenceFault>(ReferenceFault{kind})};
}

bool is_wrong_answer(const Failure& failure) {
    return failure.fault.verdict == Verdict::WA && failure.actual;
}

/// On an input that is taken to be valid: whether the references' word is enough to blame.
Blame weigh_ballot(Core& core, const Failure& failure, Ballot ballot) {
    const Expectation& expected = ballot.expected;
    const bool is_wrong = is_wrong_answer(failure);
    if (is_wrong && expected.is_disputed && expected.answer &&
        core.comparer().accepts(failure.input.value(), *expected.answer, *failure.actual))
        return dropped_as(ReferenceFault::Outvoted);

    const auto doubt = [&](Reason why) -> Blame {
        return {.doubt = Doubt{Doubt::References, {std::move(why)}, std::move(ballot.answers)}};
    };
    if (expected.is_split()) return doubt(reason::NoMajority{});
    if (expected.is_disputed && ballot.has_crash) return doubt(reason::ReferenceCrashes{});
    if (!is_wrong || !expected.answer || core.calling().is_round_trip()) return {};
    if (expected.is_disputed) return doubt(reason::InMinority{});
    if (expected.fault) return doubt(reason::SuspectAnswer{*expected.fault});
    return ballot.is_backed ? Blame{} : doubt(reason::LonePick{});
}

/// Whether the ballot leaves nothing to weigh: no answer, and no valid input that is in dispute.
bool has_nothing_to_weigh(const Ballot& ballot) {
    return ballot.expected.fault && !ballot.expected.answer && !ballot.expected.is_split();
}

Blame blame_generated(Core& core, const Solution& solution, const Failure& failure,
                      Panel::Scope scope) {
    Reasons reasons;
    for (const Input* call : calls_behind(failure)) {
        const Ballot ballot = core.panel().consult(*call, scope);
        const auto& fault = ballot.expected.fault;
        if (has_nothing_to_weigh(ballot) && drops_input(core, *fault, solution))
            return {.drop = fault};
        if (reasons.empty()) reasons = doubts_about(core, *call);
        if (fault && fault->kind == ReferenceFault::Narrowed && reasons.empty())
            reasons.emplace_back(reason::SuspectInput{*fault});
        if (!has_nothing_to_weigh(ballot)) continue;
        reasons.emplace_back(reason::IsReference{});
        break;
    }
    if (reasons.empty() && may_be_answer_overflow(core, failure.fault))
        reasons.emplace_back(reason::AnswerTooLarge{});
    Blame found = weigh_ballot(core, failure, core.panel().consult(failure.input.value(), scope));
    if (found.drop || reasons.empty()) return found;
    if (!found.doubt) found.doubt.emplace();
    found.doubt->kind = Doubt::Input;
    found.doubt->reasons = std::move(reasons);
    return found;
}

bool is_settled_input(Core& core, const Input& input) {
    return std::ranges::any_of(
        core.cases(), [&](const Case& test) { return is_settled(test) && test.input == input; });
}

/// `import` lists a line that an example breaks as not understood. Either may hold the slip.
std::optional<Doubt> doubt_about_written(Core& core, const Input& input) {
    const Problem& problem = core.problem();
    const auto cause = problem.constraints.narrowed(problem.not_understood).violation(input);
    if (!cause || is_settled_input(core, input)) return std::nullopt;
    return Doubt{Doubt::Input, {reason::SlipInCase{*cause}}};
}

Blame blame_bare(Core& core, const Failure& failure, Panel::Scope scope) {
    const Input& input = failure.input.value();
    Ballot ballot = core.panel().consult(input, scope);
    if (has_nothing_to_weigh(ballot)) return {.drop = ballot.expected.fault};
    // The answers to many cases come from a shared worker, and the ballot's from a fresh one.
    const std::optional<Value>& alone = ballot.expected.answer;
    if (alone && !ballot.expected.is_disputed &&
        !core.comparer().accepts(input, *alone, failure.expected.value())) {
        return dropped_as(ReferenceFault::Leak);
    }
    return weigh_ballot(core, failure, std::move(ballot));
}

/// With no checker, a settled input has as many right answers as are known.
bool is_known_answer(Core& core, const Input& input, const Value& answer) {
    if (!is_settled_input(core, input)) return false;
    const auto gives_it = [&](const Case& test) {
        return !is_found(test) && test.input == input && test.expected == answer;
    };
    return std::ranges::any_of(core.cases(), gives_it) ||
           core.references().ask_cached({&input, 1})[0].answer == answer;
}

/// A reference's answer may be off by the tolerance too, in the other direction.
bool is_near_enough(Core& core, const Failure& failure) {
    return core.problem().comparison.mode == Comparison::Float && is_wrong_answer(failure) &&
           failure.expected &&
           core.comparer().are_alike(failure.input.value(), *failure.expected, *failure.actual);
}

}  // namespace

Blame blame(Core& core, const Solution& solution, const Failure& failure, Origin origin,
            Panel::Scope scope) {
    const Input& input = failure.input.value();
    const bool differs = failure.fault.verdict == Verdict::WA && failure.expected;
    if (origin != Origin::Written && is_near_enough(core, failure))
        return dropped_as(ReferenceFault::AlsoRight);
    Blame found;
    if (origin == Origin::Generated) {
        if (core.is_ruled_out(input)) return dropped_as(ReferenceFault::RuledOut);
        found = blame_generated(core, solution, failure, scope);
    } else if (origin == Origin::Bare && differs) {
        found = blame_bare(core, failure, scope);
    }
    if (origin != Origin::Generated && !found.drop && !found.doubt)
        found.doubt = doubt_about_written(core, input);
    if (found.drop || !differs || !core.comparer().lacks_checker()) return found;
    if (failure.actual && core.comparer().contradicts(*failure.expected, *failure.actual))
        return found;
    if (failure.actual && is_known_answer(core, input, *failure.actual))
        return dropped_as(ReferenceFault::AlsoRight);
    if (!found.doubt || found.doubt->kind == Doubt::References) found.doubt = Doubt{Doubt::Answer};
    found.doubt->reasons.emplace_back(reason::NoChecker{core.comparer().checker_file()});
    return found;
}

bool drops_input(const Core& core, const ReferenceFault& fault, const Solution& solution) {
    return fault.kind != ReferenceFault::Failed || may_be_answer_overflow(core, fault.fault) ||
           !solution.is_in_file(Catalogue::home_solutions(core.problem()) / fault.reference);
}

Reasons doubts_about(Core& core, const Input& input) {
    Reasons reasons;
    for (const std::string& line : core.problem().not_understood) {
        reasons.emplace_back(reason::NotUnderstood{line});
    }
    if (const std::optional<Input>& allowed = core.wrongly_allowed()) {
        reasons.emplace_back(reason::MissingConstraint{*allowed});
    }
    if (core.problem().constraints.promises_answer() && !core.references().can_answer(input)) {
        reasons.emplace_back(reason::AnswerPromise{});
    } else if (may_lack_answer(core)) {
        reasons.emplace_back(reason::MayLackAnswer{});
    }
    if (const auto value = core.inputs().unbounded(input, core.known_inputs())) {
        reasons.emplace_back(reason::Unbounded{*value});
    }
    return reasons;
}

bool may_find_certain_failure(Core& core, const Solution& solution) {
    return !core.has_unknown_promises() && !may_lack_answer(core) &&
           !core.panel().includes(solution);
}

}  // namespace judge
