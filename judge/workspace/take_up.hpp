#pragma once

#include <functional>

#include "engine/core/settings.hpp"
#include "problem/catalogue.hpp"

namespace judge {

/// What became of the problems that had a correction to take up, by slug.
struct TakeUp {
    struct Corrected {
        std::string problem;
        Strings notes;
        Strings removed;  ///< The references that failed one of its cases.
    };
    struct Unchanged {
        std::string problem;
        std::string reason;
    };

    std::vector<Corrected> corrected;
    std::vector<Unchanged> unchanged;
};

/// Brings those of the problems that are the workspace's up to date with their corrections, and
/// keeps their owner's edits. Safe to run twice, against other judges and against Ctrl-C.
TakeUp take_up_corrections(const Catalogue& catalogue, const Strings& slugs,
                           const Settings& settings,
                           const std::function<void(const std::string&)>& progress);

}  // namespace judge
