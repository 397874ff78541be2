#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "support/strings.hpp"

namespace judge::importing {

/// The text of one example, without its labels.
struct ExampleText {
    std::string input;
    std::string output;  ///< From the value on: an explanation may follow it.
    int line = 0;        ///< Of its input in the paste; 0 if markup hides it.
};

/// A statement cut into its parts, all in plain text.
struct Statement {
    std::string name;    ///< Of its file, for messages.
    std::string number;  ///< From a title line such as "464. Can I Win"; else empty.
    std::string title;
    std::string text;       ///< All of it below the title line.
    std::string task_text;  ///< The lines that set the task, and those of its notes.
    Strings task;           ///< Their sentences.
    Strings explanations;   ///< The sentences among the examples.
    std::vector<ExampleText> examples;
    Strings constraints;  ///< One a line. A line that leads into others is joined with them.
    /// Whether copying may have turned 10^5 into 105.
    bool may_be_flattened = true;
};

constexpr size_t max_statement_bytes = size_t{1} << 20;
constexpr size_t max_constraint_lines = 100;

/// Throws an Error that names the cause if the text is empty or beyond the limits.
Statement read_sections(std::string_view pasted, const std::string& name);

/// Throws an Error that names the likely cause if the statement has no example.
void require_example(const Statement& statement, std::string_view pasted);

/// Both of those.
Statement read_statement(std::string_view pasted, const std::string& name);

}  // namespace judge::importing
