#pragma once

#include <vector>

#include "source/candidates.hpp"
#include "source/cpp/preprocessor.hpp"
#include "source/parsed_source.hpp"
#include "source/pruner.hpp"

namespace judge::cpp {

/// A C++ file with the author's headers inlined. Its declarations are those outside classes; the
/// braces of namespaces belong to none. A method that is defined out of line is also a Function
/// among its class's members, with the definition's line.
class CppSource : public ParsedSource {
public:
    explicit CppSource(Source code);

    Preprocessed unit;
    /// The names of the namespaces that are defined.
    Strings namespaces;
    /// For each declaration, the index of the class whose member it defines; else its own.
    std::vector<size_t> owner_indices;

private:
    std::vector<Attempt> find_attempts(const Signature& signature) const override;

    void read_declarations();
    void link_out_of_line_definitions();

    /// The file's own text as fold_name would give it, without line ends and splices.
    std::string folded_text_;
};

/// The declaration outside classes that starts at token `first`, with its members if it is a class.
/// It has at least one token, whatever the code.
Declaration read_declaration(const TokenList& code, size_t first);

/// The list that opens at token `open`.
Parameters read_parameters(const TokenList& code, size_t open);

/// Whether the candidate or one of its methods is defined in the file itself, and not in a header.
bool is_own(const CppSource& file, const Candidate& candidate);

/// The attempts of a file, in order. What only helps another is left out, and so is what lies in
/// a header, unless the file itself has nothing. Throws an Error if there are too many.
std::vector<Candidate> find_candidates(const CppSource& file, const Signature& signature);

// What C++ adds to the shared Pruner: which definition a name means, and what stays unused.

bool is_main(const Declaration& declaration);

/// Its parts are the file's declarations.
Pruner make_pruner(const CppSource& file, Indices attempts);

/// For each declaration, whether it stays. These go: `main`, tests, other attempts and their own
/// versions of a name, what uses them, and what only they use. An unused function stays, since
/// LeetCode would compile it too, unless it is a header's or a header is lacking.
Marks kept_for(const CppSource& file, const Pruner& pruner, size_t attempt);

}  // namespace judge::cpp
