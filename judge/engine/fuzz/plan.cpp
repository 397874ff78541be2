#include "engine/fuzz/plan.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "support/error.hpp"
#include "support/hash.hpp"

namespace judge::fuzz {
namespace {

constexpr size_t most_exhaustive = 1'000'000;
/// A domain up to this size is dealt out without repeats, even when nobody asks for all of it.
constexpr size_t most_dealt = 100'000;
/// The sizes of one round of lots.
constexpr std::array sizes{8, 20, 32, 48, 70, Generator::full_size};

}  // namespace

Plan::Plan(const Problem& problem, Inputs& inputs, const FuzzOptions& options)
    : inputs_(inputs),
      options_(options),
      domain_(inputs.enumerate(options.exhaustive ? most_exhaustive : most_dealt)) {
    if (options.exhaustive && !domain_) {
        fail("--exhaustive can judge {} inputs, but {} has {}; narrow it with --where",
             with_commas(most_exhaustive), problem.slug, inputs.generator().domain_size());
    }
    if (!domain_) return;
    if (domain_->empty()) inputs.fail_starved();
    order_.resize(domain_->size());
    std::iota(order_.begin(), order_.end(), 0);
    for (size_t last = order_.size() - 1; last > 0 && !options.exhaustive; --last) {
        std::swap(order_[last], order_[derive_seed(~options.seed, last) % (last + 1)]);
    }
}

bool Plan::covers_domain() const {
    return domain_ && ordered_ == order_.size();
}

/// Rounds grow, so that small inputs and the first large ones come early, and later lots spread
/// the cost of a fresh worker over many calls.
Plan::Cut Plan::random_cut(size_t turn) const {
    const size_t round = std::min<size_t>(turn / sizes.size(), 4);
    const int size = sizes[turn % sizes.size()];
    const size_t first_count =
        std::clamp<size_t>(options_.runs.value_or(SIZE_MAX) / sizes.size(), 1, 64);
    const size_t elements = std::min<size_t>(size_t{20'000} << 2 * round, 200'000);
    const size_t fitting = elements / std::max<size_t>(inputs_.generator().elements_at(size), 1);
    return {std::clamp<size_t>(fitting, 1, first_count << 2 * round), size};
}

std::optional<Plan::Cut> Plan::next_cut() {
    const size_t allowed = options_.runs.value_or(SIZE_MAX) - planned_;
    const size_t unordered = order_.size() - ordered_;
    const bool deals = unordered > 0 && (options_.exhaustive || random_cuts_ >= sizes.size());
    if (allowed == 0 || (domain_ && unordered == 0 && (options_.exhaustive || !options_.runs))) {
        return std::nullopt;
    }
    Cut cut;
    if (deals) {
        // In order, the hard inputs come last, and smaller lots there keep every core busy.
        const size_t share = options_.exhaustive ? std::clamp<size_t>(unordered / 12, 8, 16384)
                                                 : std::clamp<size_t>(order_.size() / 24, 64, 4096);
        cut = {std::min({share, unordered, allowed}), std::nullopt, ordered_};
        ordered_ += cut.count;
    } else {
        cut = random_cut(random_cuts_++);
        cut.count = std::min(cut.count, allowed);
    }
    planned_ += cut.count;
    return cut;
}

bool Plan::has_lot(size_t index) {
    const std::lock_guard lock(mutex_);
    while (cuts_.size() <= index) {
        const std::optional<Cut> cut = next_cut();
        if (!cut) return false;
        cuts_.push_back(*cut);
    }
    return true;
}

std::vector<Input> Plan::lot(size_t index) {
    std::unique_lock lock(mutex_);
    const Cut cut = cuts_.at(index);
    lock.unlock();
    if (cut.size) return inputs_.sample(derive_seed(options_.seed, index), *cut.size, cut.count);
    std::vector<Input> dealt;
    dealt.reserve(cut.count);
    for (size_t i = 0; i < cut.count; ++i) dealt.push_back((*domain_)[order_[cut.first + i]]);
    return dealt;
}

}  // namespace judge::fuzz
