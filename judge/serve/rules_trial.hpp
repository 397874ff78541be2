#pragma once

#include <map>

#include "problem/catalogue.hpp"
#include "support/error.hpp"

// Tries an edit of a problem's rules on a copy, so that a bad one never reaches the workspace.
namespace judge::serve {

/// What is wrong with an edit.
class RuleFlaw : public Error {
public:
    RuleFlaw(std::string in_part, int at_line, std::string_view cause)
        : Error(cause), part(std::move(in_part)), line(at_line) {}

    std::string part;  ///< "constraints", "checker" or "inputs"; empty for any other.
    int line;          ///< In that part's text, from 1; or 0.
};

/// The rules as they are to be.
struct RuleEdit {
    std::string constraints;                   ///< As typed, one on each line.
    std::string toml;                          ///< With those, and all other keys.
    std::map<std::string, std::string> hooks;  ///< The text of each file that is to be written.
};

struct RuleTrial {
    std::vector<Input> invalid_finds;  ///< Saved counterexamples that the edit rules out.
    Strings notes;
};

/// The lines of a text that are not blank, trimmed.
Strings filled_lines(std::string_view text);

/// Throws a RuleFlaw if a constraint cannot be read, a hook cannot run, or either rejects a case
/// that a person wrote.
RuleTrial try_rules(const Catalogue& catalogue, const Problem& problem, const RuleEdit& edit);

}  // namespace judge::serve
