#include "engine/fuzz/search.hpp"

#include <algorithm>
#include <condition_variable>
#include <list>
#include <map>

#include "engine/fuzz/batch_check.hpp"
#include "engine/fuzz/guide.hpp"
#include "engine/fuzz/shrink.hpp"
#include "engine/judging/blame.hpp"
#include "support/parallel.hpp"

namespace judge::fuzz {
namespace {

constexpr Duration turn_length = 60ms;
/// Batches are kept for slower solutions while they hold fewer elements than this; then made again.
constexpr size_t most_kept_elements = 600'000;

/// A batch, and how far it can be used without the thread that may be working on it.
struct SharedBatch {
    SharedBatch(size_t index, BatchPlan::Cut planned) : batch(index), cut(planned) {}

    InputBatch batch;
    BatchPlan::Cut cut;  ///< If it is guided, the batch is one solution's alone.
    bool is_made = false;
    bool is_busy = false;
    bool is_complete = false;
    size_t ready = 0;
    size_t weight = 0;
};

struct OpenCheck {
    std::shared_ptr<SharedBatch> shared;
    std::unique_ptr<BatchCheck> check;
    bool is_busy = false;
};

/// How far one solution has got.
struct SolutionState {
    BuiltSolution* built = nullptr;
    std::optional<Guide> guide;
    std::list<OpenCheck> checks;     ///< By batch.
    std::vector<CallCounts> counts;  ///< By batch, for each that it has begun.
    size_t finished_batches = 0;
    /// Of the finished batches, only these keep their slowest input and their first drop.
    std::optional<size_t> slowest_batch;
    std::optional<size_t> first_dropping_batch;
    /// The first batch with a failure that ends the search.
    std::atomic<size_t> failed_batch = SIZE_MAX;
    std::optional<Failure> doubt;
    size_t doubt_batch = SIZE_MAX;
    Duration time_used{};
    std::atomic<bool> is_too_slow = false;
    bool is_concluded = false;
    Finding finding;
};

class Search {
public:
    Search(std::vector<Subject> subjects, const SearchContext& context)
        : context_(context), core_(context.core), states_(subjects.size()) {
        for (size_t i = 0; i < subjects.size(); ++i) {
            auto& [built, failure] = subjects[i];
            states_[i].built = built;
            states_[i].guide.emplace(*built, context);
            states_[i].is_concluded = built->refusal().has_value();
            if (failure) record(states_[i], 0, std::move(*failure));
        }
    }

    std::vector<Finding> run() {
        const int jobs = core_.settings().jobs;
        parallel_for(jobs, jobs, [this](size_t) { work(); });
        std::vector<Finding> findings(states_.size());
        parallel_for(states_.size(), jobs, [&](size_t i) { findings[i] = finding_of(states_[i]); });
        return findings;
    }

private:
    using Lock = std::unique_lock<std::mutex>;

    Finding finding_of(SolutionState& state) {
        Finding& finding = state.finding;
        for (size_t index = 0; index < state.counts.size() && index <= state.failed_batch;
             ++index) {
            finding.counts.add(state.counts[index]);
        }
        if (is_spent(state) && context_.plan.has_batch(state.finished_batches))
            finding.counts.is_cut = true;
        finding.saw_every_batch = !finding.failure && !finding.counts.is_cut &&
                                  !context_.plan.has_batch(state.finished_batches);
        const bool is_certain = finding.failure && !finding.failure->doubt;
        // A doubt on a written case says more than one on a generated input.
        if (state.doubt && !is_certain && (!finding.failure || state.doubt->case_number > 0)) {
            finding = {finding.counts, std::move(state.doubt)};
            shrink_finding(*state.built, finding, context_);
        }
        if (context_.names_unreached_lines && !finding.failure && finding.counts.judged > 0 &&
            !state.built->solution().has_size_limit())
            finding.unreached_lines = state.guide->unreached_lines();
        return std::move(finding);
    }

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

    bool is_late_for(size_t index) const {
        return index >= context_.plan.required_batches() && context_.deadline &&
               Clock::now() > *context_.deadline;
    }

    bool is_spent(const SolutionState& state) const {
        return state.is_too_slow || state.built->spent() > context_.allowance;
    }

    bool is_needless(const SolutionState& state, size_t index) const {
        return is_broken_ || state.is_too_slow || index > state.failed_batch;
    }

