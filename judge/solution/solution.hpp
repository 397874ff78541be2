#pragma once

#include "calling/language.hpp"
#include "problem/catalogue.hpp"
#include "problem/header.hpp"

namespace judge {

/// One attempt in one file, not yet built.
struct Solution {
    std::string name;  ///< The file's name, and the attempt's if it has several: "a.cpp:Solution2".
    std::string label;   ///< The attempt's part of that name, or empty.
    std::string author;  ///< As the folders of a class tell, or empty.
    std::string target;  ///< The word that names its file: "PROBLEM/VARIANT", or else a path.
    bool is_variant = false;
    /// Whether it is somebody else's work, of which nothing is saved in the workspace.
    bool is_handed_in = false;
    const Language* language = nullptr;
    Source source;
    std::optional<Attempt> attempt;  ///< Absent if the file holds no solution.
    Header header;
    std::optional<Constraints> within;

    /// Whether it is declared to fail outside its `within`, and so is fuzzed only inside.
    bool has_size_limit() const { return within && header.expect != Verdict::AC; }
    bool is_fuzzed_on(const Input& input) const {
        return !has_size_limit() || within->allows(input);
    }

    bool is_in_file(const fs::path& file) const;
    /// Whether both are the same attempt in the same file.
    bool is_same_as(const Solution& other) const;
};

/// Solutions to judge against one problem.
struct Job {
    Problem problem;
    std::vector<Solution> solutions;
};

/// Reads a solution file. Throws an Error if it cannot be read or is in no known language.
Source read_source(const fs::path& file);

/// Whether it is a .md or .txt file, which may have code amid its prose.
bool is_prose_file(const fs::path& file);

/// A file's code in one language.
struct Code {
    const Language* language;
    Source source;
};

/// As read_source, but prose is read too, and may have code in several languages. Never empty.
std::vector<Code> read_code(const fs::path& file);

/// The solutions in a file: at least one, which may lack its attempt. A `reach`, as in Source,
/// makes them handed-in work.
std::vector<Solution> load_solutions(const Catalogue& catalogue, const Problem& problem,
                                     const fs::path& file, const fs::path& reach = {});

/// The files of a problem's variants, by name.
std::vector<fs::path> variant_files(const Catalogue& catalogue, const Problem& problem);

/// The variant called `name`, with or without its extension. Throws an Error with the candidates
/// if there is none, or several.
fs::path variant_file(const Catalogue& catalogue, const Problem& problem, const std::string& name);

/// Those of `files` that `name` can mean: the one that is so called, or else all with that stem.
std::vector<fs::path> files_called(const std::vector<fs::path>& files, const std::string& name);

/// The files that a reference's name can mean. The first is the one that is taken, and there is
/// none if it is missing.
std::vector<fs::path> files_of_reference(const Catalogue& catalogue, const Problem& problem,
                                         const std::string& name);

/// For each of the problem's references, as files_of_reference. Throws an Error if one is missing.
std::vector<std::vector<fs::path>> reference_choices(const Catalogue& catalogue,
                                                     const Problem& problem);

/// The file that is taken for each.
std::vector<fs::path> reference_files(const Catalogue& catalogue, const Problem& problem);

/// A variant as a list shows it.
struct VariantEntry {
    fs::path file;
    std::string language;
    Header header;
    bool is_reference = false;
};
std::vector<VariantEntry> list_variants(const Catalogue& catalogue, const Problem& problem);

/// Whether both have the same code, apart from comments, spacing and what is not built. One is
/// then no second opinion on the other.
bool is_copy(const Solution& one, const Solution& other);

}  // namespace judge
