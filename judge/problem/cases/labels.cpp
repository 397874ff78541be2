#include "problem/cases/labels.hpp"

#include <array>

namespace judge::labels {
namespace {

/// A word stands before any that begins it.
constexpr std::array<std::pair<std::string_view, Label>, 22> label_words{{
    {"input", Label::Input},
    {"输入", Label::Input},
    {"output", Label::Output},
    {"输出", Label::Output},
    {"expected output", Label::Expected},
    {"expected", Label::Expected},
    {"预期结果", Label::Expected},
    {"after", Label::After},
    {"example", Label::Heading},
    {"explanation", Label::Prose},
    {"constraints", Label::Prose},
    {"note", Label::Prose},
    {"follow-up", Label::Prose},
    {"follow up", Label::Prose},
    {"stdout", Label::Prose},
    {"case", Label::Heading},
    {"target_case", Label::Prose},
    {"示例", Label::Heading},
    {"样例", Label::Heading},
    {"解释", Label::Prose},
    {"说明", Label::Prose},
    {"提示", Label::Prose},
}};

/// Passes blanks and any of the Markdown `marks`.
void skip_marks(Cursor& cursor, std::string_view marks) {
    for (cursor.skip_blanks(); marks.find(cursor.peek()) != std::string_view::npos;) {
        cursor.advance(1);
        cursor.skip_blanks();
    }
}

bool at_comment(const Cursor& cursor) {
    return cursor.peek() == '#' || cursor.rest().starts_with("//");
}

bool at_label(Cursor cursor) {
    return take_label(cursor).has_value();
}

}  // namespace

std::optional<Label> take_label(Cursor& cursor) {
    Cursor ahead = cursor;
    skip_marks(ahead, "*>-");
    for (const auto& [word, label] : label_words) {
        if (!ahead.take_word(word)) continue;
        Cursor numbered = ahead;
        skip_marks(numbered, "#0123456789*");
        const bool is_heading = label >= Label::Heading && numbered.at_line_end();
        if (numbered.take_any({":", "："}) || is_heading) {
            ahead = numbered;
        } else {
            skip_marks(ahead, "*");
            const bool before_list = ahead.peek() == '[' && label <= Label::Output;
            if (!ahead.at_line_end() && !before_list) return std::nullopt;
        }
        skip_marks(ahead, "*");
        cursor = ahead;
        return label;
    }
    return std::nullopt;
}

void skip_filler(Cursor& cursor) {
    for (cursor.skip_space();; cursor.skip_space()) {
        if (at_comment(cursor) || cursor.take_any({"```", "~~~", "---"})) {
            cursor.skip_line();
        } else if (!cursor.take_any({"`", ">"})) {
            return;
        }
    }
}

bool values_end(Cursor& cursor) {
    skip_filler(cursor);
    return cursor.at_end() || at_label(cursor);
}

bool at_value(Cursor cursor) {
    constexpr std::string_view openers = "0123456789+-[{\"'";
    return openers.find(cursor.peek()) != std::string_view::npos || cursor.take("“") ||
           cursor.take_word("true") || cursor.take_word("false") ||
           !take_assignment(cursor).empty();
}

std::string_view take_assignment(Cursor& cursor) {
    Cursor ahead = cursor;
    const std::string_view name = ahead.take_name();
    ahead.skip_blanks();
    if (name.empty() || !ahead.take_any({"=", "＝"})) return {};
    skip_filler(ahead);
    cursor = ahead;
    return name;
}

void skip_separator(Cursor& cursor) {
    skip_marks(cursor, "`");
    if (!cursor.take_comma()) cursor.take(";");
}

bool line_is_done(Cursor& cursor) {
    Cursor ahead = cursor;
    skip_separator(ahead);
    ahead.take_any({".", "。"});
    ahead.skip_blanks();
    if (!ahead.at_line_end() && !at_comment(ahead) && !at_label(ahead)) {
        cursor.skip_blanks();
        return false;
    }
    cursor = ahead;
    return true;
}

}  // namespace judge::labels
