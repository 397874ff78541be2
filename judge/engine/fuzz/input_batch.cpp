#include "engine/fuzz/input_batch.hpp"

#include "inputs/batch_plan.hpp"

namespace judge::fuzz {

void InputBatch::fill(std::vector<Input> made, References& references) {
    inputs = std::move(made);
    expected.resize(inputs.size());
    session_.emplace(references, inputs, expected);
}

void InputBatch::fill(const InputBatch& complete) {
    inputs = complete.inputs;
    expected = complete.expected;
    ready_ = complete.ready_;
}

void InputBatch::answer_more(const StopCheck& stop, const Patience& patience) {
    bool gives_up = false;
    while (session_) {
        session_->step(stop);
        while (ready_ < session_->answered() && !gives_up) {
            const Expectation& one = expected[ready_++];
            cpu_ += one.cpu;
            // A disagreement costs no new process, so it is not held against the batch.
            faults_ += one.fault && one.fault->kind == ReferenceFault::Failed ? 1 : 0;
            gives_up = faults_ >= patience.faults || is_over_budget(ready_, cpu_, patience.cpu) ||
                       (one.fault && one.fault->fault.verdict == Verdict::TLE);
        }
        if (gives_up || ready_ == inputs.size()) session_.reset();
        if (stop() != Stop::No) break;
    }
}

}  // namespace judge::fuzz
