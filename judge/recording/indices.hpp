#pragma once

#include <map>

#include "source/source.hpp"

namespace judge {

/// By the name of a list or a string, the variables that are indices into it, and then those that
/// are indices into its rows. A member is named without its object.
using IndexNames = std::map<std::string, std::array<Strings, 2>>;

/// Reads them from `code`: from subscripts such as `grid[r][c + 1]` and `s.charAt(i)`, from
/// `enumerate`, and from the bounds whose midpoint is an index.
IndexNames find_indices(std::string_view code, const parsing::Syntax& syntax);

}  // namespace judge
