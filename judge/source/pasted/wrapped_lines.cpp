#include <algorithm>
#include <vector>

#include "source/lexer.hpp"
#include "source/pasted/blocks.hpp"

namespace judge::parsing {
namespace {

constexpr size_t narrowest_editor = 79;
constexpr size_t wrap_indent = 4;
/// All the code above a break is tokenized to judge it, so only this many are looked at.
constexpr int max_breaks = 100;

/// Whether `token` can stand next to another word in the code of any of the languages.
bool is_code_word(const Token& token) {
    return is_listed(
        token.text,
        " abstract and as assert async auto await bool boolean break case char class const"
        " constexpr continue def default del do double elif else enum export extends final float"
        " for from function global if implements import in inline instanceof int interface is"
        " lambda let long namespace new nonlocal not of or pass private protected public raise"
        " return short static struct template throw try type typedef typeof unsigned using var"
        " virtual void while with yield");
}

/// Whether `line` is the rest of a comment, and cannot be the start of a statement.
bool is_rest_of_comment(std::string_view line, const Syntax& syntax) {
    const std::vector<Token> tokens = tokenize(line, syntax);
    const auto is_word = [](const Token& token) {
        return token.kind == Token::Word || token.kind == Token::Number;
    };
    if (tokens.empty() || !is_word(tokens[0]) || contains(":;{}", tokens.back().text)) return false;
    const bool ends_sentence = tokens.back().text == "." && !contains(line, "=");
    int plain_words = 0;
    for (const Token& token : tokens) {
        plain_words = is_word(token) && !is_code_word(token) ? plain_words + 1 : 0;
        if (plain_words == (ends_sentence ? 2 : 3)) return true;
    }
    const bool starts_statement = is_code_word(tokens[0]) &&
                                  !is_one_of(tokens[0].text, {"and", "as", "in", "is", "of", "or"});
    if (starts_statement || contains_any(line, {"(", "=", ";", "{"})) return false;
    return tokens.size() == 1 || is_word(tokens[1]) || tokens.back().text == ".";
}

/// Whether `next` can only be the rest of the last line of `code`.
bool must_continue(const std::string& code, std::string_view next, const Syntax& syntax) {
    // A word is put after the code, to see what swallows it.
    std::vector<Token> tokens = tokenize(code + "\nx", syntax);
    const bool is_in_long_text = tokens.empty() || tokens.back().begin != code.size() + 1;
    if (is_in_long_text) return false;
    tokens = tokenize(code + " x", syntax);
    const bool is_in_comment = tokens.empty() || tokens.back().end <= code.size();
    if (!is_in_comment && tokens.back().kind == Token::Quoted) return true;
    if (!is_in_comment) tokens.pop_back();

    int depth = 0;
    const Token* statement = nullptr;
    bool is_continued = false;
    for (const Token& token : tokens) {
        if (token.starts_line && depth == 0 && !is_continued) statement = &token;
        if (syntax.has_indented_blocks || !contains("{}", token.text)) depth += nesting(token);
        is_continued = token.text == "\\";
    }
    if (depth != 0 || is_continued) return false;
    if (is_in_comment) return code.ends_with(' ') && is_rest_of_comment(next, syntax);
    return syntax.has_indented_blocks && statement != nullptr && tokens.back().text != ":" &&
           indent_width(next) > indent_of(*statement, code).size() &&
           !trim(next).starts_with(syntax.line_comment);
}

}  // namespace

int join_wrapped_lines(std::string& text, const Syntax& syntax) {
    const std::vector<std::string_view> lines = split(text, '\n');
    const size_t width =
        std::max(narrowest_editor, std::ranges::max(lines, {}, &std::string_view::size).size());
    std::string joined(lines[0]);
    size_t head = 0;  // The line that `joined` ends with.
    int first_line = 0;
    int breaks = 0;
    for (size_t at = 1; at < lines.size(); ++at) {
        const std::string_view rest = lines[at].substr(indent_width(lines[at]));
        const bool is_break = !rest.empty() &&
                              indent_width(lines[at]) == indent_width(lines[head]) + wrap_indent &&
                              lines[at - 1].size() + std::min(rest.find(' '), rest.size()) >= width;
        if (is_break && ++breaks <= max_breaks && must_continue(joined, lines[at], syntax)) {
            joined += rest;
            if (first_line == 0) first_line = static_cast<int>(at);
        } else {
            joined.append(at - head, '\n').append(lines[at]);
            head = at;
        }
    }
    if (first_line > 0) text = std::move(joined.append(lines.size() - 1 - head, '\n'));
    return first_line;
}

}  // namespace judge::parsing
