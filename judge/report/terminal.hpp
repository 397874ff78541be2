#pragma once

#include <mutex>
#include <string>
#include <string_view>
#include <vector>

#include "support/strings.hpp"
#include "support/time.hpp"

namespace judge {

enum class Ink { Plain, Bold, Dim, Red, Green, Yellow, Cyan };

/// Styles text for one output, in colour or not.
class Pen {
public:
    explicit Pen(bool has_colour = false) : has_colour_(has_colour) {}

    /// `text` in this ink. Control characters in it are made visible, and so stay text.
    std::string operator()(std::string_view text, Ink ink = Ink::Plain) const;

private:
    bool has_colour_;
};

/// Owns standard output and the status line on standard error. Threads may share it.
class Terminal {
public:
    Terminal();
    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;
    ~Terminal();

    /// In colour on a terminal, unless NO_COLOR is set.
    const Pen& pen() const { return pen_; }

    /// Throws an Error if the text cannot be written.
    void print(std::string_view text);
    /// Writes "judge: message" to standard error.
    void complain(std::string_view message);
    /// Shows what is going on, if standard error is a terminal and the work is not over at once.
    void status(const std::string& text);

    /// For a program to read: "progress: TEXT", at most ten times a second.
    void print_status_as_lines() { has_status_as_lines_ = true; }

    /// Makes the status line count its seconds from now.
    void restart_clock() { started_ = Clock::now(); }

    /// What takes the status line away, for a signal handler to write.
    const char* status_eraser() const;

private:
    void erase_status();

    Pen pen_;
    bool has_status_line_;
    bool has_status_as_lines_ = false;
    std::mutex mutex_;
    bool shows_status_ = false;
    Clock::time_point started_ = Clock::now();
    Clock::time_point next_status_ = started_;
};

/// A table whose columns are as wide as their cells.
class Table {
public:
    struct Cell {
        std::string text;
        Ink ink = Ink::Plain;
    };

    /// One letter a column: 'l' aligns it left, 'r' right.
    explicit Table(std::string alignment) : alignment_(std::move(alignment)) {}

    void add(std::vector<Cell> row) { rows_.push_back(std::move(row)); }
    void add_heading(const Strings& names);
    size_t rows() const { return rows_.size(); }
    std::string text(const Pen& pen, std::string_view indent = "  ") const;

private:
    std::string alignment_;
    std::vector<std::vector<Cell>> rows_;
};

/// "3.1 MB".
std::string memory_text(size_t bytes);

/// A command that a shell reads back as these words, starting with the judge as the user calls it.
std::string command_text(const Strings& words);

}  // namespace judge
