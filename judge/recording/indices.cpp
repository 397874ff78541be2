#include "recording/indices.hpp"

#include "source/lexer.hpp"

namespace judge {
namespace {

using parsing::is_one_of;
using parsing::TokenList;
using parsing::TokenRange;

/// Whether the token is a variable that stands by itself, and not a part of `a.b` or `f(x)`.
bool is_plain_name(const TokenList& code, size_t at) {
    return code.is_word(at) && code.text(at - 1) != "." &&
           !is_one_of(code.text(at + 1), {"(", "[", ".", "->"});
}

/// The variable that a subscript starts with, or one for each end of a slice. In `c - 'a'` and
/// `i % n` the variable is far from the place, so those give none.
Strings leading_names(const TokenList& code, TokenRange subscript) {
    Strings names;
    while (subscript.first < subscript.end) {
        const size_t end = code.find(subscript, ":");
        size_t at = subscript.first;
        if (is_one_of(code.text(at), {"+", "-"}) && code.text(at + 1) == code.text(at)) at += 2;
        const bool is_near = at + 1 == end || (is_one_of(code.text(at + 1), {"+", "-"}) &&
                                               code[at + 2].kind != parsing::Token::Quoted &&
                                               code.text(at + 2) != "ord");
        if (at < end && is_plain_name(code, at) && is_near) names.push_back(code.text(at));
        subscript.first = end + 1;
    }
    return names;
}

/// The bracket of a subscript that starts at `at`, as in `[i]` or `.get(i)`; else 0.
size_t subscript_at(const TokenList& code, size_t at) {
    if (code.text(at) == "[") return at;
    const bool is_call = code.text(at) == "." && code.text(at + 2) == "(" &&
                         is_one_of(code.text(at + 1), {"at", "get", "charAt"});
    return is_call ? at + 2 : 0;
}

void add_subscripts(const TokenList& code, size_t name, IndexNames& found) {
    // `new int[n]` and `int table[n]` give a size.
    const bool is_declared = code.is_word(name - 1) && code[name - 1].line == code[name].line &&
                             !is_one_of(code.text(name - 1), {"return", "if", "elif", "else", "in",
                                                              "while", "and", "or", "not"});
    size_t open = is_declared ? 0 : subscript_at(code, name + 1);
    for (size_t level = 0; level < 2 && open > 0; ++level) {
        for (const std::string& index : leading_names(code, {open + 1, code.after(open) - 1}))
            add_once(found[code.text(name)][level], index);
        open = subscript_at(code, code.after(open));
    }
}

/// `for i, x in enumerate(nums)`.
void add_enumerated(const TokenList& code, size_t at, IndexNames& found) {
    if (code.text(at) == "enumerate" && code.text(at - 5) == "for" && code.text(at + 3) == ")")
        add_once(found[code.text(at + 2)][0], code.text(at - 4));
}

/// `mid = (low + high) / 2` makes the two bounds indices wherever `mid` is one.
void add_bounds(const TokenList& code, size_t name, IndexNames& found) {
    if (code.text(name + 1) != "=" || code.text(name + 2) == "=") return;
    Strings bounds;
    bool halves = false;
    for (size_t at = name + 2; code[at].line == code[name].line && code.text(at) != ";"; ++at) {
        if (is_plain_name(code, at)) bounds.push_back(code.text(at));
        halves = halves || (code.text(at) == "/" && code.text(at + 1) == "2") ||
                 (code.text(at - 1) == ">" && code.text(at) == ">" && code.text(at + 1) == "1");
    }
    if (!halves) return;
    for (auto& entry : found) {
        for (Strings& indices : entry.second) {
            if (!contains(indices, code.text(name))) continue;
            for (const std::string& bound : bounds) add_once(indices, bound);
        }
    }
}

}  // namespace

IndexNames find_indices(std::string_view code, const parsing::Syntax& syntax) {
    const TokenList tokens(parsing::tokenize(code, syntax));
    IndexNames found;
    for (const auto add : {add_subscripts, add_enumerated, add_bounds}) {
        for (size_t at = 0; at < tokens.size(); ++at) {
            if (tokens.is_word(at)) add(tokens, at, found);
        }
    }
    return found;
}

}  // namespace judge
