#pragma once

#include <array>
#include <string>

namespace judge::rust {

constexpr std::array<const char*, 3> site_crates{"rand", "regex", "itertools"};

/// What LeetCode makes of a name in Rust: `is_valid_bst` of `isValidBST`.
std::string snake_case(const std::string& name);

}  // namespace judge::rust
