#pragma once

#include "engine/feedback/gauge.hpp"
#include "inputs/inputs.hpp"

namespace judge::feedback {

/// A small input that stands for a large one of the same shape.
struct Model {
    /// What it was made from, and can be made from at another size.
    struct Shape {
        uint64_t seed = 0;
        uint64_t turn = 0;
    };
    /// A mutant has only itself, and is grown in this way.
    struct Growth {
        size_t way = 0;
    };

    std::variant<Shape, Sketch, Growth> source;
    Input input;
    int64_t scale = 0;  ///< Its main dimension.
    double work = 0;    ///< As its gauge has it, or as it may be foreseen at full size.
};

/// Measures models of many shapes and sketches, and changes the costliest to raise their cost. For
/// one thread at a time.
class ModelSearch {
public:
    struct Effort {
        size_t elements = 0;  ///< About the most of a model.
        size_t shapes = 0;
        size_t sketches = 0;
        size_t measured_twice = 0;  ///< The costliest models, whose growth is measured.
        /// Whether costs are exact. Only then is every small gain worth following.
        bool is_exact = false;
    };

    /// The `constants` must outlive it.
    ModelSearch(Inputs& inputs, std::unique_ptr<Gauge> gauge, const Effort& effort,
                std::span<const int64_t> constants);

    /// One more round. Gives its models with the work foreseen at full size, the greatest first.
    std::vector<Model> next(Prng& random, const StopCheck& stop);

    /// The model with its main dimension near `scale`, if that is valid.
    std::optional<Input> resized(const Model& model, int64_t scale);

private:
    void add(std::vector<Model>& models, Model model);
    /// Sets their work, and puts the costliest first.
    void rank(std::vector<Model>& models, const StopCheck& stop);
    void choose_scale(uint64_t seed, const StopCheck& stop);
    std::vector<Model> fresh_models(Prng& random, const StopCheck& stop);
    std::vector<Model> children_of(const std::vector<Model>& parents, Prng& random);
    /// Hill climbing. Gives the best descendant, if that costs more than any of `best`.
    std::optional<Model> climb(std::vector<Model> best, Prng& random, const StopCheck& stop);
    /// Makes the models smaller, until the costliest is no longer cut off.
    void fit_to_gauge(std::vector<Model>& models, const StopCheck& stop);
    void foresee(Model& model, const StopCheck& stop);

    Inputs& inputs_;
    std::unique_ptr<Gauge> gauge_;
    Effort effort_;
    std::span<const int64_t> constants_;
    Generator::Scale full_;
    std::optional<int64_t> scale_;  ///< Of fresh models.
    uint64_t turn_ = 0;             ///< Of the next shape.
};

}  // namespace judge::feedback
