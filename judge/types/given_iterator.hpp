#pragma once

#include "types/signature.hpp"

namespace judge {

/// Whether a design problem's constructor takes only `vector<int>& iterator`. A solution then gets
/// LeetCode's Iterator over those integers. In C++ it gets the vector, and the class to derive
/// from.
inline bool takes_iterator(const Signature& signature) {
    const std::vector<Parameter>& parameters = signature.entry.parameters;
    return signature.is_design() && parameters.size() == 1 && parameters[0].name == "iterator" &&
           parameters[0].type == Type{Type::Int, 1};
}

}  // namespace judge
