#include "engine/solutions/closable_worker.hpp"

#include <algorithm>
#include <mutex>

#include "sandbox/process.hpp"

namespace judge {
namespace {

constexpr size_t descriptors_of_a_worker = 8;

/// Half of the descriptors are left to hooks, compilers and the start of processes.
size_t most_open_workers() {
    return descriptor_limit() / 2 / descriptors_of_a_worker;
}

}  // namespace

struct ClosableWorker::Pool {
    std::mutex mutex;
    /// Open and not in use, with the next to be closed first.
    std::list<ClosableWorker*> resting;
    size_t in_use = 0;
};

ClosableWorker::Pool& ClosableWorker::pool() {
    static Pool shared;
    return shared;
}

/// While it lives, no other thread closes the worker.
class ClosableWorker::Use {
public:
    explicit Use(ClosableWorker& worker) : worker_(worker) {
        const std::lock_guard lock(pool().mutex);
        if (const auto place = std::exchange(worker_.place_, {})) pool().resting.erase(*place);
        ++pool().in_use;
    }
    Use(const Use&) = delete;
    Use& operator=(const Use&) = delete;
    ~Use() {
        const std::lock_guard lock(pool().mutex);
        if (worker_.inner_) worker_.place_ = pool().resting.insert(pool().resting.end(), &worker_);
        --pool().in_use;
    }

private:
    ClosableWorker& worker_;
};

ClosableWorker::~ClosableWorker() {
    const Use use(*this);
    inner_.reset();
}

void ClosableWorker::reset() {
    const Use use(*this);
    if (inner_) inner_->reset();
}

void ClosableWorker::restart() {
    const Use use(*this);
    if (inner_) inner_->restart();
}

void ClosableWorker::set_aside() {
    const std::lock_guard lock(pool().mutex);
    if (place_) pool().resting.splice(pool().resting.begin(), pool().resting, *place_);
}

void ClosableWorker::open() {
    std::vector<std::unique_ptr<Worker>> closing;
    {
        auto& [mutex, resting, in_use] = pool();
        const std::lock_guard lock(mutex);
        while (!resting.empty() && resting.size() + in_use > most_open_workers()) {
            closing.push_back(std::move(resting.front()->inner_));
            resting.front()->place_.reset();
            resting.pop_front();
        }
    }
    closing.clear();
    inner_ = make_();
}

Batch ClosableWorker::run_batch(std::span<const Input> inputs, const StopCheck& stop) {
    const Use use(*this);
    if (!inner_) open();
    if (time_) inner_->limit_time(*time_);
    inner_->limit_cost(edges_);
    inner_->probe(probe_);
    inner_->watch(watcher_);
    Batch batch = inner_->run(inputs, stop);
    starts_slowly_ = inner_->starts_slowly();
    return batch;
}

int most_jobs() {
    constexpr size_t workers_of_a_job = 4;  // Two builds each of a solution and a reference.
    return static_cast<int>(
        std::clamp<size_t>(most_open_workers() / workers_of_a_job, 1, INT32_MAX));
}

}  // namespace judge
