#include "cli/judging.hpp"
#include "cli/report_file.hpp"
#include "workspace/last_failure.hpp"

namespace judge::cli {

void add_run(CLI::App& app, Session& session) {
    const auto options = std::make_shared<RunOptions>();
    const auto judging = std::make_shared<Judging>();
    const About about{
        "run",
        "Judge solutions, or a folder of them, on their problems' cases",
        {"run can-i-win", "run mine.cpp -p 464", "run can-i-win/map_memo --input '10, 11'",
         "run mine.cpp --watch", "run ./submissions --junit results.xml"}};
    CLI::App& command = add_command(app, session, about, [&session, options, judging] {
        const CaseChoice& cases = options->cases;
        // A folder of samples needs no problem.
        if (cases.file && fs::is_directory(*cases.file) && session.problem.empty() &&
            std::ranges::all_of(session.targets,
                                [](const std::string& file) { return fs::is_regular_file(file); }))
            session.is_one_off = true;
        if (judging->watches) options->first_case = last_failure;
        options->review = practice_review(
            session, std::nullopt, cases.is_default() && cases.number == 0, cases.inputs.empty());
        judging->each_solution = run_judge(session.catalogue(), *options);
        judging->also_watched = cases.file;
        return judge_targets(session, *judging);
    });
    add_judged_targets(command, session, *judging);
    add_case_choice(command, options->cases, "Judge");
    command.add_flag("--all", options->goes_on, "Go on after a failure");
    command.add_flag("--printed", options->cases.shows_printed,
                     "Show what the first cases printed, even if they pass");
    command.add_flag("--watch", judging->watches,
                     "Judge again on each save, the last failing case first");
    add_report_file(command, junit_report, judging->junit);
    add_settings(command, session);
}

}  // namespace judge::cli
