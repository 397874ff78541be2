// The functions inside an expression: lambdas, and the methods of anonymous classes.

#include "recording/instrument/walker.hpp"

namespace judge::instrument {

void Walker::expression(TokenRange range) {
    const Level level(depth_);
    for (size_t at = range.first; at < range.end;) {
        if (!dialect_.is_java) {
            at = cpp_lambda(at);
        } else if (text(at) == "switch") {
            at = code_.after(code_.after(at + 1));
        } else {
            at = text(at) == "new" ? anonymous_class(at) : java_lambda(at);
        }
    }
}

size_t Walker::cpp_lambda(size_t at) {
    const bool follows_operand = code_[at - 1].kind == parsing::Token::Mark
                                     ? is_one_of(text(at - 1), {")", "]", ">", "*", "&", "&&"})
                                     : text(at - 1) != "return";
    if (text(at) != "[" || follows_operand) return at + 1;
    const size_t open = code_.after(at);
    const size_t tail = text(open) == "(" ? code_.after(open) : open;
    size_t body = tail;
    while (body < code_.size() && !is_one_of(text(body), {"{", ";", ",", ")", "}", "="}))
        body = code_.after_angles(body);
    if (text(body) != "{") return at + 1;
    if (code_.mentions({tail, body}, "constexpr")) return code_.after(body);
    const bool has_type = code_.mentions({tail, body}, "->");
    lambda(at, tail > open ? parameters_at(code_, open) : Variables(), body,
           has_type ? result_type({at, at}, {tail, body}) : "auto");
    return code_.after(body);
}

size_t Walker::java_lambda(size_t at) {
    const size_t arrow = code_.after(at);
    if (text(arrow) != "->" || text(arrow + 1) != "{") return at + 1;
    Variables parameters;
    for (const TokenRange item :
         code_.items(text(at) == "(" ? inside(at) : TokenRange{at, arrow})) {
        const size_t name = item.end - 1;
        if (code_.is_word(name) && text(name) != "_") parameters.push_back({text(name)});
    }
    lambda(at, std::move(parameters), arrow + 1, "");
    return code_.after(arrow + 1);
}

size_t Walker::anonymous_class(size_t at) {
    size_t open = at + 1;
    while (code_.is_word(open) || is_one_of(text(open), {".", "<"}))
        open = code_.after_angles(open);
    const size_t body = code_.after(open);
    if (text(open) != "(" || text(body) != "{") return at + 1;
    expression(inside(open));
    members(inside(body), "");
    return code_.after(body);
}

void Walker::lambda(size_t first, Variables parameters, size_t body, std::string result) {
    // Such a lambda is a part of its line, as in Python.
    if (only_returns(body)) return;
    const bool is_named = text(first - 1) == "=" && code_.is_word(first - 2);
    function_body({.name = is_named ? text(first - 2) : "lambda",
                   .line = code_[first].line,
                   .body = body,
                   .outer_body = function_.body,
                   .result = std::move(result),
                   .variables = std::move(parameters)});
}

}  // namespace judge::instrument
