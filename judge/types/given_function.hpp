#pragma once

#include <span>
#include <string_view>

#include "support/strings.hpp"
#include "types/base_type.hpp"

namespace judge {

struct GivenMethod {
    enum Result { Int, Bool, IntList };

    std::string_view name;
    Strings parameters;  ///< Each is an int.
    /// An expression that reads alike in every language. The secret is a table, with one row for a
    /// number or a list. `ask(row, column, complaint)` reads a cell and counts as a call; outside
    /// the table it throws the complaint, in which {0}, {1} and {2} are the row, the column and
    /// `secret_length()`, the number of columns. `ask_or(row, column, otherwise)` never throws.
    /// `secret_sizes()` lists the numbers of rows and columns. `compare(a, b)` is the sign of a -
    /// b.
    std::string_view body;
    Result result = Int;
};

/// A function that LeetCode gives to a solution, and that answers from an argument which the
/// solution does not get: its secret. Each language writes it from this definition.
struct GivenFunction {
    std::string_view name;
    /// For a starter's comment.
    std::string_view description;
    /// The class that a Java solution extends, unless it is called through a parameter.
    std::string_view java_base;
    /// The type of that parameter, or null.
    const BaseType* object = nullptr;
    /// A function is its only method. Calls to the first one count toward a limit.
    std::vector<GivenMethod> methods;
    /// 0 if the secret is an int, 1 for a list of them, and 2 for a table.
    int secret_depth = 0;
    /// A constraint that the class's name promises, with `@` for the secret. It may be empty.
    std::string_view promise;
    /// Whether the solution's only argument is the secret's length, which an input does not list.
    bool passes_length = false;
    /// Whether JavaScript and TypeScript get it as the argument of a function `solution`.
    bool is_passed_to_scripts = false;

    bool is_object() const { return object != nullptr; }
};

std::span<const GivenFunction> given_functions();

}  // namespace judge
