#include "support/strings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>

#include "support/spelling.hpp"

namespace judge {
namespace {

size_t edit_distance(std::string_view from, std::string_view to) {
    std::vector<size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        size_t diagonal = row[0]++;
        for (size_t i = 1; i <= to.size(); ++i) {
            const size_t replaced = diagonal + (letter == to[i - 1] ? 0 : 1);
            diagonal = row[i];
            row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
        }
    }
    return row.back();
}

}  // namespace

Strings operator+(Strings first, const Strings& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

std::string_view trim(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n\f\v";
    const size_t first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos) return text.substr(text.size());
    return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    for (size_t end = 0; (end = text.find(separator)) != std::string_view::npos;) {
        pieces.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    pieces.push_back(text);
    return pieces;
}

Strings split_words(std::string_view text, char separator) {
    std::vector<std::string_view> pieces = split(text, separator);
    std::erase(pieces, "");
    return {pieces.begin(), pieces.end()};
}

std::string_view take_field(std::string_view& text, char separator) {
    const std::string_view field = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(field.size() + 1, text.size()));
    return field;
}

std::optional<std::string_view> text_between(std::string_view text, std::string_view start,
                                             std::string_view end) {
    const size_t first = text.find(start);
    if (first == text.npos) return std::nullopt;
    text.remove_prefix(first + start.size());
    return text.substr(0, text.find(end));
}

std::string join(const Strings& parts, std::string_view separator) {
    return fmt::format("{}", fmt::join(parts, separator));
}

std::string lower(std::string_view text) {
    std::string result(text);
    for (char& letter : result) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return result;
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
    std::string result;
    for (size_t at = 0; !from.empty() && (at = text.find(from)) != std::string_view::npos;) {
        result.append(text.substr(0, at)).append(to);
        text.remove_prefix(at + from.size());
    }
    return result.append(text);
}

bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

bool contains_any(std::string_view text, std::initializer_list<std::string_view> parts) {
    return std::ranges::any_of(parts, [&](std::string_view part) { return contains(text, part); });
}

bool starts_with_any(std::string_view text, std::initializer_list<std::string_view> prefixes) {
    return std::ranges::any_of(prefixes, [&](auto prefix) { return text.starts_with(prefix); });
}

bool is_listed(std::string_view word, std::string_view list) {
    while (!word.empty() && !list.empty()) {
        if (take_field(list, ' ') == word) return true;
    }
    return false;
}

bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

bool is_all_ascii(std::string_view text) {
    return std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
}

bool is_numeral(std::string_view text) {
    return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

bool is_word_char(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
           (letter >= '0' && letter <= '9') || letter == '_';
}

std::string fold_name(std::string_view name) {
    std::string folded = lower(name);
    std::erase_if(folded, [](char letter) { return letter == '_' || letter == '-'; });
    return folded;
}

std::string abridge(std::string_view text, size_t width) {
    if (text.size() <= width) return std::string(text);
    while (width > 0 && (text[width] & 0xC0) == 0x80) --width;
    return std::string(text.substr(0, width)) + "...";
}

std::string with_commas(unsigned long long number) {
    return fmt::format("{}", fmt::group_digits(number));
}

std::string counted(unsigned long long count, std::string_view noun) {
    return with_commas(count) + " " + std::string(noun) + (count == 1 ? "" : "s");
}

const std::string* near_name(std::string_view given, const Strings& names) {
    if (names.empty()) return nullptr;
    const std::string wanted = fold_name(given.substr(0, 100));
    const auto distance = [&](const std::string& name) {
        const std::string folded = fold_name(name);
        const size_t edits = edit_distance(wanted, folded);
        return wanted.size() >= 3 && contains(folded, wanted) ? std::min<size_t>(edits, 2) : edits;
    };
    const std::string& nearest = *std::ranges::min_element(names, {}, distance);
    return distance(nearest) <= std::max<size_t>(2, wanted.size() / 3) ? &nearest : nullptr;
}

std::string suggestion(std::string_view given, const Strings& names) {
    if (const std::string* near = near_name(given, names)) return "; did you mean '" + *near + "'?";
    if (names.empty() || names.size() > 16) return "";
    return "; the choices are " + join(names, ", ");
}

}  // namespace judge
