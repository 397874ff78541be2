#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "support/files.hpp"
#include "types/signature.hpp"

namespace judge {

/// The most inputs that a case file may hold, and all those of a problem together.
constexpr size_t most_cases = 100'000;

struct Case {
    Input input;
    /// Absent where the text gives no output. For "the first k elements", just those elements.
    std::optional<Value> expected;
    /// Earlier calls to make in the same worker.
    std::vector<Input> after;
    std::string file;
    int line = 0;
};

/// Whether the case is from a found.txt, which the judge wrote.
bool is_found(const Case& test);

std::vector<Input> inputs_of(const std::vector<Case>& cases);

/// The decoded text of a case file. Its comments and explanations may be in any encoding.
std::string read_case_file(const fs::path& file);

/// Reads decoded text in any of the accepted layouts, checking each value against its type but
/// not against constraints. Throws an Error with `file`, the line and the cause.
std::vector<Case> parse_cases(std::string_view text, const Signature& signature,
                              const std::string& file);

/// The cases of a case file. For a program, a folder of files NAME.in will do too.
std::vector<Case> read_cases(const fs::path& path, const Signature& signature);

/// The text of a shell word in which `\n`, outside quotes, stands for a line end.
std::string with_line_ends(std::string_view typed);

/// The cases in the text of --input: as in a case file, or one JSON array of the arguments.
std::vector<Case> parse_typed_cases(const std::string& text, const Signature& signature);

/// The `After:`, `Input:` and `Output:` lines of a case, which parse_cases reads back exactly.
/// An answer that has no text, such as a string that is not UTF-8, is left for a reference to give.
std::string case_text(const Case& test, const Signature& signature);

}  // namespace judge
