#pragma once

#include <rapidcheck/Shrinkable.h>

#include <functional>
#include <memory>

#include "generate/solve/input_editor.hpp"

namespace judge::generation {

/// See Generator::shrinkable. The editor's layout is the exact one.
rc::Shrinkable<Input> shrink_tree(std::shared_ptr<const InputEditor> editor, const Input& input,
                                  std::function<bool()> out_of_time);

}  // namespace judge::generation
