#pragma once

#include <string>

#include "calling/function/hook_language.hpp"
#include "problem/problem.hpp"

// The hooks that an import leaves for the user to fill in.
namespace judge::importing {

/// A checker with the problem's typed arguments and the check still to be written.
std::string checker_skeleton(const Signature& signature, const HookLanguage& hooks);

/// An inputs hook that lists the lines which are not understood. See is_inputs_skeleton.
std::string inputs_skeleton(const Problem& problem, const HookLanguage& hooks);

}  // namespace judge::importing
