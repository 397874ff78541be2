#pragma once

#include <map>
#include <mutex>
#include "engine/references/references.hpp"

namespace judge::fuzz {

/// Inputs that are judged in one fresh worker, and the answers worked out so far. One thread at a
/// time may answer more, while others read those that were ready before.
class InputBatch {
public:
    /// Where a batch is given up, because the references find its inputs too hard.
    struct Patience {
        size_t faults = SIZE_MAX;
        Duration cpu = Duration::max();
    };

    explicit InputBatch(size_t number) : index(number) {}

    void fill(std::vector<Input> made, References& references);
    /// Copies the inputs and answers of another.
    void fill(const InputBatch& complete);
    /// Answers more, until `stop` says otherwise. A reference's time-out ends the batch.
    void answer_more(const StopCheck& stop, const Patience& patience);

    /// How many inputs can be judged.
    size_t ready() const { return ready_; }
    /// Whether no more will be.
    bool is_complete() const { return !session_; }

    const size_t index;
    std::vector<Input> inputs;
    Expectations expected;

private:
    std::optional<References::Session> session_;
    size_t ready_ = 0;
    size_t faults_ = 0;
    Duration cpu_{};
};

/// Complete batches, kept for later searches with the same plan, references and budget. A class's
/// solutions to one problem then cost the references' work once. Threads may share it.
class BatchStore {
public:
    void keep(const InputBatch& complete) {
        const std::lock_guard lock(mutex_);
        const auto [kept, is_new] = batches_.try_emplace(complete.index, complete.index);
        if (is_new) kept->second.fill(complete);
    }

    /// Returns whether one with its index was kept.
    bool restore(InputBatch& empty) {
        const std::lock_guard lock(mutex_);
        const auto kept = batches_.find(empty.index);
        if (kept != batches_.end()) empty.fill(kept->second);
        return kept != batches_.end();
    }

private:
    std::mutex mutex_;
    std::map<size_t, InputBatch> batches_;
};

}  // namespace judge::fuzz
