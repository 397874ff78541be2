#pragma once

#include "engine/run/suite.hpp"
#include "engine/submit/machine_speed.hpp"

namespace judge {

/// Estimates the total that LeetCode's clock would show: the time of the cases, and of a dozen more
/// like the slowest input, in the build that the site times. A total over the language's limit is a
/// TLE only if the references are much quicker on that input. Otherwise the input is harder than
/// the site's own.
class TotalTime {
public:
    /// `slowness` stretches the limit on a slow machine.
    TotalTime(Core& core, Suite& suite, BuiltSolution& built,
              std::function<double()> slowness = machine_slowness);

    /// Counts a case that passed. Returns whether the total is still within the limit.
    bool add(size_t index, Duration cpu);
    /// The same for an input of the search, which is not counted. Threads may share this one.
    bool allows(const Input& input, Duration cpu);
    /// Judges the total once all else has passed. `found` is the search's slowest input, or null.
    void close(const Input* found, Duration cpu);

    /// The TLE, on the slowest input, once the total is over the limit.
    const std::optional<Failure>& failure() const { return failure_; }
    /// The times, if the solution is far slower than the references.
    std::optional<TimeComparison> slowness();

private:
    struct TimedCase {
        size_t index;
        Duration cpu;
    };

    Duration estimate(Duration slowest) const;
    /// Whether a call puts the total over, and is much slower than any that was let pass.
    bool is_suspect(Duration cpu);
    Failure failure_on(size_t index);
    /// The time of the references' slowest case, scaled to the solution's language.
    Duration slowest_reference_case();
    /// The time that the references set for this input, unless the solution comes near it.
    std::optional<TotalTimeOut::Pace> outpaced_by(const Input& input, Flavour flavour,
                                                  Duration own);
    /// Times the failure's input again, and makes it the failure if that puts the total over.
    void examine(Failure failure, Origin origin, Flavour flavour);

    Core& core_;
    Suite& suite_;
    BuiltSolution& built_;
    std::function<double()> machine_slowness_;
    Duration limit_;
    std::mutex mutex_;
    std::vector<TimedCase> cases_;
    Duration total_{};
    Duration examined_{};  ///< The time of the slowest case that was examined and let pass.
    std::optional<Failure> failure_;
};

}  // namespace judge
