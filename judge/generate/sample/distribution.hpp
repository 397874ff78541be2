#pragma once

#include <array>
#include <span>
#include <vector>

#include "generate/solve/steps.hpp"
#include "support/prng.hpp"

namespace judge::generation {

/// How the values of one list are spread over whatever range they have.
struct Distribution {
    enum Kind {
        Uniform,
        NearOrigin,
        NearTop,
        NearBottom,
        Extremes,
        Few,
        Magnitudes,
        Skewed,
        Mixed,
        Palette
    };

    Kind kind = Uniform;
    /// The greatest distance for the Near kinds; the number of values for Few.
    uint64_t width = 1;
    uint64_t salt = 0;                 ///< Seeds the values that Few and Skewed repeat.
    std::array<int64_t, 3> palette{};  ///< Palette draws from the first `width` of these.

    /// A Palette of one of `constants`, with zero, a neighbour or another of them.
    static Distribution around(Prng& random, std::span<const int64_t> constants);
    /// Favours distributions in which about `count` values repeat.
    static Distribution any(Prng& random, uint64_t count);

    int64_t draw(Prng& random, const Steps& steps) const;
    /// `count` different steps in no order, or all of them if there are fewer.
    std::vector<int64_t> draw_distinct(Prng& random, const Steps& steps, size_t count) const;
};

/// One number on its own: anywhere in the range, and often at an end or beside a power of two.
int64_t draw_single(Prng& random, const Steps& steps);

}  // namespace judge::generation
