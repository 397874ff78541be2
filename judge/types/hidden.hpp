#pragma once

#include "support/strings.hpp"
#include "types/signature.hpp"

// Inputs that the site builds from arguments that the method does not take.
namespace judge {

/// The places of the arguments of two lists that meet.
namespace meeting {
constexpr size_t value = 0;
constexpr size_t list_a = 1;
constexpr size_t list_b = 2;
constexpr size_t skip_a = 3;
constexpr size_t skip_b = 4;
}  // namespace meeting

/// Applies the `hidden` key of problem.toml, before the answer is set. The entry then has the
/// parameters of an input. The lines are "head cycles to pos", "headA meets headB", "guess knows
/// pick", or some such as "p in root", "q maybe in root", "twin copies root" and "return in root".
/// Throws an Error that names the cause.
void set_hidden(Signature& signature, const Strings& lines);

/// Why the arguments of two lists that meet contradict each other, or "".
std::string flaw_of_meeting(const Input& input);

}  // namespace judge
