#include <algorithm>

#include "source/javascript/parser.hpp"

namespace judge::javascript {
namespace {

/// A template that is never closed ends with the text.
size_t template_length(std::string_view text) {
    std::string open = "`";  // The templates, braces and quotes around a place.
    size_t at = 1;
    for (; at < text.size() && !open.empty(); ++at) {
        const char letter = text[at];
        const char inner = open.back();
        if (letter == '\\') {
            ++at;
        } else if (inner == '{') {
            if (letter == '}') open.pop_back();
            if (letter == '{' || letter == '`' || letter == '"' || letter == '\'') open += letter;
        } else if (letter == inner || (letter == '\n' && inner != '`')) {
            open.pop_back();
        } else if (inner == '`' && text.substr(at).starts_with("${")) {
            open += text[++at];
        }
    }
    return std::min(at, text.size());
}

bool ends_operand(Tokens tokens) {
    // TypeScript's `a! / b`.
    if (tokens.size() > 1 && tokens.back().text == "!") tokens = tokens.first(tokens.size() - 1);
    if (tokens.empty()) return false;
    const Token& last = tokens.back();
    if (last.kind == Token::Mark) return is_one_of(last.text, {")", "]", "}", "++", "--"});
    return !is_one_of(last.text, {"return", "typeof", "case", "in", "of", "else", "yield"});
}

size_t pattern_length(std::string_view text) {
    constexpr size_t longest = 2000;
    bool in_class = false;
    for (size_t at = 1; at < std::min(text.size(), longest) && text[at] != '\n'; ++at) {
        if (text[at] == '/' && !in_class) return at + 1;
        if (text[at] == '[' || text[at] == ']') in_class = text[at] == '[';
        if (text[at] == '\\' && !text.substr(at).starts_with("\\\n")) ++at;
    }
    return 0;
}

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

size_t script_literal_length(std::string_view text, Tokens before) {
    if (text.starts_with('`')) return template_length(text);
    return text.starts_with('/') && !ends_operand(before) ? pattern_length(text) : 0;
}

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
