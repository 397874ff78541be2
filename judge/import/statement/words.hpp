#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "constraints/parse/phrase.hpp"
#include "support/strings.hpp"

/// The words and sentences of English and Chinese prose.
namespace judge::importing {

bool has_chinese(std::string_view text);

/// Where `word` next stands whole in `text`, or npos. For names, whose letter case matters.
size_t find_word(std::string_view text, std::string_view word, size_t from = 0);
bool has_word(std::string_view text, std::string_view word);

/// The sentences of one line. They point into it.
std::vector<std::string_view> sentences_in(std::string_view line);

/// The sentences of `text`. None spans a line end, but one that ends in a colon also gets the
/// first sentence below it.
Strings sentences_of(std::string_view text);

/// `line` without a leading "- ", "• " or "2. ".
std::string_view without_bullet(std::string_view line);

/// The words of `text`, and each other visible byte alone. They point into `text`.
std::vector<std::string_view> words_of(std::string_view text);

/// `text` trimmed, with each run of blanks as one space.
std::string single_spaced(std::string_view text);

}  // namespace judge::importing
