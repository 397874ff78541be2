#pragma once

#include "engine/fuzz.hpp"
#include "engine/inputs.hpp"

namespace judge::fuzz {

/// Cuts the inputs of a fuzz run into lots. A lot depends on the seed, `--runs` and its own index
/// alone, never on the clock or on the number of threads. Threads may share a plan.
class Plan {
public:
    /// Throws an Error if the options ask for all inputs and there are too many.
    Plan(const Problem& problem, Inputs& inputs, const FuzzOptions& options);

    bool has_lot(size_t index);
    std::vector<Input> lot(size_t index);

    /// Every valid input, smallest first, if there are few.
    const std::optional<std::vector<Input>>& domain() const { return domain_; }
    /// Whether finishing every lot judges every valid input.
    bool covers_domain() const;

private:
    /// Random inputs of a size, or else a run of `order_`.
    struct Cut {
        size_t count = 0;
        std::optional<int> size;
        size_t first = 0;
    };

    std::optional<Cut> next_cut();
    Cut random_cut(size_t turn) const;

    Inputs& inputs_;
    FuzzOptions options_;
    std::optional<std::vector<Input>> domain_;
    std::vector<uint32_t> order_;  ///< Indices into the domain.

    std::mutex mutex_;
    std::vector<Cut> cuts_;
    size_t planned_ = 0;
    size_t random_cuts_ = 0;
    size_t ordered_ = 0;
};

}  // namespace judge::fuzz
