#include "engine/fuzz/search.hpp"

#include <algorithm>
#include <condition_variable>
#include <list>
#include <map>

#include "engine/fuzz/shrink.hpp"
#include "support/error.hpp"
#include "support/parallel.hpp"

namespace judge::fuzz {
namespace {

constexpr Duration turn_length = 60ms;
/// Lots are kept for slower variants while they hold fewer elements than this; then made again.
constexpr size_t most_kept_elements = 600'000;

/// A lot, and how far it can be used without the thread that may be working on it.
struct Stock {
    std::shared_ptr<Lot> lot = std::make_shared<Lot>();
    bool is_made = false;
    bool is_busy = false;
    size_t ready = 0;
    size_t weight = 0;
};

struct OpenLane {
    std::shared_ptr<Stock> stock;
    std::unique_ptr<Lane> lane;
    bool is_busy = false;
};

struct Runner {
    Entrant* entrant = nullptr;
    std::list<OpenLane> lanes;   ///< By lot.
    std::vector<Tally> tallies;  ///< By lot, for each that it has begun.
    size_t finished_lots = 0;
    std::atomic<size_t> failed_lot = SIZE_MAX;
    Duration time_used{};
    bool is_concluded = false;
    Finding finding;
};

class Search {
public:
    Search(std::deque<Entrant>& entrants, const Context& context)
        : context_(context), runners_(entrants.size()) {
        for (size_t i = 0; i < entrants.size(); ++i) {
            runners_[i].entrant = &entrants[i];
            runners_[i].is_concluded = entrants[i].refusal().has_value();
        }
    }

    std::vector<Finding> run() {
        parallel_for(context_.settings.jobs, context_.settings.jobs, [this](size_t) { work(); });
        std::vector<Finding> findings;
        for (Runner& runner : runners_) {
            for (size_t lot = 0; lot < runner.tallies.size() && lot <= runner.failed_lot; ++lot) {
                runner.finding.tally.add(runner.tallies[lot]);
            }
            runner.finding.saw_every_lot =
                !runner.finding.failure && !context_.plan.has_lot(runner.finished_lots);
            findings.push_back(std::move(runner.finding));
        }
        return findings;
    }

private:
    using Lock = std::unique_lock<std::mutex>;

    void work() {
        Lock lock(mutex_);
        try {
            while (!is_broken_) {
                if (take_turn(lock)) {
                    changed_.notify_all();
                } else if (busy_threads_ == 0) {
                    break;
                } else {
                    changed_.wait(lock);
                }
            }
        } catch (...) {
            if (!lock) lock.lock();
            is_broken_ = true;
            changed_.notify_all();
            throw;
        }
    }

    /// Runs `task` while other threads go on.
    void unlocked(Lock& lock, const std::function<void()>& task) {
        ++busy_threads_;
        lock.unlock();
        task();
        lock.lock();
        --busy_threads_;
    }

    /// The first lot is always finished, so that even the shortest run judges something.
    bool is_late_for(size_t lot) const {
        return lot > 0 && context_.deadline && Clock::now() > *context_.deadline;
    }

    bool is_moot(const Runner& runner, size_t lot) const {
        return is_broken_ || lot > runner.failed_lot;
    }

    bool take_turn(Lock& lock) {
        std::vector<Runner*> waiting;
        for (Runner& runner : runners_) {
            if (!runner.is_concluded) waiting.push_back(&runner);
        }
        std::ranges::sort(waiting, {}, &Runner::time_used);
        for (Runner* runner : waiting) {
            runner->lanes.remove_if([&](const OpenLane& open) {
                const size_t lot = open.stock->lot->index;
                return !open.is_busy && (lot >= runner->failed_lot || is_late_for(lot));
            });
            if (runner->finding.failure && runner->lanes.empty()) {
                runner->is_concluded = true;
                unlocked(lock,
                         [&] { shrink_finding(*runner->entrant, runner->finding, context_); });
                return true;
            }
            if (OpenLane* open = free_lane(*runner)) {
                advance(*runner, *open, lock);
                return true;
            }
        }
        return false;
    }

    OpenLane* free_lane(Runner& runner) {
        const auto can_move = [](const OpenLane& open) {
            return !open.is_busy &&
                   (open.lane->position() < open.stock->ready || !open.stock->is_busy);
        };
        for (OpenLane& open : runner.lanes) {
            if (can_move(open)) return &open;
        }
        while (std::ssize(runner.lanes) < context_.settings.jobs) {
            const size_t lot = runner.tallies.size();
            if (lot >= runner.failed_lot || is_late_for(lot) || !context_.plan.has_lot(lot)) break;
            runner.tallies.emplace_back();
            const std::shared_ptr<Stock> stock = stock_of(lot);
            const auto abandon = [this, &runner, lot] {
                return is_moot(runner, lot) ? Stop::Now : Stop::No;
            };
            runner.lanes.push_back(
                {stock, std::make_unique<Lane>(*runner.entrant, stock->lot, context_.referee,
                                               context_.oracle, abandon, context_.deadline)});
            if (can_move(runner.lanes.back())) return &runner.lanes.back();
        }
        return nullptr;
    }

