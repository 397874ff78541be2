#include <algorithm>
#include <utility>

#include "source/lexer.hpp"

namespace judge::parsing {

TokenList::TokenList(std::vector<Token> tokens) : tokens_(std::move(tokens)), ends_(size()) {
    std::vector<size_t> open;
    for (size_t at = 0; at < size(); ++at) {
        ends_[at] = at + 1;
        if (tokens_[at].kind != Token::Mark) continue;
        const char mark = text(at)[0];
        if (mark == '(' || mark == '[' || mark == '{') open.push_back(at);
        if (mark != ')' && mark != ']' && mark != '}') continue;
        // Braces delimit declarations, so they pair even across another bracket that is left open.
        while (mark == '}' && !open.empty() && text(open.back()) != "{") open.pop_back();
        const char opener = mark == ')' ? '(' : mark == ']' ? '[' : '{';
        if (!open.empty() && text(open.back())[0] == opener) {
            ends_[open.back()] = at + 1;
            open.pop_back();
        } else if (mark == '}' && unpaired_brace_line_ == 0) {
            unpaired_brace_line_ = tokens_[at].line;
        }
    }
    for (const size_t at : open) {
        if (text(at) != "{") continue;
        ends_[at] = size();
        if (unpaired_brace_line_ == 0) unpaired_brace_line_ = tokens_[at].line;
    }
}

size_t TokenList::after_angles(size_t at) const {
    if (text(at) != "<" || !is_word(at - 1)) return after(at);
    constexpr int max_steps = 200;
    int depth = 0;
    size_t next = at;
    for (int step = 0; step < max_steps && next < size(); ++step, next = after(next)) {
        if (is_one_of(text(next), {";", "{", "}", ")"})) break;
        if (text(next) == "<" && is_word(next - 1)) ++depth;
        if (text(next) == ">" && --depth == 0) return next + 1;
    }
    return at + 1;
}

std::vector<TokenRange> TokenList::items(TokenRange range) const {
    std::vector<TokenRange> found;
    for (; range.first < range.end; range.first = found.back().end + 1) {
        found.push_back({range.first, find(range, ",")});
    }
    return found;
}

size_t TokenList::find(TokenRange range, std::string_view wanted) const {
    size_t at = range.first;
    while (at < range.end && text(at) != wanted) at = after_angles(at);
    return std::min(at, range.end);
}

bool TokenList::mentions(TokenRange range, std::string_view word) const {
    for (size_t at = range.first; at < range.end; ++at) {
        if (text(at) == word) return true;
    }
    return false;
}

std::string TokenList::spelling(TokenRange range) const {
    std::string spelled;
    for (size_t at = range.first; at < range.end; ++at) append_token(spelled, text(at));
    return spelled;
}

Span TokenList::span(TokenRange range) const {
    return {(*this)[range.first].begin, (*this)[range.end - 1].end};
}

void append_token(std::string& text, std::string_view token) {
    if (token.empty()) return;
    if (!text.empty() && is_word_char(text.back()) && is_word_char(token[0])) text += ' ';
    text += token;
}

}  // namespace judge::parsing
