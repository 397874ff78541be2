#pragma once

#include "engine/core/core.hpp"
#include "engine/fuzz/input_batch.hpp"
#include "inputs/batch_plan.hpp"

namespace judge::fuzz {

/// What the parts of one search share.
struct SearchContext {
    Core& core;
    References& references;  ///< The core's, or else peers.
    BatchPlan& plan;
    /// Ends the search, but not before the batches that the plan requires.
    std::optional<Clock::time_point> deadline;
    /// The CPU time, scaled to C++, after which the rest of a batch is left out.
    Duration batch_budget = Duration::max();
    /// Takes a call that runs out of time, memory or stack as the end of its batch and not as a
    /// failure, for a solution that is known to fail already.
    bool ignores_limits = false;
    bool names_unreached_lines = false;
    /// Whether the input of a slow call is shrunk, which means waiting for the limit again.
    bool shrinks_slow_calls = true;
    /// A solution's search ends, whatever the plan requires, once BuiltSolution::spent passes this.
    Duration allowance = Duration::max();
    /// The same for its checked build alone, which is then left out.
    Duration sanitizer_allowance = Duration::max();
    /// Hears of slow calls, and says whether the search is to go on. Optional.
    std::function<bool(const Input&, Duration cpu)> on_slow_call;
    /// For the batches that the plan requires and that are the same for every solution. Optional.
    BatchStore* store = nullptr;

    /// Each drop or doubt costs a new process, so a batch full of them is given up.
    size_t most_wasted_calls() const { return plan.is_exhaustive() ? SIZE_MAX : 24; }
};

/// What came of some calls of one solution.
struct CallCounts {
    size_t judged = 0;
    size_t answered = 0;   ///< Those of them whose answer was compared with another.
    size_t sanitized = 0;  ///< Those that the checked build finished too.
    size_t doubted = 0;    ///< Those that failed without blame.
    size_t dropped = 0;    ///< Inputs that the references could not answer.
    bool is_cut = false;   ///< Whether some inputs were left untried, as they cost too much.
    Duration cpu{};
    Duration slowest{};
    std::shared_ptr<const Input> slowest_input;  ///< Null if no call took a millisecond.
    size_t memory_bytes = 0;
    std::shared_ptr<const DroppedInput> first_drop;

    void add(const CallCounts& more);
};

/// How one solution did in a search.
struct Finding {
    CallCounts counts;               ///< Up to and with a certain failure.
    std::optional<Failure> failure;  ///< The first certain one, else the first doubt; shrunk.
    /// The failure as it was found, if it was on another input.
    std::optional<Failure> shrunk_from;
    std::vector<int> unreached_lines;           ///< If it has no failure.
    std::optional<Clock::time_point> found_at;  ///< When a generated input first ended the search.
    bool is_fully_shrunk = true;
    bool saw_every_batch = false;
};

/// Adds the finding's counts and notes to a result, and makes its failure the result's.
/// `is_trusted` is whether the answers that it was compared with were a reference's.
void add_finding(Result& result, Finding finding, bool is_trusted);

/// A solution to search, and what is known against it already: a certain failure is only shrunk,
/// and a doubt stands unless a certain failure is found.
struct Subject {
    BuiltSolution* built;
    std::optional<Failure> failure;
};

/// Takes every solution through the batches, until it fails, they end or the deadline passes.
///
/// The solution that has used the least time goes next, so a slow one holds no other back. A thread
/// that finds every open batch busy opens the next, so one solution can use every core.
std::vector<Finding> search(std::vector<Subject> subjects, const SearchContext& context);

}  // namespace judge::fuzz
