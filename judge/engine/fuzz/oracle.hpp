#pragma once

#include "engine/trial.hpp"

namespace judge::fuzz {

/// The inputs of one lot, and the answers to as many of them as have been worked out.
struct Lot {
    size_t index = 0;
    std::vector<Input> inputs;
    Expected expected;
    size_t answered = 0;

    size_t author = 0;  ///< Which of the oracle's authors is answering, and in which worker.
    Entrant::Lease worker;
};

/// Gives the answers that variants are compared with: the reference's, or without one those of the
/// first variant that has an answer. Threads may share it.
class Oracle {
public:
    Oracle(Referee& referee, std::deque<Entrant>& entrants);

    /// Whether its answers are the reference's, so that a variant that differs is wrong.
    bool is_trusted() const { return is_trusted_; }

    /// Answers more of a lot's inputs, until `stop` says otherwise.
    void advance(Lot& lot, const StopCheck& stop);

    struct Opinion {
        std::optional<Value> answer;
        Entrant* author = nullptr;
    };
    /// Without `afresh` it is quicker, but a leak of state could spoil the answer.
    Opinion ask(const Input& input, bool afresh, const StopCheck& stop = {});

    /// The first input on which the reference itself failed, and how.
    std::optional<Failure> lapse();

private:
    void note_lapse(const Lot& lot, const Fault& fault);

    std::vector<Entrant*> authors_;
    bool is_trusted_;
    std::mutex mutex_;
    size_t lapse_lot_ = SIZE_MAX;
    std::optional<Failure> lapse_;
};

}  // namespace judge::fuzz
