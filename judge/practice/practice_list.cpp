#include "practice/practice_list.hpp"

#include <algorithm>
#include <set>

#include "support/error.hpp"

namespace judge {
namespace {

/// Keeps the problems that have `wanted` among their `names_of`.
template <class Names>
void keep_named(std::vector<Problem>& problems, const std::string& wanted, std::string_view kind,
                const Names& names_of) {
    if (wanted.empty()) return;
    std::set<std::string> known;
    std::erase_if(problems, [&](const Problem& problem) {
        const Strings names = names_of(problem);
        known.insert(names.begin(), names.end());
        return !contains(names, fold_name(wanted), fold_name);
    });
    known.erase("");
    if (problems.empty()) {
        fail("unknown {} '{}'; the choices are {}", kind, abridge(wanted, 60),
             join(Strings(known.begin(), known.end()), ", "));
    }
}

}  // namespace

std::vector<Problem> filter_problems(std::vector<Problem> problems, const ProblemFilter& filter) {
    keep_named(problems, filter.set, "set", [](const Problem& problem) { return problem.sets; });
    keep_named(problems, filter.topic, "topic",
               [](const Problem& problem) { return Strings{problem.topic}; });
    if (filter.set.empty() && filter.topic.empty()) return problems;
    std::ranges::sort(problems, {}, [&](const Problem& each) {
        return std::pair(each.rank_in(filter.set).value_or(INT32_MAX), std::string_view(each.slug));
    });
    return problems;
}

}  // namespace judge
