#pragma once

// Finds code in a model's answer or a blog post. All else becomes empty lines, so that every line
// of code keeps its number.

#include <optional>
#include <string>
#include <string_view>

#include "source/source.hpp"

namespace judge {

/// For a .md or .txt file: its code in `language`, in fences or in a class with no fence, if that
/// defines a function. The language of a block with no tag is told from its code.
std::optional<std::string> code_in_prose(std::string_view text, const SourceLanguage& language);

/// If a file that should be code in `language` is Markdown: its fenced code, and `notes` says so.
std::optional<std::string> strip_markdown(std::string_view text, const SourceLanguage& language,
                                          Strings& notes);

/// For a file that should be code in `language`: if it is Markdown, prose around a class, or code
/// below an exporter's link, its code alone, and `notes` says so. Any other text, such as code with
/// a fence in a comment or a string, is returned as it is.
std::string strip_prose(std::string_view text, const SourceLanguage& language, Strings& notes);

// Editor plug-ins save a solution inside a larger file, and send to LeetCode only the lines between
// two comments of theirs, such as `// @lc code=start` and `// @lc code=end`.

/// What a plug-in sends of a file. Lines are counted from 1.
struct MarkedCode {
    /// The file with all other lines emptied, so that each line keeps its number.
    std::string text;
    int first_mark = 0;
    int last_mark = 0;
    /// Where a marked part opens that the plug-in passes over for this one, or 0.
    int unsent_part = 0;
};

/// Nothing if `text` has no pair of submit marks.
std::optional<MarkedCode> marked_code(std::string_view text);

/// The lines between the marks and no others; or all of `text`, if it has no pair of marks.
std::string submitted_code(std::string_view text);

}  // namespace judge
