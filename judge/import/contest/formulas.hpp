#pragma once

#include "types/layout/input_layout.hpp"

namespace judge::contest {

/// Thrown for what has no form in the notation of constraints.
struct NotUnderstood {};

/// A value, a list or an item of the input, as a statement names it.
struct Term {
    const InputLayout::Field* field = nullptr;
    /// In the notation, where lists count from 0: `A[i]` for `A_i`, and `A[0]` for `A_1`.
    std::string text;
    size_t open_lists = 0;   ///< How many levels of list it still has.
    bool is_string = false;  ///< Of what lies at the bottom of those.
    bool is_character = false;

    /// With an index for each open list.
    Term items() const;
    /// The list or string that it is an item of, and the whole value.
    std::string container() const;
    std::string whole() const;
};

/// Puts a statement's names and formulas into the notation of constraints.
class Formulas {
public:
    /// Matches a name with any subscripts.
    static const std::string term_pattern;

    explicit Formulas(const InputLayout& layout) : layout_(layout) {}

    const InputLayout& layout() const { return layout_; }

    /// What "A_i and B_i", or "A_1, ..., A_N", names. `x_i` may stand for both `x_1` and `x_2`.
    std::vector<Term> terms(const std::string& list) const;
    /// Of arithmetic, or of one comparison or several with "or".
    std::string expression(const std::string& text) const;
    /// Of a chain of comparisons, whose links may be lists: one line for each of their members.
    Strings chain(const std::string& text) const;

private:
    const InputLayout::Field* field_called(const std::string& name) const;
    std::vector<Term> named(const std::string& word) const;
    Term indexed(const InputLayout::Field& field, const Strings& subscripts) const;
    std::string index_text(const std::string& subscript, const std::string& first) const;
    std::string value_text(const std::string& word) const;
    std::string with_sums(const std::string& text) const;
    Strings ordered_chain(const Strings& links, const Strings& marks) const;

    const InputLayout& layout_;
};

/// The pieces of `text` between commas that stand in no bracket.
Strings comma_separated(const std::string& text);

}  // namespace judge::contest
