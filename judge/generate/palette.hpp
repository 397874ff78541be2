#pragma once

#include <vector>

#include "generate/prng.hpp"
#include "generate/steps.hpp"

namespace judge::making {

/// How the values of one list are spread over whatever range they have.
struct Palette {
    enum Kind {
        Uniform,
        NearOrigin,
        NearTop,
        NearBottom,
        Extremes,
        Few,
        Magnitudes,
        Skewed,
        Mixed
    };

    Kind kind = Uniform;
    uint64_t width = 1;  ///< How near, or how few.
    uint64_t salt = 0;   ///< Which few.

    /// Favours palettes in which about `count` values repeat.
    static Palette any(Prng& random, uint64_t count);

    int64_t draw(Prng& random, const Steps& steps) const;
    /// `count` different steps in no order, or all of them if there are fewer.
    std::vector<int64_t> deal(Prng& random, const Steps& steps, size_t count) const;
};

/// One number on its own: anywhere in the range, and often at an end or beside a power of two.
int64_t draw_single(Prng& random, const Steps& steps);

}  // namespace judge::making
