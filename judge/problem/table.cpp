#include "problem/table.hpp"

#include <algorithm>
#include <cmath>

namespace judge {
namespace {

/// The TOML parser says what it expected; this names the usual slips behind that.
std::string syntax_hint(std::string_view text, size_t line) {
    const auto lines = split(text, '\n');
    if (line == 0 || line > lines.size()) return "";
    ptrdiff_t open_lists = 0;
    for (size_t before = 0; before + 1 < line; ++before) {
        open_lists +=
            std::ranges::count(lines[before], '[') - std::ranges::count(lines[before], ']');
    }
    if (open_lists > 0) return "; does the list above lack a ',' or its closing ']'?";
    const std::string_view words = lines[line - 1];
    const bool is_bare =
        contains(words, "=") && words.find_first_of("\"'") == std::string_view::npos;
    return is_bare ? "; text needs \"quotes\"" : "";
}

/// The offset just past the TOML string that opens at `at`.
size_t past_string(std::string_view text, size_t at) {
    const char quote = text[at];
    const size_t marks = text.substr(at, 3) == std::string(3, quote) ? 3 : 1;
    const std::string closer(marks, quote);
    for (at += marks; at < text.size() && !text.substr(at).starts_with(closer); ++at) {
        if (quote == '"' && text[at] == '\\') ++at;
    }
    // A long string may end with quotes of its own.
    return marks == 3 ? text.find_first_not_of(quote, at) : at + 1;
}

/// Each dot in a key nests a table. The TOML parser sets no limit to that, and recurses on it.
void refuse_deep_keys(std::string_view text, const std::string& file) {
    constexpr int most_dots = 256;
    int dots = 0;
    for (size_t at = 0; (at = text.find_first_of(".#\"'", at)) != std::string_view::npos;) {
        if (text[at] == '.' && ++dots > most_dots) {
            fail_at(file, 1 + static_cast<int>(std::ranges::count(text.substr(0, at), '\n')),
                    fmt::format("more than {} dots stand outside quotes; no key of this file has "
                                "a dot",
                                most_dots));
        }
        at = text[at] == '.'   ? at + 1
             : text[at] == '#' ? text.find('\n', at)
                               : past_string(text, at);
    }
}

}  // namespace

ProblemTable::ProblemTable(std::string_view text, std::string file) : file_(std::move(file)) {
    refuse_deep_keys(text, file_);
    try {
        table_ = toml::parse(text);
    } catch (const toml::parse_error& error) {
        const size_t line = error.source().begin.line;
        fail_at(file_, static_cast<int>(line),
                std::string(error.description()) + syntax_hint(text, line));
    }
}

void ProblemTable::refuse_keys_outside(std::string_view keys) const {
    for (const auto& [key, value] : table_) {
        if (is_listed(key.str(), keys)) continue;
        refuse(key.str(), fmt::format("unknown key '{}'{}", abridge(key.str(), 60),
                                      suggestion(key.str(), split_words(keys))));
    }
}

void ProblemTable::refuse(std::string_view key, const std::string& cause, size_t item) const {
    const toml::node* node = table_.get(key);
    if (node && node->is_array() && item < node->as_array()->size()) {
        node = node->as_array()->get(item);
    }
    fail_at(file_, node ? static_cast<int>(node->source().begin.line) : 0, cause);
}

std::string ProblemTable::text(std::string_view key, const std::string& otherwise) const {
    if (!has(key)) return otherwise;
    if (!table_[key].is_string()) refuse(key, fmt::format("'{}' must be text in quotes", key));
    return table_[key].as_string()->get();
}

Strings ProblemTable::texts(std::string_view key) const {
    Strings items;
    if (!has(key)) return items;
    const auto refuse_item = [&](size_t item) {
        refuse(key, fmt::format("'{}' must be a list of texts, as in [\"a\", \"b\"]", key), item);
    };
    if (!table_[key].is_array()) refuse_item(SIZE_MAX);
    for (const toml::node& item : *table_[key].as_array()) {
        if (!item.is_string()) refuse_item(items.size());
        items.push_back(item.as_string()->get());
    }
    return items;
}

Strings ProblemTable::one_or_more(std::string_view key) const {
    if (table_[key].is_array()) return texts(key);
    return text(key).empty() ? Strings() : Strings{text(key)};
}

Strings ProblemTable::words(std::string_view key) const {
    return split_words(replace_all(text(key), "\n", " "));
}

bool ProblemTable::flag(std::string_view key) const {
    if (has(key) && !table_[key].is_boolean())
        refuse(key, fmt::format("'{}' must be true or false", key));
    return table_[key].value_or(false);
}

int ProblemTable::line_of(std::string_view key) const {
    return has(key) ? static_cast<int>(table_.get(key)->source().begin.line) : 0;
}

int64_t ProblemTable::whole(std::string_view key, int64_t otherwise, int64_t most) const {
    if (!has(key)) return otherwise;
    const int64_t number = table_[key].is_number() ? table_[key].value_or(int64_t{0}) : 0;
    if (number < 1 || number > most) {
        refuse(key, fmt::format("'{}' must be a whole number from 1 to {}", key, most));
    }
    return number;
}

std::vector<int> ProblemTable::wholes(std::string_view key) const {
    if (!has(key)) return {};
    if (!table_[key].is_array()) return {static_cast<int>(whole(key, 0, INT32_MAX))};
    std::vector<int> numbers;
    for (const toml::node& item : *table_[key].as_array()) {
        numbers.push_back(item.is_number() ? item.value_or(0) : 0);
        if (numbers.back() < 1)
            refuse(key, fmt::format("'{}' must hold whole numbers from 1 up", key));
    }
    return numbers;
}

double ProblemTable::fraction(std::string_view key, double otherwise) const {
    if (!has(key)) return otherwise;
    const double number = table_[key].value_or(-1.0);
    if (!std::isfinite(number) || number < 0) {
        refuse(key, fmt::format("'{}' must be a number such as 1e-5", key));
    }
    return number;
}

}  // namespace judge
