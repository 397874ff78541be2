#pragma once

#include "report/catalogue_text.hpp"

// What `--json` prints: one document and a line end. docs/json.md lists the keys.
namespace judge {

/// `seed` is given for `fuzz` and `submit`, and `unplaced` for a run over a folder.
std::string results_json(const std::vector<Judgement>& judgements, std::optional<uint64_t> seed,
                         const std::vector<Unplaced>* unplaced);
std::string inputs_json(uint64_t seed, const std::vector<Case>& cases, const Problem& problem);
std::string import_json(const ImportResult& result);
std::string bulk_import_json(const BulkImport& result, const TakeUp& taken);
std::string packages_json(const std::vector<ImportResult>& imported, const Strings& refusals);
std::string take_up_json(const TakeUp& taken);
std::string references_json(const NewReferences& outcome);
std::string settlement_json(const Settlement& settlement);
std::string hint_json(const Problem& problem, size_t number);
std::string walkthrough_json(const Problem& problem, const std::string& text);
std::string source_json(const Problem& problem, const Source& source);
std::string variants_json(const Problem& problem, const std::vector<VariantEntry>& variants);
std::string statement_json(const Problem& problem, const std::string& statement,
                           const std::string& example, const Study& study);
std::string health_json(const Health& health);
/// For a command that made one file or folder.
std::string path_json(const std::string& key, const fs::path& path);

}  // namespace judge
