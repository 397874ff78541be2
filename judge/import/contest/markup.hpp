#pragma once

#include <string>
#include <string_view>

// Brings a contest's statement, however it was saved, to one form: Markdown with TeX.
namespace judge::contest {

/// For a page, or a part of one. A block of formulas becomes a quotation, and any other a fence.
std::string markdown_of_html(std::string_view html);

/// For text that was copied from a browser. It puts back the subscripts, exponents and line ends.
std::string markdown_of_copy(std::string_view copied);

/// One line with its TeX and its symbols in ASCII: `1 <= A_{i,j} <= 2*10^{5}`, `A_1 ... A_N`. Code
/// stays in backticks.
std::string without_tex(std::string_view line);

}  // namespace judge::contest
