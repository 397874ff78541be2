#pragma once

// From a file's declarations to its attempts: the steps that languages share.

#include <string>
#include <vector>

#include "source/parsed_source.hpp"
#include "source/pruner.hpp"

namespace judge::parsing {

constexpr size_t max_attempts = 100;

/// A class or a free function that may solve a signature.
struct Candidate {
    size_t index = 0;  ///< Among the file's declarations.
    /// The entry method, or each method of a design problem. Null for one that it lacks.
    std::vector<const Declaration*> methods;
    /// The classes in which something that the judge calls is not public.
    std::vector<const Declaration*> closed_classes;

    size_t lacking() const { return std::ranges::count(methods, nullptr); }
};

/// The methods that an attempt must have. A design problem's constructor is left to the compiler.
std::vector<const Method*> called_methods(const Signature& signature);

/// Looks for the methods of `signature` in one declaration, by their names in any case style and
/// their number of parameters. With `may_inherit`, it also looks in the file's base classes.
Candidate find_methods(const ParsedSource& file, size_t index, const Signature& signature,
                       bool may_inherit);

/// Throws an Error if there are more than `max_attempts`.
void check_attempt_count(const ParsedSource& file, const std::vector<Candidate>& candidates);

/// Keeps only the candidates that pass `test`, if any does.
void prefer(std::vector<Candidate>& candidates, const std::function<bool(const Candidate&)>& test);

struct HelperRules {
    /// Whether a class of this name is an attempt even if another uses it, as `Solution2` is.
    bool (*names_attempt)(const std::string& name, const std::string& wanted) = nullptr;
    bool defines_before_use = false;
};

/// Drops the classes that only serve another candidate, and the free functions if a class is left.
void drop_helpers(std::vector<Candidate>& candidates, const ParsedSource& file,
                  const Signature& signature, const HelperRules& rules);

/// The classes and free functions that have the methods, less the helpers. C++ gathers its own,
/// since templates, aliases, overloads and headers all bear on it.
std::vector<Candidate> choose_candidates(const ParsedSource& file, const Signature& signature);

/// The declarations that are candidates, or classes with a candidate's name, such as the solution
/// to another problem.
Indices rival_indices(const ParsedSource& file, const std::vector<Candidate>& candidates);

/// An attempt that lacks its code: what to call, its line, and notes on the names that LeetCode
/// would not find. Without `notes_class`, nothing is noted about the class or the lack of one.
Attempt name_attempt(const ParsedSource& file, const Candidate& candidate,
                     const Signature& signature, bool notes_class = true);

/// Records and notes the file's own node classes, where `signature` uses them.
void note_own_nodes(Attempt& attempt, const ParsedSource& file, const Signature& signature);

/// Notes the file's own definitions of the `given_names`, and returns them to be blanked. Unlike a
/// node class, they cannot stand for LeetCode's, which know the input.
std::vector<Span> note_mocks(Attempt& attempt, const ParsedSource& file,
                             const Signature& signature);

}  // namespace judge::parsing
