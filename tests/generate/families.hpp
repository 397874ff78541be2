#pragma once

#include <ostream>
#include <string>
#include <vector>

#include "generate/domain.hpp"
#include "generate/oracle.hpp"

namespace judge::test {

/// Constraint lines, and the same demands written by hand.
struct Family {
    std::string name;
    std::string declaration;
    Strings lines;
    Oracle is_valid;
    Strings methods;

    Domain domain(size_t max_elements) const { return {declaration, lines, methods, max_elements}; }
};

inline void PrintTo(const Family& family, std::ostream* out) {
    *out << family.name;
}

/// Those of counts, kinds of row, tuples and the other general forms.
std::vector<Family> notation_families();

/// Between them, they use every kind of constraint.
const std::vector<Family>& families();

/// Inside a RapidCheck property: one of them.
const Family& any_family();

}  // namespace judge::test
