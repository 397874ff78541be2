#pragma once

#include <optional>

#include "support/strings.hpp"

namespace judge::cli {

/// A command line up to the cursor, read as a shell would read it. Nothing in it is run.
struct TypedLine {
    Strings words;               ///< The finished ones, without quotes and redirections.
    std::string last;            ///< The word at the cursor, which may be empty.
    char open_quote = 0;         ///< The quote that is open at the cursor.
    bool is_escaping = false;    ///< The line ends in a backslash.
    bool is_redirected = false;  ///< The last word follows `<` or `>`.
};

TypedLine read_typed_line(std::string_view text);

/// What to type at the cursor so that the last word becomes `word`. Nothing if it cannot become
/// that, or if a terminal would not show it as it is.
std::optional<std::string> keys_to_finish(const TypedLine& line, std::string_view word);

}  // namespace judge::cli
