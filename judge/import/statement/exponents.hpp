#pragma once

#include <string>
#include <string_view>

#include "support/strings.hpp"

namespace judge::importing {

/// What a line may have said before copying flattened its exponents.
struct Readings {
    /// The likeliest first. The line as written is always among them.
    Strings lines;
    /// Why the examples alone could not choose between them, if that is so.
    std::string doubt;
    /// A number that was left as written, though it could be a power of two.
    std::string kept_number;
};

/// `context` is the starter's names and all the constraint lines, which tell `n2` from `x2`.
/// `has_wide_numbers` is whether an argument can hold 10^10.
Readings restore_exponents(std::string_view line, std::string_view context, bool has_wide_numbers);

}  // namespace judge::importing
