#pragma once

#include "support/strings.hpp"

namespace judge {

/// The one of `names` that `given` is most likely a slip for, or null if none is near.
const std::string* near_name(std::string_view given, const Strings& names);

}  // namespace judge
