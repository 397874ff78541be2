#pragma once

#include <array>
#include <atomic>
#include <deque>
#include <mutex>

#include "calling/calling.hpp"
#include "engine/core/settings.hpp"
#include "engine/results/result.hpp"
#include "engine/solutions/closable_worker.hpp"
#include "support/error.hpp"

namespace judge {

using Flavour = BuildOptions::Flavour;

/// Up to this number of cases, each is called by itself. More are called in batches.
constexpr size_t few_cases = 256;

/// The checked build decides nothing by its time, so this only keeps its cost bounded.
constexpr Duration checked_time_limit = 1s;

/// Ends a batch in this `way` once the clock has passed `deadline`.
inline StopCheck stop_at(Clock::time_point deadline, Stop way = Stop::Now) {
    return [=] { return Clock::now() > deadline ? way : Stop::No; };
}

/// A solution with its builds and its idle workers. Once it is built, threads may share it.
class BuiltSolution {
public:
    /// A worker on loan, with its build's limits, in whatever state its last user left it.
    using Lease = std::unique_ptr<Worker, std::function<void(Worker*)>>;

    /// The problem must outlive it, and it must outlive its leases.
    BuiltSolution(Solution solution, const Problem& problem, const Settings& settings);

    const Solution& solution() const { return solution_; }
    const Calling& calling() const { return *calling_; }
    const Limits& limits() const { return limits_; }

    /// A time that is meant for C++, as this solution's language gets it.
    Duration scaled(Duration time) const;

    /// A small share of its time limit, for another look at a call that has used the whole.
    Duration glance() const;

    /// What its trials have cost so far, as Batch::spent counts it: in all, and in one build.
    Duration spent() const;
    Duration spent(Flavour flavour) const { return Duration(spent_.at(flavour)); }
    void spend(Flavour flavour, Duration time) { spent_.at(flavour) += time.count(); }

    /// Whether a call has already run to the time limit with only a doubt to show for it.
    bool has_timed_out_in_vain() const { return has_timed_out_in_vain_; }
    void note_time_out_in_vain() { has_timed_out_in_vain_ = true; }

    /// Tells the user where a long call is.
    void report(const Hotspot& hotspot) const;

    /// Adds what must be built to `tasks`, which may then run side by side.
    void plan_builds(std::vector<std::function<void()>>& tasks);
    /// Makes one build, unless it is made already or the solution cannot run.
    void build(Flavour flavour);
    /// Why it cannot run: CE, SKIP, or MLE for a table that cannot even be linked.
    const std::optional<Fault>& refusal() const { return refusal_; }
    const Program& program() const { return programs_[BuildOptions::Optimised].value(); }

    /// Null if it has no traced build, or that cannot be made. It is made on first use.
    const Program* traced_program();

    /// Whether it has a timed build, which is made on first use.
    bool has_timed_build();

    bool has_checked_build() const { return has_checked_build_; }
    /// Goes on without sanitizers, which can only add a verdict, and notes why. A full disk is no
    /// such reason, and is thrown again.
    void drop_checked_build(const Error& cause);
    /// Why it has no checked build, if it was meant to have one.
    std::optional<note::WithoutSanitizers> checked_note();

    Lease lease(Flavour flavour);

    /// Its notes and any refusal, with nothing judged yet.
    Result blank_result();

private:
    static constexpr size_t flavours = BuildOptions::Debug;  ///< The engine uses all before it.

    Solution solution_;
    std::unique_ptr<const Calling> calling_;
    Limits limits_;
    std::function<void(const Activity&)> progress_;
    bool sanitize_;
    bool has_many_calls_;
    std::optional<Fault> refusal_;
    bool can_build_ = false;
    std::array<std::mutex, flavours> building_;
    std::array<bool, flavours> is_tried_{};
    std::array<std::optional<Program>, flavours> programs_;
    std::atomic<bool> has_checked_build_ = false;
    std::array<std::atomic<Duration::rep>, flavours> spent_{};
    std::atomic<bool> has_timed_out_in_vain_ = false;

    std::mutex mutex_;
    std::optional<note::WithoutSanitizers> checked_note_;
    std::array<std::vector<std::unique_ptr<ClosableWorker>>, flavours> idle_;
};

/// The first integer overflow of the call that `call` makes with the probe that it is given. Only
/// for a program that has overflow checks.
std::optional<Fault> first_overflow(const std::function<std::optional<Fault>(const Probe&)>& call);

}  // namespace judge
