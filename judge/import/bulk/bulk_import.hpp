#pragma once

#include <functional>
#include <string>
#include <vector>

#include "import/fingerprints.hpp"
#include "problem/catalogue.hpp"

namespace judge {

/// What became of each problem of a tree, by slug. Nothing in it quotes a solution.
struct BulkImport {
    struct Imported {
        std::string problem;
        fs::path from;
        Strings not_understood;
        Strings notes;
        size_t unverified = 0;  ///< The solutions that wait to become references.
        bool is_corrected = false;
        importing::Fingerprints fingerprints;
    };
    struct Refused {
        std::string problem;
        fs::path from;
        std::string reason;
        std::string cause;  ///< The reason without what is peculiar to this problem.
        importing::Fingerprints fingerprints;
    };

    std::vector<Imported> imported;
    Strings present;  ///< The slugs that the catalogue had already.
    std::vector<Refused> refused;

    /// The refusals of each cause, the commonest first.
    std::vector<std::vector<const Refused*>> by_cause() const;
};

/// Imports each problem that is saved among `files` and not yet in the catalogue, on up to `jobs`
/// threads. With `may_replace` the built-in ones are imported too. It runs no solution: see
/// verify_references. Throws an Error if it cannot write.
BulkImport import_all(const Catalogue& catalogue, const std::vector<fs::path>& files,
                      bool may_replace, int jobs,
                      const std::function<void(const std::string&)>& progress);

/// Stores the saved solutions again for those of `slugs` that have neither a reference nor a
/// solution that waits to become one. They may have failed only for want of the problem's
/// correction.
void offer_saved_solutions(const Catalogue& catalogue, const std::vector<fs::path>& files,
                           const Strings& slugs);

}  // namespace judge
