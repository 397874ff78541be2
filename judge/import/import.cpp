#include "import/import.hpp"

#include "import/contest/contest.hpp"
#include "import/names.hpp"
#include "import/writing.hpp"
#include "problem/catalogue.hpp"

namespace judge {

ImportResult import_problem(const ImportRequest& request) {
    return importing::import_draft(request, [&] {
        return request.starter.empty() ? contest::draft_contest_problem(request)
                                       : importing::draft_problem(request);
    });
}

ImportResult importing::import_draft(const ImportRequest& request,
                                     const std::function<Draft()>& make_draft) {
    const Catalogue catalogue(request.workspace);
    const fs::path& workspace = catalogue.require_workspace();
    importing::remove_unfinished(workspace);
    importing::TakenNames names(catalogue, request.may_replace);
    names.require_free(request.slug, "slug");
    for (const std::string& alias : request.aliases) names.require_free(alias, "alias");
    importing::require_no_case_folder(workspace, request.slug);

    importing::Draft draft = make_draft();
    names.give_names(draft, request.aliases);
    importing::Files solutions = draft.solutions;
    if (const Language* language = draft.starter.language)
        solutions["first" + language->extensions.front()] = draft.starter.code;
    std::vector<fs::path> written = importing::write_problem(
        workspace, request.slug, importing::problem_files(draft), solutions, draft.notes);
    const size_t paired = std::ranges::count_if(
        draft.files, [](const auto& file) { return file.first.ends_with(".in"); });
    return {request.slug,
            draft.examples.size() + paired,
            draft.problem.not_understood,
            draft.notes,
            std::move(written),
            draft.is_corrected,
            draft.fingerprints};
}

}  // namespace judge
