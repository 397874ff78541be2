#pragma once

#include <functional>
#include <optional>
#include <string>

#include "support/strings.hpp"

namespace judge {

/// A whole number as a statement writes it: `N - 1`, `2N`, `2^{H}`, `2 * 10^5`.
class Arithmetic {
public:
    /// Throws an Error unless it consists of numbers, `+ - * / ^`, brackets and `names`. Letters
    /// that are no name may be a product of names, and a subscript that is part of none is ignored.
    Arithmetic(std::string_view text, const Strings& names);

    /// Nothing if it overflows or divides by zero. `value_of` gets an index into the names.
    std::optional<int64_t> value(const std::function<int64_t(size_t)>& value_of = {}) const;
    /// In the notation of constraints.
    std::string text(const std::function<std::string(size_t)>& name_of) const;

private:
    struct Term {
        enum Kind { Number, Name, Mark } kind = Number;
        int64_t value = 0;  ///< The number, the name's index, or the character.
    };
    class Evaluation;

    void add(Term term);

    std::vector<Term> terms_;
};

}  // namespace judge
