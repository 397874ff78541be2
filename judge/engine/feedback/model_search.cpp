#include "engine/feedback/model_search.hpp"

#include <algorithm>
#include <cmath>

#include "support/hash.hpp"

namespace judge::feedback {
namespace {

/// A model is tried again at this many times its scale, to see how its cost grows.
constexpr int64_t second_scale = 4;
constexpr size_t kept_models = 4;
constexpr size_t children_in_a_generation = 24;
constexpr int most_generations = 16;
/// A climb ends after this many generations without a gain.
constexpr int most_idle_generations = 3;
constexpr Duration work_of_a_model = 12ms;
constexpr Duration work_of_a_stage = 40ms;
/// Timed models of less work than this are not worth a climb.
constexpr Duration suspicious_time = 3ms;
/// The foreseen work of a model that was cut off is this many times what was measured before.
constexpr double beyond_measure = 1e100;

bool is_cut_off(const Model& model) {
    return model.work > to_ms(work_of_a_model);
}

/// The work of making a value, in elements. A word among others is made quickly.
size_t weight_of(const Value& value) {
    if (!value.is_list()) return 1 + element_count(value) / 8;
    size_t weight = 0;
    for (const Value& item : value.as_list()) weight += weight_of(item);
    return weight;
}

size_t weight_of(const Input& input) {
    size_t weight = 0;
    for (const Value& value : input)
        weight += value.is_list() ? weight_of(value) : element_count(value);
    return weight;
}

/// An insertion sort, which keeps the order of equals.
void put_costliest_first(std::vector<Model>& models) {
    for (auto next = models.begin(); next != models.end(); ++next) {
        std::rotate(std::ranges::upper_bound(models.begin(), next, next->work, std::greater(),
                                             &Model::work),
                    next, next + 1);
    }
}

/// The first few, which are in order of work. Those of equal work are most likely the same.
std::vector<Model> first_different(std::vector<Model> models, size_t count) {
    std::vector<Model> kept;
    for (Model& model : models) {
        const bool is_new = kept.empty() || model.work != kept.back().work || is_cut_off(model);
        if (kept.size() < count && model.work > 0 && is_new) kept.push_back(std::move(model));
    }
    return kept;
}

}  // namespace

ModelSearch::ModelSearch(Inputs& inputs, std::unique_ptr<Gauge> gauge, const Effort& effort,
                         std::span<const int64_t> constants)
    : inputs_(inputs),
      gauge_(std::move(gauge)),
      effort_(effort),
      constants_(constants),
      full_(inputs.generator().scale()) {}

std::optional<Input> ModelSearch::resized(const Model& model, int64_t scale) {
    if (const auto* shape = std::get_if<Model::Shape>(&model.source))
        return inputs_.shaped(shape->seed, shape->turn, scale);
    if (const auto* sketch = std::get_if<Sketch>(&model.source))
        return inputs_.drawn(*sketch, scale);
    if (scale <= model.scale) return scale == model.scale ? model.input : std::optional<Input>();
    std::optional<Input> grown = inputs_.generator().grown(
        model.input, static_cast<double>(scale) / std::max<int64_t>(model.scale, 1),
        std::get<Model::Growth>(model.source).way);
    return grown && inputs_.allows(*grown) ? grown : std::nullopt;
}

void ModelSearch::add(std::vector<Model>& models, Model model) {
    std::optional<Input> input = resized(model, model.scale);
    if (!input) return;
    model.input = std::move(*input);
    models.push_back(std::move(model));
}

void ModelSearch::rank(std::vector<Model>& models, const StopCheck& stop) {
    const auto works = gauge_->measure(mapped(models, &Model::input), work_of_a_model, stop);
    for (size_t at = 0; at < models.size(); ++at) models[at].work = works[at];
    put_costliest_first(models);
}

/// The greatest at which a model has few elements, and most take little work.
void ModelSearch::choose_scale(uint64_t seed, const StopCheck& stop) {
    const double little = to_ms(work_of_a_model) / (effort_.is_exact ? 16 : 8);
    int64_t scale = std::clamp<int64_t>(effort_.elements, full_.least, full_.greatest);
    // A timed call cannot be cut off cheaply, so the few sizes of a hard problem begin low.
    if (!effort_.is_exact && full_.greatest < 64) scale = std::max(full_.least, scale / 2);
    for (; scale > full_.least; scale = std::max(full_.least, scale * 2 / 3)) {
        std::vector<Model> models;
        bool is_small = true;
        for (uint64_t turn = 0; turn < 5 && is_small; ++turn) {
            add(models, {Model::Shape{derive_seed(seed, turn), turn}, {}, scale});
            is_small = models.empty() || weight_of(models.back().input) <= 3 * effort_.elements;
        }
        if (!is_small) continue;
        gauge_->open(work_of_a_stage);
        rank(models, stop);
        const bool is_measured = gauge_->has_work_left() || effort_.is_exact;
        if (models.empty() || (is_measured && models[models.size() / 2].work <= little)) break;
    }
    scale_ = scale;
}

std::vector<Model> ModelSearch::fresh_models(Prng& random, const StopCheck& stop) {
    std::vector<Model> shapes;
    for (size_t made = 0; made < effort_.shapes; ++made)
        add(shapes, {Model::Shape{random.next(), turn_++}, {}, *scale_});
    std::vector<Model> models;
    for (size_t made = 0; made < effort_.sketches; ++made)
        add(models, {inputs_.generator().any_sketch(random, constants_), {}, *scale_});
    for (std::vector<Model>* some : {&shapes, &models}) {
        gauge_->open(work_of_a_stage);
        rank(*some, stop);
    }
    std::ranges::move(shapes, std::back_inserter(models));
    put_costliest_first(models);
    return models;
}

std::vector<Model> ModelSearch::children_of(const std::vector<Model>& parents, Prng& random) {
    const Generator& generator = inputs_.generator();
    size_t largest = 0;
    for (const Model& parent : parents) largest = std::max(largest, element_count(parent.input));
    std::vector<Model> children;
    std::vector<Input> mutants;
    for (size_t made = 0; made < children_in_a_generation; ++made) {
        const Model& parent = random.pick(parents);
        if (const auto* sketch = std::get_if<Sketch>(&parent.source)) {
            add(children, {generator.edited(*sketch, random, constants_), {}, parent.scale});
            continue;
        }
        auto mutant = generator.mutated(parent.input, {&random.pick(parents).input}, random);
        if (mutant && element_count(*mutant) <= largest) mutants.push_back(*mutant);
    }
    for (Input& mutant : inputs_.make_valid(std::move(mutants)))
        children.push_back({Model::Growth{}, std::move(mutant), parents[0].scale});
    return children;
}

void ModelSearch::fit_to_gauge(std::vector<Model>& models, const StopCheck& stop) {
    if (std::holds_alternative<Model::Growth>(models[0].source)) return;
    while (is_cut_off(models[0]) && models[0].scale > std::max<int64_t>(full_.least, 4)) {
        std::vector<Model> smaller;
        for (const Model& model : models)
            add(smaller, {model.source, {}, std::max(full_.least, model.scale * 3 / 4)});
        gauge_->open(work_of_a_stage);
        rank(smaller, stop);
        if (smaller.empty() || smaller[0].work == 0) return;
        models = std::move(smaller);
    }
}

std::optional<Model> ModelSearch::climb(std::vector<Model> best, Prng& random,
                                        const StopCheck& stop) {
    best = first_different(std::move(best), kept_models);
    if (best.empty()) return std::nullopt;
    std::optional<Model> found;
    gauge_->open(work_of_a_stage);
    // A solution that grows fast earns a few more stages, at smaller sizes.
    int stages_left = 4;
    for (int generation = 0, idle = 0;
         generation < most_generations && idle < most_idle_generations; ++generation, ++idle) {
        if (is_cut_off(best[0]) && stages_left-- > 0) {
            fit_to_gauge(best, stop);
            gauge_->open(work_of_a_stage);
        }
        if (!gauge_->has_work_left() || is_cut_off(best[0]) || stop() == Stop::Now) break;
        const double before = best[0].work;
        std::vector<Model> children = children_of(best, random);
        rank(children, stop);
        std::ranges::move(children, std::back_inserter(best));
        put_costliest_first(best);
        best = first_different(std::move(best), kept_models);
        if (best[0].work <= before * (effort_.is_exact ? 1.05 : 1.5)) continue;
        found = best[0];
        idle = -1;
    }
    return found;
}

/// From its work at two scales. A mutant is grown in the way that keeps it costliest.
void ModelSearch::foresee(Model& model, const StopCheck& stop) {
    const int64_t scale = std::max<int64_t>(model.scale, 1);
    const int64_t larger = std::min(full_.greatest, scale * second_scale);
    if (is_cut_off(model)) model.work *= beyond_measure;
    if (larger <= scale) return;
    std::vector<Model> again;
    const bool is_mutant = std::holds_alternative<Model::Growth>(model.source);
    for (size_t way = 0; way < (is_mutant ? inputs_.generator().growth_ways() : 1); ++way) {
        if (is_mutant) model.source = Model::Growth{way};
        if (auto input = resized(model, larger)) again.push_back({model.source, std::move(*input)});
    }
    if (!is_mutant && is_cut_off(model)) return;
    rank(again, stop);
    if (again.empty()) return;
    model.source = again[0].source;
    const double steps = std::log(static_cast<double>(full_.greatest) / scale) /
                         std::log(static_cast<double>(larger) / scale);
    if (again[0].work <= model.work) return;
    const bool is_unknown = effort_.is_exact && is_cut_off(again[0]);
    model.work *= is_unknown ? beyond_measure : std::pow(again[0].work / model.work, steps);
}

std::vector<Model> ModelSearch::next(Prng& random, const StopCheck& stop) {
    if (!scale_) choose_scale(random.next(), stop);
    std::vector<Model> fresh = fresh_models(random, stop);
    // If a few explosive models use up all the work, the rest are compared at a smaller scale.
    for (int tries = 0;
         tries < 3 && effort_.is_exact && !gauge_->has_work_left() &&
         *scale_ > std::max<int64_t>(full_.least, 8) && !fresh.empty() && is_cut_off(fresh[0]);
         ++tries) {
        scale_ = std::max(full_.least, *scale_ * 2 / 3);
        fresh = fresh_models(random, stop);
    }
    std::vector<Model> models;
    const auto is_sketch = [](const Model& model) {
        return std::holds_alternative<Sketch>(model.source);
    };
    if (effort_.is_exact || (!fresh.empty() && fresh[0].work > to_ms(suspicious_time))) {
        if (auto best = climb(filtered(fresh, is_sketch), random, stop)) models.push_back(*best);
    }
    if (!effort_.is_exact && !fresh.empty()) {
        // Where all shapes take about as long, the large cases show how long that is.
        const double usual = fresh[fresh.size() / 2].work;
        std::erase_if(fresh, [&](const Model& model) { return model.work < 2 * usual; });
    }
    fresh = first_different(std::move(fresh), effort_.measured_twice);
    if (effort_.is_exact) {
        std::vector<Model> parents = fresh;
        for (Model& parent : parents) parent.source = Model::Growth{};
        if (auto best = climb(std::move(parents), random, stop)) models.push_back(*best);
    }
    std::ranges::move(fresh, std::back_inserter(models));
    gauge_->open(2 * work_of_a_stage);
    for (Model& model : models) foresee(model, stop);
    gauge_->close();
    put_costliest_first(models);
    return models;
}

}  // namespace judge::feedback
