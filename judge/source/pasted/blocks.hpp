#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "source/source.hpp"

namespace judge::parsing {

/// A run of lines that may be code.
struct Block {
    size_t first = 0;  ///< Counted from 0.
    size_t end = 0;
    size_t indent = 0;  ///< How many blanks each line loses.
    std::string tag;    ///< Of its fence, in lower case.
};

inline size_t indent_width(std::string_view line) {
    return std::min(line.find_first_not_of(" \t"), line.size());
}

/// The text of a block. `lines` point into one text.
std::string_view text_of(const Block& block, const std::vector<std::string_view>& lines);

/// The blocks between Markdown's fences. Unlike a Markdown parser, this allows for a copy that has
/// lost its first fence: all above a closing fence with no opener is then a block.
std::vector<Block> fenced_blocks(const std::vector<std::string_view>& lines);

/// Whether `text` has a fence outside what the language takes for comments and literals.
bool has_bare_fence(std::string_view text, const Syntax& syntax);

/// The classes that stand amid prose with no fence, each with the code just above it, such as
/// imports. Where solutions are free functions, those count too. `lines` point into one text.
std::vector<Block> unfenced_classes(const std::vector<std::string_view>& lines,
                                    const Syntax& syntax);

/// Whether `text` has a sentence where the language allows only a declaration or a statement.
bool has_bare_sentence(std::string_view text, const Syntax& syntax);

/// A tool that reads code off LeetCode's page saves each long line as the editor shows it: broken
/// at the margin, with the rest one level further in. Where that breaks the code, this moves the
/// rest back up and leaves its line empty. Returns the first line that it mended, or 0.
int join_wrapped_lines(std::string& text, const Syntax& syntax);

}  // namespace judge::parsing
