#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "support/time.hpp"

namespace judge {

/// How time grows with size, slowest growth first.
enum class Growth {
    Constant,
    Logarithmic,
    Linear,
    Linearithmic,
    Quadratic,
    Cubic,
    Exponential,  ///< Any base up to 2.
    LinearExponential,
    Worse
};

/// In ASCII: "n log n", "n^2", "n*2^n".
std::string_view name_of(Growth growth);

struct GrowthPoint {
    int64_t size = 0;
    Duration time{};
};

struct GrowthFit {
    /// The classes that the data cannot tell apart, the closest first. Empty if it fits none.
    std::vector<Growth> classes;
    /// Whether it lies between the two `classes`, and is neither: n^1.5.
    bool is_between = false;
    /// Over the largest sizes: k of n^k, or for exponential growth b of b^n.
    std::optional<double> exponent;
    std::optional<double> base;
};

/// Fits `overhead + factor * f(size)` for each class f. The points come in order of size.
GrowthFit fit_growth(std::span<const GrowthPoint> points);

/// The class of a cost as headers write it, "O(m * 2^m)", if it has one variable and is a class.
std::optional<Growth> claimed_growth(std::string_view cost);

enum class Agreement {
    Unknown,
    Fits,
    Near,   ///< A factor away that caches can cause or hide: n for n log n, 2^n for n*2^n.
    Below,  ///< It grew more slowly than claimed.
    Above
};

std::string_view name_of(Agreement agreement);

Agreement agreement_of(const GrowthFit& fit, std::string_view cost);

}  // namespace judge
