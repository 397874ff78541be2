#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "support/ranges.hpp"

namespace judge {

using Strings = std::vector<std::string>;

/// Joins the words of command lines.
Strings operator+(Strings first, const Strings& second);

/// `text` without ASCII white space at either end.
std::string_view trim(std::string_view text);

/// The pieces between separators, empty ones included. They point into `text`.
std::vector<std::string_view> split(std::string_view text, char separator);

/// As split, without the empty pieces.
Strings split_words(std::string_view text, char separator = ' ');

/// Takes what stands before the next `separator` off `text`, and the separator too.
std::string_view take_field(std::string_view& text, char separator);

/// What lies after the first `start`, up to the next `end` if there is one.
std::optional<std::string_view> text_between(std::string_view text, std::string_view start,
                                             std::string_view end);

std::string join(const Strings& parts, std::string_view separator);
std::string lower(std::string_view text);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);
bool contains(std::string_view text, std::string_view part);
bool contains_any(std::string_view text, std::initializer_list<std::string_view> parts);

bool starts_with_any(std::string_view text, std::initializer_list<std::string_view> prefixes);

/// Whether `word` is one of those in `list`, which has spaces between them.
bool is_listed(std::string_view word, std::string_view list);

bool is_digit(char letter);
bool is_all_ascii(std::string_view text);

/// Whether `text` is one or more ASCII digits.
bool is_numeral(std::string_view text);

/// Whether `letter` is an ASCII letter, digit or underscore.
bool is_word_char(char letter);

/// Lower case without `_` and `-`, so that `canIWin` and `can_i_win` compare equal.
std::string fold_name(std::string_view name);

/// At most about `width` bytes of `text`, cut between characters, with "..." where it was cut.
std::string abridge(std::string_view text, size_t width);

/// "1 case", "6,020 cases".
std::string counted(unsigned long long count, std::string_view noun);

/// "6,020".
std::string with_commas(unsigned long long number);

/// "; did you mean 'x'?" for the nearest of `names`, or the list of them if none is near.
std::string suggestion(std::string_view given, const Strings& names);

}  // namespace judge
