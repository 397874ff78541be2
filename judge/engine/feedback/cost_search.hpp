#pragma once

#include "engine/feedback/model_search.hpp"

namespace judge::feedback {

/// Chooses inputs of full size for one solution: the shapes on which it does the most work, lists
/// that are filled with one special value, and further shapes in turn. For one thread at a time.
class CostSearch {
public:
    /// A model is given at full size only if it is foreseen to take at least `least_work` there.
    CostSearch(Inputs& inputs, BuiltSolution& built, Duration least_work = {});

    /// Up to `count` valid inputs, the likeliest to be slow first. They depend on the arguments of
    /// this call and the earlier ones, and where the clock shows a slow model, on that.
    std::vector<Input> next(uint64_t seed, size_t count, const StopCheck& stop);

    const Tracer& tracer() const { return tracer_; }

private:
    void add_costly(ModelSearch& search, double least_ms, size_t most, std::vector<Input>& found,
                    Prng& random, const StopCheck& stop);
    /// Nothing once every special value has had its turn.
    std::optional<Input> next_filled();

    Inputs& inputs_;
    BuiltSolution& built_;
    Tracer tracer_;
    Duration least_work_;
    std::vector<int64_t> constants_;
    std::vector<int64_t>
        special_values_;  ///< Those that are still to fill an input, the next last.
    ModelSearch by_count_;
    ModelSearch by_clock_;
    uint64_t blind_turn_ = 0;
};

}  // namespace judge::feedback
