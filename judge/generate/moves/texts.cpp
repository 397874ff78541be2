// The moves that make strings from other arguments. They only mutate.
//
// Strings that are drawn apart hardly ever fit each other: a text is not made of the words of a
// list, and a word is not found in a grid.

#include <algorithm>

#include "generate/moves/moves.hpp"

namespace judge::generation {
namespace {

bool is_letter_grid(const Type& type) {
    return type.base == Type::Char && type.depth == 2;
}

/// The letters along a walk between neighbouring cells, which may cross itself.
std::string walk_in(const Value& grid, size_t length, Prng& random) {
    const Value::List& rows = grid.as_list();
    std::string text;
    if (rows.empty()) return text;
    size_t row = random.below(rows.size());
    size_t column = random.below(std::max<size_t>(rules::entry_count(rows[row]), 1));
    for (size_t tries = 0; text.size() < length && tries < 4 * length; ++tries) {
        const size_t step = tries == 0 ? 0 : random.one_in(2) ? 1 : -1;
        const bool is_vertical = random.one_in(2);
        const size_t next_row = row + (is_vertical ? step : 0);
        const size_t next_column = column + (is_vertical ? 0 : step);
        if (next_row >= rows.size() || next_column >= rules::entry_count(rows[next_row])) continue;
        row = next_row;
        column = next_column;
        text += rules::entry_at(rows[row], column).as_string();
    }
    return text;
}

/// A piece of `text`, some of its letters in order, or it twice over. At times that is shuffled.
std::string derived_from(std::string text, Edit& edit) {
    if (text.empty()) return text;
    const size_t way = edit.choose(6);
    if (way < 3) {
        const size_t first = way == 0 ? 0 : edit.choose(text.size());
        text = text.substr(first, 1 + edit.choose(text.size() - first));
    } else if (way < 5) {
        std::erase_if(text, [&](char) { return edit.random->one_in(3); });
    } else {
        text += text;
    }
    if (edit.random->one_in(5)) edit.random->shuffle(text);
    return text;
}

/// Some of the `words`, or each of them once, one after another.
std::string joined_from(Strings words, Edit& edit) {
    edit.random->shuffle(words);
    if (edit.random->one_in(3)) return join(words, "");
    std::string text;
    for (size_t left = 2 + edit.choose(4); left > 0; --left) text += edit.pick(words);
    return text;
}

/// The letters of both, each in their order.
std::string interleaved(std::string_view one, std::string_view other, Prng& random) {
    std::string text;
    while (!one.empty() || !other.empty()) {
        std::string_view& next = random.below(one.size() + other.size()) < one.size() ? one : other;
        text += next.front();
        next.remove_prefix(1);
    }
    return text;
}

/// Makes one string, or each word of a list, from the input's other strings or its grid of letters.
Made spell_from_others(Edit& edit) {
    const std::optional<Place> place = edit.container();
    if (!place || place->is_calls() || place->slot.type.base != Type::String ||
        place->slot.type.depth > 1)
        return std::nullopt;
    Strings others;
    std::optional<Value> grid;
    // A word may be made of the other words of its list, if there is nothing else.
    const bool takes_own = place->slot.parent >= 0 || !place->slot.is_global;
    edit.editor.each_container(edit.input, [&](const Visit& other) {
        if (is_letter_grid(other.slot.type)) grid = other.value;
        if (other.value.is_string() && (takes_own || other.slot.argument != place->slot.argument))
            others.push_back(other.value.as_string());
    });
    if (others.empty() && !grid) return std::nullopt;
    const auto spelled = [&](const Value& old, int id) -> Value {
        std::string text;
        if (grid) {
            text = walk_in(*grid, 1 + edit.choose(old.as_string().size() + 4), *edit.random);
        } else if (others.size() == 2 && edit.tries()) {
            text = interleaved(others[0], others[1], *edit.random);
        } else {
            const bool joins = others.size() > 1 && place->value.is_string() && edit.tries();
            text = joins ? joined_from(others, edit) : derived_from(edit.pick(others), edit);
        }
        const Interval lengths = edit.editor.layout.domains[id];
        if (text.size() > lengths.high) text.resize(static_cast<size_t>(lengths.high));
        return lengths.contains(text.size()) ? Value(std::move(text)) : old;
    };
    if (place->value.is_string()) return edit.with(*place, spelled(place->value, place->id));
    Value::List words = place->value.as_list();
    for (size_t at = 0; at < words.size(); ++at) {
        const Value word = spelled(words[at], place->slot.child(at));
        if (!contains(words, word)) words[at] = word;
    }
    return edit.with(*place, words);
}

}  // namespace

const std::initializer_list<Move> text_moves{{spell_from_others, 30}};

}  // namespace judge::generation
