#pragma once

#include <set>

#include "import/fingerprints.hpp"
#include "import/statement/statement.hpp"

// Compares a statement with the one that a correction was written for. HTML, Markdown and copied
// text of one statement compare equal, wherever their lines break.
namespace judge::importing {

/// `unenforced` are the lines of the statement that the importer cannot enforce.
Fingerprints fingerprints_of(const Statement& statement, const Strings& unenforced);

/// How a statement differs from the one with the `known` fingerprints.
class Changes {
public:
    Changes(const Statement& statement, const Fingerprints& known);

    bool any() const { return !added_.empty() || !lost_.empty(); }
    /// Whether a sentence with one of these fingerprints is gone.
    bool lost_any(const Strings& fingerprints) const;
    /// Whether `line` repeats a sentence that is gone.
    bool lost(std::string_view line) const;
    /// Whether `line`, which is from the statement, is new in whole or in part.
    bool added(std::string_view line) const;

private:
    Strings added_;
    std::set<std::string> lost_;
};

}  // namespace judge::importing
