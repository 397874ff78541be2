#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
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

/// As a GrowthPoint, in any unit, such as counted steps.
struct CostPoint {
    int64_t size = 0;
    double cost = 0;
};

/// The sizes to measure: close together while exponential growth can be seen, then further apart.
std::vector<int64_t> step_sizes(int64_t least, int64_t greatest);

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
GrowthFit fit_costs(std::span<const CostPoint> points);

/// A cost in lower case, with ^ for each power and * for each product sign.
std::string in_plain_notation(std::string_view cost);

/// The class of a cost as headers write it, "O(m * 2^m)", if it has one variable and is a class.
std::optional<Growth> claimed_growth(std::string_view cost);

struct PolynomialCost {
    std::string text;  ///< "O(m * n log n)"
    /// Its power of n if each of its sizes is n, whatever its logarithms: 2 for that one.
    double degree = 0;
};

/// The highest of the costs in a claim such as "O(1) to add, O(n) to count". Nothing if there is
/// none, or if one is no polynomial.
std::optional<PolynomialCost> polynomial_cost(std::string_view claim);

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
