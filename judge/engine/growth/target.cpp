// Holds a solution's counted steps against the problem's target, in three stages. Most solutions
// leave after the first, which takes a few milliseconds.
//
// 1. Count many shapes of input at two small sizes, and see whether the worst grows too fast.
// 2. Count that shape at ever larger sizes, and fit the curve.
// 3. Count a reference on the same inputs. It must meet the target there, for otherwise the sizes
//    in its claim are not the one that has grown.

#include "engine/growth/target.hpp"

#include <algorithm>
#include <cmath>

#include "engine/growth/input_size.hpp"
#include "engine/growth/step_counter.hpp"
#include "support/hash.hpp"

namespace judge {
namespace {

constexpr uint64_t screened_shapes = 32;
constexpr size_t most_screened_elements = 200;
constexpr Duration work_of_a_screened_call = 3ms;
constexpr Duration work_of_a_screen = 60ms;
constexpr size_t most_curve_elements = 20'000;
constexpr uint64_t most_draws = 6;
constexpr Duration work_of_a_curve = 120ms;
/// What logarithms may add to the slope of a cost, which is its degree on logarithmic axes.
constexpr double logarithms_slope = 0.35;
/// The same at the small sizes of the screen, for a reference that takes log² n.
constexpr double screened_logarithms_slope = 0.5;
/// So few steps are mostly overhead.
constexpr double fewest_steps = 100;

std::optional<PolynomialCost> target_of(const std::vector<Reference>& references) {
    std::optional<PolynomialCost> target;
    for (const Reference& reference : references) {
        const std::string& claim = reference.built->solution().header.time;
        if (claim.empty()) continue;
        const std::optional<PolynomialCost> cost = polynomial_cost(claim);
        if (!cost) return std::nullopt;
        // Of two with one degree, the shorter is the plainer: n, and not n log n.
        const auto rank = [](const PolynomialCost& one) {
            return std::pair(one.degree, -std::ssize(one.text));
        };
        if (!target || rank(*cost) > rank(*target)) target = cost;
    }
    return target;
}

double slope_between(const CostPoint& small, const CostPoint& large) {
    return std::log(large.cost / small.cost) /
           std::log(static_cast<double>(large.size) / static_cast<double>(small.size));
}

/// Over the last doubling of size or so. A cost such as n * min(n, 26) has levelled off there.
double last_slope(const std::vector<CostPoint>& curve) {
    size_t from = curve.size() - 2;
    while (from > 0 && 2 * curve[from].size > curve.back().size) --from;
    return slope_between(curve[from], curve.back());
}

/// By how much a slope must pass a target's degree, on a curve that ends at this size.
double clear_excess(double degree, int64_t size) {
    if (size < 32) return 2;  // Lower terms still bend a curve here.
    return degree == 0 ? 0.45 : 0.7;
}

/// Whether the lowest class that fits lies above the degree.
bool is_above(const GrowthFit& fit, double degree) {
    constexpr std::array degrees{0, 0, 1, 1, 2, 3};
    if (fit.classes.empty()) return false;
    const auto lowest = static_cast<size_t>(std::ranges::min(fit.classes));
    return lowest >= degrees.size() || degrees.at(lowest) + (fit.is_between ? 0.5 : 0) > degree;
}

/// Inputs of one size, each in another shape.
struct ShapesOfSize {
    int64_t size = 0;
    std::vector<Input> inputs;
    std::vector<uint64_t> shapes;
};

/// The costliest of those inputs.
struct WorstShape {
    StepCounter::Count count;
    uint64_t shape = 0;
};

class TargetCheck {
public:
    TargetCheck(Core& core, PolynomialCost target) : core_(core), target_(std::move(target)) {}

    std::optional<note::GrowsTooFast> run(BuiltSolution& solution) {
        const int64_t size = screened_size();
        const int64_t smaller = std::max({size / 4, scale_.least, int64_t{1}});
        if (size < 2 * smaller) return std::nullopt;
        small_ = shapes_of(smaller);
        large_ = shapes_of(size);
        const std::optional<uint64_t> shape = steep_shape(solution, most_slope());
        if (!shape) return std::nullopt;

        const std::vector<CostPoint> curve = curve_of(solution, *shape);
        const GrowthFit fit = fit_costs(curve);
        if (!is_above(fit, target_.degree) || curve.back().cost < fewest_steps ||
            last_slope(curve) < target_.degree + clear_excess(target_.degree, curve.back().size) ||
            !is_met_by_reference(curve))
            return std::nullopt;
        return note::GrowsTooFast{fit, target_.text, scale_.name, is_per_call_};
    }

private:
    double most_slope() const { return target_.degree + logarithms_slope; }

    std::optional<Input> input_of(uint64_t shape, int64_t size, uint64_t draw = 0) {
        std::optional<Input> input =
            core_.inputs().shaped(derive_seed(1 + draw, shape), shape, size);
        // A problem's own `generate` is free to ignore the size.
        if (input && !has_size(*input, core_.calling(), scale_, size)) input.reset();
        return input;
    }

