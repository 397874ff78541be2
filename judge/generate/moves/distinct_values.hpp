#pragma once

#include "generate/solve/input_editor.hpp"

namespace judge::generation {

/// An input of the same shape in which fewer numbers and letters are equal, and which `keeps`
/// accepts; or else `input`. `keeps` also decides what is valid. It is asked a few times for each
/// value, and not at all if the input is too large to be read at a glance.
Input with_distinct_values(const InputEditor& editor, const Input& input,
                           const std::function<bool(const Input&)>& keeps);

}  // namespace judge::generation
