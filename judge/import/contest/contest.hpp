#pragma once

#include "import/draft.hpp"

namespace judge::contest {

/// A problem on standard input, from its statement alone. Its slug is the request's, or else is
/// made of its title. Throws an Error that names the cause.
importing::Draft draft_contest_problem(const ImportRequest& request);

/// A problem that has no layout, and so only its written cases.
importing::Draft blank_draft(const std::string& slug, const std::string& title);

/// "sum-of-two" for "Sum of Two!". Empty if the title has no ASCII letter or digit.
std::string slug_of_title(std::string_view title);

/// What `import` says of an interactive problem.
constexpr const char* interactive_refusal =
    "this problem is interactive, and the judge cannot answer a program while it runs";

}  // namespace judge::contest