    bool take_turn(Lock& lock) {
        std::vector<SolutionState*> waiting;
        for (SolutionState& state : states_) {
            if (!state.is_concluded) waiting.push_back(&state);
        }
        std::ranges::sort(waiting, {}, &SolutionState::time_used);
        for (SolutionState* state : waiting) {
            state->checks.remove_if([&](const OpenCheck& open) {
                const size_t index = open.shared->batch.index;
                return !open.is_busy &&
                       (index >= state->failed_batch || is_late_for(index) || is_spent(*state));
            });
            if (state->finding.failure && state->checks.empty()) {
                state->is_concluded = true;
                unlocked(lock, [&] { shrink_finding(*state->built, state->finding, context_); });
                return true;
            }
            if (OpenCheck* open = free_check(*state)) {
                advance(*state, *open, lock);
                return true;
            }
        }
        return false;
    }

    static bool awaits_earlier(const SolutionState& state, const SharedBatch& shared) {
        const auto is_awaited = [&](const OpenCheck& open) {
            const SharedBatch& other = *open.shared;
            return !other.is_made && other.cut.source == shared.cut.source &&
                   other.batch.index < shared.batch.index;
        };
        return shared.cut.is_guided() && std::ranges::any_of(state.checks, is_awaited);
    }

    OpenCheck* free_check(SolutionState& state) {
        const auto can_move = [&](const OpenCheck& open) {
            return !open.is_busy && !awaits_earlier(state, *open.shared) &&
                   (open.check->position() < open.shared->ready || !open.shared->is_busy);
        };
        for (OpenCheck& open : state.checks) {
            if (can_move(open)) return &open;
        }
        while (std::ssize(state.checks) < core_.settings().jobs) {
            const size_t index = state.counts.size();
            if (index >= state.failed_batch || is_late_for(index) || is_spent(state) ||
                !context_.plan.has_batch(index))
                break;
            state.counts.emplace_back();
            const std::shared_ptr<SharedBatch> shared = shared_batch(index);
            const auto abandon = [this, &state, index] {
                return is_needless(state, index) ? Stop::Now : Stop::No;
            };
            state.checks.push_back({shared, std::make_unique<BatchCheck>(
                                                *state.built, shared->batch, context_, abandon)});
            if (can_move(state.checks.back())) return &state.checks.back();
        }
        return nullptr;
    }

    std::shared_ptr<SharedBatch> shared_batch(size_t index) {
        const BatchPlan::Cut cut = context_.plan.cut(index);
        if (cut.is_guided()) return std::make_shared<SharedBatch>(index, cut);
        size_t first_wanted = index;
        for (const SolutionState& state : states_) {
            if (!state.is_concluded) first_wanted = std::min(first_wanted, state.counts.size());
        }
        kept_.erase(kept_.begin(), kept_.lower_bound(first_wanted));
        size_t weight = 0;
        for (const auto& [number, shared] : kept_) weight += shared->weight;
        while (weight > most_kept_elements && !kept_.contains(index)) {
            weight -= kept_.begin()->second->weight;
            kept_.erase(kept_.begin());
        }
        std::shared_ptr<SharedBatch>& shared = kept_[index];
        if (!shared) shared = std::make_shared<SharedBatch>(index, cut);
        return shared;
    }

    /// Makes the batch if it is new, and has more of it answered.
    void supply(SolutionState& asker, SharedBatch& shared, Lock& lock) {
        shared.is_busy = true;
        InputBatch& batch = shared.batch;
        size_t weight = shared.weight;
        unlocked(lock, [&, is_made = shared.is_made] {
            const auto has_no_use = [&](const SolutionState& state) {
                return is_needless(state, batch.index) || state.built->refusal() ||
                       (shared.cut.is_guided() && &state != &asker);
            };
            const auto abandon = [&] {
                return is_late_for(batch.index) || std::ranges::all_of(states_, has_no_use)
                           ? Stop::Now
                           : Stop::No;
            };
            const bool is_stored = context_.store && !shared.cut.is_guided() &&
                                   batch.index < context_.plan.required_batches();
            if (!is_made && !(is_stored && context_.store->restore(batch))) {
                batch.fill(shared.cut.is_guided() ? asker.guide->inputs(batch.index, abandon)
                                                  : context_.plan.inputs(batch.index),
                           context_.references);
            }
            if (!is_made) {
                for (const Input& input : batch.inputs) weight += element_count(input) + 3;
            }
            const auto turn_end = Clock::now() + turn_length;
            const auto stop = [&] {
                if (abandon() == Stop::Now) return Stop::Now;
                return Clock::now() > turn_end ? Stop::AfterThisCall : Stop::No;
            };
            batch.answer_more(stop, {context_.most_wasted_calls(), context_.batch_budget});
            if (is_stored && batch.is_complete()) context_.store->keep(batch);
        });
        shared.is_made = true;
        shared.is_busy = false;
        shared.is_complete = batch.is_complete();
        shared.ready = batch.ready();
        shared.weight = weight;
        changed_.notify_all();
    }

