#pragma once

#include "engine/solutions/built_solution.hpp"

namespace judge {

/// Counts the steps of a solution's calls: in its traced build, or in its ordinary one if the
/// language has no other. What a step is depends on the language. See worker/README.md.
class StepCounter {
public:
    struct Count {
        uint64_t steps = 0;  ///< 0 if the call failed, or was not made.
        bool is_over_budget = false;
    };

    /// Starts from a fresh state. Its calls may do about this much work in all.
    StepCounter(BuiltSolution& built, Duration work);
    StepCounter(const StepCounter&) = delete;
    StepCounter& operator=(const StepCounter&) = delete;
    ~StepCounter();

    /// `work` is the call's budget. Like that of all calls, it is reckoned in steps.
    Count count(const Input& input, Duration work);
    /// In milliseconds, by the same reckoning.
    double work_of(const Count& count) const { return 1.0 * count.steps / steps_per_ms_; }

    /// Allows the calls to come this much work in all.
    void allow(Duration work) { left_ = worker_ ? steps_in(work) : 0; }
    bool has_work_left() const { return left_ > 0; }

private:
    uint32_t steps_in(Duration work) const;

    BuiltSolution::Lease worker_;
    uint32_t steps_per_ms_ = 20'000;  ///< A traced build has its own figure.
    int64_t left_ = 0;
};

}  // namespace judge
