#pragma once

#include <optional>
#include <string>
#include <vector>

#include "problem/cases.hpp"
#include "problem/index.hpp"
#include "problem/problem.hpp"

namespace judge {

/// The problems on disk: the built-in ones, and those of the workspace.
class Catalogue {
public:
    /// The workspace is the nearest folder from `start` upward with `cases/` and `solutions/`.
    explicit Catalogue(const fs::path& start, const fs::path& built_in = data_folder());

    const std::optional<fs::path>& workspace() const { return workspace_; }
    /// Throws an Error that names `init` if there is none.
    const fs::path& require_workspace() const;

    /// Whether the workspace has no problem of this slug.
    bool is_built_in(const std::string& slug) const;
    /// Whether the file is a variant that comes with the judge.
    bool is_built_in_variant(const fs::path& file) const;

    Strings slugs() const;
    /// Every problem's names, by slug. Far quicker than load_all.
    std::vector<IndexEntry> index() const;
    /// The problem with this slug or alias, or nothing. The workspace's come first.
    std::optional<Problem> find(const std::string& name) const;
    /// As find, but throws an Error with the nearest name.
    Problem load(const std::string& name) const;
    /// Those of the problems that open. The errors of the others go to `errors`, if it is given.
    std::vector<Problem> load_each(const Strings& slugs, Strings* errors = nullptr,
                                   Reading reading = Reading::Whole) const;
    std::vector<Problem> load_all(Strings* errors = nullptr) const {
        return load_each(slugs(), errors);
    }

    /// What the problem's folders in `solutions/` hold. A workspace's file hides a built-in one
    /// of the same name.
    std::vector<fs::path> solution_files(const Problem& problem) const;
    /// The problem's own folder in `solutions/`, where its reference is.
    static fs::path home_solutions(const Problem& problem);
    /// The problem whose folder in `solutions/` holds this file, if one does.
    std::optional<std::string> owner_of(const fs::path& file) const;

    /// The fixed cases, each checked against the constraints. Saved counterexamples come last.
    std::vector<Case> cases(const Problem& problem) const;

    /// Appends to the workspace's found.txt, unless a fixed case already says the same. Returns
    /// the file if it did. Safe against other judges and against being killed.
    std::optional<fs::path> save_found(const Problem& problem, const Case& found,
                                       const std::string& comment) const;

private:
    std::optional<Problem> open(const std::string& slug, Reading reading = Reading::Whole) const;
    /// Each is confirmed by its problem.toml. With `may_recall`, the others' are not looked at.
    Strings owners_of_alias(const std::string& alias, bool may_recall) const;

    std::optional<fs::path> workspace_;
    std::vector<fs::path> roots_;  ///< The built-in one first.
};

/// Throws an Error at the case's line if it, or a call before it, breaks the constraints.
void require_valid(const Case& test, const Problem& problem);

/// Where a problem's walkthrough is, if it has one. That explains its standard method.
inline fs::path walkthrough_file(const Problem& problem) {
    return problem.folder / "walkthrough.md";
}

}  // namespace judge
