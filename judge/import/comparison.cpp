#include "import/comparison.hpp"

#include <algorithm>

#include "import/prose/clauses.hpp"
#include "import/statement/words.hpp"

namespace judge::importing {
namespace {

/// The first of `sentences` that says one of `patterns`, or "".
std::string first_saying(const Strings& sentences,
                         std::initializer_list<std::string_view> patterns) {
    for (const std::string& sentence : sentences) {
        // Neither "return any order" nor "not find any" offers a choice among answers.
        std::string text = replace_all(lower(sentence), "not find any", "find none");
        for (const char* words : {"any order", "任意顺序", "任何顺序"})
            text = replace_all(text, words, " any_order ");
        const auto is_said = [&](std::string_view pattern) { return says(text, pattern); };
        if (std::ranges::any_of(patterns, is_said)) return sentence;
    }
    return "";
}

std::string any_order_sentence(const Strings& sentences) {
    return first_saying(
        sentences,
        {"return|returned|returns|answer|output ... any_order|arbitrary order|whatever order",
         "result|返回|答案 ... any_order|arbitrary order|whatever order", "any_order ... 返回|输出",
         "order ... output|answer|returned|result|return|list ... does not matter",
         "order ... output|answer|returned|result|return|list ... doesn't matter|not important",
         "return|returned|answer|output ... order ... does not matter|doesn't matter|not important",
         "顺序 ... 不重要|无关紧要", "不考虑 ... 顺序"});
}

/// "Return any root" offers a choice among answers, but "Return any value near it" does not.
bool offers_several_numbers(const std::string& sentence) {
    return says(sentence, "multiple|several|many|more than one|of them") ||
           (says(sentence, "(return|output|print|find) (any|either|an arbitrary)") &&
            !says(sentence,
                  "any [such|real|decimal|floating-point|floating point] (answer|value|number|"
                  "result|solution|output|approximation|estimate|float|double|real)"));
}

bool gives_only_tolerance(const std::string& sentence) {
    return is_about_tolerance(sentence) && !offers_several_numbers(sentence);
}

std::string free_choice_sentence(const Strings& sentences, const Type& type) {
    std::string plain = first_saying(
        sentences,
        {"return any|returns any|output any|print any|return either|return one of them",
         "return an arbitrary|return the (index|position) (to|of) any|return the @ of any such",
         "return ... any_order that satisfies|any_order as long as",
         "any|either ... answer|solution|of them ... will be accepted|is accepted|is acceptable",
         "any|either ... answer|solution|of them ... be judged as correct|considered correct",
         "返回任意|返回 任意|返回任何|返回 任何", "返回其中任|返回其中 任|返回任一|返回 任一"});
    if (type.is(Type::Double) && !offers_several_numbers(plain)) return "";
    // "The maximum of any of them" is a single number, so these looser wordings skip numbers.
    if (!plain.empty() || type.is_integer() || type.is(Type::Double)) return plain;
    return first_saying(sentences, {"return ... representing any|any one of them",
                                    "multiple|several|many ... return ... any of them",
                                    "find any|construct any|build any"});
}

/// An explanation that names a second right answer.
std::string other_answer_sentence(const Strings& sentences) {
    return first_saying(
        sentences,
        {"also ... accepted|acceptable|a valid answer|valid answers|a correct answer",
         "also ... considered correct",
         "another possible answer|another possible solution|another valid solution",
         "other possible answers",
         "another valid answer|other valid answers|another accepted|another correct answer",
         "other accepted", "同样是符合题意的答案|也是正确答案|也是有效答案|也将被视为正确"});
}

/// A request for the best of several things, where nothing says which of equals is meant.
std::string open_tie_sentence(const Statement& statement, const Strings& sentences,
                              const Type& type) {
    const std::string settled = first_saying(
        sentences,
        {"tie|ties|tied|lexicographically|lexicographical|alphabetically|leftmost",
         "earliest|smallest index|lowest index|smaller index|lower index|字典序",
         "answer|answers|solution|result|it|largest|smallest ... unique|uniquely", "unique answer",
         "if|when|in case ... multiple|several|more than one|two or more|same|equal|=="});
    if (!settled.empty()) return "";
    constexpr std::string_view best =
        "smallest|largest|longest|shortest|closest|nearest|farthest|highest|lowest|cheapest|"
        "most frequent|least frequent|most common|minimum|maximum";
    for (const std::string& sentence : statement.task) {
        const std::string request = sentence.substr(before_request(sentence).size());
        const auto asks = [&](std::string_view before, std::string_view after) {
            return says(request, fmt::format("return|find ... {} ... {}", before, after));
        };
        if (type.is_integer()) {
            if (asks("the index of|the position of", best)) return sentence;
            continue;
        }
        // These ask for a value, or for an answer for each item, so tied candidates do not differ.
        if (says(request,
                 "length|size|number|integer|value|\\[(i|j)\\]|each|every|all|prefix|suffix|kth|"
                 "after"))
            continue;
        const bool picks_several = type.is_vector() && asks("the k|top k", best) &&
                                   (type.depth > 1 || !says(request, "smallest|largest"));
        if (picks_several ||
            asks(best, "substring|subsequence|subarray|subset|path|route|word|window|pair") ||
            asks("the substring|the subarray|the path|the word|the pair|the indices", best)) {
            return sentence;
        }
    }
    return "";
}

/// The items of the first list in `text`, sorted.
std::vector<std::string_view> listed_items(std::string_view text) {
    std::vector<std::string_view> items;
    int depth = 0;
    for (const std::string_view word :
         words_of(text.substr(std::min(text.find('['), text.size())))) {
        if (word == "[") ++depth;
        if (word == "]" && --depth == 0) break;
        if (is_word_char(word[0])) items.push_back(word);
    }
    std::ranges::sort(items);
    return items;
}

/// Whether the other answer that `sentence` gives is only an example's in another order.
bool only_reorders(const std::string& sentence, const Statement& statement) {
    const auto items = listed_items(sentence);
    return items.empty() ||
           std::ranges::any_of(statement.examples, [&](const ExampleText& example) {
               return listed_items(example.output) == items;
           });
}

/// The site takes "all the combinations" in any order, whether or not the statement says so.
std::string all_of_a_kind_sentence(const Statement& statement) {
    for (const std::string& sentence : statement.task) {
        // That the input is sorted says nothing of the answer's order.
        const size_t start =
            says(sentence, "given|给你|给定") ? before_request(sentence).size() : 0;
        if (says(sentence.substr(start),
                 "sorted|sort|order|ordered|lexicographically|lexicographical|increasing|ascending|"
                 "decreasing|descending|顺序|排序|升序"))
            return "";
    }
    std::string all = first_saying(
        statement.task,
        {"return all|generate all|find all|return a list of all|return an array of all",
         "return a list containing all|return an array containing all|返回所有|生成所有|找出所有"});
    if (!all.empty()) return all;
    const std::string some = first_saying(
        statement.task, {"return ... list of|array of ... coordinates|cells|indices|nodes|words|"
                         "pairs|strings|names ... that|which|where|whose"});
    return says(some, R"(\[(i|j)\] is|ith|jth|each|size|length)") ? "" : some;
}

/// Whether the inner lists of the answer are sets, as combinations are and permutations are not.
bool has_unordered_rows(const Statement& statement, const std::string& sentence, const Type& type) {
    if (type.depth < 2) return false;
    if (says(sentence, "integers in|elements in|elements of each|values in|indices of|within each"))
        return true;
    const std::string task = join(statement.task, "\n");
    if (type.base != Type::String && says(task, "permutations|paths|subsequences|全排列"))
        return false;
    if (says(task,
             "combinations|subsets|triplets|quadruplets|critical "
             "connections|组合|子集|三元组|四元组"))
        return true;
    return type.base == Type::String && says(task, "group|groups|分组");
}

/// Whether an example shows a number that is cut off after five decimals, as the site prints them.
bool has_rounded_example(const Statement& statement) {
    return std::ranges::any_of(statement.examples, [](const ExampleText& example) {
        const auto words = words_of(split(trim(example.output), '\n')[0]);
        const auto is_rounded = [](std::string_view point, std::string_view decimals) {
            return point == "." && decimals.size() == 5 && !decimals.ends_with("00");
        };
        return std::ranges::adjacent_find(words, is_rounded) != words.end();
    });
}

Comparison float_comparison(const Statement& statement, Strings& notes) {
    Comparison comparison{Comparison::Float};
    std::string_view reason = "as the statement gives no tolerance";
    for (const std::string& sentence :
         statement.task + statement.constraints + statement.explanations) {
        const std::optional<double> stated = tolerance_in(sentence);
        if (!stated) continue;
        const bool is_too_fine = *stated < comparison.tolerance && has_rounded_example(statement);
        if (!is_too_fine) comparison.tolerance = *stated;
        reason = is_too_fine ? "as the examples have only five decimals" : "as the statement says";
        break;
    }
    notes.push_back(
        fmt::format("answers are compared within {:g}, {}", comparison.tolerance, reason));
    return comparison;
}

Comparison checker_comparison(const std::string& sentence, const HookLanguage& hooks,
                              Strings& notes) {
    notes.push_back(
        fmt::format("the statement allows several answers (\"{}\"), so the problem needs a "
                    "checker: fill in {}. Until then, an answer that differs from an "
                    "example's may still be right",
                    abridge(sentence, 160), hooks.file_name("checker")));
    return {Comparison::Checker};
}

Comparison any_order_comparison(const Statement& statement, const std::string& sentence,
                                const Type& type, Strings& notes) {
    const bool deep = has_unordered_rows(statement, sentence, type);
    notes.push_back(fmt::format("answers are compared in any order{}, from \"{}\"",
                                deep             ? ", inside each inner list too"
                                : type.depth > 1 ? ", but each inner list in its own order"
                                                 : "",
                                abridge(sentence, 160)));
    return {deep ? Comparison::AnyOrderDeep : Comparison::AnyOrder};
}

Comparison design_comparison(const Statement& statement, const Signature& signature,
                             const Strings& sentences, const HookLanguage& hooks, Strings& notes) {
    std::string choice = first_saying(statement.task, {"random|randomly|随机"});
    if (choice.empty())
        choice = first_saying(sentences, {"return any|returns any|returns one of|return one of"});
    if (!choice.empty()) return checker_comparison(choice, hooks, notes);
    std::vector<Type> lists;
    const bool has_double = returns_doubles(signature);
    for (const Method& method : signature.methods) {
        if (method.result.is_vector()) lists.push_back(method.result);
    }
    const std::string order = lists.empty() ? "" : any_order_sentence(sentences);
    if (order.empty()) return has_double ? float_comparison(statement, notes) : Comparison{};
    // One comparison serves all methods, and the sentence may be about only one of them.
    if (lists.size() > 1 || has_double) return checker_comparison(order, hooks, notes);
    return any_order_comparison(statement, order, lists[0], notes);
}

}  // namespace

Comparison choose_comparison(const Statement& statement, const Signature& signature,
                             const HookLanguage& hooks, Strings& notes) {
    Strings sentences = statement.task + statement.constraints;

    const bool has_doubles = returns_doubles(signature);
    if (has_doubles) std::erase_if(sentences, gives_only_tolerance);
    if (signature.is_design())
        return design_comparison(statement, signature, sentences, hooks, notes);
    const Type type = signature.answer_type();
    if (type.is(Type::Bool) || signature.round_trip || !signature.result_form().empty()) return {};

    std::string order = type.is_vector() ? any_order_sentence(sentences) : "";
    if (type.is_vector() && order.empty()) order = any_order_sentence(statement.explanations);
    if (signature.answer_is_prefix && order.empty())
        order = first_saying(sentences, {"order ... (may|can) (be changed|change)|not matter"});
    std::string choice = free_choice_sentence(sentences, type);
    if (choice.empty() && !type.is_integer() && !type.is(Type::Double)) {
        Strings remarks = statement.explanations;
        std::erase_if(remarks, [&](const std::string& remark) {
            return (!order.empty() && only_reorders(remark, statement)) ||
                   (has_doubles && gives_only_tolerance(remark));
        });
        choice = other_answer_sentence(remarks);
    }
    if (choice.empty() && type.base != Type::Double)
        choice = open_tie_sentence(statement, sentences, type);
    if (!choice.empty()) return checker_comparison(choice, hooks, notes);
    if (type.base == Type::Double) return float_comparison(statement, notes);
    if (type.is_vector() && order.empty()) order = all_of_a_kind_sentence(statement);
    return order.empty() ? Comparison{} : any_order_comparison(statement, order, type, notes);
}

}  // namespace judge::importing
