#pragma once

#include "sandbox/process.hpp"
#include "worker/profile.hpp"
#include "worker/runtime/sample_slot.hpp"

namespace judge {

/// Asks the runtime of a long call where it is, again and again. A quick call is never asked.
class Profiler {
public:
    Profiler(const Process& process, kit_runtime::SampleSlot& slot)
        : process_(process), slot_(slot) {}

    /// To be called every few ms, with the worker's `progress` and the CPU time of that step.
    void check(uint32_t progress, bool is_loading, Duration step_time);

    /// Of the last call that was long enough.
    const CallProfile& profile() const { return profile_; }
    /// Whether that call is still running.
    bool is_current() const { return is_current_; }
    /// That step's own CPU time at its last sample, if the runtime tells it. Else 0.
    Duration own_time(uint32_t progress) const {
        return progress == step_.first ? own_time_ : Duration();
    }

    /// Whether that call has a huge stack that may still be doubling, as in an endless recursion.
    bool is_deepening() const {
        return is_current_ && profile_.time < deepens_until_ && Clock::now() < deepening_deadline_;
    }

private:
    void read_sample();

    const Process& process_;
    kit_runtime::SampleSlot& slot_;
    std::pair<uint32_t, bool> step_;
    CallProfile profile_;
    bool is_current_ = false;
    std::optional<uint32_t> asked_;
    Duration next_ask_{};
    Duration own_time_{};
    uint32_t stack_mb_ = 0;
    Duration deepens_until_{};
    Clock::time_point deepening_deadline_;  ///< For a call that sleeps, and so uses no time.
};

}  // namespace judge
