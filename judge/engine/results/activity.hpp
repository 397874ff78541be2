#pragma once

#include <cstddef>
#include <string_view>

#include "worker/profile.hpp"

namespace judge {

/// What the judge is busy with. Its texts last only as long as the call that tells of it.
struct Activity {
    /// Each has the `number` that it names, and a `total` where that is known.
    enum Kind {
        Building,             ///< A build.
        ComparingReferences,  ///< A reference.
        RunningCase,          ///< A case, or 0 for one that has only a `place`.
        Searching,            ///< The calls so far.
        Shrinking,            ///< The elements that are left.
        InLongCall,           ///< None, but it has a `hotspot`.
        Screening,
        MakingInputs,    ///< Their size.
        Growing,         ///< The size.
        SeekingSlowest,  ///< The inputs tried.
        Ranking,         ///< The round.
        Mapping,         ///< The row.
        ComparingMistakes,
        BuildingForDebugger,
    };

    Kind kind = Building;
    std::string_view problem;
    std::string_view solution;
    size_t number = 0;
    size_t total = 0;
    std::string_view place;
    /// In a collection, how many solutions are done and how many there are. Else 0.
    size_t judged = 0;
    size_t solutions = 0;
    Hotspot hotspot;
};

}  // namespace judge
