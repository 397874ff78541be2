#pragma once

#include "engine/suite.hpp"

namespace judge {

struct RunOptions {
    CaseChoice cases;
    bool goes_on = false;  ///< After a failure.
    /// Keeps each solution's last failure, and gives hints.
    bool coaches = false;
    bool starts_with_last_failure = false;
};

/// What the solutions of one job share: its cases, and the referee.
class JobRunner {
public:
    /// The arguments must outlive it.
    JobRunner(const Catalogue& catalogue, const Job& job, const RunOptions& options,
              const Settings& settings);

    /// Builds what it needs, side by side with `builds`, and gets the expected answers. Throws an
    /// Error if the chosen cases do not exist. Afterwards, threads may share it.
    void prepare(std::vector<std::function<void()>> builds = {});

    Suite& suite() { return suite_; }
    /// Judges one of the job's solutions, which must have been built.
    Result judge(Entrant& entrant);
    /// What holds for every result.
    Strings notes() const;

private:
    std::optional<size_t> index_of(const Case& wanted);
    bool renew(Case& test);
    void question(Result& result);

    const Catalogue& catalogue_;
    const Problem& problem_;
    const RunOptions& options_;
    const Settings& settings_;
    Suite suite_;
    Referee referee_;
};

/// Judges each solution of a job on the chosen cases.
Judgement run_job(const Catalogue& catalogue, const Job& job, const RunOptions& options,
                  const Settings& settings);

}  // namespace judge
