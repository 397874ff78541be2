#pragma once

#include <string_view>
#include <vector>

#include "constraints/parse/phrase.hpp"

namespace judge::rules {

using Token = PhraseToken;

/// A place in the tokens of one line. Copy `position` to come back to it.
class TokenStream {
public:
    /// Leaves out a full stop at the end. Throws an Error for an open quote or an absurd length.
    explicit TokenStream(std::string_view line);

    size_t position = 0;

    const Token& peek(size_t ahead = 0) const;
    const Token& next();
    bool at_end() const { return peek().kind == Token::End; }
    const std::vector<Token>& tokens() const { return tokens_; }
    /// Those from the position on.
    std::span<const Token> rest() const { return std::span(tokens_).subspan(position); }

    /// Steps over the longest match of a phrase pattern, if one comes next.
    bool accept(std::string_view pattern);
    /// The same, but gives up if none does.
    void expect(std::string_view pattern) {
        if (!accept(pattern)) give_up();
    }
    bool sees(std::string_view pattern) const;
    /// Accepts `pattern` as often as it comes.
    void skip(std::string_view pattern);

    bool sees_symbol(std::string_view symbol, size_t ahead = 0) const;
    bool accept_symbol(std::string_view symbol);
    void expect_symbol(std::string_view symbol);

    /// Throws an Error that quotes the line from here on.
    [[noreturn]] void give_up() const;

private:
    std::vector<Token> tokens_;  ///< The last is an End.
};

}  // namespace judge::rules
