#pragma once

#include <cstdint>
#include <optional>

#include "sandbox/process.hpp"
#include "worker/program.hpp"

namespace judge {

/// What one call may use.
struct Limits {
    Duration time = 2s;
    size_t memory_bytes = size_t{256} << 20;
    size_t output_bytes = size_t{8} << 20;
};

Fault time_fault(const Limits& limits);
Fault memory_fault(const Limits& limits);
/// For a process that ended in the middle of a call.
Fault death_fault(const Process::Exit& exit);

/// Keeps the start and the end of what is printed.
void keep_output(std::string& kept, const std::string& more);

/// Holds a running batch to the limits of a call, by looking at its process every few ms.
class Watchdog {
public:
    /// `runtime_bytes` of memory and `exchange_bytes` of shared memory are not the solution's.
    Watchdog(const Process& process, const Limits& limits, size_t runtime_bytes,
             size_t exchange_bytes);

    /// The limit that is broken, given the worker's `progress` and the bytes that it has printed
    /// since the last check. `own_time` is the least that the runtime's own clock shows for the
    /// call.
    std::optional<Fault> check(uint32_t progress, size_t printed, Duration own_time = {});

    /// The CPU time of the step that was running at the last check.
    Duration step_time() const { return step_time_; }
    /// How long the steps so far have slept or been blocked.
    Duration idle_time() const { return earlier_idle_time_ + idle_time_; }

private:
    std::optional<Fault> check_time(bool in_call, Duration own_time);
    Duration waiting_time() const;
    bool is_past(Duration limit, Duration time) const;
    bool over_memory() const;

    const Process& process_;
    Limits limits_;
    size_t runtime_bytes_;
    size_t exchange_bytes_;

    Clock::time_point last_check_ = Clock::now();
    Duration earlier_idle_time_{};
    std::optional<uint32_t> step_;  ///< The progress value that the fields below measure.
    size_t printed_ = 0;
    Duration wall_time_{};
    Duration step_time_{};
    Duration idle_time_{};
    Duration next_idle_check_{};  ///< Finding out is dear, so it is not done each time.
    std::optional<Duration> cpu_at_start_;
    std::optional<Duration> waiting_at_start_;
};

}  // namespace judge
