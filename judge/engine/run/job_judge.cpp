#include "engine/run/job_judge.hpp"

#include "support/parallel.hpp"

namespace judge {
namespace {

/// One job on its way. Threads may judge different solutions of it at once.
class OpenJob {
public:
    OpenJob(const Job& job, const JudgeMaker& make, const Settings& settings)
        : job_(job), make_(make), settings_(settings), results_(job.solutions.size()) {}

    void judge(size_t index) {
        try {
            JobJudge& judge = shared_judge();
            results_[index] = judge.judge(judge.prepare({&job_.solutions[index], 1})[0]);
        } catch (const std::runtime_error& error) {
            results_[index] = unjudged_file(job_, job_.solutions[index], error.what());
        }
        if (--unjudged_ > 0) return;
        if (judge_) notes_ = judge_->notes();
        judge_.reset();
        is_done_ = true;
    }

    bool is_done() const { return is_done_; }

    Judgement close(std::vector<Unplaced>& unjudged) {
        Judgement judgement{job_.problem, {}, notes_};
        for (size_t index = 0; index < results_.size(); ++index) {
            if (Result* result = std::get_if<Result>(&results_[index])) {
                judgement.results.push_back(std::move(*result));
            } else {
                unjudged.push_back(std::get<Unplaced>(results_[index]));
            }
        }
        return judgement;
    }

private:
    JobJudge& shared_judge() {
        const std::lock_guard lock(mutex_);
        if (!judge_) judge_ = make_(job_, settings_);
        return *judge_;
    }

    const Job& job_;
    const JudgeMaker& make_;
    const Settings& settings_;
    std::mutex mutex_;
    std::unique_ptr<JobJudge> judge_;
    Notes notes_;
    std::vector<std::variant<Unplaced, Result>> results_;
    std::atomic<size_t> unjudged_ = results_.size();
    std::atomic<bool> is_done_ = false;
};

}  // namespace

Judgement judge_job(const Job& job, const JudgeMaker& make, const Settings& settings) {
    const std::unique_ptr<JobJudge> judge = make(job, settings);
    std::deque<BuiltSolution> built = judge->prepare(job.solutions);
    Judgement judgement{job.problem, std::vector<Result>(built.size())};
    parallel_for(built.size(), settings.jobs,
                 [&](size_t index) { judgement.results[index] = judge->judge(built[index]); });
    judgement.notes = judge->notes();
    return judgement;
}

std::vector<Unplaced> judge_collection(const std::vector<Job>& jobs, const JudgeMaker& make,
                                       const Settings& settings,
                                       const std::function<void(Judgement)>& deliver) {
    Settings each = settings;
    std::deque<OpenJob> open;
    std::vector<std::pair<OpenJob*, size_t>> turns;
    for (const Job& job : jobs) {
        OpenJob& opened = open.emplace_back(job, make, each);
        for (size_t i = 0; i < job.solutions.size(); ++i) turns.emplace_back(&opened, i);
    }
    // Cores go to solutions first; only what is left over speeds up the builds of one.
    each.jobs = std::max<int>(1, settings.jobs / std::max<size_t>(turns.size(), 1));
    std::atomic<size_t> judged = 0;
    each.progress = [&](Activity activity) {
        activity.judged = judged;
        activity.solutions = turns.size();
        settings.progress(activity);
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
