#pragma once

#include <string>

#include "support/strings.hpp"

// Changes one key in the text of a problem.toml that opens. Comments and layout stay as they are.
namespace judge {

std::string toml_text(const std::string& text);
std::string toml_list(const Strings& items);

bool has_key(const std::string& text, const std::string& key);

/// `value` is TOML. A new key goes at the end.
std::string with_value(std::string text, const std::string& key, const std::string& value);

/// Also removes the key's line, unless that has a comment.
std::string without_key(std::string text, const std::string& key);

/// Takes texts out of a list, and adds others at its end.
std::string with_items(std::string text, const std::string& key, const Strings& removed,
                       const Strings& added);

}  // namespace judge
