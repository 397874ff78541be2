#include "constraints/parse/tokens.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "support/error.hpp"

namespace judge::rules {
namespace {

constexpr size_t max_line_tokens = 250;

std::string in_ascii(std::string_view line) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 20> signs{{
        {"≤", "<="}, {"≥", ">="},   {"≠", "!="},     {"×", "*"},      {"·", "*"},
        {"⋅", "*"},  {"−", "-"},    {"–", "-"},      {"‘", "'"},      {"’", "'"},
        {"“", "\""}, {"”", "\""},   {"\u00a0", " "}, {"\u200b", ""},  {"²", "^2"},
        {"⩽", "<="}, {"∈", " in "}, {"…", "..."},    {"⌊", "floor("}, {"⌋", ")"},
    }};
    std::string text(line);
    for (const auto& [sign, ascii] : signs) text = replace_all(text, sign, ascii);
    return text;
}

bool digit_at(std::string_view text, size_t at) {
    return at < text.size() && is_digit(text[at]);
}

bool word_char_at(std::string_view text, size_t at) {
    return at < text.size() && is_word_char(text[at]);
}

/// Reads 12, 1.5, 1e9 and, outside brackets, 10,000. Returns its length.
size_t scan_number(std::string_view text, bool in_brackets, Token& token) {
    size_t end = 0;
    const auto take_digits = [&] {
        while (digit_at(text, end)) token.text += text[end++];
    };
    const auto next_is = [&](std::string_view mark) {
        return text.substr(end).starts_with(mark) && digit_at(text, end + mark.size());
    };
    take_digits();
    const bool may_group = !in_brackets && end <= 3 && text[0] != '0';
    while (may_group && next_is(",") && digit_at(text, end + 2) && digit_at(text, end + 3) &&
           !digit_at(text, end + 4)) {
        ++end;
        take_digits();
    }
    const size_t whole_length = token.text.size();
    for (const std::string_view mark : {".", "e", "e-"}) {
        if (!next_is(mark)) continue;
        token.text += mark;
        end += mark.size();
        take_digits();
    }
    const char* first = token.text.data();
    const char* last = first + token.text.size();
    uint64_t whole = 0;
    double real = 0;
    if (whole_length == token.text.size() &&
        std::from_chars(first, last, whole).ec == std::errc()) {
        token.number = whole;
    } else if (std::from_chars(first, last, real).ec == std::errc()) {
        token.number = real;
    } else {
        fail("the number {} is too large", abridge(token.text, 30));
    }
    token.folded = token.text;
    // The plural of a digit: "only 0's and 1s".
    for (const std::string_view plural : {"'s", "s"}) {
        if (text.substr(end).starts_with(plural) && !word_char_at(text, end + plural.size()) &&
            !text.substr(end + plural.size()).starts_with(".l")) {
            return end + plural.size();
        }
    }
    return end;
}

size_t scan_word(std::string_view text, Token& token) {
    size_t end = 0;
    while (word_char_at(text, end)) ++end;
    for (const std::string_view ending : {"'s", "'t"}) {
        if (text.substr(end).starts_with(ending) && !word_char_at(text, end + 2) &&
            !text.substr(end + 2).starts_with('\'')) {
            end += 2;
        }
    }
    token.text = text.substr(0, end);
    token.folded = lower(token.text);
    return end;
}

size_t scan_quoted(std::string_view text, Token& token) {
    if (text.starts_with("'\\\\'") || text.starts_with("'\\''")) {
        token.text = text[2];
        return 4;
    }
    const size_t close = text.starts_with("'''") ? 2 : text.find(text[0], 1);
    if (close == std::string_view::npos) fail("a quote is not closed");
    token.text = text.substr(1, close - 1);
    return close + 1;
}

size_t scan_symbol(std::string_view text, Token& token) {
    size_t length = starts_with_any(text, {"<=", ">=", "==", "!=", "&&", "||", "**"}) ? 2 : 1;
    while (length < text.size() && (text[length] & 0xC0) == 0x80) ++length;
    token.folded = token.text = text.substr(0, length);
    return length;
}

}  // namespace

TokenStream::TokenStream(std::string_view line) {
    const std::string ascii = in_ascii(line);
    std::string_view text = trim(ascii);
    int brackets = 0;
    for (bool glued = false; !text.empty();) {
        if (tokens_.size() == max_line_tokens) fail("the line is too long");
        Token token{.glued = glued};
        if (digit_at(text, 0)) {
            token.kind = Token::Number;
            text.remove_prefix(scan_number(text, brackets > 0, token));
        } else if (word_char_at(text, 0)) {
            token.kind = Token::Word;
            text.remove_prefix(scan_word(text, token));
        } else if (text[0] == '\'' || text[0] == '"') {
            token.kind = Token::Quoted;
            text.remove_prefix(scan_quoted(text, token));
        } else {
            token.kind = Token::Symbol;
            brackets += (text[0] == '[' || text[0] == '(') - (text[0] == ']' || text[0] == ')');
            text.remove_prefix(scan_symbol(text, token));
        }
        glued = trim(text).size() == text.size();
        text = trim(text);
        // Marks of code carry no meaning, and nor does the hyphen of "non-empty" or "lower-case".
        const bool hyphen = token.folded == "-" && token.glued &&
                            is_listed(tokens_.back().folded, "non lower upper self linked");
        if (token.folded != "`" && !hyphen) {
            tokens_.push_back(std::move(token));
        } else {
            glued = false;
        }
    }
    if (!tokens_.empty() && (tokens_.back().folded == "." || tokens_.back().folded == ";")) {
        tokens_.pop_back();
    }
    tokens_.emplace_back();
}

const Token& TokenStream::peek(size_t ahead) const {
    return tokens_[std::min(position + ahead, tokens_.size() - 1)];
}

const Token& TokenStream::next() {
    const Token& token = peek();
    if (!at_end()) ++position;
    return token;
}

bool TokenStream::accept(std::string_view pattern) {
    const auto length = match_length(rest(), pattern);
    position += length.value_or(0);
    return length.has_value();
}

bool TokenStream::sees(std::string_view pattern) const {
    return match_length(rest(), pattern).has_value();
}

void TokenStream::skip(std::string_view pattern) {
    while (accept(pattern)) {
    }
}

bool TokenStream::sees_symbol(std::string_view symbol, size_t ahead) const {
    return peek(ahead).folded == symbol;
}

bool TokenStream::accept_symbol(std::string_view symbol) {
    if (!sees_symbol(symbol)) return false;
    ++position;
    return true;
}

void TokenStream::expect_symbol(std::string_view symbol) {
    if (!accept_symbol(symbol)) give_up();
}

void TokenStream::give_up() const {
    if (at_end()) fail("the line ends too early");
    fail("cannot read '{}'", abridge(spelling(rest().first(rest().size() - 1)), 50));
}

}  // namespace judge::rules
