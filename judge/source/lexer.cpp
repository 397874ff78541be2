#include "source/lexer.hpp"

#include <algorithm>
#include <utility>

#include "support/encoding.hpp"
#include "support/strings.hpp"

namespace judge::parsing {
namespace {

class Lexer {
public:
    Lexer(std::string_view text, const Syntax& syntax) : text_(text), syntax_(syntax) {}

    std::vector<Token> run() {
        std::vector<Token> tokens;
        int line = 1;
        size_t counted_to = 0;
        while (pass_blanks()) {
            line += static_cast<int>(std::count(&text_[counted_to], &text_[at_], '\n'));
            counted_to = at_;
            Token& token = tokens.emplace_back();
            token.begin = at_;
            token.line = line;
            token.starts_line = std::exchange(at_line_start_, false);
            if (syntax_.own_literal == nullptr || !read_own_literal(tokens)) read(token);
        }
        return tokens;
    }

private:
    /// The first place from `at` that is not in a line splice.
    size_t after_splices(size_t at) const {
        while (syntax_.has_line_splices && at < text_.size() && text_[at] == '\\') {
            // Compilers allow blanks between the backslash and the line end.
            const size_t next = text_.find_first_not_of(" \t", at + 1);
            if (next == std::string_view::npos || text_[next] != '\n') break;
            at = next + 1;
        }
        return at;
    }

    char letter_at(size_t at) const { return at < text_.size() ? text_[at] : '\n'; }
    char current() const { return letter_at(at_); }
    char following() const { return letter_at(after_splices(at_ + 1)); }
    void advance() { at_ = std::min(after_splices(at_ + 1), text_.size()); }

    bool is_at(std::string_view wanted) const {
        size_t at = at_;
        for (const char letter : wanted) {
            if (letter_at(at) != letter) return false;
            at = after_splices(at + 1);
        }
        return true;
    }

    void take(Token& token) {
        token.text += current();
        token.end = at_ + 1;
        advance();
    }

    /// Passes white space and comments. False at the end of the text.
    bool pass_blanks() {
        at_ = after_splices(at_);
        while (at_ < text_.size()) {
            const char letter = current();
            if (is_at(syntax_.line_comment)) {
                while (current() != '\n') advance();
            } else if (syntax_.has_block_comments && is_at("/*")) {
                pass_block_comment();
            } else if (static_cast<unsigned char>(letter) <= ' ') {
                if (letter == '\n') at_line_start_ = true;
                advance();
            } else {
                return true;
            }
        }
        return false;
    }

    void pass_block_comment() {
        advance();
        advance();
        while (at_ < text_.size() && !is_at("*/")) advance();
        advance();
        advance();
    }

    bool at_word_letter() const {
        const char letter = current();
        if (static_cast<unsigned char>(letter) < 0x80) return is_word_char(letter) || letter == '$';
        return exotic_space_length(text_.substr(at_)) == 0;
    }

    void read(Token& token) {
        if (is_digit(current()) || (current() == '.' && is_digit(following()))) {
            read_number(token);
        } else if (at_word_letter()) {
            token.kind = Token::Word;
            while (at_word_letter()) take(token);
            if (syntax_.has_cpp_literals && current() == '"' &&
                is_one_of(token.text, {"R", "LR", "uR", "UR", "u8R"})) {
                read_raw_string(token);
            }
        } else if (const std::string* quote = find_here(syntax_.long_quotes)) {
            read_quoted(token, *quote, true);
        } else if (current() == '"' || current() == '\'') {
            read_quoted(token, std::string(1, current()), false);
        } else if (const size_t length = exotic_space_length(text_.substr(at_))) {
            token.kind = Token::OddSpace;
            token.text = text_.substr(at_, length);
            token.end = at_ += length;
        } else {
            if (find_here(syntax_.long_marks) != nullptr) take(token);
            take(token);
        }
    }

    /// Makes the last of `tokens` the literal of the language's own that starts here, if one does.
    bool read_own_literal(std::vector<Token>& tokens) {
        const size_t length =
            syntax_.own_literal(text_.substr(at_), Tokens(tokens).first(tokens.size() - 1));
        if (length == 0) return false;
        tokens.back().kind = Token::Quoted;
        tokens.back().text = text_.substr(at_, length);
        tokens.back().end = at_ += length;
        return true;
    }

