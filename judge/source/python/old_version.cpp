#include <fmt/format.h>

#include <algorithm>

#include "source/python/parser.hpp"

namespace judge::python {
namespace {

bool annotates_a_parameter(const TokenList& tokens, size_t open) {
    if (tokens.text(open) != "(" || tokens.after(open) == open + 1) return false;
    return std::ranges::any_of(tokens.items({open + 1, tokens.after(open) - 1}),
                               [&](TokenRange item) { return tokens.text(item.first + 1) == ":"; });
}

bool is_only_python3(const TokenList& tokens, size_t at) {
    const std::string& text = tokens.text(at);
    const Token& next = tokens[at + 1];
    if (text == "def") return annotates_a_parameter(tokens, at + 2);
    if (text == "@") return is_one_of(next.text, {"cache", "lru_cache"});
    if (text == "nonlocal") return true;
    if (next.begin != tokens[at].end) return false;
    return (text == "f" && next.kind == Token::Quoted) || is_one_of(text + next.text, {"->", ":="});
}

bool is_only_python2(const TokenList& tokens, size_t at) {
    if (tokens.text(at) == "print")
        return tokens[at + 1].kind != Token::Mark && tokens[at + 1].line == tokens[at].line;
    return is_one_of(tokens.text(at),
                     {"xrange", "iteritems", "iterkeys", "itervalues", "has_key", "maxint"});
}

bool may_divide_integers(const TokenList& tokens, size_t at) {
    const auto is_float = [&](size_t place) {
        return tokens[place].kind == Token::Number && contains(tokens.text(place), ".");
    };
    return tokens.text(at) == "/" && tokens.text(at - 1) != "/" && tokens.text(at + 1) != "/" &&
           !is_float(at - 1) && !is_float(at + 1);
}

/// How the token means something else in Python 3 with no error to show it, or "".
std::string silent_difference(const TokenList& tokens, size_t at) {
    const std::string& text = tokens.text(at);
    const std::string& before = tokens.text(at - 1);
    if (may_divide_integers(tokens, at))
        return "/ gives a float; if this is Python 2, write // to divide integers";
    if (tokens.text(at + 1) != "(") return "";
    if (text == "round" && before != ".") return "round takes a half to the even number";
    const bool is_lazy = before == "." ? is_one_of(text, {"keys", "values", "items"})
                                       : is_one_of(text, {"map", "filter", "zip", "range"});
    if (!is_lazy) return "";
    const size_t end = tokens.after(at + 1);
    const auto compares = [&](size_t place) {
        return is_one_of(tokens.text(place) + tokens.text(place + 1), {"==", "!="});
    };
    const bool is_compared = compares(end) || compares(at - (before == "." ? 4 : 2));
    const bool is_used_at_once = before == "." || text == "range" || before == "in" ||
                                 (before == "(" && tokens.text(at - 2) != "append");
    if (is_used_at_once && !is_compared) return "";
    return fmt::format("{} gives no list; if this is Python 2, wrap it in list(...)", text);
}

}  // namespace

void note_old_version(Attempt& attempt, const PythonSource& file, const Declaration& chosen) {
    const TokenList& tokens = file.tokens;
    // LeetCode's starter for Python 2 derives from `object`.
    bool may_be_old =
        chosen.kind == Declaration::Class && tokens.text(chosen.first + 3) == "object";
    std::string difference;
    bool is_division = false;
    for (size_t at = 0; at < tokens.size(); ++at) {
        if (is_blanked(attempt.code, tokens[at])) continue;  // It is left out of this attempt.
        if (is_only_python3(tokens, at)) return;
        may_be_old = may_be_old || is_only_python2(tokens, at);
        const std::string found = silent_difference(tokens, at);
        if (found.empty() || is_division) continue;
        is_division = tokens.text(at) == "/";
        if (!difference.empty() && !is_division) continue;
        difference =
            fmt::format("line {}: the judge runs Python 3, where {}", tokens[at].line, found);
    }
    if (!may_be_old) return;
    attempt.old_version = {
        "it may be Python 2, which LeetCode offers and the judge does not run; for a verdict, "
        "write it in Python 3 and annotate a parameter, as in n: int",
        difference};
    // An answer that is right here can be wrong there.
    if (is_division) attempt.notes.push_back(difference);
}

}  // namespace judge::python
