#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace judge::importing {

/// The English for a constraint line in one of leetcode.cn's stock phrases, or nothing.
std::optional<std::string> from_chinese(std::string_view line);

}  // namespace judge::importing
