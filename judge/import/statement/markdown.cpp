// Statements are not CommonMark: in them `2*n*m`, `[1,2,_,_]` and `"c*a*b"` hold no emphasis, and
// `**Input:**x` does. A conforming parser would change their examples and constraints.

#include <algorithm>
#include <array>

#include "import/statement/markup.hpp"
#include "import/statement/words.hpp"
#include "types/cursor.hpp"

namespace judge::importing {
namespace {

constexpr auto tex_commands = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"le", "<="},   {"leq", "<="},  {"leqslant", "<="}, {"ge", ">="},   {"geq", ">="},
    {"lt", "<"},    {"gt", ">"},    {"ne", "!="},       {"neq", "!="},  {"times", "*"},
    {"cdot", "*"},  {"text", ""},   {"texttt", ""},     {"textit", ""}, {"textbf", ""},
    {"mathrm", ""}, {"mathit", ""}, {"left", ""},       {"right", ""},
});

/// Inline marks that close further away than this are taken as text, which keeps a line linear.
constexpr size_t longest_span = 4000;

std::string from_tex(std::string_view tex) {
    std::string text;
    std::string closers;
    for (Cursor cursor(tex); !cursor.at_end();) {
        if (cursor.take("\\")) {
            const std::string_view rest = cursor.rest();
            const auto is_letter = [](char letter) { return letter >= 'a' && letter <= 'z'; };
            const std::string_view name(rest.begin(), std::ranges::find_if_not(rest, is_letter));
            cursor.advance(name.size());
            const auto* known = find_by(tex_commands, name, [](auto& each) { return each.first; });
            text += known ? known->second : name;
            if (name.empty() && !cursor.take(",") && cursor.take("_")) text += '_';
        } else if (cursor.take("^{")) {
            const std::string_view power = cursor.rest().substr(0, cursor.rest().find('}'));
            const bool is_simple = power.find_first_of(" +-*/", 1) == power.npos;
            text += is_simple ? "^" : "^(";
            closers += is_simple ? ' ' : ')';
        } else if (cursor.take("{")) {
            closers += ' ';
        } else if (!closers.empty() && cursor.take("}")) {
            if (closers.back() == ')') text += ')';
            closers.pop_back();
        } else {
            if (cursor.peek() != '_') text += cursor.peek();
            cursor.advance(1);
        }
    }
    return text;
}

/// Passes `open`, some text and `close`, and returns the text; or passes nothing and returns "".
std::string_view take_span(Cursor& cursor, std::string_view open, std::string_view close) {
    Cursor ahead = cursor;
    if (!ahead.take(open)) return {};
    const std::string_view rest = ahead.rest().substr(0, longest_span);
    const size_t end = rest.find(close);
    if (end == rest.npos || end == 0) return {};
    ahead.advance(end + close.size());
    cursor = ahead;
    return rest.substr(0, end);
}

/// Drops the closing mark of 10^5^ and both marks of u~i~.
std::string without_script_marks(std::string_view line) {
    std::string text;
    for (size_t at = 0; at < line.size(); ++at) {
        const char mark = line[at];
        size_t end = at + 1;
        if ((mark == '^' || mark == '~') && at > 0 && is_word_char(line[at - 1])) {
            if (line.substr(end).starts_with('-')) ++end;
            while (end < line.size() && is_word_char(line[end])) ++end;
        }
        const bool is_script = end > at + 1 && end < line.size() && line[end] == mark;
        if (!is_script || mark == '^') text += mark;
        if (is_script) text += line.substr(at + 1, end - at - 1);
        if (is_script) at = end;
    }
    return text;
}

/// Whether a run of `*` or `_` between these two bytes is emphasis, and not a product, a part of a
/// name or the blank in [1,2,_].
bool is_emphasis(std::string_view run, char before, char after) {
    const auto is_operand = [](char byte) {
        return is_word_char(byte) || contains("()[]", {&byte, 1});
    };
    if (run == "**") return !(is_digit(before) && is_digit(after));
    if (before == after && (before == ' ' || before == '\'')) return false;
    if (run == "_" && (before == ',' || before == '[' || after == ']')) return false;
    return !(is_operand(before) && is_operand(after));
}

std::string without_inline_marks(std::string_view line) {
    std::string text;
    bool in_string = false;
    std::string_view span;
    const auto take = [&](Cursor& cursor, std::string_view open, std::string_view close) {
        return !in_string && !(span = take_span(cursor, open, close)).empty();
    };
    for (Cursor cursor(line); !cursor.at_end();) {
        const std::string_view rest = cursor.rest();
        Cursor link = cursor;
        const bool is_image = link.take("!");
        if (take(cursor, "``", "``") || take(cursor, "`", "`")) {
            text += contains(span, "\"") ? std::string(span) : without_script_marks(span);
        } else if (!rest.starts_with("$'") &&
                   (take(cursor, "$$", "$$") || take(cursor, "$", "$"))) {
            text += from_tex(span);
        } else if (take(link, "[", "]") && !take_span(link, "(", ")").empty()) {
            if (!is_image) text += span;
            cursor = link;
        } else if (rest.size() > 1 && rest[0] == '\\' &&
                   contains("\\*_[]<>()#+-.!`|~=$", rest.substr(1, 1))) {
            text += rest.substr(rest[1] == '\\' && in_string ? 0 : 1,
                                rest[1] == '\\' && in_string ? 2 : 1);
            cursor.advance(2);
        } else if (!in_string && (rest[0] == '*' || rest[0] == '_')) {
            const std::string_view run = rest.substr(0, rest.find_first_not_of(rest[0]));
            const char before = cursor.offset() == 0 ? '\n' : line[cursor.offset() - 1];
            cursor.advance(run.size());
            if (!is_emphasis(run, before, cursor.peek())) text += run;
        } else {
            const bool is_quote = rest[0] == '"' || rest.starts_with("&quot;");
            if (is_quote && !text.ends_with('\\')) in_string = !in_string;
            text += rest[0];
            cursor.advance(1);
        }
    }
    if (text.ends_with('\\')) text.pop_back();
    return contains(text, "\"") ? text : without_script_marks(text);
}

std::string with_escaped_strings(std::string_view line) {
    std::string text;
    bool in_string = false;
    for (const char byte : line) {
        in_string = in_string != (byte == '"');
        text += in_string && byte == '&'   ? "&amp;"
                : in_string && byte == '<' ? "&lt;"
                                           : std::string(1, byte);
    }
    return text;
}

}  // namespace

std::string from_markdown(std::string_view markdown, bool for_html) {
    std::string text;
    bool in_fence = false;
    size_t item_indent = 0;
    for (const std::string_view line : split(markdown, '\n')) {
        Cursor cursor(line);
        for (cursor.skip_blanks(); cursor.take(">");) cursor.skip_blanks();
        const size_t indent = cursor.offset();
        const bool is_indented_code =
            line.starts_with("    ") && opens_with(cursor.rest(), "input|output");
        if (cursor.take_any({"```", "~~~"})) {
            in_fence = !in_fence;
        } else if (in_fence || is_indented_code) {
            text += for_html ? with_escaped_strings(cursor.rest()) : std::string(cursor.rest());
        } else if (cursor.rest().find_first_not_of("-=*_ ") != std::string::npos) {
            if (cursor.take_any({"- ", "* ", "+ ", "-\t", "*\t"}) && indent != item_indent) {
                item_indent = indent;
                text += '\n';
            }
            while (cursor.rest().starts_with("##")) cursor.advance(1);
            text += without_inline_marks(trim(cursor.rest()));
        }
        text += '\n';
    }
    return text;
}

}  // namespace judge::importing
