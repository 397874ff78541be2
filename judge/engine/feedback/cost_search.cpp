#include "engine/feedback/cost_search.hpp"

#include <algorithm>

#include "engine/feedback/coverage_search.hpp"

namespace judge::feedback {
namespace {

constexpr ModelSearch::Effort counting_effort{
    .elements = 160, .shapes = 64, .sketches = 96, .measured_twice = 12, .is_exact = true};

/// The faster the language, the larger a model must be for its time to show.
ModelSearch::Effort clock_effort(const BuiltSolution& built) {
    const size_t elements = 5000 / built.solution().language->toolchain.time_factor;
    return {.elements = elements, .shapes = 16, .sketches = 48, .measured_twice = 5};
}

std::vector<int64_t> constants_of(const Solution& solution) {
    std::vector<int64_t> constants;
    add_constants(constants, solution);
    return constants;
}

/// A language that is built with sanitizers is compiled together with its library, so its traced
/// build counts nearly all of its work.
bool has_uncounted_work(const BuiltSolution& built) {
    return !built.solution().language->toolchain.has_checked_build;
}

bool has_traces(const BuiltSolution& built) {
    return built.solution().language->toolchain.has_traced_build;
}

}  // namespace

CostSearch::CostSearch(Inputs& inputs, BuiltSolution& built, Duration least_work)
    : inputs_(inputs),
      built_(built),
      tracer_(built),
      least_work_(least_work),
      constants_(constants_of(built.solution())),
      special_values_(constants_.rbegin(), constants_.rend()),
      by_count_(inputs, has_traces(built) ? edge_gauge(tracer_) : step_gauge(built),
                counting_effort, constants_),
      by_clock_(inputs, clock_gauge(built), clock_effort(built), constants_) {
    std::erase(special_values_, -1);
    special_values_.insert(special_values_.end(), {-1, 1, 0});
}

void CostSearch::add_costly(ModelSearch& search, double least_ms, size_t most,
                            std::vector<Input>& found, Prng& random, const StopCheck& stop) {
    for (const Model& model : search.next(random, stop)) {
        if (found.size() >= most || model.work < least_ms || stop() == Stop::Now) break;
        if (auto input = search.resized(model, inputs_.generator().scale().greatest))
            add_once(found, *input);
    }
}

std::optional<Input> CostSearch::next_filled() {
    const Generator& generator = inputs_.generator();
    while (!special_values_.empty()) {
        const std::optional<Sketch> sketch = generator.filled_with(special_values_.back());
        special_values_.pop_back();
        if (!sketch) continue;
        if (auto input = inputs_.drawn(*sketch, generator.scale().greatest)) return input;
    }
    return std::nullopt;
}

std::vector<Input> CostSearch::next(uint64_t seed, size_t count, const StopCheck& stop) {
    const Generator& generator = inputs_.generator();
    const size_t most_costly = std::max<size_t>((count + 2) / 3, std::min<size_t>(count, 2));
    const bool can_count = !has_traces(built_) || tracer_.is_usable();
    Prng random(seed);
    std::vector<Input> found;
    if (Prng own(random.next()); has_uncounted_work(built_)) {
        // Only a solution that is far slower on some shapes gets inputs that depend on the clock.
        const size_t most = can_count ? (most_costly + 1) / 2 : most_costly;
        add_costly(by_clock_, to_ms(built_.limits().time) / 20, most, found, own, stop);
    }
    if (Prng own(random.next()); can_count)
        add_costly(by_count_, to_ms(least_work_), most_costly, found, own, stop);
    for (size_t left = (count + 1) / 2; left > 0 && found.size() < count; --left) {
        if (auto input = next_filled()) found.push_back(std::move(*input));
    }
    const int64_t full = generator.scale().greatest;
    for (size_t tries = 0; tries < count && found.size() < count && stop() != Stop::Now; ++tries) {
        const uint64_t turn = blind_turn_++;
        auto input = turn % 3 == 2 ? inputs_.drawn(generator.any_sketch(random, constants_), full)
                                   : inputs_.shaped(random.next(), turn - turn / 3, full);
        if (input) found.push_back(std::move(*input));
    }
    if (found.size() < count)
        append(found, inputs_.sample(random.next(), Generator::full_size, count - found.size()));
    return found;
}

}  // namespace judge::feedback
