#include "import/import.hpp"

#include "import/names.hpp"
#include "import/writing.hpp"
#include "problem/catalogue.hpp"

namespace judge {

ImportResult import_problem(const ImportRequest& request) {
    const Catalogue catalogue(request.workspace);
    const fs::path& workspace = catalogue.require_workspace();
    importing::remove_unfinished(workspace);
    importing::TakenNames names(catalogue, request.may_replace);
    names.require_free(request.slug, "slug");
    for (const std::string& alias : request.aliases) names.require_free(alias, "alias");
    importing::require_no_case_folder(workspace, request.slug);

    importing::Draft draft = importing::draft_problem(request);
    names.give_names(draft, request.aliases);
    const importing::Files solutions{
        {"first" + draft.starter.language->extensions.front(), draft.starter.code}};
    std::vector<fs::path> written = importing::write_problem(
        workspace, request.slug, importing::problem_files(draft), solutions, draft.notes);
    return {request.slug,      draft.examples.size(), draft.problem.not_understood,
            draft.notes,       std::move(written),    draft.is_corrected,
            draft.fingerprints};
}

}  // namespace judge
