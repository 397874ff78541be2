#pragma once

#include "solution/solution.hpp"

// Changes to the references that problem.toml names. Each takes the workspace's lock and reads the
// file anew, so judges that run at once lose none of each other's.
namespace judge {

/// A solution that is to be a reference.
struct Candidate {
    Source source;
    bool is_picked = false;  ///< From a folder, by the judge.
};

/// Throws an Error for a problem whose problem.toml is not the workspace's.
void require_own_problem(const Catalogue& catalogue, const Problem& problem);

/// Copies solutions among the problem's variants, untried, and names them in problem.toml and in
/// `problem`: all of them, or after Ctrl-C none. Returns each one's file. One that is a
/// reference already is not copied.
std::vector<fs::path> install_references(Problem& problem,
                                         const std::vector<Candidate>& candidates);

/// The name in problem.toml that `given` means: that name, or its file. Throws an Error if none.
std::string reference_called(const Problem& problem, const std::string& given);

/// Stops trusting the references with these names, and sets aside the answers of found.txt. Their
/// files are kept. Returns notes on what else changed.
Strings remove_references(const Catalogue& catalogue, Problem& problem, const Strings& names);

}  // namespace judge
