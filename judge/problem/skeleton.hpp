#pragma once

#include <string_view>

namespace judge {

/// Whether a checker still has the call that stands for an `unwritten` check, outside a comment.
bool is_checker_skeleton(std::string_view code, std::string_view unwritten,
                         std::string_view comment);

/// The comment that ends each `return` in the skeleton of an inputs hook.
constexpr std::string_view unwritten_rule = "no rule is written yet";

/// Whether an inputs hook is still the skeleton that `import` wrote, in which every `return` allows
/// the input and has that comment. Such a hook is neither built nor called.
bool is_inputs_skeleton(std::string_view code);

}  // namespace judge
