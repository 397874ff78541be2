#pragma once

#include "engine/core/core.hpp"

// Whom a failure blames. A solution is blamed only if the input is known to be valid and the
// expected answer is trusted, and every command decides that here.
namespace judge {

/// Who stands behind a case.
enum class Origin {
    Written,    ///< A person wrote the input and its answer.
    Bare,       ///< A person wrote the input; the answer is the references'.
    Generated,  ///< The judge made it, now or when it wrote found.txt.
};

/// With neither member set, the failure is the solution's verdict.
struct Blame {
    std::shared_ptr<const ReferenceFault> drop;  ///< The failure does not count at all.
    std::optional<Doubt> doubt;
};

/// Asking only the leads is quicker, and serves until a failure is to be reported.
Blame blame(Core& core, const Solution& solution, const Failure& failure, Origin origin,
            Panel::Scope scope = Panel::All);

/// Whether the references' fault takes the input away from this solution. A reference is still
/// judged where it fails itself, so that it is not called accepted.
bool drops_input(const Core& core, const ReferenceFault& fault, const Solution& solution);

/// Why a generated input may not be one that the problem allows. Empty if it surely is.
Reasons doubts_about(Core& core, const Input& input);

/// Whether a search that has found a doubt could still find a certain failure.
bool may_find_certain_failure(Core& core, const Solution& solution);

}  // namespace judge
