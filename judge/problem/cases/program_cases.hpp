#pragma once

#include "problem/cases.hpp"

// The cases of a problem on standard input, whose input and answer are text.
namespace judge {

/// Below `Input:` and `Output:` stand the lines of the text. On a label's own line, `\n` stands for
/// a line end. Throws an Error with `file`, the line and the cause.
std::vector<Case> parse_program_cases(std::string_view text, const InputLayout& layout,
                                      const std::string& file);

/// The input that `text` holds, which starts at this line of `file`.
Input read_program_input(std::string_view text, const InputLayout& layout, const std::string& file,
                         int line = 1);

/// One case for each NAME.in at any depth below `folder`, with the answer in NAME.out or NAME.ans.
std::vector<Case> read_paired_cases(const fs::path& folder, const InputLayout& layout);

/// What parse_program_cases reads back exactly.
std::string program_case_text(const Case& test, const InputLayout& layout);

}  // namespace judge
