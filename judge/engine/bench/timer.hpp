#pragma once

#include <map>

#include "engine/judging/judging_loop.hpp"

namespace judge::bench {

/// An input to time. Its address stands for it, since comparing large inputs is slow.
using SharedCase = std::shared_ptr<const Case>;

/// Times one solution, checks its answers, and keeps its failure. For one thread at a time.
///
/// Every input is first timed in a fresh state. A call too short for that to be exact is then
/// repeated in a worker that stays warm, unless repeats prove so much faster that the solution must
/// be remembering its work.
class Timer : public JudgingLoop {
public:
    /// The solution must be built.
    Timer(Core& core, BuiltSolution& built);

    BuiltSolution& built() const { return built_; }
    const Solution& solution() const { return built_.solution(); }

    /// Judges cases in order in one worker, as far as `time` allows. No case gets all of it.
    void screen(const std::vector<Case>& cases, Duration time);

    /// One call in a fresh state. Nothing if it failed or was cut short.
    std::optional<Duration> time_afresh(const Case& test);
    /// The time of a call on each. Nothing if one failed or was cut short.
    std::optional<std::vector<Duration>> time(std::span<const SharedCase> cases);
    /// As `time`, but far quicker for many inputs: it takes what `time` has shown, that the
    /// solution does not remember, on trust.
    std::optional<std::vector<Duration>> skim(std::span<const SharedCase> cases);
    /// The peak memory of a new process that makes this call.
    std::optional<size_t> memory(const Case& test);

    /// Calls are cut short from then on; by default never.
    void cut_calls_at(Clock::time_point deadline = Clock::time_point::max()) { cut_ = deadline; }

    /// Whether it proved to remember. The times taken until then do not count.
    bool remembers() const { return remembers_; }
    /// A wrong answer or a crash, or else the latest limit that it passed.
    const std::optional<Failure>& failure() const { return failure_; }
    bool is_wrong() const;

    Result result();

private:
    /// What a first call costs, beyond a repeat, in a solution that remembers nothing.
    struct Warming {
        Duration start;      ///< Loading code.
        Duration megabyte;   ///< Page faults, where the peak of memory tells how many.
        int factor;          ///< Cold caches, and code that is not yet compiled.
        Duration long_call;  ///< From here on it does not matter, and calls are not repeated.
        Duration batch;      ///< How long to repeat for, going by first calls.
    };
    /// An input's times in the warm worker.
    struct Repeats {
        Duration settled;  ///< Once the processor has learnt the input by heart.
        Duration fair;     ///< Before that, as far as the clock can tell.
    };

    bool is_worth_confirming(const Call& call, const Fault& fault, Suspect& suspect,
                             std::optional<Value>& expected) override;
    std::optional<Duration> record(const Outcome& outcome);
    void keep(Failure failure);
    /// Makes the calls in the warm worker, and checks the answers of the first `checked`.
    /// Nothing if one failed or was cut short.
    std::optional<std::vector<Duration>> call_warm(std::span<const SharedCase> calls,
                                                   size_t checked);
    /// Recent other inputs, to call first: they warm the code and blunt the branch predictor.
    std::vector<SharedCase> warm_ups_for(std::span<const SharedCase> cases) const;
    std::optional<std::vector<Repeats>> repeat(std::span<const SharedCase> cases);
    bool is_repeated(const SharedCase& test) const;
    /// The `times` of first calls, with the short ones replaced by the time of a repeat.
    std::optional<std::vector<Duration>> with_repeats(std::span<const SharedCase> cases,
                                                      std::vector<Duration> times);
    bool is_remembered(const SharedCase& test, Duration repeated);

    Warming warming_;
    Clock::time_point cut_ = Clock::time_point::max();
    Trial fresh_;
    bool is_screening_ = false;
    std::vector<SharedCase> warm_history_;
    std::map<SharedCase, Duration> first_times_;
    size_t least_memory_ = SIZE_MAX;  ///< Of a call in a fresh state.
    size_t last_memory_ = 0;
    bool remembers_ = false;
    std::optional<Failure> failure_;
    Result result_;
};

}  // namespace judge::bench
