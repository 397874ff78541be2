// The declarations of a file or a class.

#include <utility>

#include "recording/instrument/walker.hpp"

namespace judge::instrument {

void Walker::members(TokenRange range, const std::optional<std::string>& class_name) {
    const Level level(depth_);
    Variables fields;
    for (size_t at = range.first; at < range.end;) {
        if (text(at + 1) == ":" && is_one_of(text(at), {"public", "protected", "private"})) {
            at += 2;
            continue;
        }
        const Head head = read_head(at, range.end);
        if (text(head.end) == "{" &&
            (head.keyword > 0 || head.parameters > 0 || dialect_.is_java)) {
            at = head.keyword > 0      ? type_body(head)
                 : head.parameters > 0 ? method(head, class_name)
                                       : code_.after(head.end);
            continue;
        }
        const size_t end = semicolon_from(head.end);
        const TokenRange before_name{at, head.parameters > 0 ? head.name : head.end};
        if (head.parameters > 0 && code_.mentions(before_name, "static"))
            static_methods_.insert(text(head.name));
        expression({head.end, end});
        // A constant tells nothing, and a static one may have no address.
        const bool is_constant = code_.mentions({at, after_modifiers(code_, at)}, "constexpr") ||
                                 (code_.mentions(before_name, "const") &&
                                  (text(head.end) != ";" || code_.mentions(before_name, "static")));
        const bool is_shown = has_variables_ && !is_constant && text(at) != "template";
        for (const Variable& variable : is_shown ? declared_in(code_, {at, end}) : Variables()) {
            // Other brackets may be those of a function that is only declared.
            const size_t next = variable.token + 1;
            if (text(next) == "(" && code_[next + 1].kind != parsing::Token::Number) continue;
            if (class_name) {
                fields.push_back(variable);
            } else if (!code_[at].in_header && text(end) == ";") {
                put_after(end, dialect_.global(variable));
            }
        }
        at = end + 1;
    }
    if (!fields.empty()) put_before(range.end, dialect_.members(fields));
}

Walker::Head Walker::read_head(size_t first, size_t end) const {
    Head head{.first = first};
    bool has_initialisers = false;
    size_t at = after_modifiers(code_, first);
    for (; at < end && !is_one_of(text(at), {";", "=", "}"}); at = code_.after_angles(at)) {
        const std::string& word = text(at);
        // In `A() : items{1} {`, the first brace belongs to an initialiser.
        if (word == "{" && (!has_initialisers || is_one_of(text(at - 1), {")", "}"}))) break;
        if (head.parameters > 0) {
            has_initialisers = has_initialisers || word == ":";
        } else if (word == "operator" && !dialect_.is_java) {
            head.name = at;
            for (at = code_.after(at + 1); at < end && text(at) != "(";) ++at;
            head.parameters = at;
        } else if (word == "(" && code_.is_word(at - 1) && text(at - 2) != "record" &&
                   !is_one_of(text(at - 1), {"decltype", "alignas", "__attribute__"})) {
            head = {.first = first, .name = at - 1, .parameters = at};
        } else if (head.keyword == 0 &&
                   (dialect_.is_java ? is_listed(word, "class interface enum record")
                                     : is_listed(word, "class struct union enum namespace"))) {
            head.keyword = at + 1;
        }
    }
    head.end = std::min(at, end);
    return head;
}

size_t Walker::type_body(const Head& head) {
    const std::string& keyword = text(head.keyword - 1);
    const std::string name = code_.is_word(head.keyword) ? text(head.keyword) : "";
    if (keyword == "namespace") {
        members(inside(head.end), std::nullopt);
    } else if (keyword != "enum" && keyword != "union" && !name.empty()) {
        classes_.insert(name);
        members(inside(head.end), name);
    }
    return code_.after(head.end);
}

size_t Walker::method(const Head& head, const std::optional<std::string>& class_name) {
    const size_t body = head.end;
    size_t start = text(head.name - 1) == "~" ? head.name - 1 : head.name;
    Function function{.name = code_.spelling({start, head.parameters}),
                      .line = code_[head.name].line,
                      .body = body,
                      .class_name = class_name.value_or(""),
                      .has_object = class_name.has_value(),
                      .variables = parameters_at(code_, head.parameters)};
    if (text(start - 1) == "::") {
        function.has_object =
            classes_.contains(text(start - 2)) && !static_methods_.contains(text(head.name));
    }
    while (text(start - 1) == "::" && code_.is_word(start - 2)) start -= 2;
    const TokenRange leading{head.first, start};
    function.has_object = function.has_object && !code_.mentions(leading, "static") &&
                          !code_.mentions(leading, "friend") && text(head.parameters + 1) != "this";
    if (text(start - 1) != "::")
        function.result = result_type(leading, {code_.after(head.parameters), body});

    // A comparison that the library calls would crowd out the solution's own steps.
    const bool is_trivial =
        text(body + 1) == "}" || (text(head.name) == "operator" && only_returns(body));
    if (!is_trivial && !code_.mentions(leading, "constexpr") &&
        !code_.mentions(leading, "consteval"))
        function_body(std::move(function));
    return code_.after(body);
}

std::string Walker::result_type(TokenRange leading, TokenRange after_parameters) const {
    TokenRange type{after_modifiers(code_, leading.first), leading.end};
    if (const size_t arrow = code_.find(after_parameters, "->"); arrow < after_parameters.end)
        type = {arrow + 1, after_parameters.end};
    // The result is copied once more than the code asks, which some types do not allow.
    for (const char* word : {"unique_ptr", "decltype", "&&", "friend", "static", "inline",
                             "override", "final", "extern"}) {
        if (code_.mentions(type, word)) return "";
    }
    const std::string spelled = code_.spelling(type);
    if (code_.mentions(type, "auto")) return spelled == "auto" ? spelled : "";
    return spelled == "void" ? "" : spelled;
}

bool Walker::only_returns(size_t body) const {
    return text(body + 1) == "return" && semicolon_from(body + 1) + 1 == inside(body).end;
}

void Walker::function_body(Function function) {
    const size_t body = function.body;
    if (code_[body].in_header) return;
    if (!has_variables_) {
        function.variables.clear();
        function.result = function.class_name = "";
        function.has_object = false;
    }
    Function outer = std::exchange(function_, std::move(function));
    std::vector<Loop> outer_loops = std::exchange(loops_, {});
    size_t at = body + 1;
    // In Java nothing may come before the call of another constructor.
    if (is_one_of(text(at), {"this", "super"}) && text(at + 1) == "(" && dialect_.is_java)
        at = semicolon_from(at) + 1;
    put_after(at - 1, dialect_.enter(function_));
    const size_t end = inside(body).end;
    while (at < end) at = statement(at);
    put_before(end, dialect_.leave(function_));
    function_ = std::move(outer);
    loops_ = std::move(outer_loops);
}

}  // namespace judge::instrument
