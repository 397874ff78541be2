#include "practice/practice_list.hpp"

#include <algorithm>
#include <set>

#include "support/error.hpp"

namespace judge {
namespace {

/// "heappriorityqueue" for "Heap / Priority Queue".
std::string bare_name(std::string_view name) {
    std::string bare = fold_name(name);
    std::erase_if(bare, [](char letter) { return !is_word_char(letter) && (letter & 0x80) == 0; });
    return bare;
}

/// A test for the problems that have `wanted` among their `names_of`.
template <class Names>
auto named_test(const std::vector<Problem>& problems, const std::string& wanted,
                std::string_view kind, Names names_of) {
    auto test = [=, bare = bare_name(wanted)](const Problem& problem) {
        return wanted.empty() || (!bare.empty() && contains(names_of(problem), bare, bare_name));
    };
    if (wanted.empty() || std::ranges::any_of(problems, test)) return test;
    std::set<std::string> known;
    for (const Problem& problem : problems) {
        for (const std::string& name : names_of(problem)) known.insert(name);
    }
    known.erase("");
    fail("unknown {} '{}'; the choices are {}", kind, abridge(wanted, 60),
         join(Strings(known.begin(), known.end()), ", "));
}

bool has_words(const Problem& problem, const Strings& words) {
    const std::string text = bare_name(problem.title) + " " + bare_name(problem.slug);
    return std::ranges::all_of(words, [&](const std::string& word) {
        const std::string bare = bare_name(word);
        return contains(text, bare) || problem.has_alias(bare);
    });
}

/// Sorts as the problem's number does, with those that have none last.
std::pair<size_t, std::string_view> number_key(const Problem& problem) {
    const auto number = std::ranges::find_if(problem.aliases, is_numeral);
    if (number == problem.aliases.end()) return {SIZE_MAX, ""};
    return {number->size(), *number};
}

}  // namespace

void sort_by_list(std::vector<Problem>& problems, const std::string& set) {
    const std::string bare = bare_name(set.empty() ? default_set : set);
    std::ranges::sort(problems, {}, [&](const Problem& each) {
        const std::string* listed = find_by(each.sets, bare, bare_name);
        return std::tuple(listed == nullptr,
                          each.rank_in(listed ? *listed : "").value_or(INT32_MAX), number_key(each),
                          std::string_view(each.slug));
    });
}

std::vector<Problem> filter_problems(std::vector<Problem> problems, const ProblemFilter& filter) {
    if (filter.is_empty()) return problems;
    const auto subjects = [](const Problem& each) { return Strings{each.topic} + each.tags; };
    const auto has_set =
        named_test(problems, filter.set, "set", [](const Problem& each) { return each.sets; });
    const auto has_topic = named_test(problems, filter.topic, "topic", subjects);
    const auto has_tag = named_test(problems, filter.tag, "tag", subjects);
    const auto has_difficulty =
        named_test(problems, filter.difficulty, "difficulty",
                   [](const Problem& each) { return Strings{each.difficulty}; });
    const Strings words = split_words(filter.search);
    std::erase_if(problems, [&](const Problem& each) {
        return !(has_set(each) && has_topic(each) && has_tag(each) && has_difficulty(each) &&
                 has_words(each, words));
    });
    sort_by_list(problems, filter.set);
    return problems;
}

std::vector<Problem> problems_to_practise(std::vector<Problem> problems, ProblemFilter filter) {
    const auto is_listed_topic = [&](const Problem& each) {
        return contains(each.sets, default_set) &&
               (filter.topic.empty() || bare_name(each.topic) == bare_name(filter.topic));
    };
    if ((filter.set + filter.tag + filter.difficulty + filter.search).empty() &&
        std::ranges::any_of(problems, is_listed_topic)) {
        filter.set = default_set;
    }
    return filter_problems(std::move(problems), filter);
}

}  // namespace judge
