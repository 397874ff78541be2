#pragma once

#include "source/lexer.hpp"

namespace judge::instrument {

using parsing::is_one_of;
using parsing::TokenList;
using parsing::TokenRange;

struct Variable {
    std::string name;
    size_t dimensions = 0;  ///< The pairs of square brackets after its name.
    /// Whether it is sure to have a value. Java lets no other variable be read.
    bool is_set = true;
    size_t token = 0;
};

using Variables = std::vector<Variable>;

/// The variables that a statement or a parameter of C++ or Java declares; none if it is no
/// declaration.
Variables declared_in(const TokenList& code, TokenRange range);

/// Those of the parameter list that opens at `open`.
Variables parameters_at(const TokenList& code, size_t open);

/// The index after any modifiers, annotations, attributes and template parameters at `at`.
size_t after_modifiers(const TokenList& code, size_t at);

}  // namespace judge::instrument
