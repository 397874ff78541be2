#include "import/in_place.hpp"

#include <algorithm>
#include <set>

#include "import/statement/words.hpp"
#include "types/cursor.hpp"
#include "types/parse.hpp"

namespace judge::importing {
namespace {

bool any_says(const Strings& sentences, std::string_view pattern) {
    return std::ranges::any_of(
        sentences, [&](const std::string& sentence) { return says(sentence, pattern); });
}

/// Reads "[4,6]" or "[4,6,_]", or for a list of characters "ab".
Value::List read_shown_items(Cursor cursor, const Type& type) {
    Value::List items;
    if (cursor.peek() == '"') {
        const Value text = read_value(cursor, {Type::String});
        items.assign(text.as_string().begin(), text.as_string().end());
        return items;
    }
    read_items(
        cursor, [] { return std::string("a list"); },
        [&] {
            if (!cursor.take_any({"_", "?", "*"}))
                items.push_back(read_value(cursor, type.element()));
        });
    return items;
}

/// The lists of `count` elements in `sentence`, but for those that it says are taken out.
void add_shown_lists(std::set<Value>& lists, std::string_view sentence, const Type& type,
                     size_t count) {
    constexpr size_t verb_reach = 24;
    const char* const openers = type.element().is(Type::Char) ? "[\"" : "[";
    for (size_t at = sentence.find_first_of(openers); at != sentence.npos;
         at = sentence.find_first_of(openers, at + 1)) {
        const bool is_index_or_closer = at > 0 && is_word_char(sentence[at - 1]);
        const bool is_item = sentence[at] == '"' && contains(sentence.substr(0, at), "[");
        const size_t reach = std::min(at, verb_reach);
        if (is_index_or_closer || is_item ||
            says(sentence.substr(at - reach, reach),
                 "remove|removes|removing|drop|drops|dropping|delete|deletes|deleting|without")) {
            continue;
        }
        try {
            Value::List items = read_shown_items(Cursor(sentence.substr(at)), type);
            if (items.size() == count) lists.emplace(std::move(items));
        } catch (const TextError&) {
            continue;  // Prose has other brackets too.
        }
    }
}

}  // namespace

std::string in_place_sentence(const Statement& statement) {
    for (const std::string& sentence : statement.task) {
        if (sentence.ends_with('?') ||
            says(sentence, "in place of|need not|(not|don't) (need|have) to")) {
            continue;
        }
        if (says(sentence,
                 "in-place|in place|inplace|(modify|modifying|overwrite|stored in) the input|原地"))
            return sentence;
    }
    return "";
}

bool describes_prefix(const Statement& statement) {
    const Strings prose = statement.task + statement.explanations;
    const bool returns_length =
        any_says(prose, "(new|returned|final|resulting|remaining) (length|size)|新长度");
    const bool ignores_tail =
        any_says(prose,
                 "past|beyond|the rest|remaining elements|the tail ... not matter|doesn't matter|"
                 "not important|ignored|disregarded|irrelevant|not checked") ||
        any_says(prose, "not matter|doesn't matter ... past|beyond");
    if (in_place_sentence(statement).empty()) return returns_length && ignores_tail;
    return returns_length || ignores_tail ||
           any_says(prose,
                    "first @ (elements|items|entries|values|numbers|characters|slots|positions) "
                    "... must|should|being|hold|contain");
}

bool explains_change(const Statement& statement, const std::string& name) {
    return any_says(statement.explanations,
                    "(" + lower(name) +
                        "|array|list) (must|should) (be|become|hold|equal|read) [now] \\[") ||
           any_says(statement.explanations, "afterwards|after the call|after calling ... \\[");
}

std::optional<Value> explained_prefix(std::string_view explanation, const Type& type,
                                      size_t count) {
    if (count == 0) return Value::List{};
    std::set<Value> lists;
    for (const std::string& sentence : sentences_of(explanation)) {
        if (says(sentence,
                 "first|front|afterwards|after|now|becomes|become|must|should|remain|remains|"
                 "leaving|leaves|starts|begins|(compresses|compressed|modified|changed) to")) {
            add_shown_lists(lists, sentence, type, count);
        }
    }
    return lists.size() == 1 ? std::optional(*lists.begin()) : std::nullopt;
}

}  // namespace judge::importing
