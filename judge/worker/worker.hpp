#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "types/value.hpp"
#include "worker/program.hpp"
#include "worker/runtime/protocol.hpp"
#include "worker/watchdog.hpp"

namespace judge {

/// What a traced build did in one call. See "Traces" in README.md.
struct Trace {
    uint64_t cost = 0;   ///< The edges that it passed. Above the budget, it was cut off.
    uint64_t steps = 0;  ///< The solution's own work, without that on its arguments and answer.
    /// What no earlier call of the same worker did: a site in the code, and a class of count or of
    /// comparison there.
    std::vector<uint32_t> features;
    /// With new features: numbers that it compared and found to differ.
    std::vector<std::pair<int64_t, int64_t>> operands;

    static uint32_t site_of(uint32_t feature) { return feature >> 4; }
};

struct Reply {
    Value answer;
    Duration cpu{};
    /// In a round trip, what the encoder returned: a list of one value, or of none for null.
    Value code;
};

using kit_runtime::Zeroed;

/// How calls differ from ordinary ones, in order to look into a failure.
struct Probe {
    /// Whether a runtime must say which method call it is in, even where that slows it.
    bool counts_calls = false;
    Zeroed zeroed = Zeroed::Nothing;
    /// Each value gives other addresses and other random numbers.
    uint32_t salt = 0;
    /// Whether Program::with_overflow_checks makes the calls.
    bool checks_overflow = false;

    bool needs_rebuild() const { return checks_overflow || zeroed == Zeroed::Locals; }
};

/// What came of a batch. It ends early at a fault or when it is told to stop.
struct Batch {
    std::vector<Reply> replies;
    /// Of a traced build, whose replies have no answer, or of another that counts steps.
    std::vector<Trace> traces;
    std::optional<Fault> fault;  ///< Of the call after the last reply.
    Duration fault_cpu{};
    std::string output;  ///< What all the calls printed, with the middle cut if it is long.
    size_t memory_bytes = 0;
    bool has_narrowed = false;  ///< Whether a call cut a large number down to an int.
    std::string note;     ///< On what a call did that is no fault here, but may be on LeetCode.
    CallProfile profile;  ///< Of the last call that ran long, if the worker is watched.
    /// What it cost in all, start-up included. Waiting for a busy core does not count.
    Duration spent{};
};

/// Hears several times a second of a call that runs long.
using Watcher = std::function<void(const CallProfile&)>;

enum class Stop { No, AfterThisCall, Now };
/// Asked every few milliseconds while a batch runs.
using StopCheck = std::function<Stop()>;

/// Calls a built solution. For one thread at a time.
class Worker {
public:
    virtual ~Worker() = default;

    /// Makes the calls in order. After a fault, the next batch starts afresh.
    /// Throws an Error if the worker itself, and not the solution, fails.
    Batch run(std::span<const Input> inputs, const StopCheck& stop = {}) {
        return run_batch(inputs, stop);
    }
    Batch run(const Input& input, const StopCheck& stop = {}) {
        return run_batch({&input, 1}, stop);
    }

    /// Whether loading the solution took the last process so long that a reset is worth avoiding.
    virtual bool starts_slowly() const = 0;

    /// Whether each call starts from a fresh state, so that no earlier one can be the cause of a
    /// fault.
    virtual bool isolates_calls() const { return false; }

    /// Changes the time limit of the calls to come.
    virtual void limit_time(Duration time) = 0;
    /// For a traced build: the number of edges after which each call to come is cut off. Another
    /// build counts steps, from the next reset on, if this is not 0.
    virtual void limit_cost(uint32_t /*edges*/) {}

    /// Applies to the calls to come. Another build, other zeroes or another salt bring a reset.
    /// Throws BuildFailure if it needs a build that fails.
    virtual void probe(const Probe& /*probe*/) {}

    /// With a watcher, long calls are sampled, and one that is proved endless is stopped at once.
    virtual void watch(const Watcher& /*watcher*/) {}

    /// The next batch sees no state of earlier ones.
    virtual void reset() = 0;
    /// As reset, and always in a new process.
    virtual void restart() = 0;

private:
    virtual Batch run_batch(std::span<const Input> inputs, const StopCheck& stop) = 0;
};

/// Applies a probe to a worker for as long as it lives.
class ScopedProbe {
public:
    ScopedProbe(Worker& worker, const Probe& probe) : worker_(worker) { worker.probe(probe); }
    ~ScopedProbe() { worker_.probe({}); }
    ScopedProbe(const ScopedProbe&) = delete;
    ScopedProbe& operator=(const ScopedProbe&) = delete;

private:
    Worker& worker_;
};

}  // namespace judge
