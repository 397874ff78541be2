#pragma once

#include "types/layout/arithmetic.hpp"
#include "types/layout/parts.hpp"
#include "types/signature.hpp"

namespace judge {

/// Maps the text on a program's standard input to typed values, and back. Immutable.
///
/// An input has one value for each of `parameters`. If the text holds several test cases, those are
/// the first case's, and each further case follows as one list of its values.
class InputLayout {
public:
    /// One value that the text names, or one list of them.
    struct Field {
        std::string name;
        /// The first and last index of each list around it, outermost first, as they are written.
        std::vector<std::pair<std::string, std::string>> ranges;
        bool is_glued = false;  ///< Its innermost list is a string.
        /// For a column of a named row: the name of that row.
        std::string row;
    };

    /// An empty `text` lays nothing out: the input is then one string. Fields are integers, unless
    /// they are among the `strings` or the `decimals`. Throws an Error that names the cause.
    InputLayout(std::string text, Strings strings, Strings decimals);

    const std::string& text() const { return text_; }
    const Strings& strings() const { return strings_; }
    const Strings& decimals() const { return decimals_; }
    bool is_blank() const { return steps_.empty(); }

    const std::vector<Parameter>& parameters() const { return parameters_; }
    const std::vector<Field>& fields() const { return fields_; }
    /// The constraints that the layout itself states, such as `A.length == N`.
    const Strings& implied_lines() const { return implied_lines_; }
    /// The name of the number of test cases, or "" if an input has no such number.
    const std::string& case_count() const { return case_count_; }

    /// Throws a TextError where the text does not fit. Any white space separates values.
    Input read(std::string_view text) const;
    std::string write(const Input& input) const;

    /// Each test case of an input, as an input of its own.
    std::vector<Input> cases_of(const Input& input) const;
    static Input joined(const std::vector<Input>& cases);

private:
    /// A column of a named row. A letter is held as its code, so that the row is a list of numbers.
    struct Column {
        std::string name;
        std::optional<int64_t> fixed;
        bool is_letter = false;
    };
    /// A Part, with its names looked up.
    struct Step {
        enum Kind { Number, Decimal, Word, Literal, Line, Repeat, Row } kind = Number;
        size_t parameter = 0;
        std::string literal;
        std::vector<Step> steps;
        std::optional<Arithmetic> count;
        std::vector<size_t> lists;  ///< The parameters to which a Repeat gives one more level.
        std::vector<std::vector<Column>> kinds;  ///< Of a Row.
    };
    class Planner;
    class Reader;
    class Writer;

    std::string text_;
    Strings strings_;
    Strings decimals_;
    std::vector<Step> steps_;
    std::vector<Parameter> parameters_;
    std::vector<Field> fields_;
    Strings implied_lines_;
    std::string case_count_;
};

/// The signature of a program that reads this layout. Its answer is the text that it prints.
Signature program_signature(InputLayout layout);

/// A program's text without the white space at the end of each line and of the whole.
std::string without_trailing_space(std::string_view text);

/// Text on one line, with `\n` for a line end and `\\` for a backslash; and back.
std::string on_one_line(std::string_view text);
std::string from_one_line(std::string_view line);

}  // namespace judge
