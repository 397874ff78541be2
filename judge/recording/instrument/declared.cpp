#include "recording/instrument/declared.hpp"

namespace judge::instrument {
namespace {

bool is_built_in_type(std::string_view word) {
    return is_listed(word, "int long short char bool void float double signed unsigned auto");
}

bool is_qualifier(std::string_view word) {
    return is_listed(word, "const volatile typename struct");
}

/// The words that can stand before a name in what is no declaration of a variable.
bool starts_no_type(std::string_view word) {
    return is_listed(word,
                     "return throw new delete goto using typedef friend extern assert yield break "
                     "continue not sizeof class enum namespace import package");
}

/// The index after the type that starts at `at`, or `at` if none does.
size_t after_type(const TokenList& code, const size_t start) {
    size_t at = start;
    while (is_qualifier(code.text(at))) ++at;
    if (code.text(at) == "::") ++at;
    if (!code.is_word(at) || starts_no_type(code.text(at))) return start;
    if (code.text(at) == "decltype") return code.after(at + 1);
    if (is_built_in_type(code.text(at))) {
        while (is_built_in_type(code.text(at)) || is_qualifier(code.text(at))) ++at;
    } else {
        for (;; ++at) {
            if (code.text(++at) == "<") {
                if (code.after_angles(at) == at + 1) return start;
                at = code.after_angles(at);
            }
            if (!is_one_of(code.text(at), {"::", "."}) || !code.is_word(at + 1)) break;
        }
    }
    while (code.text(at) == "[" && code.text(at + 1) == "]") at += 2;
    return at;
}

/// Adds the name that one declarator declares, or those of a structured binding.
void read_declarator(const TokenList& code, TokenRange range, bool is_auto, Variables& found) {
    size_t at = range.first;
    while (is_one_of(code.text(at), {"*", "&", "&&", "const"})) ++at;
    if (is_auto && code.text(at) == "[") {
        for (size_t name = at; name < code.after(at); ++name) {
            if (code.is_word(name)) found.push_back({code.text(name), 0, true, name});
        }
        return;
    }
    if (at >= range.end || !code.is_word(at) || is_built_in_type(code.text(at))) return;
    Variable variable{.name = code.text(at), .token = at};
    size_t next = at + 1;
    for (; next < range.end && code.text(next) == "["; next = code.after(next))
        ++variable.dimensions;
    variable.is_set = next < range.end;
    if (variable.is_set && !is_one_of(code.text(next), {"=", "(", "{", ":"})) return;
    // `found && use(x);` is an expression.
    if (code.text(at - 1) == "&&" && code.text(next) == "(") return;
    found.push_back(std::move(variable));
}

}  // namespace

size_t after_modifiers(const TokenList& code, size_t at) {
    for (;;) {
        const std::string& word = code.text(at);
        if (word == "@") {
            at = code.text(at + 2) == "(" ? code.after(at + 2) : at + 2;
        } else if (word == "[" && code.text(at + 1) == "[") {
            at = code.after(at);
        } else if (word == "template" || word == "__attribute__" || word == "alignas") {
            at = code.after_angles(at + 1);
        } else if (word == "<") {
            for (int depth = 0; at < code.size() && (depth > 0 || code.text(at) == "<"); ++at)
                depth += code.text(at) == "<" ? 1 : code.text(at) == ">" ? -1 : 0;
        } else if (is_listed(word,
                             "static inline virtual constexpr explicit mutable thread_local final "
                             "public private protected synchronized default")) {
            ++at;
        } else {
            return at;
        }
    }
}

Variables declared_in(const TokenList& code, TokenRange range) {
    const size_t type = after_modifiers(code, range.first);
    const size_t first = after_type(code, type);
    Variables found;
    if (first == type) return found;
    const bool is_auto = code.mentions({type, first}, "auto");
    for (const TokenRange declarator : code.items({first, range.end})) {
        read_declarator(code, declarator, is_auto, found);
        if (found.empty()) break;
    }
    std::erase_if(found, [](const Variable& variable) { return variable.name == "_"; });
    return found;
}

Variables parameters_at(const TokenList& code, size_t open) {
    Variables found;
    for (const TokenRange item : code.items({open + 1, code.after(open) - 1})) {
        // An array that is a parameter is only a pointer.
        for (const Variable& variable : declared_in(code, item)) found.push_back({variable.name});
    }
    return found;
}

}  // namespace judge::instrument
