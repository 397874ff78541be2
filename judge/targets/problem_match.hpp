#pragma once

#include <mutex>

#include "solution/solution.hpp"

namespace judge {

/// Tells which problem a file solves, and opens only those that it might. The problems that it
/// returns have only their slugs and aliases, and live as long as it does. Threads may share it.
class KnownProblems {
public:
    explicit KnownProblems(const Catalogue& catalogue) : catalogue_(catalogue) {}

    /// Told from the folder of variants that holds the file, an `@lc` marker, an exporter's link
    /// line or layout, a slug or number in its own or a folder's name, or its method, in that
    /// order. A file that `is_handed_in` and is named for a problem, or lies in a folder that is,
    /// belongs to it even without its method. Throws an Error with the candidates, if it has any.
    const Problem& problem_of(const fs::path& file, bool is_handed_in) const;

    /// The problem whose slug is in the name of the file or of a folder near it, or null. It does
    /// not read the file.
    const Problem* named_by_path(const fs::path& file) const;

    /// Whether the file is surely meant for another problem than this.
    bool rules_out(const fs::path& file, const Problem& problem) const;

private:
    /// Reads the index on first use.
    const std::vector<IndexEntry>& index() const;
    const Problem& names_of(const IndexEntry& entry) const;

    const Catalogue& catalogue_;
    mutable std::mutex mutex_;
    mutable std::optional<std::vector<IndexEntry>> index_;
    mutable std::map<std::string, Problem> names_;
};

/// Whether the file's text names its problem, by an `@lc` marker or a link line.
bool has_problem_mark(const fs::path& file);

}  // namespace judge
