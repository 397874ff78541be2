#pragma once

#include <cstdint>
#include <vector>

#include "support/time.hpp"

namespace judge {

/// Where one call has been seen to run.
struct CallProfile {
    struct Frame {
        uint32_t site = 0;  ///< Stands for a place in the solution's code.
        int line = 0;       ///< 0 if only Program::lines_at can tell.
    };
    /// The innermost frames of the solution's own code, from the inside out.
    using Stack = std::vector<Frame>;

    std::vector<Stack> samples;
    size_t call = 0;  ///< Its index in the batch.
    Duration time{};  ///< How long the call has run.
    /// The runtime has proved that the call is back in an earlier state, so it never ends.
    bool repeats = false;
    int loop_line = 0;  ///< Of the loop that repeats, if the runtime knows it.
};

/// Where a call's time goes.
struct Hotspot {
    enum Kind : uint8_t { Line, Loop, Recursion };
    enum Pace : uint8_t {
        Slow,
        SeemsEndless,
        Endless,  ///< Proved.
    };

    int line = 0;  ///< 0 if unknown.
    Kind kind = Line;
    Pace pace = Slow;
    /// Not zero if this input was stopped after so long, and only a larger one ran to the limit.
    Duration stopped_after{};
};

}  // namespace judge