    /// As large as keeps the inputs small, and a solution that meets the target quick.
    int64_t screened_size() {
        const double degree = target_.degree + (is_per_call_ ? 1 : 0);
        const int64_t most = std::min<int64_t>(greatest_, degree == 0   ? 4096
                                                          : degree <= 1 ? 128
                                                          : degree <= 2 ? 32
                                                                        : 16);
        int64_t size = 16;
        for (; size < most; size *= 2) {
            const std::optional<Input> input = input_of(0, size);
            if (input && element_count(*input) > most_screened_elements) break;
        }
        return std::min(size, most);
    }

    ShapesOfSize shapes_of(int64_t size) {
        ShapesOfSize made{size};
        for (uint64_t shape = 0; shape < screened_shapes; ++shape) {
            std::optional<Input> input = input_of(shape, size);
            if (!input || contains(made.inputs, *input)) continue;
            made.inputs.push_back(std::move(*input));
            made.shapes.push_back(shape);
        }
        return made;
    }

    CostPoint point_of(int64_t size, uint64_t count) const {
        const auto steps = static_cast<double>(std::max<uint64_t>(count, 1));
        return {size, is_per_call_ ? steps / static_cast<double>(size) : steps};
    }

    static WorstShape worst_of(StepCounter& counter, const ShapesOfSize& all) {
        WorstShape worst;
        for (size_t at = 0; at < all.inputs.size(); ++at) {
            const StepCounter::Count count = counter.count(all.inputs[at], work_of_a_screened_call);
            if (count.steps > worst.count.steps) worst = {count, all.shapes[at]};
        }
        return worst;
    }

    /// The costliest shape, if it is over the budget or the slope up to it is more than `most`.
    std::optional<uint64_t> steep_shape(BuiltSolution& built, double most) const {
        StepCounter counter(built, work_of_a_screen);
        const WorstShape large = worst_of(counter, large_);
        if (large.count.is_over_budget) return large.shape;
        const CostPoint small = point_of(small_.size, worst_of(counter, small_).count.steps);
        if (slope_between(small, point_of(large_.size, large.count.steps)) <= most)
            return std::nullopt;
        return large.shape;
    }

    /// It ends when the work is used up, or once the solution has proved to meet the target.
    std::vector<CostPoint> curve_of(BuiltSolution& built, uint64_t shape) {
        std::vector<CostPoint> curve;
        StepCounter counter(built, work_of_a_curve);
        uint64_t last_steps = 1;
        for (const int64_t size : step_sizes(scale_.least, greatest_)) {
            // Where chance lets the solution stop early, another input is drawn.
            uint64_t steps = 0;
            Input costliest;
            for (uint64_t draw = 0; draw < most_draws && steps < last_steps; ++draw) {
                std::optional<Input> input = input_of(shape, size, draw);
                if (!input) continue;
                if (element_count(*input) > most_curve_elements) return curve;
                const StepCounter::Count count = counter.count(*input, work_of_a_curve / 2);
                if (count.steps == 0 || count.is_over_budget) return curve;
                if (count.steps <= steps) continue;
                steps = count.steps;
                costliest = std::move(*input);
            }
            if (steps == 0) {
                if (size > large_.size) break;
                continue;
            }
            last_steps = steps;
            curve.push_back(point_of(size, steps));
            curve_inputs_.push_back(std::move(costliest));
            if (size > 2 * large_.size && curve.size() > 1 && last_slope(curve) <= most_slope())
                break;
        }
        return curve;
    }

    /// `curve` gives the sizes.
    bool is_met_by_reference(std::vector<CostPoint> curve) const {
        const std::vector<Reference>& references = core_.references().members();
        if (references.empty()) return false;
        BuiltSolution& reference = *references[0].built;
        if (steep_shape(reference, target_.degree + screened_logarithms_slope)) return false;
        StepCounter counter(reference, work_of_a_curve);
        for (size_t at = 0; at < curve.size(); ++at) {
            const StepCounter::Count count = counter.count(curve_inputs_[at], work_of_a_curve);
            if (count.steps == 0 || count.is_over_budget) return false;
            curve[at] = point_of(curve[at].size, count.steps);
        }
        return last_slope(curve) <= most_slope() || !is_above(fit_costs(curve), target_.degree);
    }

    Core& core_;
    PolynomialCost target_;
    Generator::Scale scale_ = core_.inputs().generator().scale();
    /// At the greatest size itself, the generator makes the other sizes leap to theirs.
    int64_t greatest_ = scale_.greatest - 1;
    /// For a series of calls, references claim the cost of one.
    bool is_per_call_ = core_.calling().arguments().empty();
    ShapesOfSize small_;
    ShapesOfSize large_;
    std::vector<Input> curve_inputs_;
};

}  // namespace

std::optional<note::GrowsTooFast> growth_beyond_target(Core& core, BuiltSolution& built) {
    std::optional<PolynomialCost> target = target_of(core.panel().members());
    if (!target) return std::nullopt;
    return TargetCheck(core, std::move(*target)).run(built);
}

}  // namespace judge
