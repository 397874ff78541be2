#pragma once

#include "engine/results/result.hpp"

// Each solution's last failing case, kept in the cache for `debug`, `run --watch` and `settle`.
// It is only a convenience, so a damaged record is ignored, and so is a failure to write one.
namespace judge {

/// Nothing if none is kept, or if the problem no longer allows it.
std::optional<Case> last_failure(const Problem& problem, const Solution& solution);

/// The case of the problem's last doubt, whichever solution it was about. Nothing if none is kept.
std::optional<Case> last_doubt(const Problem& problem);

/// Makes the case that of the problem's last doubt.
void keep_doubt(const Problem& problem, const Case& test);
/// As keep_doubt, for the last that the judgement's report shows. A wrong answer with no doubt
/// beside it forgets the kept one.
void keep_last_doubt(const Judgement& judgement);

/// Keeps the result's failing case. A pass forgets the kept one if `has_judged` that case, or if
/// it `is_thorough` and the code has changed since. A compile error changes nothing.
void update_last_failure(const Problem& problem, const Result& result, bool is_thorough,
                         const std::function<bool(const Case&)>& has_judged = {});

/// Appends the result's failure to found.txt and notes that, unless it is a doubt or very large.
/// Unlike the others, this throws an Error if it cannot write.
void save_failure(const Catalogue& catalogue, const Problem& problem, Result& result,
                  uint64_t seed);

}  // namespace judge
