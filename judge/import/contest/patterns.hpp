#pragma once

#include <functional>
#include <optional>

#include "support/strings.hpp"

// Regular expressions over one sentence or formula. A pattern that starts with `(?i)` ignores
// letter case. A text of over 1,000 bytes matches nothing, as matching takes stack for each byte.
namespace judge::contest {

/// The whole match, and then its groups.
using Groups = std::optional<Strings>;

Groups match(const std::string& text, const std::string& pattern);
Groups search(const std::string& text, const std::string& pattern);
std::vector<Strings> search_all(const std::string& text, const std::string& pattern);

/// `$1` in the replacement stands for the first group.
std::string rewritten(const std::string& text, const std::string& pattern, const char* replacement);
std::string rewritten(const std::string& text, const std::string& pattern,
                      const std::function<std::string(const Strings&)>& replacement);

/// Takes the first match out of `text`.
Groups take_match(std::string& text, const std::string& pattern);

}  // namespace judge::contest
