#include "engine/feedback/cost_search.hpp"

#include <algorithm>
#include <cmath>

#include "support/hash.hpp"

namespace judge::feedback {
namespace {

constexpr size_t model_elements = 160;
/// A model is tried again at this many times its scale, to see how its cost grows.
constexpr int64_t second_scale = 4;
constexpr size_t shapes_in_a_round = 64;
constexpr size_t kept_models = 4;
constexpr Duration work_of_a_model = 12ms;
constexpr Duration work_of_a_stage = 60ms;

/// An insertion sort, which keeps the order of equals.
template <class Model>
void put_costliest_first(std::vector<Model>& models) {
    for (auto next = models.begin(); next != models.end(); ++next) {
        std::rotate(std::ranges::upper_bound(models.begin(), next, next->cost, std::greater(),
                                             &Model::cost),
                    next, next + 1);
    }
}

}  // namespace

CostSearch::CostSearch(Inputs& inputs, BuiltSolution& built)
    : inputs_(inputs), tracer_(built), full_(inputs.generator().scale()) {}

std::vector<CostSearch::Model> CostSearch::shaped_models(uint64_t seed, uint64_t first,
                                                         size_t count, int64_t scale) {
    std::vector<Model> models;
    for (uint64_t turn = first; turn < first + count; ++turn) {
        const uint64_t own_seed = derive_seed(seed, turn);
        if (std::optional<Input> input = inputs_.shaped(own_seed, turn, scale))
            models.push_back({std::move(*input), own_seed, turn});
    }
    return models;
}

void CostSearch::rank(std::vector<Model>& models, const StopCheck& stop) {
    const auto traces = tracer_.trace(mapped(models, &Model::input), work_of_a_model, stop);
    for (size_t at = 0; at < models.size(); ++at)
        models[at].cost = static_cast<double>(traces[at].cost);
    put_costliest_first(models);
}

/// The greatest at which a model has few elements, and most take little work.
void CostSearch::choose_scale(uint64_t seed, const StopCheck& stop) {
    const double little = static_cast<double>(tracer_.edges_in(work_of_a_model)) / 16;
    const auto is_small = [](const Model& model) {
        return element_count(model.input) <= 3 * model_elements;
    };
    int64_t scale = std::clamp<int64_t>(model_elements, full_.least, full_.greatest);
    for (; scale > full_.least; scale = std::max(full_.least, scale * 2 / 3)) {
        std::vector<Model> models = shaped_models(seed, 0, 5, scale);
        if (!std::ranges::all_of(models, is_small)) continue;
        tracer_.open(work_of_a_stage);
        rank(models, stop);
        if (models.empty() || models[models.size() / 2].cost <= little) break;
    }
    scale_ = scale;
}

/// The next shapes with the greatest cost, as it may be foreseen at full size from two scales.
std::vector<CostSearch::Model> CostSearch::costly_shapes(uint64_t seed, size_t count,
                                                         const StopCheck& stop) {
    std::vector<Model> models = shaped_models(seed, traced_turn_, shapes_in_a_round, *scale_);
    traced_turn_ += shapes_in_a_round;
    tracer_.open(work_of_a_stage);
    rank(models, stop);
    best_.insert(best_.end(), models.begin(),
                 models.begin() + std::min(models.size(), kept_models));
    models.resize(std::min(models.size(), std::max<size_t>(count, 16)));
    const int64_t larger = std::min(full_.greatest, std::max<int64_t>(*scale_, 1) * second_scale);
    if (larger > *scale_ && *scale_ > 0) {
        const double steps = std::log(static_cast<double>(full_.greatest) / *scale_) /
                             std::log(static_cast<double>(larger) / *scale_);
        tracer_.open(work_of_a_stage);
        for (Model& model : models) {
            std::vector<Model> again;
            if (auto input = inputs_.shaped(model.seed, model.turn, larger))
                again.push_back({std::move(*input)});
            rank(again, stop);
            if (again.empty() || again[0].cost <= model.cost) continue;
            const bool is_cut_off = again[0].cost > tracer_.edges_in(work_of_a_model);
            model.cost *= is_cut_off ? 1e200 : std::pow(again[0].cost / (model.cost + 1), steps);
        }
        put_costliest_first(models);
    }
    models.resize(std::min(models.size(), count));
    return models;
}

/// Hill climbing from the best models, among inputs of their size.
void CostSearch::climb(Prng& random, const StopCheck& stop) {
    size_t most_elements = 0;
    for (const Model& model : best_)
        most_elements = std::max(most_elements, element_count(model.input));
    tracer_.open(work_of_a_stage);
    for (int generation = 0; generation < 16 && !best_.empty() && tracer_.has_work_left();
         ++generation) {
        std::vector<Input> children;
        for (int tries = 0; tries < 24; ++tries) {
            auto child = inputs_.generator().mutated(random.pick(best_).input,
                                                     {&random.pick(best_).input}, random);
            if (child && element_count(*child) <= most_elements) children.push_back(*child);
        }
        std::vector<Model> models;
        for (Input& child : inputs_.make_valid(std::move(children)))
            models.push_back({std::move(child)});
        rank(models, stop);
        std::ranges::move(models, std::back_inserter(best_));
        put_costliest_first(best_);
        best_.resize(std::min(best_.size(), kept_models));
    }
}

/// Grown in the way that keeps it costliest.
std::optional<Input> CostSearch::at_full_size(const Model& model, const StopCheck& stop) {
    const Generator& generator = inputs_.generator();
    std::vector<Model> trials;
    for (size_t way = 0; way < generator.growth_ways() && *scale_ < full_.greatest; ++way) {
        if (auto input = generator.grown(model.input, second_scale, way))
            trials.push_back({std::move(*input), 0, way});
    }
    tracer_.open(work_of_a_stage);
    rank(trials, stop);
    const double factor = static_cast<double>(full_.greatest) / std::max<int64_t>(*scale_, 1);
    for (const Model& trial : trials) {
        std::optional<Input> input = generator.grown(model.input, factor, trial.turn);
        if (input && inputs_.allows(*input)) return input;
    }
    return model.input;
}

std::vector<Input> CostSearch::next(uint64_t seed, size_t count, const StopCheck& stop) {
    std::vector<Input> found;
    const auto add = [&](std::optional<Input> input) {
        if (input && found.size() < count) found.push_back(std::move(*input));
    };
    Prng random(seed);
    if (tracer_.is_usable()) {
        if (!scale_) choose_scale(random.next(), stop);
        for (const Model& model : costly_shapes(random.next(), (count + 2) / 3, stop))
            add(inputs_.shaped(model.seed, model.turn, full_.greatest));
        for (const Model& model : best_) grown_cost_ = std::max(grown_cost_, model.cost);
        climb(random, stop);
        if (!best_.empty() && best_[0].cost > 1.1 * grown_cost_) {
            grown_cost_ = best_[0].cost;
            add(at_full_size(best_[0], stop));
        }
        tracer_.close();
    }
    for (size_t tries = 0; tries < count && found.size() < count && stop() != Stop::Now; ++tries)
        add(inputs_.shaped(random.next(), blind_turn_++, full_.greatest));
    const size_t missing = count - found.size();
    for (Input& input : inputs_.sample(random.next(), Generator::full_size, missing))
        add(std::move(input));
    return found;
}

}  // namespace judge::feedback
