#pragma once

#include <string>
#include <string_view>

#include "support/strings.hpp"

namespace judge::importing {

/// How the site files a problem.
struct SiteLabels {
    std::string difficulty;  ///< "Easy", "Medium", "Hard" or empty.
    Strings tags;
};

/// From a statement as it was copied or saved, with all that stands around it.
SiteLabels read_site_labels(std::string_view saved);

/// "Easy", "Medium" or "Hard" for that word in any letter case or in Chinese, and otherwise "".
std::string difficulty_named(std::string_view word);

}  // namespace judge::importing
