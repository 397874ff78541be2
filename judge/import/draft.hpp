#pragma once

#include <string>
#include <vector>

#include "import/correcting/corrections.hpp"
#include "import/import.hpp"
#include "import/starter/starter.hpp"
#include "problem/cases.hpp"
#include "problem/problem.hpp"

namespace judge::importing {

/// A problem as a statement and a starter give it, before anything is written.
struct Draft {
    Problem problem;        ///< Without aliases and reference.
    std::string number;     ///< From the statement's title line; may be empty.
    std::string statement;  ///< For statement.md.
    std::vector<Case> examples;
    Starter starter;
    Strings notes;
    Fingerprints fingerprints;
    bool is_corrected = false;
    Files files;      ///< The hooks and cases of its correction or its package.
    Files solutions;  ///< Those of its package.
};

/// Reads the request's two texts, and writes no file. Throws an Error that names the cause.
Draft draft_problem(const ImportRequest& request,
                    const Corrections& corrections = Corrections::installed());

/// As import_problem, for a draft that is made only once the request's names are known to be free.
ImportResult import_draft(const ImportRequest& request, const std::function<Draft()>& make_draft);

}  // namespace judge::importing
