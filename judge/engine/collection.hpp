#pragma once

#include "engine/run.hpp"

namespace judge {

/// As run_job for any number of jobs and solutions, keeping every core busy across problems and
/// only a few solutions built at a time. `deliver` gets the judgements in the order of `jobs`, one
/// at a time, from any thread. An Error stops only the solutions that it concerns: those are
/// returned.
std::vector<Unplaced> run_collection(const Catalogue& catalogue, const std::vector<Job>& jobs,
                                     const RunOptions& options, const Settings& settings,
                                     const std::function<void(Judgement)>& deliver);

}  // namespace judge
