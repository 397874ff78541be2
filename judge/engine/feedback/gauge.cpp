#include "engine/feedback/gauge.hpp"

#include <algorithm>

#include "engine/growth/step_counter.hpp"

namespace judge::feedback {
namespace {

class EdgeGauge final : public Gauge {
public:
    explicit EdgeGauge(Tracer& tracer) : tracer_(tracer) {}

    void open(Duration work) override { tracer_.open(work); }
    void close() override { tracer_.close(); }
    bool has_work_left() const override { return tracer_.has_work_left(); }

    std::vector<double> measure(std::span<const Input> inputs, Duration each,
                                const StopCheck& stop) override {
        const auto edges_per_ms = static_cast<double>(tracer_.edges_in(1ms));
        return mapped(tracer_.trace(inputs, each, stop), [&](const Trace& trace) {
            return static_cast<double>(trace.cost) / edges_per_ms;
        });
    }

private:
    Tracer& tracer_;
};

class StepGauge final : public Gauge {
public:
    explicit StepGauge(BuiltSolution& built) : built_(built) {}

    void open(Duration work) override {
        if (!counter_) counter_.emplace(built_, work);
        counter_->allow(work);
    }
    void close() override { counter_.reset(); }
    bool has_work_left() const override { return counter_ && counter_->has_work_left(); }

    std::vector<double> measure(std::span<const Input> inputs, Duration each,
                                const StopCheck& stop) override {
        return mapped(inputs, [&](const Input& input) {
            return stop() == Stop::Now ? 0 : counter_->work_of(counter_->count(input, each));
        });
    }

private:
    BuiltSolution& built_;
    std::optional<StepCounter> counter_;
};

class ClockGauge final : public Gauge {
public:
    explicit ClockGauge(BuiltSolution& built) : built_(built) {}

    void open(Duration work) override {
        left_ = work;
        if (!worker_) worker_ = built_.lease(BuildOptions::Optimised);
    }
    void close() override { worker_.reset(); }
    bool has_work_left() const override { return left_ > Duration(); }

    std::vector<double> measure(std::span<const Input> inputs, Duration each,
                                const StopCheck& stop) override {
        std::vector<Duration> times;
        times.reserve(inputs.size());
        for (const Input& input : inputs) times.push_back(time_of(input, each, stop));
        // A call may have paid for a compiler or a collector, so the slowest are made again.
        std::vector<Duration> sorted = times;
        std::ranges::sort(sorted);
        const Duration slow =
            std::max(noise, sorted.empty() ? noise : sorted[sorted.size() * 2 / 3]);
        std::vector<double> works;
        works.reserve(inputs.size());
        for (size_t at = 0; at < inputs.size(); ++at) {
            if (times[at] >= slow && has_work_left())
                times[at] = std::min(times[at], time_of(inputs[at], each, stop));
            works.push_back(times[at] < noise ? 0 : to_ms(times[at]));
        }
        return works;
    }

private:
    static constexpr Duration noise = 100us;

    Duration time_of(const Input& input, Duration each, const StopCheck& stop) {
        if (!has_work_left() || stop() == Stop::Now) return {};
        // Ending a call costs a new process, so one that runs over is given some time to return.
        worker_->limit_time(8 * each);
        const Batch batch = worker_->run(input, stop);
        if (batch.fault) {
            left_ = {};
            return batch.fault->verdict == Verdict::TLE ? 8 * each : Duration();
        }
        const Duration time = batch.replies.empty() ? Duration() : batch.replies[0].cpu;
        left_ -= time;
        return time;
    }

    BuiltSolution& built_;
    BuiltSolution::Lease worker_;
    Duration left_{};
};

}  // namespace

std::unique_ptr<Gauge> edge_gauge(Tracer& tracer) {
    return std::make_unique<EdgeGauge>(tracer);
}

std::unique_ptr<Gauge> step_gauge(BuiltSolution& built) {
    return std::make_unique<StepGauge>(built);
}

std::unique_ptr<Gauge> clock_gauge(BuiltSolution& built) {
    return std::make_unique<ClockGauge>(built);
}

}  // namespace judge::feedback
