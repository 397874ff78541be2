#pragma once

#include <vector>

#include "source/test_code.hpp"

namespace judge::python {

using namespace parsing;

struct ImportedModule {
    std::string name;  ///< Its first part: "os" of "os.path". A relative one starts with ".".
    const Token* keyword = nullptr;
};

/// A Python file. Its declarations are the classes and functions of the top level.
class PythonSource : public ParsedSource {
public:
    explicit PythonSource(Source code);

    /// Each has its decorators and `else` parts. Only a class or a function has `names`.
    std::vector<TopLevelStatement> statements;
    /// At any depth, except under `if TYPE_CHECKING`.
    std::vector<ImportedModule> imports;

private:
    /// An attempt's code lacks the other attempts and the top-level code that tests them. Other
    /// top-level code, such as a table that is filled once, stays.
    std::vector<Attempt> find_attempts(const Signature& signature) const override;
};

/// LeetCode also offers Python 2, which the judge does not run. Sets the attempt's `old_version` if
/// `chosen` may be written for it, and adds a note where it divides with `/`.
void note_old_version(Attempt& attempt, const PythonSource& file, const Declaration& chosen);

/// The classes and functions that are attempts.
using Solutions = std::vector<const Declaration*>;

/// What tells the tests from the set-up of `chosen`, such as filling a table. It reads the `needed`
/// names, and `methods` are those that the judge calls.
TestSigns test_signs(const PythonSource& file, const Solutions& solutions,
                     const Declaration& chosen, const Words& needed, const Strings& methods);

}  // namespace judge::python
