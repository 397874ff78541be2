#include "engine/run.hpp"

#include "cli/command.hpp"

namespace judge::cli {

void add_run(CLI::App& app, Session& session) {
    const auto options = std::make_shared<RunOptions>();
    const About about{
        "run",
        "Judge solutions on a problem's cases",
        {"run can-i-win", "run mine.cpp -p 464", "run can-i-win/map_memo --input '10, 11'"}};
    CLI::App& command = add_command(app, session, about, [&session, options] {
        const std::vector<Job> jobs = session.jobs();
        return session.report(
            jobs.size(),
            [&](size_t index) {
                return run_job(session.catalogue(), jobs[index], *options, session.settings);
            },
            Occasion::Run);
    });
    add_targets(command, session);
    CaseChoice& cases = options->cases;
    add_repeatable(command, "--input", cases.inputs, "TEXT",
                   "Judge this input instead; repeat it for several calls in one worker");
    command
        .add_option_function<std::string>(
            "--cases", [&cases](const std::string& file) { cases.file = file; },
            "Judge the cases of this file instead")
        ->type_name("FILE");
    add_number(
        command, "--case", 1, INT32_MAX, [&cases](uint64_t number) { cases.number = number; },
        "Judge only this case, counting from 1");
    command.add_flag("--all", options->goes_on, "Go on after a failure");
    add_settings(command, session);
}

}  // namespace judge::cli
