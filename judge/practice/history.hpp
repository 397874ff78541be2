#pragma once

#include <deque>
#include <nlohmann/json.hpp>

#include "engine/core/settings.hpp"
#include "engine/results/result.hpp"
#include "practice/progress_file.hpp"

// Keeps each submission, and gives it back.
namespace judge {

/// Whether the solution is neither built in, nor a reference, nor handed in.
bool is_own_work(const Catalogue& catalogue, const Problem& problem, const Solution& solution);

/// Keeps `result`, if it is the user's own work and there is a workspace. `failure` is its first
/// failure as JSON reports give it, or null. Returns the notes that the user should see, and throws
/// an Error if not even the verdict could be kept.
Notes record_submission(const Catalogue& catalogue, const Problem& problem, const Result& result,
                        const Settings& settings, const nlohmann::ordered_json& failure);

struct LatestSubmissions {
    std::deque<Submission> entries;     ///< Oldest first.
    std::optional<std::string> damage;  ///< As for_each_submission returns it.
};
LatestSubmissions latest_submissions(const Catalogue& catalogue, const Problem& problem,
                                     size_t most);

/// Throws an Error if the problem has none with this id.
Submission find_submission(const Catalogue& catalogue, const Problem& problem, size_t id);

/// What is too large for a submission's line.
struct Record {  // NOLINT(bugprone-exception-escape): a JSON value allocates as it is destroyed.
    std::string source;
    nlohmann::ordered_json failure;
};

/// Throws an Error that says why, if it was never kept or cannot be read.
Record read_record(const Catalogue& catalogue, const Problem& problem, const Submission& entry);

}  // namespace judge
