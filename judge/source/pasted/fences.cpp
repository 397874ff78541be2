#include <algorithm>
#include <optional>

#include "source/lexer.hpp"
#include "source/pasted/blocks.hpp"

namespace judge::parsing {
namespace {

struct Fence {
    size_t line = 0;    ///< Counted from 0.
    size_t indent = 0;  ///< The blanks before it.
    size_t length = 0;
    std::string tag;
};

std::optional<Fence> parse_fence(std::string_view line, size_t number) {
    const std::string_view marked = trim(line);
    if (!marked.starts_with("```") && !marked.starts_with("~~~")) return std::nullopt;
    const size_t length = std::min(marked.find_first_not_of(marked[0]), marked.size());
    std::string_view info = marked.substr(length);
    // Neither inline code nor an expression such as `~~~mask;` is a fence.
    if (info.find_first_of("`;") != std::string_view::npos) return std::nullopt;
    info.remove_prefix(std::min(info.find_first_not_of(" \t{."), info.size()));
    return Fence{number, static_cast<size_t>(marked.data() - line.data()), length,
                 lower(info.substr(0, info.find_first_of(" \t[{}:,")))};
}

std::vector<Fence> find_fences(const std::vector<std::string_view>& lines) {
    std::vector<Fence> fences;
    for (size_t number = 0; number < lines.size(); ++number) {
        if (auto fence = parse_fence(lines[number], number)) fences.push_back(std::move(*fence));
    }
    return fences;
}

/// As in CommonMark, a shorter or far more indented fence is part of the block.
bool can_close(const Fence& fence, const Fence& opener) {
    return fence.length >= opener.length && fence.indent < opener.indent + 4;
}

/// Whether the first fence closes a block: it has no tag and no partner, and code is above it.
bool has_lost_opener(const std::vector<std::string_view>& lines, const std::vector<Fence>& fences) {
    if (fences.size() % 2 == 0 || !fences[0].tag.empty()) return false;
    const auto is_code = [](std::string_view line) { return contains_any(line, {"def ", "{"}); };
    return std::ranges::any_of(std::span(lines).first(fences[0].line), is_code);
}

}  // namespace

std::string_view text_of(const Block& block, const std::vector<std::string_view>& lines) {
    if (block.first == block.end) return {};
    return {lines[block.first].begin(), lines[block.end - 1].end()};
}

std::vector<Block> fenced_blocks(const std::vector<std::string_view>& lines) {
    const std::vector<Fence> fences = find_fences(lines);
    std::vector<Block> blocks;
    size_t next = 0;
    if (has_lost_opener(lines, fences)) blocks.push_back({0, fences[next++].line});
    while (next < fences.size()) {
        const Fence& opener = fences[next++];
        size_t closer = next;
        while (closer < fences.size() && !can_close(fences[closer], opener)) ++closer;
        // If no fence can close the block, the last one is taken to.
        if (closer == fences.size() && closer > next) --closer;
        next = closer;
        const bool is_last = next == fences.size();
        blocks.push_back({opener.line + 1, is_last ? lines.size() : fences[next].line,
                          opener.indent, opener.tag});
        if (!is_last && fences[next].tag.empty()) ++next;
    }
    return blocks;
}

bool has_bare_fence(std::string_view text, const Syntax& syntax) {
    const std::vector<std::string_view> lines = split(text, '\n');
    const std::vector<Fence> fences = find_fences(lines);
    if (fences.empty()) return false;
    // The added `;` is no token if a comment or a literal never closes, which suggests prose.
    const std::vector<Token> tokens = tokenize(std::string(text) + "\n\n;", syntax);
    if (tokens.empty() || tokens.back().begin < text.size()) return true;
    bool is_disabled = false;
    for (const Token& token : tokens) {
        if (!token.starts_line || token.begin >= text.size()) continue;
        const std::string_view line = trim(lines[token.line - 1]);
        if (line.starts_with("#if 0")) is_disabled = true;
        if (line.starts_with("#endif")) is_disabled = false;
        if (!is_disabled && parse_fence(line, 0)) return true;
    }
    return false;
}

}  // namespace judge::parsing