    void advance(SolutionState& state, OpenCheck& open, Lock& lock) {
        const auto start = Clock::now();
        open.is_busy = true;
        state.time_used += turn_length;  // Charged ahead, so that other threads choose another.
        SharedBatch& shared = *open.shared;
        BatchCheck& check = *open.check;
        const size_t index = shared.batch.index;
        if (check.position() == shared.ready && !shared.is_complete) supply(state, shared, lock);

        std::optional<Failure> failure;
        unlocked(lock, [&, end = shared.ready] {
            const auto turn_end = Clock::now() + turn_length;
            failure = check.step(end, [&] {
                if (is_needless(state, index)) return Stop::Now;
                return Clock::now() > turn_end ? Stop::AfterThisCall : Stop::No;
            });
            const CallCounts& counts = check.counts();
            if (!failure && counts.slowest_input && context_.on_slow_call &&
                !context_.on_slow_call(*counts.slowest_input, counts.slowest))
                state.is_too_slow = true;
        });
        open.is_busy = false;
        state.time_used += Clock::now() - start - turn_length;
        judged_ += check.counts().judged - state.counts[index].judged;
        state.counts[index] = check.counts();
        if (auto leak = check.take_leak()) blame_author(*leak, index);
        if (failure) record(state, index, std::move(*failure));
        if (check.is_cut() || (shared.is_complete && check.position() == shared.ready)) {
            state.counts[index].is_cut = check.position() < shared.batch.inputs.size();
            ++state.finished_batches;
            release_inputs(state, index);
            close(state, open, lock);
        }
        core_.settings().progress(
            {.kind = Activity::Searching, .problem = core_.problem().slug, .number = judged_});
    }

    /// A long search would otherwise hold a large input for each of its batches.
    static void release_inputs(SolutionState& state, size_t finished) {
        std::vector<CallCounts>& counts = state.counts;
        const auto rank = [&](size_t index) { return std::pair(-counts[index].slowest, index); };
        size_t other = finished;
        size_t& slowest = state.slowest_batch.emplace(state.slowest_batch.value_or(finished));
        if (rank(other) < rank(slowest)) std::swap(other, slowest);
        if (other != slowest) counts[other].slowest_input.reset();
        if (!counts[finished].first_drop) return;
        const size_t earlier = state.first_dropping_batch.value_or(finished);
        state.first_dropping_batch = std::min(earlier, finished);
        if (earlier != finished) counts[std::max(earlier, finished)].first_drop.reset();
    }

    /// Freeing a batch takes a while, so other threads are not kept waiting for it.
    void close(SolutionState& state, OpenCheck& open, Lock& lock) {
        std::list<OpenCheck> closed;
        const auto is_it = [&](const OpenCheck& other) { return &other == &open; };
        closed.splice(closed.end(), state.checks, std::ranges::find_if(state.checks, is_it));
        unlocked(lock, [&] { closed.clear(); });
    }

    void record(SolutionState& state, size_t index, Failure failure) {
        if (state.is_concluded || index >= state.failed_batch) return;
        if (!failure.doubt || !may_find_certain_failure(core_, state.built->solution())) {
            state.failed_batch = index;
            if (failure.case_number == 0 && !state.finding.found_at)
                state.finding.found_at = Clock::now();
            state.finding.failure = std::move(failure);
        } else if (index < state.doubt_batch) {
            state.doubt_batch = index;
            state.doubt = std::move(failure);
        }
    }

    void blame_author(BatchCheck::Leak& leak, size_t index) {
        const Solution& author = leak.author->solution();
        for (SolutionState& state : states_) {
            if (!state.built->solution().is_same_as(author)) continue;
            leak.failure.doubt = blame(core_, author, leak.failure, Origin::Generated).doubt;
            record(state, index, leak.failure);
            return;
        }
        core_.fail(obstacle::LeakingReference{author.source.path, leak.failure});
    }

    const SearchContext& context_;
    Core& core_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::vector<SolutionState> states_;
    std::map<size_t, std::shared_ptr<SharedBatch>> kept_;
    int busy_threads_ = 0;
    size_t judged_ = 0;
    std::atomic<bool> is_broken_ = false;
};

}  // namespace

std::vector<Finding> search(std::vector<Subject> subjects, const SearchContext& context) {
    return Search(std::move(subjects), context).run();
}

}  // namespace judge::fuzz
