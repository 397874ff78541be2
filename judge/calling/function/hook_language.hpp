#pragma once

#include "calling/language.hpp"

namespace judge {

/// What it takes to write a problem's checker and inputs in a language.
struct HookLanguage {
    const Language& (*language)();
    /// The call that stands in a checker until someone writes the check.
    std::string_view unwritten_checker;
    /// The code of a checker with this signature, in which each check is that call.
    std::string (*checker_stub)(const Signature& checker);
    /// Gives a hook the `kit` that it may use.
    void (*add_kit)(Attempt& hook);
    /// The code of `kit_generate(seed, size, LISTS)`, which calls `generate` and appends each
    /// argument that it made to one of the lists.
    std::string (*generate_caller)(const Attempt& generate);

    /// Whether its code is so slow that the answers to large requests are worth keeping.
    bool caches_answers = false;

    /// "checker.py" for "checker".
    std::string file_name(std::string_view stem) const;
};

extern const HookLanguage cpp_hooks, python_hooks;

/// Where a problem has a hook in several, the first is used.
const std::vector<const HookLanguage*>& hook_languages();

/// The hooks of `language`, or C++'s if it has none.
const HookLanguage& hook_language_for(const Language& language);

/// `bool check(ARGS, ANSWER expected, ANSWER actual)`. For a design problem the class `Checker`,
/// in which each method with a result takes those two as well, and returns a bool.
Signature checker_signature(const Signature& problem);

/// `bool valid(ARGS)`. For a design problem the class `Valid`, whose methods all return a bool.
Signature validator_signature(const Signature& problem);

}  // namespace judge
