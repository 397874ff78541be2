#pragma once

#include "engine/feedback/tracer.hpp"

namespace judge::feedback {

/// Measures the work of calls to one solution. For one thread at a time.
class Gauge {
public:
    virtual ~Gauge() = default;

    /// Allows the calls to come this much work in all.
    virtual void open(Duration work) = 0;
    /// Gives the worker back.
    virtual void close() = 0;
    virtual bool has_work_left() const = 0;

    /// The work of each call in milliseconds. One that is cut off after `each` has more than that.
    /// One that fails, or for which no work is left, has 0.
    virtual std::vector<double> measure(std::span<const Input> inputs, Duration each,
                                        const StopCheck& stop) = 0;
};

/// Counts the edges that the traced build passes, and so gives the same on every run.
std::unique_ptr<Gauge> edge_gauge(Tracer& tracer);

/// Counts the steps of the ordinary build, for a language that has no traced one.
std::unique_ptr<Gauge> step_gauge(BuiltSolution& built);

/// Times the ordinary build, and so sees the work inside a library too. A call that is too short to
/// tell from noise has 0.
std::unique_ptr<Gauge> clock_gauge(BuiltSolution& built);

}  // namespace judge::feedback
