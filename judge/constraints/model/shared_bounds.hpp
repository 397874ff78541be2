#pragma once

#include "constraints/model/model.hpp"

namespace judge::rules {

/// The generator takes a list's range from the bounds that all its items share. This adds those
/// that follow from bounds with an index, such as `a[i] <= i` and `a[i] <= 9 for i > 0`, and
/// from a choice, such as `a[i] == -1 or 1 <= a[i] <= 9`.
void presume_shared_bounds(ConstraintModel& model);

}  // namespace judge::rules
