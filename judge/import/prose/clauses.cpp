#include "import/prose/clauses.hpp"

#include <algorithm>

#include "import/statement/words.hpp"

namespace judge::importing {
namespace {

using Parameters = std::vector<Parameter>;

constexpr std::string_view stating_verbs =
    "is|are|was|were|has|have|contain|contains|consist|consists|form|forms|appear|appears|occur|"
    "occurs|represent|represents|describe|describes|hold|holds|list|lists|come|comes|does|do|"
    "will|satisfies|follows|starts|ends|begins|equals|differs|never|always|=";

/// Marks a sentence that says what an argument stands for, or what happens to it.
constexpr std::string_view meaning_words =
    "represent|represents|representing|represented|denotes|denoting|indicates|describes|indexed|"
    "numbered|labeled|labelled|initially|ith|either|will|you|not always|not necessarily";

/// The words before the verb, or nothing if no verb comes early.
std::string_view subject_of(std::string_view clause) {
    const std::vector<std::string_view> words = words_of(clause);
    for (size_t at = 1; at < std::min<size_t>(words.size(), 12); ++at) {
        if (is_phrase(words[at], stating_verbs)) return trim({clause.begin(), words[at].begin()});
    }
    return {};
}

/// The pattern of a noun and its singular: "ferries|ferrie|ferry".
std::string with_singular(const std::string& noun) {
    if (noun.size() < 4 || !noun.ends_with('s')) return noun;
    const std::string stem = noun.substr(0, noun.size() - 1);
    if (noun.ends_with("ies"))
        return noun + "|" + stem + "|" + stem.substr(0, stem.size() - 2) + "y";
    return noun + "|" + stem + (noun.ends_with("es") ? "|" + stem.substr(0, stem.size() - 1) : "");
}

/// Whether `text` names a string or list argument, or one of its items: "ferry" for `ferries`.
bool speaks_of_argument(std::string_view text, const Parameters& parameters) {
    return std::ranges::any_of(parameters, [&](const Parameter& parameter) {
        const std::string name =
            lower(parameter.name.substr(0, parameter.name.find_last_not_of("0123456789") + 1));
        return parameter.type.is_container() &&
               (names_parameter(text, parameter) ||
                (name.size() > 3 && says(text, with_singular(name))));
    });
}

/// The pattern of the things that the task counts: "towns|town", for "There are n towns".
std::string counted_things(const std::vector<TaskSentence>& task) {
    Strings nouns;
    for (const TaskSentence& sentence : task) {
        const std::vector<std::string_view> words = words_of(sentence.stated());
        for (size_t at = 1; at < words.size(); ++at) {
            if ((words[at - 1] == "n" || words[at - 1] == "m") && words[at].size() > 3 &&
                words[at].ends_with('s'))
                nouns.push_back(with_singular(lower(words[at])));
        }
    }
    nouns.resize(std::min(nouns.size(), most_terms));
    return join(nouns, "|");
}

/// "The distance between two words is the number of ...".
bool is_definition_of_measure(std::string_view clause) {
    return opens_with(clause, "the") &&
           says(clause, "is the (number|problem|sum|total|set|count|product) of");
}

/// What a plain statement opens with. One that gives a meaning or a step of the task has none.
InputClause::Subject subject_in(std::string_view clause, const Parameters& parameters,
                                const std::string& things) {
    if (says(clause, unstating_words) || says(clause, meaning_words) ||
        opens_with(
            clause,
            "for|in|on|at "
            "(the|each|any)|a|an|let|we|given|to|by|with|while|whenever|once|otherwise|now") ||
        says(
            clause,
            R"(\] (is|=)|of @ is the|is the (number|sum|length|minimum|maximum)|operations|step|turn|move|moves|second|seconds|minute|round|time)"))
        return InputClause::Unknown;
    const std::vector<std::string_view> words = words_of(clause);
    const size_t most = opens_with(clause, "there (is|are)|at (least|most)|exactly") ? 9 : 4;
    const std::string_view opening(clause.begin(), words[std::min(words.size(), most) - 1].end());
    // "Boats are not stopped by locks" is a rule of the task.
    if (const auto verb = captures(clause, "@ (is|are) (not|never) @ by @");
        verb && verb->at(1).ends_with("ed") &&
        !says(verb->at(1),
              "connected|joined|linked|followed|preceded|separated|covered|shared|occupied|"
              "surrounded|used"))
        return InputClause::Unknown;
    if (says(opening, R"((of|in) (a|an)|which|that|(array|list) \[)") ||
        is_definition_of_measure(clause))
        return InputClause::Unknown;
    if (speaks_of_argument(opening, parameters) ||
        opens_with(clause,
                   "the [given|input] (list|array|string|grid|matrix|values|numbers|entries)"))
        return InputClause::Argument;
    return !things.empty() && says(opening, things) ? InputClause::Things : InputClause::Unknown;
}

/// Whether a clause restricts the input whatever its words are. Saying what an argument stands
/// for restricts nothing.
bool has_form_of_rule(std::string_view clause, const Parameters& parameters) {
    if (says(clause, unstating_words) || says(clause, meaning_words) || says(clause, "then"))
        return false;
    if (says(clause, "(where|in which|such that|so that) (no|every|all|none|exactly)"))
        return says(clause, input_nouns) || count_named(clause, parameters) > 1;
    if (says(clause, "always|never") && count_named(clause, parameters) > 0) return true;
    if (is_introduction(clause)) return false;
    if (opens_with(clause, "no|none|nobody|neither")) return !opens_with(clause, "no-");
    const std::string_view subject = subject_of(clause);
    const std::string_view predicate = clause.substr(subject.size());
    if (opens_with(clause, "every|all|each|exactly|at (least|most)"))
        return count_named(subject, parameters) > 0 && !says(predicate, R"(\[)");
    const std::string_view name =
        after_opening(subject, "[the] [input|given] (string|array|list)|the").value_or(subject);
    if (!contains(parameters, name, &Parameter::name)) return false;
    return says(predicate, "no|exactly|at (least|most)") ||
           (count_named(predicate, parameters) > 0 && !opens_with(predicate, "is the"));
}

/// What a request says of an argument in passing: "... in the sorted list nums (no two equal)".
Strings descriptions_in_request(std::string_view request, const Parameters& parameters) {
    Strings descriptions;
    for (const Parameter& parameter : parameters) {
        const std::string name = lower(parameter.name);
        const auto mention =
            find_phrase(request, "(in|of|from) the @ (array|list|string|matrix|grid) " + name);
        if (mention && words_of(*mention).size() <= 7) descriptions.emplace_back(*mention);
        if (const auto remark = find_phrase(request, name + R"( \( ... \))"))
            descriptions.emplace_back(remark->substr(0, remark->find(')') + 1));
    }
    return descriptions;
}

}  // namespace

bool is_description(std::string_view clause, const Parameters& parameters) {
    const std::string_view subject = subject_of(clause);
    if (says(clause, unstating_words) ||
        opens_with(clause,
                   "for|in (one|each|this|a|an|such|the end)|at the end|finally|then|let|you|we"))
        return false;
    if (opens_with(clause, "the format of (a|an|each|every)")) return true;
    // "The weight of nums is the ..." and "Rows that touch are ..." define terms.
    if (says(subject, R"(which|that|(array|list) \[)") || is_definition_of_measure(clause) ||
        (says(subject, "of") &&
         opens_with(clause.substr(subject.size()), "is (the|an array @ such that)"))) {
        return false;
    }
    if (opens_with(clause, "no|every|all|none|nobody|neither|exactly|at (least|most)")) return true;
    if (opens_with(clause, "a|an") && subject.size() > 1) {
        // "A sentence is ..." describes the argument `sentence`; "A prefix of s is ..." does not.
        return count_named(
                   subject.substr(0, std::min(find_word(subject, "of"), find_word(subject, "in"))),
                   parameters) > 0;
    }
    if (opens_with(clause, "the|this|these|each|both") &&
        (says(subject, input_nouns) || speaks_of_argument(subject, parameters)) &&
        !says(subject, "of (a|an)")) {
        return true;
    }
    return count_named(subject, parameters) > 0;
}

std::vector<InputClause> find_input_clauses(const std::vector<TaskSentence>& task,
                                            const Parameters& parameters) {
    std::vector<InputClause> clauses;
    bool is_of_input = false;
    const std::string things = counted_things(task);
    for (const auto& [sentence, role] : task) {
        if (sentence.size() > longest_sentence || opens_with(sentence, "for (example|instance)"))
            continue;
        const auto restated = after_opening(sentence, restating_words);
        if (role == TaskSentence::Condition || role == TaskSentence::Promise) is_of_input = false;
        if (role == TaskSentence::Condition || role == TaskSentence::Promise ||
            (restated && !is_of_input))
            continue;
        const std::string_view whole = without_links(restated.value_or(sentence));
        const std::string_view text = trim(before_definition(before_request(whole)));
        const std::string_view clause = text.substr(0, text.find(": "));
        const bool introduces = is_introduction(clause);
        const bool is_whole = !text.empty() && text.size() == whole.size() && !text.ends_with(':');
        const InputClause::Subject subject = is_whole && role != TaskSentence::Other
                                                 ? subject_in(text, parameters, things)
                                                 : InputClause::Unknown;
        is_of_input =
            !clause.empty() &&
            (introduces || subject != InputClause::Unknown || role == TaskSentence::Property ||
             (role == TaskSentence::Detail && !says(clause, unstating_words)) ||
             (role == TaskSentence::Plain && is_description(clause, parameters)));
        if (is_of_input) {
            const bool is_rule =
                role == TaskSentence::Property ||
                (!whole.ends_with(':') && has_form_of_rule(introduces ? text : whole, parameters));
            clauses.push_back({std::string(text), sentence, is_rule, subject});
        }
        if (before_definition(whole).empty()) continue;
        for (std::string& words : descriptions_in_request(whole.substr(text.size()), parameters))
            clauses.push_back({std::move(words), sentence});
    }
    return clauses;
}

size_t count_named(std::string_view text, const Parameters& parameters) {
    return std::ranges::count_if(
        parameters, [&](const Parameter& parameter) { return names_parameter(text, parameter); });
}

bool names_parameter(std::string_view text, const Parameter& parameter) {
    if (parameter.name == "a") return says(text, R"(a (\[|is|and)|(array|string) a)");
    return has_word(replace_all(text, "'s", ""), parameter.name);
}

Parameters all_parameters(const Signature& signature) {
    Parameters parameters = signature.entry.parameters;
    for (const Method& method : signature.methods) append(parameters, method.parameters);
    return parameters;
}

}  // namespace judge::importing
