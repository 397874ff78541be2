#pragma once

#include "generate/sample/sketch.hpp"
#include "generate/solve/steps.hpp"

namespace judge::generation {

/// The step at `level`, in an input whose main dimension is `scale`.
int64_t step_at(const Level& level, const Steps& steps, int64_t scale);

/// A figure of a sketch, and the place in its run for which a value is wanted.
struct Brush {
    const Figure* figure = nullptr;  ///< Without one, the value is left to chance.
    size_t at = 0;
    size_t count = 1;  ///< The length of the run.
    size_t row = 0;    ///< The place of the container in its own run.

    explicit operator bool() const { return figure != nullptr; }

    /// The value or length that the figure's stroke has here.
    int64_t step(const Steps& steps, int64_t scale, Prng& random) const;
    /// For a column of a row, or an argument of a call.
    Brush part(size_t index) const;
};

/// Gives the brush for each item of a container in turn.
class ItemBrushes {
public:
    ItemBrushes(const Brush& container, size_t length);

    Brush next();

private:
    Brush container_;
    std::vector<size_t> counts_;  ///< Of each run.
    size_t run_ = 0;
    size_t at_ = 0;
};

/// Edges from each node of a layer to each of the next, so that the routes are exponentially many.
/// With a width of 1, each node leads to as many of the following ones as the length allows.
rules::Proposal propose_layers(const rules::FillRequest& request, size_t width, bool reversed);

}  // namespace judge::generation
