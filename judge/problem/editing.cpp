#include "problem/editing.hpp"

#include <toml++/toml.h>

#include <algorithm>

#include "types/value.hpp"

namespace judge {
namespace {

/// The byte at which a position of the TOML parser, in lines and characters from 1, lies.
size_t offset_of(std::string_view text, toml::source_position position) {
    size_t offset = 0;
    for (size_t line = 1; line < position.line; ++line) offset = text.find('\n', offset) + 1;
    for (size_t column = 1; column < position.column; ++column) {
        for (++offset; offset < text.size() && (text[offset] & 0xC0) == 0x80;) ++offset;
    }
    return offset;
}

size_t line_start(std::string_view text, size_t offset) {
    return offset == 0 ? 0 : text.rfind('\n', offset - 1) + 1;
}

/// Erases from `start` to `end`, and then their line if nothing else is on it.
void erase_span(std::string& text, size_t start, size_t end) {
    end = std::min(text.find_first_not_of(" \t", end), text.size());
    const size_t line = line_start(text, start);
    const bool is_alone = trim(std::string_view(text).substr(line, start - line)).empty() &&
                          (end == text.size() || text[end] == '\n');
    text.erase(is_alone ? line : start, is_alone ? end + 1 - line : end - start);
}

/// The comma or the closing bracket that follows an item of a list.
size_t mark_after(std::string_view text, const toml::node& item) {
    size_t at = text.find_first_of(",]#", offset_of(text, item.source().end));
    while (text[at] == '#') at = text.find_first_of(",]#", text.find('\n', at));
    return at;
}

std::string with_last_items(std::string text, const std::string& key, const Strings& items) {
    const toml::table table = toml::parse(text);
    const toml::array& list = *table.get(key)->as_array();
    const size_t close = offset_of(text, list.source().end) - 1;
    const bool lacks_comma = !list.empty() && text[mark_after(text, list.back())] != ',';
    const size_t last_end = lacks_comma ? offset_of(text, list.back().source().end) : 0;
    std::string lines = text[close - 1] == '\n' ? "" : "\n";
    for (const std::string& item : items) lines += "    " + toml_text(item) + ",\n";
    text.insert(close, lines);
    return lacks_comma ? text.insert(last_end, ",") : text;
}

}  // namespace

/// JSON's string syntax is valid TOML.
std::string toml_text(const std::string& text) {
    return to_text(text);
}

std::string toml_list(const Strings& items) {
    if (items.size() == 1) return "[" + toml_text(items[0]) + "]";
    std::string text = items.empty() ? "[" : "[\n";
    for (const std::string& item : items) text += "    " + toml_text(item) + ",\n";
    return text + "]";
}

bool has_key(const std::string& text, const std::string& key) {
    return toml::parse(text).contains(key);
}

std::string with_value(std::string text, const std::string& key, const std::string& value) {
    const toml::table table = toml::parse(text);
    if (const toml::node* old = table.get(key)) {
        const size_t start = offset_of(text, old->source().begin);
        return text.replace(start, offset_of(text, old->source().end) - start, value);
    }
    if (!text.empty() && !text.ends_with('\n')) text += '\n';
    return text + key + " = " + value + "\n";
}

std::string without_key(std::string text, const std::string& key) {
    const toml::table table = toml::parse(text);
    if (const toml::node* old = table.get(key)) {
        erase_span(text, line_start(text, offset_of(text, old->source().begin)),
                   offset_of(text, old->source().end));
    }
    return text;
}

std::string with_items(std::string text, const std::string& key, const Strings& removed,
                       const Strings& added) {
    const toml::table table = toml::parse(text);
    const toml::array* list = table[key].as_array();
    if (list == nullptr) return added.empty() ? text : with_value(text, key, toml_list(added));

    Strings kept;
    for (const toml::node& item : *list) kept.push_back(item.as_string()->get());
    const size_t start = offset_of(text, list->source().begin);
    const bool is_as_written = text.compare(start, toml_list(kept).size(), toml_list(kept)) == 0;
    const auto is_removed = [&](const std::string& item) { return contains(removed, item); };
    if (is_as_written) {
        std::erase_if(kept, is_removed);
        return kept.empty() && added.empty() ? without_key(text, key)
                                             : with_value(text, key, toml_list(kept + added));
    }
    // From the last one up, so that the positions of the others stay true.
    for (size_t at = list->size(); at-- > 0;) {
        if (!is_removed(kept[at])) continue;
        const toml::node& item = (*list)[at];
        const size_t first = offset_of(text, item.source().begin);
        const size_t end = offset_of(text, item.source().end);
        if (const size_t mark = mark_after(text, item); text[mark] == ',') text.erase(mark, 1);
        erase_span(text, first, end);
    }
    return added.empty() ? text : with_last_items(text, key, added);
}

}  // namespace judge
