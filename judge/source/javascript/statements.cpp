#include <algorithm>

#include "source/javascript/parser.hpp"

namespace judge::javascript {
namespace {

bool follows_line_end(const TokenList& tokens, size_t at) {
    const Token& previous = tokens[at - 1];
    return tokens[at].line > previous.line + std::ranges::count(previous.text, '\n');
}

/// Whether a statement may end with the token or group from `last` up to `next`.
bool may_end(const TokenList& tokens, size_t last, size_t next) {
    const std::string& text = tokens.text(next - 1);
    if (text == ")") return !is_one_of(tokens.text(last - 1), {"if", "for", "while"});
    if (text == ">" || text == "!") {  // They may end a type or an assertion.
        return is_one_of(tokens.text(next),
                         {"function", "class", "const", "let", "var", "export"}) ||
               tokens.text(next + 1) == "(" || tokens.text(next + 1) == ":";
    }
    if (tokens[next - 1].kind == Token::Mark) return is_one_of(text, {"]", "}", "++", "--"});
    return !is_one_of(text, {"const", "let", "var", "else", "do", "new", "extends", "export"});
}

bool continues(const TokenList& tokens, size_t at) {
    if (tokens[at].kind == Token::Mark) {
        return !is_one_of(tokens.text(at), {"++", "--", "!", "#", "@"});
    }
    return is_one_of(tokens.text(at), {"instanceof", "in", "extends", "implements"});
}

/// Whether the statement at `first` needs no `;` after its block.
bool ends_with_block(const TokenList& tokens, size_t first) {
    const size_t head = after_modifiers(tokens, first);
    return is_one_of(tokens.text(head), {"function", "class", "interface", "enum", "namespace",
                                         "if", "for", "while", "switch", "try", "{"});
}

/// Whether the brace at `at` opens a type, as in `f(): { sum: number } {`.
bool opens_type(const TokenList& tokens, size_t at) {
    return is_one_of(tokens.text(at - 1), {":", "|", "&", "<", ",", "=", "extends"});
}

size_t statement_end(const TokenList& tokens, TokenRange range) {
    const bool has_block = ends_with_block(tokens, range.first);
    for (size_t at = range.first; at < range.end; at = tokens.after(at)) {
        const size_t next = tokens.after(at);
        const std::string& following = tokens.text(next);
        if (is_one_of(following, {"else", ";"}) && tokens.text(at) != ";") continue;
        const bool has_more = is_one_of(following, {"else", "catch", "finally"}) ||
                              (following == "while" && tokens.text(range.first) == "do");
        if (has_more && is_one_of(tokens.text(range.first), {"if", "try", "do", "for", "while"})) {
            continue;
        }
        const bool is_block = has_block && tokens.text(at) == "{" && !opens_type(tokens, at);
        const bool ends_line =
            follows_line_end(tokens, next) && may_end(tokens, at, next) && !continues(tokens, next);
        if (tokens.text(at) == ";" || is_block || ends_line) return std::min(next, range.end);
    }
    return range.end;
}

bool is_property(const TokenList& tokens, size_t at) {
    return tokens.text(at - 1) == "." && tokens.text(at - 2) != ".";
}

bool is_parameter_list(const TokenList& tokens, size_t open) {
    const std::string& next = tokens.text(tokens.after(open));
    if (is_one_of(tokens.text(open - 1), {"if", "for", "while", "switch"})) return false;
    return next == "=>" || next == "{" || (next == ":" && tokens.text(open - 2) == "function");
}

}  // namespace

std::vector<TokenRange> split_statements(const TokenList& tokens, TokenRange range) {
    std::vector<TokenRange> statements;
    for (; range.first < range.end; range.first = statements.back().end) {
        statements.push_back({range.first, statement_end(tokens, range)});
    }
    return statements;
}

size_t after_modifiers(const TokenList& tokens, size_t at) {
    constexpr size_t most = 6;
    const std::initializer_list<std::string_view> modifiers{
        "export", "default", "async",     "static",   "abstract",
        "public", "private", "protected", "readonly", "override"};
    const size_t end = at + most;
    while (at < end && is_one_of(tokens.text(at), modifiers) && tokens.is_word(at + 1)) ++at;
    return at;
}

void add_bound_names(Words& names, const TokenList& tokens, size_t at) {
    constexpr size_t longest = 200;
    if (tokens.is_word(at)) names.insert(tokens.text(at));
    const size_t end = std::min(tokens.after(at), at + longest);
    for (size_t inner = at + 1; inner < end; ++inner) {
        const std::string& previous = tokens.text(inner - 1);
        const bool is_bound = is_one_of(previous, {"(", "[", "{", ","}) ||
                              (previous == "." && !is_property(tokens, inner)) ||
                              (previous == ":" && tokens.text(at) == "{");
        const bool is_key = tokens.text(at) == "{" && tokens.text(inner + 1) == ":";
        if (tokens.is_word(inner) && is_bound && !is_key) names.insert(tokens.text(inner));
    }
}

Words free_names(const TokenList& tokens, TokenRange range) {
    Words used;
    Words bound;
    for (size_t at = range.first; at < range.end; ++at) {
        const std::string& text = tokens.text(at);
        if (is_one_of(text, {"const", "let", "var", "function", "class"})) {
            add_bound_names(bound, tokens, at + 1);
        } else if (tokens.text(at + 1) == "=>" || (text == "(" && is_parameter_list(tokens, at))) {
            add_bound_names(bound, tokens, at);
        } else if (tokens.is_word(at) && !is_property(tokens, at)) {
            const bool is_key =
                tokens.text(at + 1) == ":" && is_one_of(tokens.text(at - 1), {"{", ","});
            if (!is_key) used.insert(text);
        }
    }
    std::erase_if(used, [&](std::string_view name) { return bound.contains(name); });
    return used;
}

}  // namespace judge::javascript
