#pragma once

#include "inputs/inputs.hpp"
#include "support/time.hpp"

namespace judge {

/// Cuts the inputs of a search into batches. A batch depends on the options and its own index, and
/// a guided one on its solution too, but never on the clock or on the number of threads. Threads
/// may share a plan.
class BatchPlan {
public:
    enum Kind {
        Random,      ///< Rounds of all sizes. A small domain is dealt out without repeats.
        Exhaustive,  ///< Every valid input, smallest first.
        Short,       ///< A few thousand inputs, small ones first; all there are, if that is all.
    };

    struct Options {
        Kind kind = Random;
        uint64_t seed = 0;
        std::optional<size_t> runs;
        bool goes_on = false;  ///< Whether random rounds follow a short plan.
    };

    /// What one batch holds.
    struct Cut {
        enum Source {
            Dealt,     ///< A run of the domain, from `first` in the order of dealing.
            Drawn,     ///< Random inputs of a `size`.
            Sketched,  ///< Inputs of a few long runs, from random sketches.
            Coverage,  ///< Each solution's own, from its CoverageSearch.
            Cost,      ///< The same, from its CostSearch.
        };

        Source source = Drawn;
        size_t count = 0;
        size_t first = 0;
        int size = 0;
        /// It stays empty unless the solution's last inputs still did something new.
        bool is_extra = false;

        bool is_guided() const { return source >= Coverage; }
    };

    /// An exhaustive plan for more inputs than this has no domain, and must not be used.
    static constexpr size_t most_exhaustive = 1'000'000;

    BatchPlan(Inputs& inputs, const Options& options);

    bool is_exhaustive() const { return options_.kind == Exhaustive; }
    bool is_short() const { return options_.kind == Short; }
    /// How many batches are finished however late it is, so that every search judges something.
    size_t required_batches() const { return required_; }

    bool has_batch(size_t index);
    Cut cut(size_t index);
    uint64_t seed(size_t index) const;
    /// Those of a batch that is not guided.
    std::vector<Input> inputs(size_t index);
    /// Whether some batches are guided. None is where every input can be judged, or in a run that
    /// is too short for feedback.
    bool has_guided_batches() const;

    /// Every valid input, smallest first, if there are few.
    const std::optional<std::vector<Input>>& domain() const { return domain_; }
    /// Whether finishing every batch judges every valid input.
    bool covers_domain() const;

private:
    void plan_short();
    std::optional<Cut> next_cut();
    Cut fitting_cut(int size, size_t most_inputs, size_t most_elements) const;
    Cut random_cut(size_t turn) const;
    Cut cost_cut(size_t most_inputs, size_t most_elements) const;

    Inputs& inputs_;
    Options options_;
    std::optional<std::vector<Input>> domain_;
    std::vector<uint32_t> order_;  ///< Indices into the domain.
    size_t required_ = 1;

    std::mutex mutex_;
    std::vector<Cut> cuts_;
    size_t planned_ = 0;
    size_t random_cuts_ = 0;
    size_t ordered_ = 0;
};

// A batch that costs more CPU time than its budget is cut short. Times are noisy, so it is cut only
// at a few fixed places: which inputs are judged then varies only for a time near the budget.

/// The first of those places after `place`.
inline size_t next_checkpoint(size_t place) {
    size_t checkpoint = 2;
    while (checkpoint <= place) checkpoint *= 4;
    return checkpoint;
}

/// Whether a batch ends after `done` inputs that took `cpu`. Far over budget, it ends anywhere.
inline bool is_over_budget(size_t done, Duration cpu, Duration budget) {
    const bool is_at_checkpoint = done > 0 && next_checkpoint(done - 1) == done;
    return is_at_checkpoint ? cpu > budget : cpu / 20 > budget;
}

}  // namespace judge
