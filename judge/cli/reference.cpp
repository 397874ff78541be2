
#include "cli/command.hpp"
#include "report/catalogue_text.hpp"
#include "report/json.hpp"
#include "support/error.hpp"
#include "workspace/last_failure.hpp"
#include "workspace/new_references.hpp"

namespace judge::cli {
namespace {

NewReferences without_references(const Catalogue& catalogue, Problem& problem,
                                 const Strings& given) {
    require_own_problem(catalogue, problem);
    NewReferences outcome{.problem = problem.slug};
    for (const std::string& word : given)
        add_once(outcome.removed, reference_called(problem, word));
    outcome.notes = remove_references(catalogue, problem, outcome.removed);
    outcome.references = problem.references;
    return outcome;
}

}  // namespace

void add_reference(CLI::App& app, Session& session) {
    const auto paths = std::make_shared<Strings>();
    const auto removed = std::make_shared<Strings>();
    const About about{"reference",
                      "Add solutions that you trust, to check answers against, or remove one",
                      {"reference house-robber accepted.cpp", "reference 198 ~/clones/solutions",
                       "reference house-robber --remove reference2"}};
    CLI::App& command = add_command(app, session, about, [&session, paths, removed] {
        if (paths->empty() && removed->empty())
            fail("PATH is required; see '{}'", command_text({"reference", "--help"}));
        const Catalogue& catalogue = session.catalogue();
        Problem problem = session.verified_problem();
        const NewReferences outcome =
            paths->empty() ? without_references(catalogue, problem, *removed)
                           : add_references(catalogue, problem, {paths->begin(), paths->end()},
                                            session.settings);
        if (outcome.dispute) keep_doubt(problem, {outcome.dispute->input});
        session.print([&] { return references_json(outcome); },
                      [&] {
                          return references_text(
                              outcome, problem, session.context(ReportContext::Run), session.pen());
                      });
        return paths->empty() || outcome.has_kept_any ? 0 : 1;
    });
    add_argument(command, "PROBLEM", session.problem, "A problem of the workspace")->required();
    add_argument(command, "PATH", *paths, "A solution, or a folder in which to find the problem's");
    add_repeatable(command, "--remove", *removed, "NAME",
                   "Stop trusting this reference, and set aside the answers that it saved")
        ->excludes("PATH");
}

}  // namespace judge::cli
