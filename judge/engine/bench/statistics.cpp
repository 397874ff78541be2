#include "engine/bench/statistics.hpp"

#include <cmath>

namespace judge::bench {
namespace {

/// The standard deviation as a share of the median, told from the median deviation so that one
/// disturbed round does not widen it.
double relative_spread(std::vector<double> values) {
    constexpr double normal_factor = 1.4826;
    const double middle = std::max(median(values), 1.0);
    for (double& value : values) value = std::abs(std::max(value, 1.0) / middle - 1);
    return normal_factor * median(values);
}

}  // namespace

std::vector<Measurement> compare_samples(const std::vector<std::vector<double>>& samples) {
    auto figures = mapped(samples, [](const auto& values) { return Measurement{median(values)}; });
    const auto best = std::ranges::min_element(figures, {}, &Measurement::median);
    for (size_t i = 0; i < samples.size(); ++i) {
        const std::vector<double>& best_values = samples[best - figures.begin()];
        Measurement& figure = figures[i];
        figure.ratio = std::max(figure.median, 1.0) / std::max(best->median, 1.0);
        if (samples[i].size() < 2 || best_values.size() < 2) continue;
        figure.spread =
            figure.ratio * std::hypot(relative_spread(samples[i]),
                                      &figure == &*best ? 0 : relative_spread(best_values));
    }
    return figures;
}

}  // namespace judge::bench