    const std::string* find_here(const Strings& choices) const {
        const auto found = std::ranges::find_if(choices, [&](auto& each) { return is_at(each); });
        return found == choices.end() ? nullptr : &*found;
    }

    void read_number(Token& token) {
        token.kind = Token::Number;
        while (is_word_char(current()) || current() == '.' ||
               (syntax_.has_cpp_literals && current() == '\'' && is_word_char(following()))) {
            take(token);
        }
    }

    void read_quoted(Token& token, const std::string& quote, bool spans_lines) {
        const auto take_quote = [&] {
            for (size_t count = 0; count < quote.size(); ++count) take(token);
        };
        token.kind = Token::Quoted;
        take_quote();
        while (at_ < text_.size() && (spans_lines || current() != '\n') && !is_at(quote)) {
            if (current() == '\\' && after_splices(at_ + 1) < text_.size()) take(token);
            take(token);
        }
        if (is_at(quote)) take_quote();
    }

    /// Leaves the token a word if no valid delimiter follows.
    void read_raw_string(Token& token) {
        const std::string_view head = text_.substr(at_ + 1, 17);
        const size_t open = head.find_first_of("() \\\t\n");
        if (open == std::string_view::npos || head[open] != '(') return;
        const std::string closer = ")" + std::string(head.substr(0, open)) + "\"";
        const size_t found = text_.find(closer, at_ + open + 2);
        token.kind = Token::Quoted;
        token.end = found == std::string_view::npos ? text_.size() : found + closer.size();
        token.text += text_.substr(at_, token.end - at_);
        at_ = token.end;
    }

    std::string_view text_;
    const Syntax& syntax_;
    size_t at_ = 0;
    bool at_line_start_ = true;
};

}  // namespace

std::vector<Token> tokenize(std::string_view text, const Syntax& syntax) {
    return Lexer(text, syntax).run();
}

std::string_view indent_of(const Token& token, std::string_view text) {
    const size_t start = text.rfind('\n', token.begin) + 1;
    return text.substr(start, token.begin - start);
}

int nesting(const Token& token) {
    if (is_one_of(token.text, {"(", "[", "{"})) return 1;
    return is_one_of(token.text, {")", "]", "}"}) ? -1 : 0;
}

size_t score_signs(std::string_view code, const Syntax& syntax) {
    std::string spaced;
    for (const Token& token : tokenize(code, syntax)) {
        if (token.starts_line) spaced += " \n";
        if (token.kind == Token::Word || token.kind == Token::Mark) spaced += " " + token.text;
    }
    spaced += ' ';
    const auto is_present = [&](const std::string& sign) {
        if (!sign.ends_with(" NAME")) return contains(spaced, " " + sign + " ");
        const std::string head = " " + sign.substr(0, sign.rfind(' ') + 1);
        for (size_t at = spaced.find(head); at != spaced.npos; at = spaced.find(head, at + 1)) {
            if (is_word_char(spaced[at + head.size()])) return true;
        }
        return false;
    };
    constexpr size_t sure_weight = 10;
    return sure_weight * std::ranges::count_if(syntax.sure_signs, is_present) +
           std::ranges::count_if(syntax.signs, is_present);
}

int make_spaces_plain(std::string& text, const Syntax& syntax) {
    if (is_all_ascii(text)) return 0;
    std::string plain;
    size_t copied = 0;
    int first_line = 0;
    for (const Token& token : tokenize(text, syntax)) {
        if (token.kind != Token::OddSpace) continue;
        plain.append(text, copied, token.begin - copied);
        // A space with no width must not shift the indentation.
        const bool has_width =
            !is_one_of(token.text, {"\u200B", "\u200C", "\u200D", "\u2060", "\uFEFF"});
        const bool follows_word = !plain.empty() && is_word_char(plain.back());
        if (has_width || follows_word || !syntax.has_indented_blocks) plain += ' ';
        copied = token.end;
        if (first_line == 0) first_line = token.line;
    }
    text = plain.append(text, copied);
    return first_line;
}

void blank(std::string& text, Span span) {
    for (size_t at = span.begin; at < span.end; ++at) {
        if (text[at] != '\n') text[at] = ' ';
    }
}

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::find(words.begin(), words.end(), word) != words.end();
}

}  // namespace judge::parsing
