#pragma once

#include "engine/suite.hpp"

namespace judge {

struct RunOptions {
    CaseChoice cases;
    bool goes_on = false;  ///< After a failure.
};

/// Judges each solution of a job on the chosen cases.
Judgement run_job(const Catalogue& catalogue, const Job& job, const RunOptions& options,
                  const Settings& settings);

}  // namespace judge
