#pragma once

#include "calling/calling.hpp"

namespace judge {

/// Compares what programs print: word by word, or through the problem's checker.
std::unique_ptr<Comparer> output_comparer(const Problem& problem);

}  // namespace judge
