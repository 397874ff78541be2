#pragma once

#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "source/source.hpp"

namespace judge::parsing {

/// A word, literal or mark of source code.
struct Token {
    /// An OddSpace is a non-breaking or other unusual space, as web pages have.
    enum Kind { Word, Number, Quoted, Mark, OddSpace };

    Kind kind = Mark;
    std::string text;  ///< Without line splices.
    size_t begin = 0;
    size_t end = 0;
    int line = 0;
    /// Whether it is the first of a line. A line end inside a comment or a literal starts none.
    bool starts_line = false;
    /// Whether it comes from a file that the solution includes.
    bool in_header = false;
};

using Tokens = std::span<const Token>;

/// The bytes from `begin` up to `end`.
struct Span {
    size_t begin = 0;
    size_t end = 0;
};

/// Splits any text into tokens, without its comments. A short quote that is never closed ends with
/// its line; a long one, or a comment, with the text.
std::vector<Token> tokenize(std::string_view text, const Syntax& syntax);

/// What stands between `token` and the start of its line in `text`.
std::string_view indent_of(const Token& token, std::string_view text);

/// 1 for an opening bracket, -1 for a closing one, else 0.
int nesting(const Token& token);

/// The greater, the more `code` looks like the language of `syntax`.
size_t score_signs(std::string_view code, const Syntax& syntax);

/// Replaces unusual spaces with plain ones, outside literals and comments. Returns the line of the
/// first, or 0 if there is none.
int make_spaces_plain(std::string& text, const Syntax& syntax);

/// Turns a part of `text` into spaces, keeping its line ends.
void blank(std::string& text, Span span);

inline bool is_blanked(const std::string& code, const Token& token) {
    return code[token.begin] == ' ';
}

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words);
/// Whether `word` is in `list`, which has a space before and after each of its words.
bool is_listed(std::string_view list, const std::string& word);
bool starts_with_any(std::string_view word, std::initializer_list<std::string_view> prefixes);

}  // namespace judge::parsing
