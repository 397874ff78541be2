#pragma once

#include "solution/solution.hpp"

namespace judge {

/// What `doctor` shows.
struct Health {
    struct Item {
        std::string name;
        bool is_ok = true;
        std::string detail;
    };
    std::vector<Item> toolchains;
    std::vector<Item> confinement;
    fs::path cache_folder;
    CacheUsage cache;
    std::optional<fs::path> workspace;
};
Health check_health(const Catalogue& catalogue);

/// A line to add to the error of a checked build that did not start, or nothing.
std::string sanitizer_advice();

}  // namespace judge
