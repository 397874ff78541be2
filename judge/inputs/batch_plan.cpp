#include "inputs/batch_plan.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "support/hash.hpp"

namespace judge {
namespace {

/// A domain up to this size is dealt out without repeats, even when nobody asks for all of it.
constexpr size_t most_dealt = 100'000;
/// A short plan judges every input of a domain up to this size.
constexpr size_t most_short = 8192;
/// The sizes of one round of batches.
constexpr std::array sizes{8, 20, 32, 48, 70, Generator::full_size};
constexpr size_t first_batch_inputs = 64;
/// Only tiny inputs come to so many. A batch of fewer would spend most of its time on new workers.
constexpr size_t most_batch_inputs = 65'536;
/// What stands for a guided batch among sizes.
constexpr int by_coverage = -1;
constexpr int by_cost = -2;
constexpr int by_sketch = -3;
/// The same round with its guided batches.
constexpr std::array guided_round{8,           20,     by_coverage, 32,        48,
                                  by_coverage, 70,     by_coverage, by_sketch, Generator::full_size,
                                  by_coverage, by_cost};
constexpr size_t growing_rounds = 5;
/// After those, the guided batches are twice as large and half as many, as each starts more
/// workers.
constexpr std::array late_round{
    8, 20, 32, by_coverage, 48, 70, by_sketch, Generator::full_size, by_coverage, by_cost};

/// The size and the most inputs of each batch of a short plan.
constexpr std::array<std::pair<int, size_t>, 12> short_batches{{{4, 64},
                                                                {8, 256},
                                                                {14, 512},
                                                                {20, 1024},
                                                                {32, 512},
                                                                {by_coverage, 1024},
                                                                {48, 256},
                                                                {by_coverage, 2048},
                                                                {by_sketch, 150},
                                                                {70, 64},
                                                                {100, 64},
                                                                {by_cost, 16}}};
/// After those, a short plan goes on for a solution that still shows something new.
constexpr size_t extra_batches = 6;
constexpr size_t extra_batch_inputs = 1024;

size_t most_enumerated(BatchPlan::Kind kind) {
    if (kind == BatchPlan::Short) return most_short;
    return kind == BatchPlan::Exhaustive ? BatchPlan::most_exhaustive : most_dealt;
}

}  // namespace

BatchPlan::BatchPlan(Inputs& inputs, const Options& options)
    : inputs_(inputs), options_(options), domain_(inputs.enumerate(most_enumerated(options.kind))) {
    if (domain_) {
        if (domain_->empty()) inputs.fail_starved();
        order_.resize(domain_->size());
        std::iota(order_.begin(), order_.end(), 0);
        for (size_t last = order_.size() - 1; last > 0 && options.kind == Random; --last) {
            std::swap(order_[last], order_[derive_seed(~options.seed, last) % (last + 1)]);
        }
    }
    if (!inputs.generator().makes_inputs()) {
        if (!is_short() || options.goes_on) inputs.fail_starved();
    } else if (is_short()) {
        plan_short();
    }
}

void BatchPlan::plan_short() {
    const size_t share = std::max<size_t>(order_.size() / 16 + 1, 64);
    for (; ordered_ < order_.size(); ordered_ += cuts_.back().count) {
        cuts_.push_back({Cut::Dealt, std::min(share, order_.size() - ordered_), ordered_});
    }
    if (!domain_) {
        for (const auto& [size, count] : short_batches) {
            cuts_.push_back(size == by_coverage ? Cut{Cut::Coverage, count}
                            : size == by_sketch ? Cut{Cut::Sketched, count}
                            : size == by_cost   ? cost_cut(count, 300'000)
                                                : fitting_cut(size, count, 60'000));
        }
        cuts_.insert(cuts_.end(), extra_batches,
                     {.source = Cut::Coverage, .count = extra_batch_inputs, .is_extra = true});
    }
    required_ = cuts_.size();
}

BatchPlan::Cut BatchPlan::fitting_cut(int size, size_t most_inputs, size_t most_elements) const {
    const size_t each = std::max<size_t>(inputs_.generator().elements_at(size), 1);
    return {Cut::Drawn, std::clamp<size_t>(most_elements / each, 1, most_inputs), 0, size};
}

bool BatchPlan::has_guided_batches() const {
    return !domain_ && options_.runs.value_or(SIZE_MAX) >= first_batch_inputs * sizes.size();
}

bool BatchPlan::covers_domain() const {
    return domain_ && ordered_ == order_.size();
}

/// Rounds grow, so that small inputs and the first large ones come early, and later batches spread
/// the cost of a fresh worker over many calls.
BatchPlan::Cut BatchPlan::random_cut(size_t turn) const {
    const size_t first_count =
        std::clamp<size_t>(options_.runs.value_or(SIZE_MAX) / sizes.size(), 1, first_batch_inputs);
    std::span<const int> round_sizes = sizes;
    size_t round = 0;
    if (has_guided_batches()) {
        round = std::min(turn / guided_round.size(), growing_rounds);
        turn -= round * guided_round.size();
        round_sizes = round < growing_rounds ? std::span<const int>(guided_round) : late_round;
    } else {
        round = std::min(turn / sizes.size(), growing_rounds);
    }
    const int size = round_sizes[turn % round_sizes.size()];
    if (size == by_coverage) return {Cut::Coverage, size_t{512} << round};
    if (size == by_sketch) return {Cut::Sketched, size_t{60} << std::min<size_t>(round, 3)};
    if (size == by_cost) return cost_cut(16, 300'000);
    return fitting_cut(size, std::min(first_count << 2 * round, most_batch_inputs),
                       std::min<size_t>(size_t{20'000} << 2 * round, 200'000));
}

BatchPlan::Cut BatchPlan::cost_cut(size_t most_inputs, size_t most_elements) const {
    const size_t fitting = fitting_cut(Generator::full_size, most_inputs, most_elements).count;
    const bool is_huge = inputs_.generator().elements_at(Generator::full_size) > 400'000;
    return {Cut::Cost, std::max<size_t>(fitting, is_huge ? 1 : 2)};
}

std::optional<BatchPlan::Cut> BatchPlan::next_cut() {
    if (is_short() && !options_.goes_on) return std::nullopt;
    const size_t allowed = options_.runs.value_or(SIZE_MAX) - planned_;
    const size_t unordered = order_.size() - ordered_;
    const bool deals = unordered > 0 && (is_exhaustive() || random_cuts_ >= sizes.size());
    if (allowed == 0 || (domain_ && unordered == 0 && (is_exhaustive() || !options_.runs))) {
        return std::nullopt;
    }
    Cut cut;
    if (deals) {
        // In order, the hard inputs come last, and smaller batches there keep every core busy.
        const size_t share = is_exhaustive() ? std::clamp<size_t>(unordered / 12, 8, 16384)
                                             : std::clamp<size_t>(order_.size() / 24, 64, 4096);
        cut = {Cut::Dealt, std::min({share, unordered, allowed}), ordered_};
        ordered_ += cut.count;
    } else {
        cut = random_cut(random_cuts_++);
        cut.count = std::min(cut.count, allowed);
    }
    planned_ += cut.count;
    return cut;
}

bool BatchPlan::has_batch(size_t index) {
    const std::lock_guard lock(mutex_);
    while (cuts_.size() <= index) {
        const std::optional<Cut> cut = next_cut();
        if (!cut) return false;
        cuts_.push_back(*cut);
    }
    return true;
}

BatchPlan::Cut BatchPlan::cut(size_t index) {
    const std::lock_guard lock(mutex_);
    return cuts_.at(index);
}

uint64_t BatchPlan::seed(size_t index) const {
    return derive_seed(options_.seed, index);
}

std::vector<Input> BatchPlan::inputs(size_t index) {
    const Cut cut = this->cut(index);
    if (cut.source == Cut::Drawn) return inputs_.sample(seed(index), cut.size, cut.count);
    if (cut.source == Cut::Sketched) return inputs_.sketched(seed(index), cut.count);
    std::vector<Input> dealt;
    dealt.reserve(cut.count);
    for (size_t i = 0; i < cut.count; ++i) dealt.push_back((*domain_)[order_[cut.first + i]]);
    return dealt;
}

}  // namespace judge
