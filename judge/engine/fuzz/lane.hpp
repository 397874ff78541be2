#pragma once

#include "engine/fuzz/oracle.hpp"

namespace judge::fuzz {

/// What was judged in one lot.
struct Tally {
    size_t judged = 0;
    size_t uncompared = 0;  ///< Those of them that had no answer to be compared with.
    Duration cpu{};
    Duration slowest{};
    size_t memory_bytes = 0;
    size_t sanitized = 0;  ///< The calls that the checked build finished too.

    void add(const Tally& more);
};

/// One variant on its way through one lot, in workers that were fresh at its start. It moves in
/// short steps so that variants can take turns, but where the steps end changes no result.
class Lane {
public:
    /// `abandon` says when the lot no longer matters. Sanitizers are cut off soon after `deadline`.
    Lane(Entrant& entrant, std::shared_ptr<Lot> lot, Referee& referee, Oracle& oracle,
         StopCheck abandon, std::optional<Clock::time_point> deadline);

    const std::shared_ptr<Lot>& lot() const { return lot_; }
    size_t position() const { return position_; }
    const Tally& tally() const { return tally_; }

    /// Judges inputs from its position toward `end`, until `stop` says otherwise. Returns the first
    /// failure, confirmed but not shrunk.
    std::optional<Failure> step(size_t end, const StopCheck& stop);

    /// A leak of state in the oracle's author, if a step has come upon one.
    struct Leak {
        Entrant* author;
        Failure failure;
    };
    std::optional<Leak> take_leak() { return std::exchange(leak_, std::nullopt); }

private:
    using Places = std::vector<uint32_t>;

    /// A worker, and the inputs that it has seen since it was fresh.
    struct Feed {
        std::optional<Trial> trial;
        Places seen;
    };

    Batch run(Feed& feed, Flavour flavour, std::span<const uint32_t> places, const StopCheck& stop);
    std::optional<Failure> confirm(Feed& feed, uint32_t place, const std::optional<Value>& expected,
                                   const Outcome& outcome);
    std::optional<Value> sure_answer(uint32_t place);
    std::optional<std::pair<uint32_t, Failure>> sanitize(const Places& places, bool last_failed);

    Entrant& entrant_;
    std::shared_ptr<Lot> lot_;
    Referee& referee_;
    Oracle& oracle_;
    StopCheck abandon_;
    StopCheck stop_checking_;
    size_t position_ = 0;
    Tally tally_;
    Feed optimised_;
    Feed checked_;
    int checked_setbacks_ = 0;  ///< Time-outs and the like; after a few, the lot goes on unchecked.
    std::optional<Leak> leak_;
};

}  // namespace judge::fuzz
