#pragma once

#include <functional>

#include "generate/layout.hpp"

namespace judge::making {

/// See Generator::shrink. `layout` is the exact one.
Input shrink_input(const Layout& layout, const Input& input,
                   const std::function<bool(const Input&)>& fails,
                   const std::function<bool()>& out_of_time);

}  // namespace judge::making
