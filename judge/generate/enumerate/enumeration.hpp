#pragma once

#include <optional>
#include <string>
#include <vector>

#include "generate/solve/layout.hpp"

namespace judge::generation {

/// A number of inputs, which may be far beyond any floating-point type.
struct Count {
    Real log10 = 0;
    /// Whether it is the true number. If not, it is no less than that.
    bool is_exact = true;
};

/// Counts from the intervals, and from what is distinct or sorted. It ignores other relations.
Count count_inputs(const Layout& layout, const Domains& domains);

/// See Generator::enumerate and Generator::domain_size. `layout` is the exact one.
std::optional<std::vector<Input>> all_inputs(const Layout& layout, size_t limit);
std::string count_in_words(const Layout& layout);

}  // namespace judge::generation
