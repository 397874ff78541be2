#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>

#include "problem/catalogue.hpp"

// The workspace's progress.jsonl, which has a short line for each submission of the user's own
// work. What is large lies in the history folder, and is read only when it is asked for.
namespace judge {

constexpr std::string_view progress_file = "progress.jsonl";
constexpr std::string_view history_folder = ".history";

inline fs::path history_of(const fs::path& workspace, const Problem& problem) {
    return workspace / history_folder / problem.slug;
}

using Moment = std::chrono::sys_seconds;

Moment present_moment();
/// "2026-03-01T18:20:07Z".
std::string moment_text(Moment moment);
/// Reads a date of ISO 8601, with any time of day and offset. The default is UTC.
std::optional<Moment> parse_moment(const std::string& text);

/// What the user has looked at while working on a problem.
struct Help {
    size_t hints = 0;
    bool walkthrough = false;

    void add(const Help& more) {
        hints = std::max(hints, more.hints);
        walkthrough = walkthrough || more.walkthrough;
    }
};

/// One line. People edit the file, so only `problem` and `verdict` are sure to be there.
struct Submission {
    size_t id = 0;  ///< Its place among the problem's submissions, from 1. It is not stored.
    std::optional<Moment> time;
    std::string problem;
    std::string file;  ///< Relative to the workspace, if it lies there.
    std::string solution;
    std::string language;
    std::string verdict;
    bool is_loosened = false;
    std::optional<double> cpu_ms;
    Help help;
    std::string record;  ///< Names the file with its code and failure. Early releases kept none.

    bool solves() const { return verdict == "AC" && !is_loosened; }
};

/// Adds a whole line or nothing. Safe against other judges, and after a line that was cut short.
/// Returns whether the file had to be converted from UTF-16.
bool append_submission(const fs::path& workspace, const Submission& entry);

/// Hands one problem's entries to `visit`, oldest first, holding one line at a time. For an empty
/// `slug` it hands over all, without their ids. If there are lines that cannot be read, returns a
/// message that names the first and its cause.
std::optional<std::string> for_each_submission(const Catalogue& catalogue, const std::string& slug,
                                               const std::function<void(Submission)>& visit);

}  // namespace judge
