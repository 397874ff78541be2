#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "import/labels.hpp"
#include "support/files.hpp"

namespace judge::importing {

/// What LeetCode's API says of a question.
struct Question {
    std::string slug;       ///< May be empty.
    std::string statement;  ///< HTML, under its title.
    std::string starter;    ///< In the first of the judge's languages that it has, or empty.
    fs::path starter_path;  ///< For messages, and with the language's extension.
    SiteLabels labels;
};

/// Nothing unless `text` starts as a JSON object does, perhaps in a Markdown fence. Throws an Error
/// if it has no statement.
std::optional<Question> read_question(std::string_view text, const std::string& name);

}  // namespace judge::importing
