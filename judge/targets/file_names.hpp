#pragma once

#include "problem/problem.hpp"

// What the names of files and folders say about problems.
namespace judge {

/// How a name bears on a problem.
struct NameMatch {
    /// How many of its letters spell the slug or an alias, or digits the number; 0 if none do.
    size_t length = 0;
    bool is_number = false;
    /// Whether its other words say nothing more: true for "0464-can-i-win" and "two_sum_v2", false
    /// for "two-sum-less-than-k" and "student1".
    bool is_whole = false;
    size_t begin = 0;  ///< Where those letters or digits stand in the name.
    size_t end = 0;
};

/// The runs of ASCII letters and of digits, folded: "0464.CanIWin" gives "464", "caniwin".
Strings words_of(std::string_view name);

NameMatch match_name(std::string_view name, const Problem& problem);

/// A quick test that holds wherever match_name would find the slug or alias `known` in `name`.
bool may_match_name(std::string_view name, std::string_view known);

/// The names of the folders that may name a file's problem: the three nearest, nearest first,
/// without those that are dates.
Strings naming_folders(const fs::path& file);

/// The slug or title that an exporter of submissions has filed it under, as in
/// "SLUG/Accepted/DATE/Solution.py" and "Two_Sum/Two Sum_276201275.py".
std::optional<std::string> exported_name(const fs::path& file);

/// Whether the file's or its folder's name is that of a sequel to the problem, as "two-sum-ii" is
/// to two-sum. A sequel often has the same method.
bool is_named_as_sequel(const fs::path& file, const Problem& problem);

/// The number of another problem, if the file or its folder is named for one: "167" for "0167.py".
std::optional<std::string> other_number_in(const fs::path& file, const Problem& problem);

/// Whether its name is that of something kept beside solutions: a header, a test, a README.
bool is_named_as_companion(const fs::path& file);

/// Whether `path` is `folder` or lies below it, by their names alone.
bool lies_in(const fs::path& path, const fs::path& folder);

}  // namespace judge
