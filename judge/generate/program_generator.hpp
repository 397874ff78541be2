#pragma once

#include "generate/generator.hpp"

namespace judge {

/// The Generator for a signature with an input layout. Where an input holds several test cases, it
/// makes and shrinks those too. A blank layout gives no input at all.
std::shared_ptr<const Generator> program_generator(const Signature& signature,
                                                   const Constraints& constraints,
                                                   size_t max_elements);

}  // namespace judge
