#include "engine/fuzz/lane.hpp"

#include <algorithm>

#include "support/error.hpp"

namespace judge::fuzz {
namespace {

/// Which calls are repeated with sanitizers must not depend on how far the clock has got. So all
/// quick ones are, and slower ones at a few fixed places of each lot.
bool is_worth_sanitizing(Duration optimised_time, size_t place, size_t lot_size) {
    return optimised_time < 2ms || (optimised_time < 50ms && place % (lot_size / 8 + 1) == 0);
}

std::vector<Input> inputs_at(const Lot& lot, std::span<const uint32_t> places) {
    std::vector<Input> inputs;
    inputs.reserve(places.size());
    for (const uint32_t place : places) inputs.push_back(lot.inputs[place]);
    return inputs;
}

}  // namespace

void Tally::add(const Tally& more) {
    judged += more.judged;
    uncompared += more.uncompared;
    sanitized += more.sanitized;
    cpu += more.cpu;
    slowest = std::max(slowest, more.slowest);
    memory_bytes = std::max(memory_bytes, more.memory_bytes);
}

Lane::Lane(Entrant& entrant, std::shared_ptr<Lot> lot, Referee& referee, Oracle& oracle,
           StopCheck abandon, std::optional<Clock::time_point> deadline)
    : entrant_(entrant),
      lot_(std::move(lot)),
      referee_(referee),
      oracle_(oracle),
      abandon_(std::move(abandon)),
      stop_checking_([this, deadline] {
          return deadline && Clock::now() > *deadline + 2s ? Stop::Now : abandon_();
      }) {}

Batch Lane::run(Feed& feed, Flavour flavour, std::span<const uint32_t> places,
                const StopCheck& stop) {
    if (!feed.trial) feed.trial.emplace(entrant_, flavour, referee_, abandon_);
    Worker& worker = feed.trial->worker();
    const bool is_unbroken = places.back() - places.front() + 1 == places.size();
    Batch batch =
        is_unbroken
            ? worker.run(std::span(lot_->inputs).subspan(places.front(), places.size()), stop)
            : worker.run(inputs_at(*lot_, places), stop);
    feed.seen.insert(feed.seen.end(), places.begin(), places.begin() + batch.replies.size());
    return batch;
}

std::optional<Failure> Lane::confirm(Feed& feed, uint32_t place,
                                     const std::optional<Value>& expected, const Outcome& outcome) {
    Places before = std::exchange(feed.seen, {});
    std::erase_if(before, [&](uint32_t earlier) { return earlier >= place; });
    return feed.trial->confirm(inputs_at(*lot_, before), lot_->inputs[place], expected, outcome);
}

/// The lot's answers came from a shared worker too, so the one that convicts is asked for again.
std::optional<Value> Lane::sure_answer(uint32_t place) {
    const Input& input = lot_->inputs[place];
    const std::optional<Value>& in_lot = lot_->expected[place];
    const auto [alone, author] = oracle_.ask(input, true, abandon_);
    if (!alone) return in_lot;
    if (in_lot && !referee_.accepts(input, *alone, *in_lot)) {
        const Outcome outcome{Fault{Verdict::WA}, in_lot};
        if (auto failure =
                Trial(*author, BuildOptions::Optimised, referee_, abandon_)
                    .confirm(std::span(lot_->inputs).first(place), input, alone, outcome)) {
            leak_ = {author, std::move(*failure)};
        }
    }
    return alone;
}

std::optional<std::pair<uint32_t, Failure>> Lane::sanitize(const Places& places, bool last_failed) {
    try {
        for (std::span<const uint32_t> rest = places; !rest.empty() && checked_setbacks_ < 3;) {
            const Batch batch = run(checked_, BuildOptions::Checked, rest, stop_checking_);
            tally_.sanitized += batch.replies.size();
            if (!batch.fault) break;
            const uint32_t place = rest[batch.replies.size()];
            rest = rest.subspan(batch.replies.size() + 1);
            checked_.trial->trust_overflow(last_failed && rest.empty());
            if (checked_.trial->counts(*batch.fault)) {
                auto failure = confirm(checked_, place, lot_->expected[place], {batch.fault});
                if (failure) return std::pair(place, std::move(*failure));
            }
            checked_.seen.clear();
            ++checked_setbacks_;
        }
    } catch (const Error& error) {
        entrant_.drop_checked_build(error.what());
    }
    return std::nullopt;
}

std::optional<Failure> Lane::step(size_t end, const StopCheck& stop) {
    Places places;
    for (size_t place = position_; place < end; ++place) {
        if (entrant_.solution().is_fuzzed_on(lot_->inputs[place])) places.push_back(place);
    }
    if (places.empty()) {
        position_ = end;
        return std::nullopt;
    }

    const Batch batch = run(optimised_, BuildOptions::Optimised, places, stop);
    const size_t right = referee_.first_wrong(batch.replies, places, lot_->inputs, lot_->expected);
    const bool is_suspect = right < batch.replies.size() || batch.fault;
    std::optional<Failure> failure;
    if (is_suspect) {
        const Outcome outcome = right < batch.replies.size()
                                    ? Outcome{Fault{Verdict::WA}, batch.replies[right].answer}
                                    : Outcome{batch.fault};
        const uint32_t place = places[right];
        const auto expected = outcome.actual ? sure_answer(place) : lot_->expected[place];
        if (outcome.actual && referee_.accepts(lot_->inputs[place], *expected, *outcome.actual)) {
            // The oracle was at fault, and the worker has run ahead.
            optimised_.trial.reset();
            optimised_.seen.clear();
        } else {
            failure = confirm(optimised_, place, expected, outcome);
        }
    }
    const auto time_of = [&](size_t call) {
        return call < batch.replies.size() ? batch.replies[call].cpu : batch.fault_cpu;
    };

    size_t made = right + (is_suspect ? 1 : 0);
    position_ = made < places.size() ? places[made] : end;
    if (entrant_.has_checked_build()) {
        Places affordable;
        for (size_t call = 0; call < made; ++call) {
            const bool has_failed = failure && call + 1 == made;
            if (has_failed ||
                is_worth_sanitizing(time_of(call), places[call], lot_->inputs.size())) {
                affordable.push_back(places[call]);
            }
        }
        if (auto crash = sanitize(affordable, failure.has_value())) {
            made = std::ranges::lower_bound(places, crash->first) - places.begin() + 1;
            failure = std::move(crash->second);
        }
    }
    for (size_t call = 0; call < made; ++call) {
        tally_.add({1, lot_->expected[places[call]] ? 0U : 1U, time_of(call), time_of(call),
                    batch.memory_bytes});
    }
    return failure;
}

}  // namespace judge::fuzz
