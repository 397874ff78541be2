#pragma once

#include <map>
#include <string>
#include <vector>

#include "import/fingerprints.hpp"
#include "problem/cases.hpp"
#include "problem/problem.hpp"

namespace judge::importing {

/// The text of each file, by its name.
using Files = std::map<std::string, std::string>;

/// Holds a correction's cases in its problem's folder.
constexpr const char* correction_cases = "correction.txt";

/// What is known of one published problem beyond what the importer reads from its statement.
struct Correction {
    Problem problem;  ///< Its signature, all its constraints, its comparison and its limits.
    std::string number;
    Fingerprints written_for;
    std::string checker;  ///< Python, or empty.
    std::string inputs;   ///< Python, or empty.
    std::vector<Case> cases;
    std::vector<Case> examples;  ///< If there are any, they replace the statement's.
    std::string refusal;         ///< Why the judge cannot run the problem, or empty.

    /// Its hooks and cases, for a problem's folder.
    Files files() const;
    /// The mark of each line and file that it supplies, for Problem::correction_marks.
    Strings marks() const;
};

/// A short hash of a line or a file. A closing full stop makes no difference.
std::string mark_of(std::string_view text);

/// The text of a case file.
std::string cases_text(const std::vector<Case>& cases, const Signature& signature);

/// The corrections in a folder of TOML files. Each is parsed only when it is asked for.
class Corrections {
public:
    struct Entry {
        std::string slug;
        std::string number;
        std::string title;
        fs::path file;
        size_t line = 0;   ///< Of its heading.
        std::string keys;  ///< The text below its heading.

        /// Throws an Error with file, line and cause.
        Correction read() const;
    };

    explicit Corrections(const fs::path& folder);
    /// Those that come with the judge.
    static const Corrections& installed();

    const std::vector<Entry>& entries() const { return entries_; }
    /// Those with this title, then this slug, then this number.
    std::vector<const Entry*> named(const std::string& title, const std::string& slug,
                                    const std::string& number) const;
    /// Those that may have a method of this name.
    std::vector<const Entry*> with_method(std::string_view name) const;

private:
    std::vector<Entry> entries_;
};

}  // namespace judge::importing
