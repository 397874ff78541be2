
#include <algorithm>
#include <string>
#include <vector>

#include "source/lexer.hpp"
#include "source/parsed_source.hpp"
#include "source/pasted/blocks.hpp"
#include "source/pasted/pasted.hpp"
#include "source/source.hpp"

namespace judge {
namespace {

using namespace parsing;

/// Where the first web address in `text` starts.
size_t find_address(std::string_view text) {
    return std::min({text.find("http://"), text.find("https://"), text.find("leetcode.com/"),
                     text.find("leetcode.cn/"), text.find("leetcode-cn.com/")});
}

bool starts_directive(std::string_view line) {
    return starts_with_any(trim(line.substr(1)),
                           {"include", "define", "undef", "pragma", "if", "line", "error"});
}

/// The length of the comment of another language, or of the line with a bare address, that `rest`
/// starts with. 0 if it starts with code.
size_t foreign_length(std::string_view rest, const Syntax& syntax) {
    for (const auto& [opener, closer] : {std::pair("/*", "*/"), {"<!--", "-->"}}) {
        const size_t end = rest.starts_with(opener) ? rest.find(closer) : rest.npos;
        if (end != rest.npos) return end + std::string_view(closer).size();
    }
    const std::string_view line = rest.substr(0, rest.find('\n'));
    if (line.starts_with("//")) return line.size();
    if (line.starts_with('#')) return starts_directive(line) ? 0 : line.size();
    const size_t address = find_address(line);
    const std::string_view label = line.substr(0, address);
    const bool is_bare = address != line.npos &&
                         !contains_any(label, {syntax.line_comment, "/*", "\"", "`", "=", "{"}) &&
                         !contains_any(label, {"('", " '"});
    return is_bare ? line.size() : 0;
}

/// Exporters put the problem's address above the code, bare or in one style of comment for every
/// language. Blanks such a header where the language would read it as code. Returns the first line
/// that it blanked, or 0.
int blank_link_header(std::string& text, const Syntax& syntax) {
    if (find_address(text) == text.npos) return 0;
    const std::string_view whole = text;
    std::vector<Span> header;
    int first_line = 0;
    bool has_address = false;
    for (const Token& token : tokenize(whole, syntax)) {
        if (!header.empty() && token.begin < header.back().end) continue;
        if (token.kind == Token::Quoted || token.kind == Token::OddSpace) continue;
        const size_t length = foreign_length(whole.substr(token.begin), syntax);
        if (length == 0) break;
        if (header.empty()) first_line = token.line;
        header.push_back({token.begin, token.begin + length});
        has_address = has_address || find_address(whole.substr(token.begin, length)) != whole.npos;
    }
    if (!has_address) return 0;
    for (const Span span : header) blank(text, span);
    return first_line;
}

using TextLines = std::vector<std::string_view>;

bool looks_like_code(std::string_view text, const SourceLanguage& language) {
    const Syntax& syntax = language.syntax;
    if (syntax.has_indented_blocks) return score_signs(text, syntax) > 0;
    for (const std::string& start : syntax.solution_starts) {
        if (contains(text, start) && contains(text, "{")) return true;
    }
    if (syntax.has_free_solutions && contains_any(text, {"function", "=>"})) {
        return score_signs(text, syntax) > 0;
    }
    return contains(text, "{") && contains(text, ";");
}

/// The fenced blocks that are tagged for `language`, or have no tag and look like code.
std::vector<Block> fenced_code(const TextLines& lines, const SourceLanguage& language) {
    const auto is_tagged = [&](const Block& block) {
        return contains(language.syntax.fence_tags, block.tag);
    };
    std::vector<Block> blocks = fenced_blocks(lines);
    const bool any_tagged = std::ranges::any_of(blocks, is_tagged);
    std::erase_if(blocks, [&](const Block& block) {
        if (!block.tag.empty()) return !is_tagged(block);
        // Where the author tags code, a block with no tag is more likely an example or a sketch.
        const std::string_view text = text_of(block, lines);
        return !looks_like_code(text, language) || (any_tagged && !contains(text, "class "));
    });
    return blocks;
}

/// Drops the untagged blocks that are in another language. One with no sign of any language is
/// taken to be in that of the blocks around it.
void drop_foreign(std::vector<Block>& blocks, const TextLines& lines,
                  const SourceLanguage& language, bool is_expected) {
    const auto is_own = [&](const Block& block) {
        return !block.tag.empty() ||
               likeliest_language(text_of(block, lines)).name == language.name;
    };
    const bool keeps_unclear = is_expected || std::ranges::any_of(blocks, is_own);
    std::erase_if(blocks, [&](const Block& block) {
        const std::string_view text = text_of(block, lines);
        const bool is_unclear = score_signs(text, likeliest_language(text).syntax) <= 1;
        return !is_own(block) && !(is_unclear && keeps_unclear);
    });
}

std::string only(const std::vector<Block>& blocks, const TextLines& lines) {
    Strings kept(lines.size());
    for (const Block& block : blocks) {
        for (size_t number = block.first; number < block.end; ++number) {
            const std::string_view line = lines[number];
            kept[number] = line.substr(std::min(block.indent, indent_width(line)));
        }
    }
    return join(kept, "\n");
}

/// The lines with those of every fenced block emptied.
std::string outside_fences(const TextLines& lines) {
    Strings kept(lines.begin(), lines.end());
    for (const Block& block : fenced_blocks(lines)) {
        for (size_t number = block.first; number < block.end; ++number) kept[number].clear();
    }
    return join(kept, "\n");
}

bool defines_function(const std::string& code, const SourceLanguage& language) {
    if (language.syntax.has_indented_blocks) return looks_like_code(code, language);
    if (language.syntax.has_free_solutions && contains(code, "=>")) return true;
    return contains(code, "(") && contains(code, "{");
}

std::string code_of(std::string text, const SourceLanguage& language, Strings& notes) {
    if (auto fenced = strip_markdown(text, language, notes)) return std::move(*fenced);
    const TextLines lines = split(text, '\n');
    if (const int line = blank_link_header(text, language.syntax)) {
        note_at(notes, line,
                "remove the link above the code before submitting; it is not a {} comment",
                language.title);
    }
    if (!has_bare_sentence(text, language.syntax)) return text;
    std::vector<Block> blocks = unfenced_classes(lines, language.syntax);
    drop_foreign(blocks, lines, language, true);
    if (blocks.empty()) return text;
    notes.emplace_back(
        "the file is prose around a class, so only the class was judged; submit the code without "
        "the text around it");
    return only(blocks, lines);
}

/// LeetCode's contest page adds a mark to whatever is copied from it. One in a comment or a string
/// stays.
void blank_contest_marks(std::string& code, const SourceLanguage& language, Strings& notes) {
    constexpr std::string_view mark = "©leetcode";
    size_t at = code.find(mark);
    if (at == code.npos) return;
    int first_line = 0;
    for (const Token& token : tokenize(code, language.syntax)) {
        if (at < token.begin) at = code.find(mark, token.begin);
        if (at >= token.end || token.kind == Token::Quoted) continue;
        blank(code, {at, at + mark.size()});
        if (first_line == 0) first_line = token.line;
    }
    if (first_line == 0) return;
    advise(notes, first_line, "remove the '{}' that the contest page added", mark);
}

}  // namespace

std::optional<std::string> code_in_prose(std::string_view text, const SourceLanguage& language) {
    const TextLines lines = split(text, '\n');
    const auto code_in = [&](std::vector<Block> blocks) {
        drop_foreign(blocks, lines, language, false);
        const std::string code = only(blocks, lines);
        return defines_function(code, language) ? std::optional(code) : std::nullopt;
    };
    if (auto fenced = code_in(fenced_code(lines, language))) return fenced;
    const std::string unfenced = outside_fences(lines);
    return code_in(unfenced_classes(split(unfenced, '\n'), language.syntax));
}

std::optional<std::string> strip_markdown(std::string_view text, const SourceLanguage& language,
                                          Strings& notes) {
    if (!has_bare_fence(text, language.syntax)) return std::nullopt;
    notes.emplace_back(
        "the file is Markdown, so only its fenced code was judged; submit the code without the "
        "fences and the text around them");
    const TextLines lines = split(text, '\n');
    return only(fenced_code(lines, language), lines);
}

std::string strip_prose(std::string_view text, const SourceLanguage& language, Strings& notes) {
    std::string code = code_of(std::string(text), language, notes);
    blank_contest_marks(code, language, notes);
    return code;
}

}  // namespace judge
