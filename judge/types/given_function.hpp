#pragma once

#include <span>
#include <string_view>

#include "support/strings.hpp"

namespace judge {

struct GivenMethod {
    std::string_view name;
    Strings parameters;  ///< Each is an int.
    /// An expression that reads alike in every language. The secret is a table, with one row for a
    /// number or a list. `ask(row, column, complaint)` reads a cell and counts as a call; outside
    /// the table it throws the complaint, in which {0}, {1} and {2} are the row, the column and
    /// `secret_length()`, the number of columns. `compare(a, b)` is the sign of a - b.
    std::string_view body;
    bool returns_bool = false;  ///< Otherwise it returns an int.
};

/// A function that LeetCode gives to a solution, and that answers from an argument which the
/// solution does not get: its secret. Each language writes it from this definition.
struct GivenFunction {
    std::string_view name;
    /// For a starter's comment.
    std::string_view description;
    /// The class that a Java solution extends. Empty if it is called through a parameter, of the
    /// type Type::Mountain.
    std::string_view java_base;
    /// A function is its only method. Calls to the first one count toward a limit.
    std::vector<GivenMethod> methods;
    /// 0 if the secret is an int, 1 for a list of them, and 2 for a table.
    int secret_depth = 0;
    /// Whether JavaScript and TypeScript get it as the argument of a function `solution`.
    bool is_passed_to_scripts = false;

    bool is_object() const { return java_base.empty(); }
};

std::span<const GivenFunction> given_functions();

}  // namespace judge
