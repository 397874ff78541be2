#include "engine/references/reach.hpp"

#include <algorithm>

#include "types/bytes.hpp"

namespace judge {
namespace {

/// An answer is quick if it takes no longer than this, since a search needs thousands of them.
constexpr Duration quick_answer = 5ms;
constexpr size_t most_slow_trials = 12;

uint64_t magnitude_of(const Value& value) {
    if (value.is_int()) {
        const auto bits = static_cast<uint64_t>(value.as_int());
        return value.as_int() < 0 ? -bits : bits;
    }
    uint64_t greatest = 0;
    if (!value.is_list()) return greatest;
    for (const Value& item : value.as_list()) greatest = std::max(greatest, magnitude_of(item));
    return greatest;
}

uint64_t size_of(const Input& input, const SizeBound& bound, bool is_series) {
    const Value value = is_series ? Value(input) : input.at(bound.place);
    return bound.measure == SizeBound::Elements ? element_count(value) : magnitude_of(value);
}

/// Learns a reach from the inputs that a reference has answered quickly, and those that it has not.
class ReachFinder {
public:
    ReachFinder(const Reference& reference, Inputs& inputs, Reach reach)
        : reference_(reference), inputs_(inputs), reach_(std::move(reach)) {}

    /// Empty unless it is a brute force.
    std::vector<SizeBound> bounds() {
        const std::optional<Input> large = slow_large_input();
        if (!large) return {};
        slow_ = {*large};
        fit();
        for (int size = 1; size <= Generator::full_size; size += size / 6 + 1) try_size(size);
        if (quick_.empty()) return {};
        for (SizeBound& bound : reach_.bounds) bound.most = greatest_quick_within(bound);

        // Even a linear time would be far over the limit, so that need not be waited for.
        const auto is_far_beyond = [&](const SizeBound& bound) {
            return size(*large, bound) / 4000 > bound.most;
        };
        const bool is_brute_force = std::ranges::any_of(reach_.bounds, is_far_beyond) ||
                                    abstains(reference_.ask_alone(*large));
        return is_brute_force ? reach_.bounds : std::vector<SizeBound>();
    }

private:
    static bool abstains(const Expectation& said) {
        return said.fault && said.fault->is_abstention();
    }

    uint64_t size(const Input& input, const SizeBound& bound) const {
        return size_of(input, bound, reach_.is_series);
    }

    Expectation ask(const Input& input, Duration time) const {
        return reference_.ask_alone(input, reference_.built->scaled(time));
    }

    std::optional<Input> slow_large_input() {
        for (uint64_t seed = 0; seed < 4; ++seed) {
            auto input = inputs_.with_scale(seed, inputs_.generator().scale().greatest);
            if (input && abstains(ask(*input, Reach::patience))) return input;
        }
        return std::nullopt;
    }

    void try_size(int size) {
        for (Input& input : inputs_.sample(size, size, 4)) {
            if (slow_.size() > most_slow_trials || !reach_.is_within_bounds(input)) continue;
            const Expectation said = ask(input, quick_.empty() ? Reach::patience : 2 * quick_time_);
            // Some fill a table in each call, whatever the input.
            if (said.answer && quick_.empty()) quick_time_ = std::max(quick_time_, 2 * said.cpu);
            if (abstains(said) || said.cpu > quick_time_) {
                slow_.push_back(std::move(input));
                fit();
            } else if (said.answer) {
                quick_.push_back(std::move(input));
            }
        }
    }

    /// Chooses bounds that keep out every slow input, and as few quick ones as may be.
    void fit() {
        reach_.bounds.clear();
        for (std::vector<Input> left = slow_; !left.empty();) {
            const std::optional<SizeBound> bound = best_bound(left);
            if (!bound) return;
            std::erase_if(left, [&](const Input& one) { return size(one, *bound) > bound->most; });
            std::erase_if(reach_.bounds, [&](const SizeBound& looser) {
                return looser.place == bound->place && looser.measure == bound->measure;
            });
            reach_.bounds.push_back(*bound);
        }
    }

    std::optional<SizeBound> best_bound(const std::vector<Input>& slow) const {
        std::optional<SizeBound> best;
        double best_score = 0;
        for (const auto measure : {SizeBound::Elements, SizeBound::Magnitude}) {
            for (size_t place = 0; place < (reach_.is_series ? 1 : slow[0].size()); ++place) {
                for (const Input& input : slow) {
                    SizeBound bound{place, measure};
                    if (size(input, bound) < 2) continue;
                    bound.most = size(input, bound) - 1;
                    const auto beyond = [&](const std::vector<Input>& inputs) {
                        return static_cast<double>(std::ranges::count_if(
                            inputs,
                            [&](const Input& one) { return size(one, bound) > bound.most; }));
                    };
                    const double score = beyond(slow) / (beyond(quick_) + 1);
                    if (score > best_score) best = bound;
                    best_score = std::max(best_score, score);
                }
            }
        }
        return best;
    }

    uint64_t greatest_quick_within(const SizeBound& bound) const {
        uint64_t greatest = 0;
        for (const Input& input : quick_) {
            if (size(input, bound) <= bound.most) greatest = std::max(greatest, size(input, bound));
        }
        return greatest;
    }

    const Reference& reference_;
    Inputs& inputs_;
    Reach reach_;
    Duration quick_time_ = quick_answer;
    std::vector<Input> quick_;
    std::vector<Input> slow_;
};

}  // namespace

bool Reach::is_within_bounds(const Input& input) const {
    return std::ranges::all_of(bounds, [&](const SizeBound& bound) {
        return size_of(input, bound, is_series) <= bound.most;
    });
}

std::optional<Reach> find_reach(const Reference& reference, const Problem& problem,
                                Inputs& inputs) {
    Reach reach{.is_series = reference.built->calling().arguments().empty()};
    const Strings ingredients = Strings{"reach", reference.key()} + problem.constraint_lines;
    const CacheEntry entry = cached(cache_key(ingredients), [&](const fs::path& folder) {
        const std::vector<SizeBound> bounds = ReachFinder(reference, inputs, reach).bounds();
        std::string bytes;
        put_number(bytes, bounds.size());
        for (const SizeBound& bound : bounds) {
            put_number(bytes, bound.place);
            put_number(bytes, bound.measure);
            put_number(bytes, bound.most);
        }
        write_file(folder / "bounds", bytes);
    });
    const std::string bytes = read_file(entry.folder / "bounds");
    ByteReader reader(bytes);
    reach.bounds.resize(reader.number<size_t>());
    for (SizeBound& bound : reach.bounds) {
        bound = {reader.number<size_t>(), reader.number<SizeBound::Measure>(),
                 reader.number<uint64_t>()};
    }
    return reach.bounds.empty() ? std::nullopt : std::optional(std::move(reach));
}

}  // namespace judge
