#include "engine/submit/gaps.hpp"

#include <algorithm>
#include <cctype>
#include <set>

#include "solution/solution.hpp"

namespace judge {
namespace {

/// Neighbouring characters, with every letter as 'a', every digit as '0', and a text's ends as NUL.
using Neighbours = std::set<std::pair<char, char>>;

char sort_of(unsigned char letter) {
    return std::isalpha(letter) ? 'a' : std::isdigit(letter) ? '0' : static_cast<char>(letter);
}

bool is_mark(char sort) {
    return sort != 'a' && sort != '0' && sort != '\0';
}

void add_neighbours(const Value& value, Neighbours& found) {
    if (value.is_list()) {
        for (const Value& item : value.as_list()) add_neighbours(item, found);
    }
    if (!value.is_string() || value.as_string().size() < 2) return;
    char before = '\0';
    for (const char letter : value.as_string()) {
        found.emplace(before, sort_of(letter));
        before = sort_of(letter);
    }
    found.emplace(before, '\0');
}

/// The share of `inputs` whose texts could have the format of the examples' texts. A format, such
/// as that of an expression, shows in which marks stand next to which. Texts of letters and digits
/// alone, or with fewer than two marks, show none, and then every input is like them.
double share_like_examples(std::span<const Input> inputs, std::span<const Input> examples) {
    Neighbours known;
    for (const Input& example : examples) add_neighbours(example, known);
    std::set<char> marks;
    for (const auto& [first, second] : known) {
        if (is_mark(first)) marks.insert(first);
    }
    if (marks.size() < 2 || inputs.empty()) return 1;
    const auto is_like = [&](const Input& input) {
        Neighbours own;
        add_neighbours(input, own);
        const bool has_mark = std::ranges::any_of(own, is_mark, &Neighbours::value_type::first);
        return has_mark && std::ranges::includes(known, own);
    };
    return static_cast<double>(std::ranges::count_if(inputs, is_like)) /
           static_cast<double>(inputs.size());
}

std::optional<Reason> too_few_answers(const BatchPlan& plan, const fuzz::CallCounts& counts) {
    const size_t few = std::min<size_t>(10, plan.domain() ? plan.domain()->size() : SIZE_MAX);
    const bool is_nearly_all_dropped =
        counts.answered < 100 && 9 * counts.answered < counts.dropped;
    if (counts.answered >= few && !is_nearly_all_dropped) return std::nullopt;
    return reason::FewAnswers{counts.answered,
                              counts.dropped == 0 && counts.answered == counts.judged};
}

/// Solutions can agree on inputs that make no sense, which says nothing of the valid ones.
std::optional<Reason> too_few_valid(Core& core, const fuzz::CallCounts& counts) {
    if (core.problem().not_understood.empty()) return std::nullopt;
    const bool is_mostly_dropped = counts.dropped > 3 * counts.answered;
    if (!is_mostly_dropped &&
        share_like_examples(core.inputs().sample(1, 20, 256), core.known_inputs()) >= 0.05)
        return std::nullopt;
    return reason::FewValidInputs{is_mostly_dropped};
}

}  // namespace

bool is_only_reference(Core& core, const Solution& solution) {
    const std::vector<Reference>& members = core.panel().members();
    return !members.empty() && std::ranges::all_of(members, [&](const Reference& member) {
        return is_copy(member.built->solution(), solution);
    });
}

std::optional<Reason> find_gap(Core& core, Suite& suite, const BatchPlan& plan,
                               const Solution& solution, const fuzz::CallCounts& counts) {
    if (const auto flaw = core.reference_flaw()) return reason::FlawedReference{*flaw};
    if (!core.inputs().generator().makes_inputs()) return reason::NoLayout{};
    const bool is_own_measure = core.panel().is_lone_pick() && !core.calling().is_round_trip() &&
                                is_only_reference(core, solution);
    if (!core.references().is_trusted() || is_own_measure)
        return reason::NoReference{is_own_measure};
    if (auto gap = too_few_answers(plan, counts)) return gap;
    if (auto gap = too_few_valid(core, counts)) return gap;
    if (!suite.lacks_large_cases()) return std::nullopt;
    return reason::NoLargeInput{core.inputs().file()};
}

}  // namespace judge
