#include "worker/watchdog.hpp"

#include <algorithm>

namespace judge {
namespace {

/// The extra time for a step outside a call: starting up, reading arguments or writing an answer.
constexpr Duration runtime_allowance = 8s;
/// Such a step may also wait for a slow disk.
constexpr Duration idle_allowance = 60s;

/// A call that runs out of time after printing this much gets OLE, and not TLE.
constexpr size_t heavy_output_bytes = size_t{256} << 10;

/// Room for mapped libraries and the reply. Shared memory beyond it counts as the solution's.
constexpr size_t shared_allowance = size_t{512} << 20;

}  // namespace

Fault time_fault(const Limits& limits) {
    return {Verdict::TLE,
            fmt::format("it needs more than {:.0f} ms of CPU time", to_ms(limits.time))};
}

Fault memory_fault(const Limits& limits) {
    return {Verdict::MLE,
            fmt::format("it needs more than {} MB of memory", limits.memory_bytes >> 20)};
}

Fault death_fault(const Process::Exit& exit) {
    if (exit.wrote_too_large_a_file) return {Verdict::OLE, "it wrote a file of more than 64 MB"};
    if (exit.signal != 0) {
        return {Verdict::RE,
                fmt::format("it was ended by signal {} ({})", exit.signal, exit.signal_name)};
    }
    return {Verdict::RE,
            fmt::format("it ended the program (exit status {}) instead of returning", exit.status)};
}

void keep_output(std::string& kept, const std::string& more) {
    constexpr size_t each_end = size_t{16} << 10;
    constexpr std::string_view gap = "\n[...]\n";
    kept += more;
    if (kept.size() > 2 * each_end + gap.size()) {
        kept.replace(each_end, kept.size() - 2 * each_end, gap);
    }
}

Watchdog::Watchdog(const Process& process, const Limits& limits, size_t runtime_bytes,
                   size_t exchange_bytes)
    : process_(process),
      limits_(limits),
      runtime_bytes_(runtime_bytes),
      exchange_bytes_(exchange_bytes) {}

std::optional<Fault> Watchdog::check(uint32_t progress, size_t printed, Duration own_time) {
    if (step_ != progress) {
        step_ = progress;
        printed_ = 0;
        earlier_idle_time_ += idle_time_;
        wall_time_ = step_time_ = idle_time_ = {};
        next_idle_check_ = 100ms;
        cpu_at_start_ = waiting_at_start_ = std::nullopt;
    }
    printed_ += printed;
    if (printed_ > limits_.output_bytes) {
        return Fault{Verdict::OLE,
                     fmt::format("it printed more than {} MB", limits_.output_bytes >> 20)};
    }
    const auto now = Clock::now();
    if (now - last_check_ < 2ms) return std::nullopt;
    // A long gap means that the judge itself was stopped, and the worker with it.
    wall_time_ += std::min<Duration>(now - last_check_, 100ms);
    last_check_ = now;

    // Until its exec is complete, a new process shows the judge's memory as its own.
    if (progress > 0 && over_memory()) return memory_fault(limits_);
    std::optional<Fault> late = check_time(progress > 0 && progress % 2 == 0, own_time);
    if (late) late->cause = Fault::Stopped;
    if (late && printed_ > heavy_output_bytes) {
        late->verdict = Verdict::OLE;
        late->message = fmt::format("it printed {} KB, and was still running when its time ran out",
                                    printed_ >> 10);
    }
    return late;
}

Duration Watchdog::waiting_time() const {
    return waiting_at_start_ ? process_.waiting_time() - *waiting_at_start_ : Duration();
}

/// A call that ends within the margin is decided by the worker's own, exact time, and is then
/// repeated. One that is stopped is not, so the margin is wider where a busy machine may slow it.
bool Watchdog::is_past(Duration limit, Duration time) const {
    if (time <= limit + std::max<Duration>(limit / 16, std::min<Duration>(limit / 2, 50ms)))
        return false;
    return time > limit + limit / 4 || waiting_time() < step_time_ / 2;
}

std::optional<Fault> Watchdog::check_time(bool in_call, Duration own_time) {
    const Duration cpu = process_.cpu_time();
    if (!cpu_at_start_) cpu_at_start_ = cpu;
    step_time_ = cpu - *cpu_at_start_;
    const Duration limit = limits_.time + (in_call ? 0s : runtime_allowance);
    // A runtime may have work of its own during a call, such as compiling or collecting garbage.
    const bool is_late = runtime_bytes_ == 0
                             ? is_past(limit, step_time_)
                             : is_past(limit, own_time) || step_time_ > limit + limit / 2 + 200ms;
    if (is_late) return time_fault(limits_);

    // The wall clock does not count time spent queuing for a core, so load on the machine is no
    // TLE.
    if (wall_time_ < 50ms) return std::nullopt;
    if (!waiting_at_start_) waiting_at_start_ = process_.waiting_time();
    if (wall_time_ - step_time_ < next_idle_check_) return std::nullopt;
    next_idle_check_ = wall_time_ - step_time_ + 50ms;
    idle_time_ = std::max(wall_time_ - step_time_ - waiting_time(), Duration());
    if (idle_time_ <= limits_.time + (in_call ? 500ms : idle_allowance)) return std::nullopt;
    return Fault{Verdict::TLE,
                 fmt::format("it slept or waited for more than {:.0f} ms", to_ms(limits_.time))};
}

bool Watchdog::over_memory() const {
    const size_t limit = limits_.memory_bytes + runtime_bytes_;
    const auto [own, shared] = process_.resident_bytes();
    if (shared > limit + exchange_bytes_ + shared_allowance) return true;
    // The stack has a limit of its own, so that endless recursion is an overflow and not MLE.
    return own > limit && process_.memory().peak_heap > limit;
}

}  // namespace judge