    std::shared_ptr<Stock> stock_of(size_t lot) {
        size_t first_wanted = lot;
        for (const Runner& runner : runners_) {
            if (!runner.is_concluded) first_wanted = std::min(first_wanted, runner.tallies.size());
        }
        stocks_.erase(stocks_.begin(), stocks_.lower_bound(first_wanted));
        size_t weight = 0;
        for (const auto& [index, stock] : stocks_) weight += stock->weight;
        while (weight > most_kept_elements && !stocks_.contains(lot)) {
            weight -= stocks_.begin()->second->weight;
            stocks_.erase(stocks_.begin());
        }
        std::shared_ptr<Stock>& stock = stocks_[lot];
        if (!stock) (stock = std::make_shared<Stock>())->lot->index = lot;
        return stock;
    }

    /// Makes the lot if it is new, and has the oracle answer more of it.
    void supply(Stock& stock, Lock& lock) {
        stock.is_busy = true;
        Lot& lot = *stock.lot;
        size_t weight = stock.weight;
        const bool is_made = stock.is_made;
        unlocked(lock, [&] {
            if (!is_made) {
                lot.inputs = context_.plan.lot(lot.index);
                lot.expected.resize(lot.inputs.size());
                for (const Input& input : lot.inputs) weight += element_count(input) + 3;
            }
            const auto turn_end = Clock::now() + turn_length;
            context_.oracle.advance(lot, [&] {
                const auto has_no_use = [&](const Runner& runner) {
                    return is_moot(runner, lot.index) || runner.entrant->refusal();
                };
                if (is_late_for(lot.index) || std::ranges::all_of(runners_, has_no_use))
                    return Stop::Now;
                return Clock::now() > turn_end ? Stop::AfterThisCall : Stop::No;
            });
        });
        stock.is_made = true;
        stock.is_busy = false;
        stock.ready = lot.answered;
        stock.weight = weight;
        changed_.notify_all();
    }

    void advance(Runner& runner, OpenLane& open, Lock& lock) {
        const auto start = Clock::now();
        open.is_busy = true;
        runner.time_used += turn_length;  // On account, so that other threads choose another.
        Stock& stock = *open.stock;
        Lane& lane = *open.lane;
        const size_t lot = stock.lot->index;
        if (lane.position() == stock.ready) supply(stock, lock);

        std::optional<Failure> failure;
        unlocked(lock, [&, end = stock.ready] {
            const auto turn_end = Clock::now() + turn_length;
            failure = lane.step(end, [&] {
                if (is_moot(runner, lot)) return Stop::Now;
                return Clock::now() > turn_end ? Stop::AfterThisCall : Stop::No;
            });
        });
        open.is_busy = false;
        runner.time_used += Clock::now() - start - turn_length;
        judged_ += lane.tally().judged - runner.tallies[lot].judged;
        runner.tallies[lot] = lane.tally();
        if (auto leak = lane.take_leak()) blame_author(*leak, lot);
        if (failure) {
            record(runner, lot, std::move(*failure));
        } else if (lane.position() == stock.lot->inputs.size()) {
            ++runner.finished_lots;
            close(runner, open, lock);
        }
        context_.settings.progress(
            fmt::format("{}: {} judged", context_.problem.slug, counted(judged_, "call")));
    }

    /// Freeing a lot takes a while, so other threads are not kept waiting for it.
    void close(Runner& runner, OpenLane& open, Lock& lock) {
        std::list<OpenLane> closed;
        const auto is_it = [&](const OpenLane& other) { return &other == &open; };
        closed.splice(closed.end(), runner.lanes, std::ranges::find_if(runner.lanes, is_it));
        unlocked(lock, [&] { closed.clear(); });
    }

    static void record(Runner& runner, size_t lot, Failure failure) {
        if (runner.is_concluded || lot >= runner.failed_lot) return;
        runner.failed_lot = lot;
        runner.finding.failure = std::move(failure);
    }

    void blame_author(const Lane::Leak& leak, size_t lot) {
        const Solution& author = leak.author->solution();
        for (Runner& runner : runners_) {
            const Solution& solution = runner.entrant->solution();
            if (solution.name == author.name &&
                fs::equivalent(solution.source.path, author.source.path)) {
                record(runner, lot, leak.failure);
                return;
            }
        }
        fail_at(display_path(author.source.path), 0,
                fmt::format("the reference cannot be trusted on {}: {}",
                            input_glimpse(context_.problem.signature, *leak.failure.input, 200),
                            leak.failure.fault.message));
    }

    const Context& context_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::vector<Runner> runners_;
    std::map<size_t, std::shared_ptr<Stock>> stocks_;
    int busy_threads_ = 0;
    size_t judged_ = 0;
    std::atomic<bool> is_broken_ = false;
};

}  // namespace

std::vector<Finding> search(std::deque<Entrant>& entrants, const Context& context) {
    return Search(entrants, context).run();
}

}  // namespace judge::fuzz
