#pragma once

#include <optional>
#include <string>
#include <vector>

#include "import/fingerprints.hpp"
#include "import/labels.hpp"
#include "support/files.hpp"
#include "support/strings.hpp"

namespace judge {

/// What a user copied from the site. The texts are decoded; the names are for messages.
struct ImportRequest {
    std::string slug;
    std::string statement;  ///< Copied text, HTML or Markdown.
    std::string statement_name;
    std::string starter;    ///< C++, Java or Python, empty or solved. None for a whole program.
    fs::path starter_path;  ///< Where its extension tells no language, the content does.
    Strings aliases;
    fs::path workspace;
    bool may_replace = false;  ///< Whether it may take the slug or an alias of a built-in problem.
    std::optional<importing::SiteLabels> labels;  ///< If they are known apart from the statement.
};

struct ImportResult {
    std::string problem;
    size_t cases = 0;
    Strings not_understood;       ///< Constraints and promises that the judge cannot enforce.
    Strings notes;                ///< Each reading or choice that the user may want to check.
    std::vector<fs::path> files;  ///< What was written.
    bool is_corrected = false;
    importing::Fingerprints fingerprints;
};

/// Adds a problem and its first variant to the workspace. Never overwrites. Throws an Error that
/// names the cause, and then leaves nothing behind.
ImportResult import_problem(const ImportRequest& request);

}  // namespace judge
