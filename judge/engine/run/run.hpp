#pragma once

#include "engine/run/job_judge.hpp"

namespace judge {

/// Sees each result before it is reported. `has_judged` says whether a case was among those tried.
using Review =
    std::function<void(const Job&, Result&, const std::function<bool(const Case&)>& has_judged)>;

struct RunOptions {
    CaseChoice cases;
    bool goes_on = false;  ///< After a failure.
    /// A case to take before the others, such as the solution's last failure. Optional.
    std::function<std::optional<Case>(const Problem&, const Solution&)> first_case;
    Review review;  ///< Optional.
};

/// Judges solutions on the chosen cases. The arguments must outlive what it returns.
JudgeMaker run_judge(const Catalogue& catalogue, const RunOptions& options);

/// Throws an Error if the suite has no cases, or not the chosen one.
void require_cases(Core& core, Suite& suite, size_t number);

/// Throws an Error if a wrong answer is the fault of the problem's own files: a reference that
/// fails a written case gave the expected answer, or the checker rejects that answer too.
void require_sound_expectation(Core& core, Suite& suite, const Failure& failure);

/// Which cases one solution is taken through, and how.
struct CaseRun {
    Suite& suite;
    bool goes_on = false;              ///< After a failure.
    std::optional<size_t> first;       ///< The index of a case to take out of turn.
    const SuiteCase* extra = nullptr;  ///< A case that is not the suite's, to take before those.
    /// Leaves out the cases for which it says no. Optional.
    std::function<bool(const SuiteCase&)> wants;
    /// Hears of each case of the suite that passes, and says whether to go on. Optional.
    std::function<bool(size_t index, Duration cpu)> on_pass;
};

/// Takes one built solution through the cases.
Result run_cases(BuiltSolution& built, const CaseRun& run);

/// Verifies a problem: it has valid cases and valid inputs to generate, its checker accepts the
/// written answers, and each variant gets its declared verdict, the reference being accepted.
/// A fault in the problem's own files is an Error.
Judgement check_problem(const Catalogue& catalogue, const Job& job, const Settings& settings);

}  // namespace judge
