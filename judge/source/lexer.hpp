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

/// The tokens from index `first` up to `end`.
struct TokenRange {
    size_t first = 0;
    size_t end = 0;

    bool holds(const TokenRange& other) const { return first <= other.first && other.end <= end; }
};

/// A file's tokens with their brackets paired. An index out of range gives an empty token.
class TokenList {
public:
    explicit TokenList(std::vector<Token> tokens = {});

    size_t size() const { return tokens_.size(); }
    const Token& operator[](size_t at) const { return at < size() ? tokens_[at] : nothing_; }
    const std::string& text(size_t at) const { return (*this)[at].text; }
    bool is_word(size_t at) const { return (*this)[at].kind == Token::Word; }

    /// The index after the token at `at`, or after the whole group if it opens one. A brace that
    /// is never closed reaches to the end; any other such bracket opens no group.
    size_t after(size_t at) const { return at < size() ? ends_[at] : at + 1; }
    /// As `after`, but also passes what looks like template arguments.
    size_t after_angles(size_t at) const;

    /// The parts of `range` between the commas that are outside its groups.
    std::vector<TokenRange> items(TokenRange range) const;
    /// The first `wanted` that is outside the groups of `range`, or else its end.
    size_t find(TokenRange range, std::string_view wanted) const;
    /// Whether `word` is in `range`, at any depth.
    bool mentions(TokenRange range, std::string_view word) const;
    /// The tokens as text, with spaces only between words.
    std::string spelling(TokenRange range) const;
    /// Where a range that is not empty lies in the text.
    Span span(TokenRange range) const;

    /// The line of the first brace that has no partner, or 0.
    int unpaired_brace_line() const { return unpaired_brace_line_; }

private:
    std::vector<Token> tokens_;
    Token nothing_;
    std::vector<size_t> ends_;
    int unpaired_brace_line_ = 0;
};

/// Appends `token`, after a space if it would otherwise join a word.
void append_token(std::string& text, std::string_view token);

}  // namespace judge::parsing
