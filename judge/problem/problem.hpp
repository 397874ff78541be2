#pragma once

#include <string>
#include <string_view>

#include "constraints/constraints.hpp"
#include "support/files.hpp"
#include "types/compare.hpp"
#include "types/signature.hpp"

namespace judge {

constexpr int max_time_limit_ms = 3'600'000;
constexpr int max_memory_limit_mb = 65'536;

/// What problem.toml says.
struct Problem {
    std::string slug;
    fs::path folder;  ///< Holds problem.toml.
    std::string title;
    Strings aliases;
    Signature signature;
    Strings constraint_lines;
    Constraints constraints;
    Strings not_understood;
    Strings references;      ///< The names of the trusted variants.
    int reference_line = 0;  ///< Where problem.toml names them.
    Strings picked;          ///< Those of them that the judge picked from a folder.
    Comparison comparison;
    int time_limit_ms = 2000;
    int memory_limit_mb = 256;
    size_t max_elements = 1'000'000;
    /// A short hash of each line and file that a correction supplied, which tells them from edits.
    Strings correction_marks;

    std::string topic;
    std::string difficulty;
    Strings tags;
    Strings sets;            ///< The practice lists that have it.
    std::vector<int> ranks;  ///< Its place in each of them, or one place for all, or none.
    Strings hints;

    /// Whether any input's answer can be had: from a reference, or in a round trip from the input.
    bool has_answers() const { return !references.empty() || signature.round_trip; }
    /// Whether the reference at this place in `references` is a picked one.
    bool is_picked(size_t index) const;
    /// Its place in a list. For any other name, that in its first list.
    std::optional<int> rank_in(std::string_view set) const;
    bool has_alias(std::string_view name) const;
};

/// A summary leaves `constraints` empty. They take most of the time, and telling problems apart
/// does not need them.
enum class Reading { Whole, Summary };

/// Reads the text of `folder`/problem.toml. Throws an Error with file, line and cause, also for a
/// line of `constraints` that cannot be read.
Problem parse_problem(std::string_view text, const fs::path& folder,
                      Reading reading = Reading::Whole);

/// Reads `folder`/problem.toml, and parses it.
Problem read_problem(const fs::path& folder, Reading reading = Reading::Whole);

/// The text of a problem.toml that parse_problem reads back as `problem`.
std::string problem_text(const Problem& problem);

/// The text of a problem.toml that opens, with the problem's references and all else as it was.
std::string with_references(std::string text, const Problem& problem);

/// The same, with this comparison.
std::string with_comparison(std::string text, const Comparison& comparison);

/// Its keys in a problem.toml, as text. Empty for the exact comparison.
std::string comparison_text(const Comparison& comparison);

/// Says what to write in a problem whose layout is blank.
std::string missing_layout(const Problem& problem);

/// Starts the name of a solution in a problem's folder that has yet to be tried as a reference.
constexpr std::string_view unverified_prefix = "unverified-";

}  // namespace judge
