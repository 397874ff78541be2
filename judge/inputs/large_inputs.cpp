// Valid inputs of full size, also where `valid` rejects nearly all that are drawn at that size.

#include <algorithm>

#include "constraints/model/model.hpp"
#include "inputs/inputs.hpp"
#include "support/hash.hpp"
#include "types/stored_values.hpp"
#include "worker/cache.hpp"

namespace judge {
namespace {

/// A shape that `valid` rejects at this scale is not worth making at a far greater one.
constexpr int64_t trial_scale = 200;
constexpr size_t most_made_otherwise = 4;

size_t most_elements_of(const std::vector<Input>& inputs) {
    size_t most = 0;
    for (const Input& input : inputs) most = std::max(most, element_count(input));
    return most;
}

bool is_far_above_trial(int64_t n) {
    return n > 16 * trial_scale;
}

}  // namespace

std::optional<Input> Inputs::valid_one(std::optional<Input> input) {
    if (!input || !hook_) return input;
    std::vector<Input> made = make_valid({std::move(*input)});
    return made.empty() ? std::nullopt : std::optional(std::move(made[0]));
}

std::optional<Input> Inputs::shaped(uint64_t seed, uint64_t turn, int64_t n) {
    const bool is_hopeless = hook_generates() && is_far_above_trial(n) &&
                             !valid_one(generator_->shaped(seed, turn, trial_scale));
    std::optional<Input> input;
    if (!is_hopeless) input = valid_one(generator_->shaped(seed, turn, n));
    if (input || !hook_generates()) return input;
    std::vector<Input> made = from_hook(seed, std::max<int64_t>(n, 1), 1);
    return made.empty() ? std::nullopt : std::optional(std::move(made[0]));
}

std::optional<Input> Inputs::drawn(const Sketch& sketch, int64_t n) {
    if (hook_ && is_far_above_trial(n) && !valid_one(generator_->drawn(sketch, trial_scale)))
        return std::nullopt;
    return valid_one(generator_->drawn(sketch, n));
}

std::vector<Input> Inputs::largest_drawn(uint64_t seed) const {
    // Smaller ones are drawn about as quickly as they are read.
    constexpr size_t least_cached_elements = 300'000;
    if (generator_->elements_at(Generator::full_size) < least_cached_elements)
        return generator_->largest(seed);
    const Strings ingredients{"largest", file_stamp("/proc/self/exe"), problem_text(problem_),
                              join(constraints_.model().lines, "\n"), std::to_string(seed)};
    std::vector<Input> inputs;
    const CacheEntry entry = cached(cache_key(ingredients), [&](const fs::path& folder) {
        inputs = generator_->largest(seed);
        std::string bytes;
        for (const Input& input : inputs) {
            put_number(bytes, input.size());
            for (const Value& value : input) store_value(bytes, value);
        }
        write_file(folder / "inputs", bytes);
    });
    if (!inputs.empty()) return inputs;

    const std::string bytes = read_file(entry.folder / "inputs", size_t{4} << 30);
    for (ByteReader reader(bytes); !reader.rest().empty();) {
        for (Value& value : inputs.emplace_back(reader.number<size_t>()))
            value = restore_value(reader);
    }
    return inputs;
}

std::vector<Input> Inputs::largest(uint64_t seed) {
    if (!hook_generates()) {
        std::vector<Input> inputs = largest_drawn(seed);
        const size_t allowed = most_elements_of(inputs);
        inputs = make_valid(std::move(inputs));
        if (10 * most_elements_of(inputs) < allowed) append(inputs, regrown(seed, allowed / 10));
        return inputs;
    }
    bool has_hope = !is_far_above_trial(generator_->scale().greatest);
    for (uint64_t style = 0; style < 8 && !has_hope; ++style)
        has_hope = valid_one(generator_->with_scale(style, trial_scale)).has_value();
    std::vector<Input> inputs;
    if (has_hope) inputs = make_valid(largest_drawn(seed));
    append(inputs,
           from_hook(seed, generator_->elements_at(Generator::full_size), most_made_otherwise));
    return inputs;
}

std::vector<Input> Inputs::regrown(uint64_t seed, size_t least_elements) {
    constexpr size_t most_sketches = 200;
    constexpr size_t most_tries_at_full_size = 12;
    std::vector<Input> made;
    const auto keep = [&](const Input& input) {
        if (element_count(input) >= least_elements) add_once(made, input);
    };
    // Small valid inputs are grown step by step, as far as they stay valid.
    const std::vector<Input> small = sample(derive_seed(seed, 1), 30, 4 * lengthening_count);
    for (size_t at = 0; at < small.size() && made.size() < most_made_otherwise / 2; ++at) {
        Input input = small[at];
        while (auto next = valid_one(generator_->grown(input, 4, at % lengthening_count))) {
            if (element_count(*next) <= element_count(input)) break;
            input = std::move(*next);
        }
        keep(input);
    }
    Prng random(seed);
    for (size_t tries = 0, large = 0; tries < most_sketches && large < most_tries_at_full_size &&
                                      made.size() < most_made_otherwise;
         ++tries) {
        const Sketch sketch = generator_->any_sketch(random);
        if (!drawn(sketch, trial_scale)) continue;
        ++large;
        if (const auto input = drawn(sketch, generator_->scale().greatest)) keep(*input);
    }
    return made;
}

bool Inputs::lacks_large(const std::vector<Input>& made, uint64_t seed) const {
    constexpr size_t least_large = 1000;
    // A `generate` hook was asked for the full size, and knows best what that is.
    if (!hook_ || hook_generates() ||
        10 * most_elements_of(made) >= generator_->elements_at(Generator::full_size))
        return false;
    const size_t allowed = most_elements_of(largest_drawn(seed));
    return allowed >= least_large && 10 * most_elements_of(made) < allowed;
}

}  // namespace judge
