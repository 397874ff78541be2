#pragma once

#include "solution/solution.hpp"

namespace judge {

/// Makes `folder` a workspace, leaving all that it holds alone. Returns whether it was none before.
bool init_workspace(const fs::path& folder);

struct NewVariant {
    std::string name;                 ///< An extension on it chooses the language.
    std::string language;             ///< As `--lang` spells it; or empty.
    std::string from;                 ///< A variant to copy; or empty.
    std::optional<std::string> text;  ///< What it holds, in place of a starter or a copy.
};

/// Writes a new variant into the workspace, and returns its file. Never overwrites.
fs::path start_variant(const Catalogue& catalogue, const Problem& problem,
                       const NewVariant& wanted);

/// Writes the files that each language's editor needs in a workspace.
/// No command depends on these files, so what went wrong is returned, and not thrown.
std::optional<std::string> equip_editors(const fs::path& workspace);

}  // namespace judge
