#pragma once

#include "import/draft.hpp"

// Problem packages in the format of Kattis and the ICPC.
namespace judge::importing {

/// `folder` if it is a package, or else the packages below it, in order.
std::vector<fs::path> packages_in(const fs::path& folder);

/// Its data as cases, its output validator as the checker, and its submissions as variants that
/// declare their verdicts. Its input validators are run on the data. Throws an Error that names the
/// cause.
Draft draft_package(const fs::path& package, const std::string& slug);

}  // namespace judge::importing
