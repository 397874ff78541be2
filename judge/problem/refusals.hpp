#pragma once

#include <optional>
#include <string>
#include <vector>

#include "support/files.hpp"

// Why `import --all` refused problems, kept in the workspace for whoever asks for one later.
namespace judge {

struct RefusedProblem {
    std::string slug;
    std::string number;  ///< May be empty.
    std::string reason;
};

/// Adds to those of earlier imports.
void record_refusals(const fs::path& workspace, const std::vector<RefusedProblem>& refused);

/// The refused problem with this slug or number.
std::optional<RefusedProblem> find_refusal(const fs::path& workspace, const std::string& name);

}  // namespace judge
