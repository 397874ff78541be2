#pragma once

#include "engine/run/suite.hpp"

namespace judge {

/// A command's way of judging the solutions of one job, each by itself. Threads may share it.
class JobJudge {
public:
    JobJudge(const Catalogue& catalogue, const Job& job, const Settings& settings,
             const CaseChoice& cases)
        : core_(catalogue, job, settings), suite_(core_, cases) {}
    virtual ~JobJudge() = default;

    /// Builds some of the job's solutions, and whatever they share that is not ready yet.
    virtual std::deque<BuiltSolution> prepare(std::span<const Solution> solutions) = 0;
    virtual Result judge(BuiltSolution& built) = 0;
    /// What holds for every result.
    Notes notes() { return suite_.notes() + core_.notes(); }

protected:
    Core core_;
    Suite suite_;
};

/// The job and the settings outlive what it makes.
using JudgeMaker = std::function<std::unique_ptr<JobJudge>(const Job&, const Settings&)>;

/// Judges every solution of a job, side by side.
Judgement judge_job(const Job& job, const JudgeMaker& make, const Settings& settings);

/// As judge_job for any number of jobs and solutions, keeping every core busy across problems and
/// only a few solutions built at a time. `deliver` gets the judgements in the order of `jobs`, one
/// at a time, from any thread. An Error stops only the solutions that it concerns: those are
/// returned.
std::vector<Unplaced> judge_collection(const std::vector<Job>& jobs, const JudgeMaker& make,
                                       const Settings& settings,
                                       const std::function<void(Judgement)>& deliver);

/// A solution that an error kept from its verdict.
inline Unplaced unjudged_file(const Job& job, const Solution& solution, const std::string& error) {
    return {solution.source.path, error, true, solution.author, job.problem.slug};
}

}  // namespace judge
