#pragma once

#include "source/candidates.hpp"

namespace judge::parsing {

/// A file in a language whose methods stand outside their types, as in Go and Rust. Its parser
/// lists each method as a Function with `owners`, and `main` and the tests as Tests. A Prototype is
/// a block that only holds such methods. An attempt has its Definitions.
class FreeMethodSource : public ParsedSource {
protected:
    /// Makes the tokens.
    FreeMethodSource(Source code, const Syntax& syntax);

    /// The tokens between the bracket at `open` and its partner.
    TokenRange inside(size_t open) const { return {open + 1, tokens.after(open) - 1}; }
    /// Blanks a declaration, with the comments above it.
    void leave_out(Attempt& attempt, const Declaration& declaration) const;

private:
    std::vector<Attempt> find_attempts(const Signature& signature) const final;
    std::vector<Candidate> candidates_for(const Signature& signature) const;
    Attempt with_definitions(const Candidate& candidate, const Signature& signature) const;

    /// What the site calls a method in this language.
    virtual std::string site_name(const Method& method, const Signature& signature) const = 0;
    /// Sees to the imports, and to whatever else only this language needs.
    virtual void adapt(Attempt& attempt, const Signature& signature) const = 0;

    const Syntax& syntax_;
};

/// With its first letter in upper case.
std::string capitalised(std::string name);

/// The type of problem.toml for `scalar` inside `depth` lists. `spellings` has the scalars that
/// differ there, other than LeetCode's classes.
std::string signature_type(const std::string& scalar, size_t depth,
                           const std::map<std::string, std::string>& spellings);

}  // namespace judge::parsing
