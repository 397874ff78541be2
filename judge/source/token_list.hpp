#pragma once

#include <string>
#include <vector>

#include "source/lexer.hpp"

namespace judge::parsing {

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
