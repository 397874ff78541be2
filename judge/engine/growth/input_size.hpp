#pragma once

#include "calling/calling.hpp"

namespace judge {

/// The argument that `scale` names, or whose length it names.
std::optional<size_t> main_argument(const Calling& calling, const Generator::Scale& scale);

/// The main dimension of an input, if `scale` names an argument or its length.
std::optional<int64_t> size_of(const Input& input, const Calling& calling,
                               const Generator::Scale& scale);

/// False if its main dimension is known, and misses `size` by the share `slack` or more.
bool has_size(const Input& input, const Calling& calling, const Generator::Scale& scale,
              int64_t size, double slack = 0.1);

}  // namespace judge
