#pragma once

#include <set>

#include "import/fingerprints.hpp"
#include "import/statement/statement.hpp"

// Compares a statement with the one that a correction was written for. HTML, Markdown and copied
// text of one statement compare equal, wherever their lines break.
namespace judge::importing {

/// `unenforced` are the lines of the statement that the importer cannot enforce.
Fingerprints fingerprints_of(const Statement& statement, const Strings& unenforced);

/// Whether `line` is one of the statement's sentences, or a part of one.
bool is_quoted_from(const Statement& statement, std::string_view line);

/// How a statement differs from the one with the `known` fingerprints.
class Changes {
public:
    Changes(const Statement& statement, const Fingerprints& known);

    bool any() const { return !added_.empty() || !lost_.empty(); }
    /// Whether it still has at least half of the sentences.
    bool kept_most() const { return 2 * lost_.size() <= known_; }
    /// Whether a sentence with one of these fingerprints is gone.
    bool lost_any(const Strings& fingerprints) const;
    /// Whether a new sentence says what to return, or in what order.
    bool adds_request() const;
    /// Whether `line` repeats a sentence that is gone.
    bool lost(std::string_view line) const;
    /// Whether `line`, which is from the statement, is new in whole or in part.
    bool added(std::string_view line) const;

private:
    size_t known_ = 0;
    Strings added_;
    std::set<std::string> lost_;
};

}  // namespace judge::importing
