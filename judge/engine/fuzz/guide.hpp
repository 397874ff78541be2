#pragma once

#include "engine/feedback/cost_search.hpp"
#include "engine/feedback/coverage_search.hpp"
#include "engine/fuzz/search.hpp"

namespace judge::fuzz {

/// Makes one solution's guided batches. Those of one source must be made in order and one at a
/// time, as each builds on the last.
class Guide {
public:
    Guide(BuiltSolution& built, const SearchContext& context);

    std::vector<Input> inputs(size_t index, const StopCheck& stop);
    std::vector<int> unreached_lines() const;

private:
    BuiltSolution& built_;
    const SearchContext& context_;
    feedback::CoverageSearch coverage_;
    feedback::CostSearch cost_;
};

}  // namespace judge::fuzz
