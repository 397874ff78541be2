// Fitting is done on logarithms, since timing noise is a factor and not a sum.

#include "engine/growth/growth.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <limits>

#include "support/ranges.hpp"

namespace judge {
namespace {

constexpr size_t fewest_sizes = 5;
/// No timing is trusted to be nearer than this, as a logarithm, to its model.
constexpr double least_noise = 0.15;
/// Caches bend a curve by about as much as a logarithm does, so that factor needs more proof.
constexpr double bend_noise = 0.25;
/// A class is ruled out once its misfit exceeds the best one's by this many variances.
constexpr double decisive_variances = 9;
/// A model that rises by less than this over all sizes is the constant one in disguise.
constexpr double least_rise = 1.5;
constexpr double deepest_dip = 8;
/// Timings that stray this far, as a logarithm, from the best model follow none.
constexpr double most_noise = 1;
constexpr double no_fit = std::numeric_limits<double>::infinity();

struct LogPoint {
    double size;
    double log_time;
};

/// The logarithm of f(n).
using Model = std::function<double(double)>;

Model power_model(double exponent) {
    return [=](double n) { return exponent * std::log(n); };
}

Model base_model(double base) {
    return [=](double n) { return n * std::log(base); };
}

std::vector<Model> models_of(Growth growth) {
    std::vector<Model> models;
    switch (growth) {
        case Growth::Constant:
            return {};
        case Growth::Logarithmic:
            return {[](double n) { return std::log(std::log(n + 1)); }};
        case Growth::Linear:
            return {power_model(1)};
        case Growth::Linearithmic:
            return {[](double n) { return std::log(n * std::log(n + 1)); }};
        case Growth::Quadratic:
            return {power_model(2)};
        case Growth::Cubic:
            return {power_model(3)};
        case Growth::Exponential:
            for (int step = 0; step <= 28; ++step) models.push_back(base_model(1.3 + step / 40.0));
            return models;
        case Growth::LinearExponential:
            return {[](double n) { return std::log(n) + n * std::log(2); }};
        case Growth::Worse:
            for (int step = 0; step <= 60; ++step)
                models.push_back(base_model(2.4 * std::pow(1.025, step)));
            models.emplace_back([](double n) { return (n + 0.5) * std::log(n) - n; });  // n!
    }
    return models;
}

/// The sum of squares left once the best factor is taken out.
double misfit_to(const std::vector<LogPoint>& points, const std::vector<double>& log_model) {
    double mean = 0;
    for (size_t i = 0; i < points.size(); ++i) mean += points[i].log_time - log_model[i];
    mean /= static_cast<double>(points.size());
    double squares = 0;
    for (size_t i = 0; i < points.size(); ++i) {
        squares += std::pow(points[i].log_time - log_model[i] - mean, 2);
    }
    return squares;
}

/// The least misfit over all overheads.
double model_misfit(const std::vector<LogPoint>& points, const Model& model) {
    constexpr int steps = 120;
    constexpr double widest = 40;  // No clock sees a term that is e^40 times less than another.
    const auto terms = mapped(points, [&](const LogPoint& point) { return model(point.size); });
    if (terms.back() - terms.front() > 2 * widest) return no_fit;
    const double lowest = terms.front() - 4;
    const double highest = terms.back() + 1;

    double least = no_fit;
    std::vector<double> sums(terms.size());
    for (int step = 0; step <= steps; ++step) {
        const double overhead = lowest + (highest - lowest) * step / steps;
        for (size_t i = 0; i < terms.size(); ++i) {
            sums[i] =
                std::max(terms[i], overhead) + std::log1p(std::exp(-std::abs(terms[i] - overhead)));
        }
        if (sums.back() - sums.front() >= std::log(least_rise))
            least = std::min(least, misfit_to(points, sums));
    }
    return least;
}

double class_misfit(const std::vector<LogPoint>& points, Growth growth) {
    if (growth == Growth::Constant) return misfit_to(points, std::vector<double>(points.size()));
    double least = no_fit;
    for (const Model& model : models_of(growth))
        least = std::min(least, model_misfit(points, model));
    return least;
}

/// The least-squares slope of the last points' log time over `axis` of their size.
double final_slope(const std::vector<LogPoint>& points, const Model& axis) {
    const auto last = std::span(points).last(std::max<size_t>(points.size() / 2, 3));
    double mean = 0;
    for (const LogPoint& point : last) mean += axis(point.size) / static_cast<double>(last.size());
    double products = 0;
    double squares = 0;
    for (const LogPoint& point : last) {
        products += (axis(point.size) - mean) * point.log_time;
        squares += std::pow(axis(point.size) - mean, 2);
    }
    return products / squares;
}

/// Small sizes show lower-order terms more than growth, so they go if enough others remain.
std::vector<LogPoint> telling_points(std::span<const CostPoint> points) {
    constexpr size_t enough = 10;
    std::vector<LogPoint> kept;
    for (size_t i = 0; i < points.size(); ++i) {
        const auto size = static_cast<double>(points[i].size);
        const bool is_small = size * size < static_cast<double>(points.back().size);
        if (size < 1 || (is_small && points.size() - i > enough)) continue;
        const double log_time = std::log(std::max(points[i].cost, 1.));
        // A worst case does not get easier with size, so a deep dip is one that was missed.
        if (kept.empty() || log_time > kept.back().log_time - std::log(deepest_dip))
            kept.push_back({size, log_time});
    }
    return kept;
}

/// The powers of n that lie between two classes.
struct Gap {
    Growth below;
    Growth above;
    std::vector<double> exponents;
};

}  // namespace

std::string_view name_of(Growth growth) {
    constexpr std::array names{"constant", "log n", "n",     "n log n", "n^2",
                               "n^3",      "2^n",   "n*2^n", "worse"};
    return names.at(static_cast<size_t>(growth));
}

std::vector<int64_t> step_sizes(int64_t least, int64_t greatest) {
    if (greatest < 1) return {least};
    std::vector<int64_t> sizes;
    for (int64_t size = std::max<int64_t>(least, 1); size < greatest;) {
        sizes.push_back(size);
        const double factor = greatest <= 24   ? 1
                              : size < 48      ? 1.25
                              : size < 200'000 ? (greatest <= 1000 ? 1.25 : 1.7)
                                               : 6;
        const double next = static_cast<double>(size) * factor;
        if (next * 1.1 >= static_cast<double>(greatest) && factor > 1) break;
        size = std::max(size + 1, static_cast<int64_t>(next));
    }
    sizes.push_back(greatest);
    return sizes;
}

GrowthFit fit_growth(std::span<const GrowthPoint> points) {
    return fit_costs(mapped(points, [](const GrowthPoint& point) {
        return CostPoint{point.size, static_cast<double>(point.time.count())};
    }));
}

GrowthFit fit_costs(std::span<const CostPoint> all_points) {
    const std::vector<LogPoint> points = telling_points(all_points);
    if (points.size() < fewest_sizes || points.back().size < 1.5 * points.front().size) return {};

    std::vector<std::pair<double, Growth>> misfits;
    for (int index = 0; index <= static_cast<int>(Growth::Worse); ++index) {
        const auto growth = static_cast<Growth>(index);
        misfits.emplace_back(class_misfit(points, growth), growth);
    }
    std::ranges::sort(misfits);
    const auto tolerated = [&](double best, double noise = least_noise) {
        const double variance = best / static_cast<double>(points.size() - 2);
        return best + decisive_variances * std::max(variance, noise * noise);
    };
    const double best = misfits[0].first;
    if (best > most_noise * most_noise * static_cast<double>(points.size())) return {};

    GrowthFit fit;
    for (const auto& [misfit, growth] : misfits) {
        const bool is_bend = growth == Growth::Linear && misfits[0].second == Growth::Linearithmic;
        if (misfit <= tolerated(best, is_bend ? bend_noise : least_noise))
            fit.classes.push_back(growth);
    }
    // Any class fits flat timings, given an overhead that hides it. That is no sign of growth.
    const bool is_wide = points.back().size > 1000 * points.front().size;
    if (std::ranges::min(fit.classes) <= (is_wide ? Growth::Logarithmic : Growth::Constant)) {
        std::erase_if(fit.classes, [](Growth growth) { return growth > Growth::Logarithmic; });
    }
    for (const Gap& gap : {Gap{Growth::Logarithmic, Growth::Linear, {0.4, 0.5, 0.6}},
                           Gap{Growth::Linearithmic, Growth::Quadratic, {1.5, 1.6}},
                           Gap{Growth::Quadratic, Growth::Cubic, {2.5}},
                           Gap{Growth::Cubic, Growth::Exponential, {4, 5, 6}}}) {
        for (const double exponent : gap.exponents) {
            if (best > tolerated(model_misfit(points, power_model(exponent))))
                fit = {{gap.below, gap.above}, true};
        }
    }
    if (fit.classes[0] >= Growth::Exponential) {
        fit.base = std::exp(final_slope(points, [](double n) { return n; }));
    } else {
        fit.exponent = final_slope(points, power_model(1));
    }
    return fit;
}

}  // namespace judge
