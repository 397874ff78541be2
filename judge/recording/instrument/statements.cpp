// The statements of a function. Each gets a step before it, and a loop one more after each turn.

#include <fmt/format.h>

#include <utility>

#include "recording/instrument/walker.hpp"

namespace judge::instrument {

size_t Walker::statement(size_t at, const std::string& label) {
    const Level level(depth_);
    const std::string& word = text(at);
    const size_t after_group = code_.after(at + 1);
    if (word == ";" || word == "}" || at >= code_.size()) return at + 1;
    if (word == "{") return block(at);
    if (word == "[" && is_one_of(text(code_.after(at)), {"{", ";"}))
        return statement(code_.after(at));
    if (word == "case" || word == "default") return case_label(at);
    if (word == "try") return try_statement(at);
    if (word == "do") return do_loop(at, label);
    if (const Head head = read_head(at, code_.size());
        head.keyword == at + 1 && text(head.end) == "{") {
        const size_t end = type_body(head);
        return dialect_.is_java ? end : semicolon_from(end) + 1;
    }
    if (code_.is_word(at) && text(at + 1) == ":") {
        // Java's `continue` needs its label right before the loop.
        if (!dialect_.is_java) return at + 2;
        put_before(at, step_at(code_[at + 2].line));
        return statement(at + 2, word);
    }

    if (label.empty()) put_before(at, step_at(code_[at].line));
    if (word == "if") return if_statement(at);
    if (word == "switch" || word == "synchronized") {
        const size_t open = condition(at + 1);
        Variables outer = std::exchange(before_switch_, function_.variables);
        const size_t end = branch(open);
        before_switch_ = std::move(outer);
        return end;
    }
    // A macro with a statement after it, as in `rep(i, n) sum += i;`, stands for a loop.
    const bool is_macro = !dialect_.is_java && code_.is_word(at) && text(at + 1) == "(" &&
                          !is_one_of(word, {"return", "decltype", "alignas", "throw"}) &&
                          (text(after_group) == "{" || code_.is_word(after_group)) &&
                          !is_one_of(text(after_group), {"and", "or"});
    return word == "for" || word == "while" || is_macro ? loop(at, label) : simple_statement(at);
}

size_t Walker::block(size_t open) {
    const size_t outer = function_.variables.size();
    const TokenRange range = inside(open);
    for (size_t at = range.first; at < range.end;) at = statement(at);
    function_.variables.resize(outer);
    return code_.after(open);
}

/// A statement that need not run. It gets braces, to hold what is added.
size_t Walker::branch(size_t at) {
    Variables before = function_.variables;
    const bool has_braces = text(at) == "{";
    if (!has_braces) put_before(at, "{");
    const size_t end = statement(at);
    if (!has_braces) put_after(end - 1, "}");
    function_.variables = std::move(before);
    return end;
}

size_t Walker::case_label(size_t at) {
    while (at < code_.size() && !is_one_of(text(at), {":", "->", ";"})) ++at;
    // A jump to here passes over what the cases above have set.
    for (size_t index = 0; index < function_.variables.size(); ++index) {
        function_.variables[index].is_set =
            index < before_switch_.size() && before_switch_[index].is_set;
    }
    return text(at) == "->" ? branch(at + 1) : at + 1;
}

size_t Walker::condition(size_t open) {
    expression(inside(open));
    note_uses(inside(open));
    return code_.after(open);
}

size_t Walker::if_statement(size_t at) {
    const size_t end = branch(condition(text(at + 1) == "constexpr" ? at + 2 : at + 1));
    return text(end) == "else" ? branch(end + 1) : end;
}

size_t Walker::loop(size_t at, const std::string& label) {
    const size_t outer = function_.variables.size();
    const TokenRange head = inside(at + 1);
    expression(head);
    const size_t start_end = std::min(semicolon_from(head.first), head.end);
    if (text(at) == "for" && start_end < head.end) {
        declare(declared_in(code_, {head.first, start_end}));
        note_uses({start_end, std::min(semicolon_from(start_end + 1), head.end)});
    } else if (text(at) == "for") {
        declare(declared_in(code_, {head.first, code_.find(head, ":") + 1}));
    } else if (text(at) != "while" && code_.is_word(head.first) && text(head.first + 1) == ",") {
        declare({{text(head.first)}});
    }
    note_uses({head.first, start_end}, outer);

    const int line = code_[at].line;
    loops_.push_back({label, line, function_.variables.size()});
    // Java refuses a step after a body that ends in a jump, unless an `if` hides that.
    put_after(head.end, "{" + dialect_.declared(function_, outer) + " if (true)");
    const size_t end = branch(head.end + 1);
    put_after(end - 1, step_at(line) + "}");
    loops_.pop_back();
    function_.variables.resize(outer);
    return end;
}

size_t Walker::do_loop(size_t at, const std::string& label) {
    loops_.push_back({label, code_[at].line, function_.variables.size()});
    put_after(at, "{ if (true)");
    const size_t last = branch(at + 1);
    put_after(last - 1, step_at(code_[last].line) + "}");
    loops_.pop_back();
    return condition(last + 1) + 1;
}

size_t Walker::try_statement(size_t at) {
    do {
        at = branch(text(at + 1) == "(" ? code_.after(at + 1) : at + 1);
    } while (text(at) == "catch" || (text(at) == "finally" && dialect_.is_java));
    return at;
}

size_t Walker::simple_statement(size_t at) {
    const size_t end = semicolon_from(at);
    if (text(end) != ";") return end;
    if (text(at) == "continue") {
        continue_statement(at, end);
    } else if (text(at) == "return") {
        return_statement(at, end);
    } else {
        expression({at, end});
        note_uses({at, end});
        const size_t known = function_.variables.size();
        declare(declared_in(code_, {at, end}));
        put_after(end, dialect_.declared(function_, known));
    }
    return end + 1;
}

void Walker::continue_statement(size_t at, size_t end) {
    const auto target = std::find_if(loops_.rbegin(), loops_.rend(), [&](const Loop& each) {
        return at + 1 == end || each.label == text(at + 1);
    });
    if (target == loops_.rend()) return;
    Function at_head = function_;
    at_head.variables.resize(target->variables);
    put_before(at, dialect_.step(at_head, target->line));
}

void Walker::return_statement(size_t at, size_t end) {
    const std::string& type = function_.result;
    const bool is_list = text(at + 1) == "{";
    if (at + 1 == end || type.empty() || (type == "auto" && is_list))
        return expression({at + 1, end});
    const std::string returned = dialect_.returned(function_, code_[at].line);
    // No variable can hold a deduced result, which may be void. The frame's comma passes it on.
    const bool is_deduced = type == "auto";
    put_before(at, "{");
    replace(at, is_deduced ? "return kit_frame, ("
                           : fmt::format("{} kit_result = {}", type, is_list ? "" : "("));
    expression({at + 1, end});
    replace(end, is_deduced
                     ? "); }"
                     : fmt::format("{}; {} return kit_result; }}", is_list ? "" : ")", returned));
}

void Walker::declare(const Variables& variables) {
    if (has_variables_) append(function_.variables, variables);
}

/// Code that compiles has given a variable a value wherever it uses it. Only the first `among` are
/// looked for.
void Walker::note_uses(TokenRange range, size_t among) {
    among = std::min(among, function_.variables.size());
    for (Variable& variable : std::span(function_.variables).first(among)) {
        for (size_t at = range.first; at < range.end && !variable.is_set; ++at)
            variable.is_set = text(at) == variable.name && text(at - 1) != ".";
    }
}

}  // namespace judge::instrument
