#include "engine/collection.hpp"

#include "support/error.hpp"
#include "support/parallel.hpp"

namespace judge {
namespace {

/// One job on its way. Threads may judge different solutions of it at once.
class OpenJob {
public:
    OpenJob(const Catalogue& catalogue, const Job& job, const RunOptions& options,
            const Settings& settings)
        : catalogue_(catalogue),
          job_(job),
          options_(options),
          settings_(settings),
          results_(job.solutions.size()),
          errors_(job.solutions.size()),
          unjudged_(job.solutions.size()) {}

    void judge(size_t index) {
        try {
            Entrant entrant(job_.solutions[index], job_.problem, settings_);
            std::vector<std::function<void()>> builds;
            entrant.plan_builds(builds);
            run_builds(builds, settings_);
            results_[index] = runner().judge(entrant);
        } catch (const std::runtime_error& error) {
            errors_[index] = error.what();
        }
        if (--unjudged_ > 0) return;
        if (runner_) notes_ = runner_->notes();
        runner_.reset();
        is_done_ = true;
    }

    bool is_done() const { return is_done_; }

    Judgement close(std::vector<Unplaced>& unjudged) {
        Judgement judgement{.problem = job_.problem, .notes = notes_};
        for (size_t index = 0; index < results_.size(); ++index) {
            if (std::optional<Result>& result = results_[index]) {
                judgement.results.push_back(std::move(*result));
            } else {
                unjudged.push_back({job_.solutions[index].source.path, errors_[index], true});
            }
        }
        return judgement;
    }

private:
    /// Made on first use. If that fails, it fails the same way for every solution.
    JobRunner& runner() {
        const std::lock_guard lock(preparing_);
        if (!runner_ && !setback_) {
            try {
                runner_ = std::make_unique<JobRunner>(catalogue_, job_, options_, settings_);
                runner_->prepare();
            } catch (...) {
                setback_ = std::current_exception();
            }
        }
        if (setback_) std::rethrow_exception(setback_);
        return *runner_;
    }

    const Catalogue& catalogue_;
    const Job& job_;
    const RunOptions& options_;
    const Settings& settings_;
    std::mutex preparing_;
    std::unique_ptr<JobRunner> runner_;
    std::exception_ptr setback_;
    std::vector<std::optional<Result>> results_;
    Strings errors_;
    Strings notes_;
    std::atomic<size_t> unjudged_;
    std::atomic<bool> is_done_ = false;
};

}  // namespace

std::vector<Unplaced> run_collection(const Catalogue& catalogue, const std::vector<Job>& jobs,
                                     const RunOptions& options, const Settings& settings,
                                     const std::function<void(Judgement)>& deliver) {
    Settings each = settings;
    std::deque<OpenJob> open;
    std::vector<std::pair<OpenJob*, size_t>> turns;
    for (const Job& job : jobs) {
        OpenJob& opened = open.emplace_back(catalogue, job, options, each);
        for (size_t i = 0; i < job.solutions.size(); ++i) turns.emplace_back(&opened, i);
    }
    // Cores go to solutions first; only what is left over speeds up the builds of one.
    each.jobs = std::max<int>(1, settings.jobs / std::max<size_t>(turns.size(), 1));
    std::atomic<size_t> judged = 0;
    each.progress = [&](const std::string& text) {
        settings.progress(fmt::format("{} of {} judged; {}", judged.load(), turns.size(), text));
    };

    std::mutex delivering;
    size_t delivered = 0;
    std::vector<Unplaced> unjudged;
    parallel_for(turns.size(), settings.jobs, [&](size_t turn) {
        turns[turn].first->judge(turns[turn].second);
        ++judged;
        const std::lock_guard lock(delivering);
        while (delivered < open.size() && open[delivered].is_done()) {
            Judgement judgement = open[delivered++].close(unjudged);
            if (!judgement.results.empty()) deliver(std::move(judgement));
        }
    });
    return unjudged;
}

}  // namespace judge
