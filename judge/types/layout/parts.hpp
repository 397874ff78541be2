#pragma once

#include <string>
#include <vector>

#include "support/strings.hpp"

// The text of an input layout as a tree, before its names have types.
namespace judge::layout {

struct Part {
    enum Kind {
        Field,    ///< One value, such as `N` or `A_i`.
        Literal,  ///< A word that is always the same.
        Line,     ///< Its `parts` stand on one line.
        Repeat,   ///< Its `parts` come once for each index from `first` to `last`.
        Gap,      ///< An ellipsis, until it is folded into a Repeat.
    };

    Kind kind = Field;
    std::string name;  ///< Or the literal's text.
    /// Those of a field's subscripts that no Repeat runs over.
    Strings subscripts;
    std::vector<Part> parts;
    std::string first;
    std::string last;
    /// No space stands before it. The items of such a Repeat are the characters of a string.
    bool is_glued = false;

    /// A field's name in constraints: `x_1` for `x_{1}`.
    std::string full_name() const;
};

using Parts = std::vector<Part>;

/// `query = 1 x y`. A name with several definitions is a row of several kinds.
struct Definition {
    std::string name;
    Parts lines;
};

struct Outline {
    Parts lines;
    std::vector<Definition> definitions;
};

/// What a layout calls one of the test cases in an input.
constexpr std::string_view case_name = "case";

/// Throws an Error that names the cause.
Outline read_outline(std::string_view text);

/// The text that read_outline reads back.
std::string outline_text(const Outline& outline);

/// Calls `visit` on each part at any depth, the outer ones first.
template <class Tree, class Visit>
void for_each_part(Tree& parts, const Visit& visit) {
    for (auto& part : parts) {
        visit(part);
        for_each_part(part.parts, visit);
    }
}

}  // namespace judge::layout
