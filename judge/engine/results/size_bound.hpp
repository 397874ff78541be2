#pragma once

#include <cstddef>
#include <cstdint>

namespace judge {

/// A bound on one measure of an input.
struct SizeBound {
    enum Measure : uint8_t {
        Elements,   ///< How many there are.
        Magnitude,  ///< The greatest absolute value of an integer in it.
    };

    size_t place = 0;  ///< Of the argument that it measures. A series of calls is measured whole.
    Measure measure = Elements;
    uint64_t most = 0;
};

}  // namespace judge
