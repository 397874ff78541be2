#include "engine/references/tally.hpp"

#include <algorithm>

namespace judge {
namespace {

/// The references that give one answer.
struct Side {
    const Value* answer;
    size_t weight = 0;
    bool has_named = false;
};

Expectation no_answer(ReferenceFault fault) {
    const bool is_split = fault.kind == ReferenceFault::Split;
    return {.fault = std::make_shared<ReferenceFault>(std::move(fault)), .is_disputed = is_split};
}

Expectation difference(ReferenceFault::Kind kind, const std::vector<Side>& sides) {
    return no_answer(
        {.kind = kind, .fault = {Verdict::WA}, .answers = {*sides[0].answer, *sides[1].answer}});
}

}  // namespace

Expectation Tally::count(const Input& input, std::span<const Vote> votes) const {
    if (votes.size() == 1 && !constraints_.promises_answer()) return votes[0].said;
    std::vector<Side> sides;
    size_t voters = 0;
    Expectation failure;  // A crash if there is one, as that says more than a limit.
    Duration cpu{};
    for (const auto& [said, weight, is_picked] : votes) {
        if (said.fault && !failure.has_crashed()) failure = said;
        if (!said.answer) continue;
        const Value& answer = *said.answer;
        if (constraints_.promises_answer()) {
            if (auto broken = constraints_.answer_violation(input, answer))
                return no_answer({ReferenceFault::Excluded, "", {Verdict::WA, std::move(*broken)}});
        }
        auto side = std::ranges::find_if(sides, [&](const Side& known) {
            return comparer_.are_alike(input, *known.answer, answer);
        });
        if (side == sides.end()) side = sides.insert(side, {&answer});
        side->weight += weight;
        side->has_named = side->has_named || !is_picked;
        voters += weight;
        cpu = std::max(cpu, said.cpu);
    }
    if (sides.empty()) return failure;
    if (sides.size() == 1 && !failure.has_crashed()) return {*sides[0].answer, nullptr, cpu};

    // An answer that is too large for the problem shows as a crash in some languages.
    const bool may_break_promise = failure.has_crashed() && constraints_.promises_answer();
    if (may_break_promise || !is_valid_ || !is_valid_(input)) {
        return failure.has_crashed() ? failure : difference(ReferenceFault::Disagreement, sides);
    }
    const Side& largest = *std::ranges::max_element(sides, {}, &Side::weight);
    const bool overrules_named = !largest.has_named && std::ranges::any_of(sides, &Side::has_named);
    if (2 * largest.weight <= voters || overrules_named)
        return difference(ReferenceFault::Split, sides);
    return {*largest.answer, nullptr, cpu, true};
}

}  // namespace judge
