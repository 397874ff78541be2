#include "import/statement/markup.hpp"

#include <algorithm>
#include <array>

#include "import/statement/words.hpp"
#include "support/encoding.hpp"
#include "types/cursor.hpp"

namespace judge::importing {
namespace {

using Spelling = std::pair<std::string_view, std::string_view>;

constexpr auto superscripts = std::to_array<Spelling>({
    {"⁰", "0"},
    {"¹", "1"},
    {"²", "2"},
    {"³", "3"},
    {"⁴", "4"},
    {"⁵", "5"},
    {"⁶", "6"},
    {"⁷", "7"},
    {"⁸", "8"},
    {"⁹", "9"},
    {"⁻", "-"},
    {"ⁿ", "n"},
    {"ᵏ", "k"},
    {"ˣ", "x"},
    {"ⁱ", "i"},
    {"ᵐ", "m"},
});

constexpr auto plain_spellings = std::to_array<Spelling>({
    {"≤", "<="}, {"≥", ">="}, {"≠", "!="}, {"⩽", "<="}, {"−", "-"},  {"–", "-"},  {"‐", "-"},
    {"‑", "-"},  {"·", "*"},  {"⋅", "*"},  {"∗", "*"},  {"‘", "'"},  {"’", "'"},  {"ᵢ", "i"},
    {"ⱼ", "j"},  {"ₖ", "k"},  {"ₙ", "n"},  {"₀", "0"},  {"₁", "1"},  {"₂", "2"},  {"₃", "3"},
    {"₊", "+"},  {"₋", "-"},  {"ᵗ", "t"},  {"ʰ", "h"},  {"＜", "<"}, {"＞", ">"}, {"＝", "="},
});

/// Passes one of `spellings` and returns what it stands for, or "".
template <size_t Count>
std::string_view take_spelling(Cursor& cursor, const std::array<Spelling, Count>& spellings) {
    if (static_cast<unsigned char>(cursor.peek()) < 0x80) return {};
    for (const auto& [written, plain] : spellings) {
        if (cursor.take(written)) return plain;
    }
    return {};
}

/// Spells signs, superscripts and blanks in ASCII, outside strings, and drops what is invisible.
std::string with_plain_characters(std::string_view text) {
    std::string plain;
    bool in_string = false;
    bool in_exponent = false;
    for (Cursor cursor(text); !cursor.at_end();) {
        if (cursor.take_any({"\u200B", "\u2060", "\uFEFF", "\u00AD"})) continue;
        const std::string_view raised = in_string ? "" : take_spelling(cursor, superscripts);
        if (!raised.empty() && !in_exponent) plain += '^';
        in_exponent = !raised.empty();
        const std::string_view sign =
            in_exponent || in_string ? raised : take_spelling(cursor, plain_spellings);
        const size_t blank = exotic_space_length(cursor.rest());
        if (!sign.empty()) {
            plain += sign;
        } else if (blank > 0) {
            plain += ' ';
            cursor.advance(blank);
        } else if (const Cursor start = cursor; cursor.take_any({"\\\\", "\\\"", "“", "”"})) {
            plain += start.rest().substr(0, cursor.offset() - start.offset());
            if (start.peek() != '\\') in_string = !in_string;
        } else {
            const char letter = cursor.peek();
            cursor.advance(1);
            in_string = letter != '\n' && in_string != (letter == '"');
            const bool is_control = static_cast<unsigned char>(letter) < ' ' || letter == '\x7F';
            if (!is_control || letter == '\n' || letter == '\t') plain += letter;
        }
    }
    return plain;
}

/// `text` without its strings, where an example may hold anything that looks like markup.
std::string without_strings(std::string_view text) {
    std::string rest;
    bool in_string = false;
    for (const char letter : text) {
        in_string = letter != '\n' && in_string != (letter == '"');
        if (!in_string) rest += letter;
    }
    return rest;
}

/// Some statements show a comment of their HTML as text, at the end of a line.
std::string without_html_comments(std::string_view text) {
    Strings lines;
    for (const std::string_view line : split(text, '\n')) {
        lines.emplace_back(trim(line).ends_with("-->") ? line.substr(0, line.find("<!--")) : line);
    }
    return join(lines, "\n");
}

bool looks_like_markdown(std::string_view text) {
    return std::ranges::any_of(split(text, '\n'), [](std::string_view line) {
        Cursor cursor(trim(line));
        if (cursor.take_any({"```", "~~~", "## ", "### ", "> "})) return true;
        const bool is_item = cursor.take_any({"- ", "* ", "+ "});
        cursor.skip_blanks();
        if (is_item && cursor.take_any({"`", "$"})) return true;
        return cursor.take_any({"**", "__"}) &&
               opens_with(cursor.rest(), "input|example|constraints|输入|示例");
    });
}

/// Command-line clients colour the statements that they print.
std::string without_colour_codes(std::string_view text) {
    std::string plain;
    for (Cursor cursor(text); !cursor.at_end(); cursor.advance(cursor.at_end() ? 0 : 1)) {
        if (!cursor.take("\x1B[")) {
            plain += cursor.peek();
            continue;
        }
        while (is_digit(cursor.peek()) || cursor.peek() == ';') cursor.advance(1);
    }
    return plain;
}

/// Editor plug-ins put the statement in the comments above the starter. Other lines become blank.
std::string without_comment_marks(std::string_view text) {
    const std::vector<std::string_view> lines = split(text, '\n');
    const auto has_input_after = [&](std::string_view mark) {
        return std::ranges::any_of(lines, [&](std::string_view line) {
            line = trim(line);
            return line.starts_with(mark) &&
                   opens_with(trim(line.substr(mark.size())), "input:|输入：|输入:");
        });
    };
    for (const std::string_view mark : {"//", "#", "*"}) {
        if (!has_input_after(mark) || has_input_after("")) continue;
        if (mark == "*" && !contains(text, "/*")) continue;
        std::string inside;
        for (std::string_view line : lines) {
            line = trim(line);
            if (line.starts_with(mark) && line != "*/") inside += trim(line.substr(mark.size()));
            inside += '\n';
        }
        return inside;
    }
    return std::string(text);
}

}  // namespace

PlainText plain_text(std::string_view pasted) {
    std::string text = without_comment_marks(without_colour_codes(pasted));
    const std::string outside = without_strings(text);
    const bool has_tags =
        contains_any(outside, {"</p>", "</pre>", "</li>", "</div>", "</sup>", "</sub>", "</code>",
                               "</strong>", "</b>", "<br", "&lt;="});
    const bool is_markdown = looks_like_markdown(text);
    const bool is_html = has_tags || (is_markdown && contains(outside, "&nbsp;"));
    if (is_markdown) text = from_markdown(text, is_html);
    text = is_html ? from_html(text) : without_html_comments(text);
    return {with_plain_characters(text), contains_any(outside, {"</li>", "</sup>"})};
}

}  // namespace judge::importing
