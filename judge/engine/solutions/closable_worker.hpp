#pragma once

#include <list>
#include <memory>

#include "worker/worker.hpp"

namespace judge {

/// A worker that gives up its process, between calls, when others need the descriptors. Its next
/// call is then as after a restart. Those that are set aside go first, then those used longest ago.
class ClosableWorker final : public Worker {
public:
    using Maker = std::function<std::unique_ptr<Worker>()>;

    explicit ClosableWorker(Maker make) : make_(std::move(make)) {}
    ClosableWorker(const ClosableWorker&) = delete;
    ClosableWorker& operator=(const ClosableWorker&) = delete;
    ~ClosableWorker() override;

    bool starts_slowly() const override { return starts_slowly_; }
    void limit_time(Duration time) override { time_ = time; }
    void limit_cost(uint32_t edges) override { edges_ = edges; }
    void probe(const Probe& probe) override { probe_ = probe; }
    void watch(const Watcher& watcher) override { watcher_ = watcher; }
    void reset() override;
    void restart() override;

    /// Says that nobody relies on its state any longer.
    void set_aside();

private:
    class Use;
    struct Pool;
    static Pool& pool();

    Batch run_batch(std::span<const Input> inputs, const StopCheck& stop) override;
    void open();

    Maker make_;
    std::optional<Duration> time_;
    uint32_t edges_ = 0;
    Probe probe_;
    Watcher watcher_;
    bool starts_slowly_ = false;
    /// Other threads may take both, under the pool's lock, while it has a place in the pool.
    std::unique_ptr<Worker> inner_;
    std::optional<std::list<ClosableWorker*>::iterator> place_;
};

/// The most threads that may judge at once under the limit on descriptors.
int most_jobs();

}  // namespace judge
