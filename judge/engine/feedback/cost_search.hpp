#pragma once

#include "engine/feedback/tracer.hpp"
#include "inputs/inputs.hpp"

namespace judge::feedback {

/// Looks for the shapes of input on which a solution does the most work. It counts edges on small
/// models of them, and gives the costliest at full size. For one thread at a time.
class CostSearch {
public:
    CostSearch(Inputs& inputs, BuiltSolution& built);

    /// Up to `count` valid inputs of full size, the likeliest to be slow first. Some are not chosen
    /// by their cost, as work inside a library or a language's built-ins may go uncounted. They
    /// depend on the arguments of this call and the earlier ones.
    std::vector<Input> next(uint64_t seed, size_t count, const StopCheck& stop);

    const Tracer& tracer() const { return tracer_; }

private:
    /// An input at the scale of the models.
    struct Model {
        Input input;
        uint64_t seed = 0;
        uint64_t turn = 0;  ///< Of Generator::shaped, if it is not a mutant.
        double cost = 0;
    };

    void choose_scale(uint64_t seed, const StopCheck& stop);
    std::vector<Model> shaped_models(uint64_t seed, uint64_t first, size_t count, int64_t scale);
    /// Sets their costs, and puts the costliest first.
    void rank(std::vector<Model>& models, const StopCheck& stop);
    std::vector<Model> costly_shapes(uint64_t seed, size_t count, const StopCheck& stop);
    void climb(Prng& random, const StopCheck& stop);
    std::optional<Input> at_full_size(const Model& model, const StopCheck& stop);

    Inputs& inputs_;
    Tracer tracer_;
    Generator::Scale full_;
    std::optional<int64_t> scale_;  ///< The main dimension of the models.
    std::vector<Model> best_;       ///< Costliest first.
    double grown_cost_ = 0;         ///< Of the last mutant that was given at full size.
    uint64_t traced_turn_ = 0;
    uint64_t blind_turn_ = 0;
};

}  // namespace judge::feedback
