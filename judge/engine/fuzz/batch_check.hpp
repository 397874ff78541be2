#pragma once

#include "engine/fuzz/input_batch.hpp"
#include "engine/fuzz/search.hpp"
#include "engine/judging/judging_loop.hpp"

namespace judge::fuzz {

/// One solution on its way through one batch, in workers that were fresh at its start. It moves in
/// short steps so that solutions can take turns, but where the steps end changes no result.
class BatchCheck : public JudgingLoop {
public:
    /// `abandon` says when the batch no longer matters.
    BatchCheck(BuiltSolution& built, const InputBatch& batch, const SearchContext& context,
               StopCheck abandon);

    size_t position() const { return position_; }
    const CallCounts& counts() const { return counts_; }
    /// Whether it has given up the rest of the batch.
    bool is_cut() const { return counts_.is_cut; }

    /// Judges inputs from its position toward `end`, until `stop` says otherwise. Returns the first
    /// failure, confirmed but not shrunk. After a doubt it can go on, and then leaves out the
    /// inputs that could only give another.
    std::optional<Failure> step(size_t end, const StopCheck& stop);

    /// A leak of state in one of the references or peers, if a step has come upon one.
    struct Leak {
        BuiltSolution* author;
        Failure failure;
    };
    std::optional<Leak> take_leak() { return std::exchange(leak_, std::nullopt); }

private:
    size_t place_of(const Call& call) const { return call.input - batch_.inputs.data(); }
    bool is_dropped(size_t place) const;
    std::vector<Call> calls_before(size_t end) const;
    Duration sanitizer_time(const Call& call, Duration cpu) override;
    bool is_worth_confirming(const Call& call, const Fault& fault, Suspect& suspect,
                             std::optional<Value>& expected) override;
    std::optional<Value> sure_answer(size_t place);
    void count_suspect(const Call& call, const Suspect& suspect);
    /// Leaves out from now on what could only give another such doubt.
    void avoid_more(Doubt::Kind kind);
    void count_call(const Call& call, Duration cpu);
    void count_drop(size_t place, const ReferenceFault& fault);
    void move_to(size_t place);

    const InputBatch& batch_;
    const SearchContext& context_;
    Duration budget_ = built_.scaled(context_.batch_budget);
    size_t position_ = 0;
    CallCounts counts_;
    size_t wasted_calls_ = 0;  ///< Failures that ended in a drop or a doubt.
    Duration checked_cpu_{};
    bool avoids_doubtful_inputs_ = false;
    bool avoids_disputed_inputs_ = false;
    std::optional<Leak> leak_;
};

}  // namespace judge::fuzz
