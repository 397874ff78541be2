#pragma once

#include "import/bulk/bulk_import.hpp"
#include "import/import.hpp"
#include "practice/help_taken.hpp"
#include "report/results.hpp"
#include "solution/solution.hpp"
#include "workspace/doctor.hpp"
#include "workspace/new_references.hpp"
#include "workspace/settle.hpp"
#include "workspace/take_up.hpp"

// The reports of the commands that judge nothing.
namespace judge {

/// A title and some lines under it, after an empty line; or nothing if there are no lines.
std::string section(std::string_view title, const Strings& lines, const Pen& pen);

/// Hints are numbered from 1.
std::string hint_text(const Problem& problem, size_t number, const Pen& pen);
std::string variants_text(const Problem& problem, const std::vector<VariantEntry>& variants,
                          const Pen& pen);
/// The declaration in C++, or the layout of a program's input.
std::string signature_text(const Signature& signature);

std::string statement_text(const Problem& problem, const std::string& statement, const Study& study,
                           const Pen& pen);
std::string import_text(const ImportResult& result, const Pen& pen);
std::string bulk_import_text(const BulkImport& result, const TakeUp& taken, const Pen& pen);
std::string take_up_text(const TakeUp& taken, const Pen& pen);
std::string references_text(const NewReferences& outcome, const Problem& problem,
                            const ReportContext& context, const Pen& pen);
std::string settlement_text(const Settlement& settlement, const Problem& problem, const Pen& pen);
std::string workspace_text(const fs::path& folder, bool is_new, const Pen& pen);
/// `next` is the command to go on with.
std::string new_variant_text(const fs::path& file, const Strings& next, const Pen& pen);
std::string health_text(const Health& health, const Pen& pen);

/// One value a line, as LeetCode's test box takes them.
std::string inputs_text(const std::vector<Case>& cases, const Signature& signature);

}  // namespace judge
