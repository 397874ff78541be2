#include <algorithm>
#include <optional>

#include "import/statement/page.hpp"
#include "import/statement/words.hpp"
#include "problem/cases/labels.hpp"

namespace judge::importing {
namespace {

bool opens_with_label(std::string_view line) {
    Cursor cursor(line);
    return labels::take_label(cursor).has_value();
}

/// doocs/leetcode has front matter, a linked title, the statement between marks, and solutions.
std::string from_doocs(std::string_view page, std::string_view description) {
    const std::string_view above = page.substr(0, description.data() - page.data());
    const auto title = text_between(above, "# [", "](");
    if (!title) return std::string(description);
    return "<h2>" + replace_all(*title, " 🔒", "") + "</h2>\n" + std::string(description);
}

size_t width_of(std::string_view text) {
    return std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; });
}

/// Whether vscode-leetcode moved `next` down from `line`. It leaves 76 columns for the text, but
/// counts the blanks after a word.
bool is_wrapped(std::string_view line, std::string_view next) {
    constexpr size_t columns = 74;
    if (line.empty() || next.empty() || line.ends_with('.') || line.ends_with(':') ||
        line.ends_with("。") || line == "Input" || line == "Output" || opens_with_label(next)) {
        return false;
    }
    return width_of(line) + 1 + width_of(next.substr(0, next.find(' '))) >= columns;
}

/// The comment that opens with "@lc app=": the title, a link and figures, then the statement.
std::string from_vscode(std::string_view from_mark) {
    std::vector<std::string_view> lines = split(from_mark, '\n');
    lines.erase(lines.begin());
    std::string text;
    std::string_view last;
    bool in_figures = false;
    for (std::string_view line : lines) {
        line = trim(line);
        if (line.starts_with("*/") || (!line.starts_with('*') && !line.starts_with('#'))) break;
        line = trim(line.substr(1));
        in_figures = !line.empty() && (in_figures || line == "algorithms");
        if (in_figures || line.starts_with("@lc") || line.starts_with("https://leetcode")) continue;
        text += (is_wrapped(last, line) ? " " : "\n") + std::string(line);
        last = line;
    }
    return text + "\n";
}

/// leetgo's Markdown has a blank line after each paragraph, and wraps Chinese even inside a word.
std::string from_leetgo(std::string_view markdown) {
    std::string text;
    std::string_view last;
    bool in_fence = false;
    for (const std::string_view line : split(markdown, '\n')) {
        if (line.starts_with("[link]: ")) continue;
        Cursor cursor(trim(line));
        const bool is_fence = cursor.take("```");
        const bool starts_block = cursor.at_end() || cursor.take_any({"- ", "> ", "|"}) ||
                                  is_numeral(line.substr(0, line.find(". "))) ||
                                  opens_with_label(line);
        const bool goes_on = !in_fence && !is_fence && !starts_block && last.size() > 60;
        text += !goes_on ? "\n" : has_chinese(last) ? "" : " ";
        text += goes_on ? trim(line) : line;
        in_fence = in_fence != is_fence;
        last = line;
    }
    const auto title = text_between(text, "# [", "][link]");
    if (!title || !contains(text, "][link]")) return text + "\n";
    return "# " + std::string(*title) +
           text.substr(std::min(text.find('\n', text.find("][link]")), text.size())) + "\n";
}

/// What joins `next` to `line` if the JetBrains plug-in moved it down. The plug-in cuts a line at
/// 80 characters, in newer releases only between words, and starts each new paragraph with a space.
std::optional<std::string_view> jetbrains_joint(std::string_view line, std::string_view next) {
    constexpr size_t columns = 80;
    if (trim(next).empty() || opens_with_label(next)) return std::nullopt;
    if (width_of(line) == columns) return "";
    if (next.starts_with(' ') || line.ends_with('.') || line.ends_with(". ") ||
        width_of(line) + width_of(next.substr(0, next.find(' '))) + 4 < columns || line.empty())
        return std::nullopt;
    // An editor may have removed the space at the end of the line.
    return is_word_char(line.back()) && is_word_char(next[0]) ? " " : "";
}

/// The run of line comments that has an example, or else the block comment that has one.
std::optional<std::string> from_jetbrains(std::string_view saved) {
    const std::string_view mark = contains(saved, "# leetcode submit") ? "# " : "//";
    std::string text;
    std::string_view last;
    for (std::string_view line : split(saved, '\n')) {
        // A template may put code before the first line, and may indent the comment.
        const size_t start = line.find(trim(mark));
        if (start == line.npos || contains(line, "leetcode submit region")) {
            if (has_example(text)) break;
            text.clear();
            last = {};
            continue;
        }
        line.remove_prefix(std::min(start + mark.size(), line.size()));
        text += std::string(jetbrains_joint(last, line).value_or("\n")) + std::string(line);
        last = line;
    }
    if (has_example(text)) return text + "\n";
    const size_t label = std::min(saved.find("Input"), saved.find("输入"));
    const size_t opening = label == saved.npos ? label : saved.rfind("/*", label);
    if (opening == saved.npos) return std::nullopt;
    text.clear();
    for (const std::string_view line :
         split(*text_between(saved.substr(opening), "/*", "*/"), '\n'))
        text +=
            std::string(line.substr(std::min(line.find_first_not_of(" *"), line.size()))) + "\n";
    return text;
}

/// leetcode-export heads a statement with the site's internal id and the title, then the
/// difficulty.
std::optional<std::string> from_export(std::string_view saved) {
    const auto heading = text_between(saved, "<h1>", "</h1><h2>Difficulty: ");
    const size_t end = saved.find("</h2>");
    if (!saved.starts_with("<h1>") || !contains(saved, "</h1><h2>Difficulty: ") ||
        end == saved.npos)
        return std::nullopt;
    const size_t dash = heading->find(" - ");
    return "<h2>" + std::string(heading->substr(dash == heading->npos ? 0 : dash + 3)) +
           std::string(saved.substr(end));
}

}  // namespace

bool has_example(std::string_view text) {
    return (contains(text, "Input") && contains(text, "Output")) ||
           (contains(text, "输入") && contains(text, "输出"));
}

std::string without_tool_text(std::string_view saved) {
    if (auto text = from_export(saved)) return *text;
    if (const auto description =
            text_between(saved, "<!-- description:start -->", "<!-- description:end -->")) {
        return from_doocs(saved, *description);
    }
    if (const size_t mark = saved.find("@lc app="); mark != saved.npos) {
        const std::string text = from_vscode(saved.substr(mark));
        if (std::ranges::any_of(split(text, '\n'), opens_with_label)) return text;
    }
    if (contains(saved, "\n[link]: https://leetcode")) return from_leetgo(saved);
    if (const size_t code = saved.find("@lc code=begin"); code != saved.npos) {
        const std::string_view above = saved.substr(0, code);
        auto comment = text_between(above, "\n/*\n", "\n*/");
        if (!comment) comment = text_between(above, "\n\"\"\"\n", "\n\"\"\"");
        if (comment) return from_leetgo(*comment);
    }
    if (contains(saved, "leetcode submit region begin")) {
        if (auto text = from_jetbrains(saved)) return *text;
    }
    return std::string(saved);
}

}  // namespace judge::importing
