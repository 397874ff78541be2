#include "engine/run/run.hpp"

#include "cli/judging.hpp"

namespace judge::cli {

void add_check(CLI::App& app, Session& session) {
    const About about{
        "check",
        "Verify problems: their cases, their reference and each variant's declared verdict",
        {"check", "check two-sum"}};
    CLI::App& command = add_command(app, session, about, [&session] {
        const Catalogue& catalogue = session.catalogue();
        Selection selection;
        for (const std::string& name :
             session.targets.empty() ? catalogue.slugs() : session.targets) {
            selection.jobs.push_back(
                resolve_targets(catalogue, {catalogue.load(name).slug + "/"}, "").front());
        }
        const auto check = [&](const Job& job) {
            return check_problem(catalogue, job, session.settings);
        };
        return judge_selection(session, {.command = ReportContext::Check, .whole_job = check},
                               selection);
    });
    add_argument(command, "PROBLEM", session.targets, "Its slug or number (default: all)");
    add_settings(command, session);
}

}  // namespace judge::cli
