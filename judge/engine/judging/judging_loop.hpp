#pragma once

#include "engine/judging/blame.hpp"
#include "engine/judging/trial.hpp"

namespace judge {

/// A call to judge. What it points to must outlive the loop.
struct Call {
    const Input* input;
    const Value* expected = nullptr;  ///< Null if none is known.
    std::optional<Origin> origin;     ///< Without one, the caller decides whom a failure blames.
};

/// A call that seemed to fail. With no `failure` and no `drop`, it passed when it was repeated.
struct Suspect {
    Outcome outcome;                             ///< In the optimised build.
    std::optional<Failure> failure;              ///< With its doubt, if it has one.
    std::shared_ptr<const ReferenceFault> drop;  ///< It failed, but that does not count.

    bool is_certain() const { return failure && !failure->doubt; }
};

/// What came of some calls. The first of them passed, and the one after those may be a suspect.
struct Step {
    std::vector<Reply> passed;
    std::optional<Suspect> suspect;
    std::string output;  ///< What the calls printed.
    size_t memory_bytes = 0;

    size_t sanitized = 0;      ///< The calls that the checked build finished.
    Duration sanitized_cpu{};  ///< Its time on them.
    Duration wasted_cpu{};     ///< Its time on the others.
};

/// The one way in which a solution is judged: run it, compare its answers, repeat the calls with
/// sanitizers, confirm the first failure and decide whom that blames. The written cases, the search
/// and the bench each derive from it, to choose the calls and how much time they get.
class JudgingLoop {
public:
    /// `abandon` can cut any call short.
    JudgingLoop(Core& core, BuiltSolution& built, StopCheck abandon = {})
        : core_(core), built_(built), abandon_(std::move(abandon)) {}
    virtual ~JudgingLoop() = default;

protected:
    /// Judges calls in order, until one seems to fail or `stop` says so. Each build is in the state
    /// that earlier steps left, or in a fresh one after a suspect.
    Step judge(std::span<const Call> calls, const StopCheck& stop = {});
    /// Judges one case, from a fresh state if it has earlier calls. One of those may be the
    /// suspect.
    Step judge(const Case& test, std::optional<Origin> origin, const StopCheck& stop = {});
    /// Ends the workers' processes.
    void restart();
    /// Whether the call's answer can be judged. If not, any will do.
    bool is_compared(const Call& call) const {
        return call.expected != nullptr || core_.comparer().judges_alone();
    }

    /// Whether a call could cost the time limit once more, and could only end in another doubt.
    bool is_futile(const Input& input, Origin origin) const;

    /// The time that the checked build gets for a call that passed in `cpu`. Zero leaves it out.
    virtual Duration sanitizer_time(const Call& /*call*/, Duration /*cpu*/) { return {}; }
    /// Whether a call that seems to have failed is worth confirming. This may correct the answer
    /// that was `expected`, or set the suspect's `drop`.
    virtual bool is_worth_confirming(const Call& /*call*/, const Fault& /*fault*/,
                                     Suspect& /*suspect*/, std::optional<Value>& /*expected*/) {
        return true;
    }

    Core& core_;
    BuiltSolution& built_;
    StopCheck abandon_;

    /// If not, only an answer that contradicts the expected one is wrong.
    bool compares_fully_ = true;
    bool is_watched_ = true;              ///< As in Trial::set_watched.
    std::optional<Duration> time_limit_;  ///< In place of the optimised build's own.
    /// Whether a failure is blamed before the sanitizers see its call, so that a certain one stands
    /// where theirs is a doubt. If not, their finding replaces it first.
    bool blames_before_sanitizing_ = true;
    StopCheck sanitizer_stop_;
    /// Each time-out of the checked build costs a process. After this many it is left out.
    int sanitizer_restarts_ = INT32_MAX;
    std::string sanitizer_note_;  ///< The first Batch::note of the checked build.

private:
    /// One build's worker, and the calls that it has made since it was fresh.
    struct Lane {
        Flavour flavour;
        std::optional<Trial> trial;
        std::vector<const Input*> history;

        void close() {
            trial.reset();
            history.clear();
        }
    };

    Trial& open(Lane& lane);
    Batch run(Lane& lane, std::span<const Call> calls, const StopCheck& stop);
    /// The index of the first reply that is wrong, or their number.
    size_t first_wrong(std::span<const Call> calls, const std::vector<Reply>& replies);
    /// Repeats calls in the checked build. Returns the first that it objects to, and what came of
    /// it.
    std::optional<std::pair<size_t, Outcome>> sanitize(std::span<const Call> calls, Duration time,
                                                       Step& step);
    void sanitize_passed(std::span<const Call> calls, Step& step);
    void sanitize_suspect(const Call& call, Step& step);
    /// Repeats a call that had the outcome `seen` in this lane, and fills in the suspect.
    void confirm_and_blame(Lane& lane, const Call& call, const Outcome& seen, Suspect& suspect);

    Lane optimised_{BuildOptions::Optimised};
    Lane checked_{BuildOptions::Checked};
};

}  // namespace judge
