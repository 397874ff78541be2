#include "engine/run.hpp"

#include "cli/command.hpp"
#include "cli/watch.hpp"
#include "engine/collection.hpp"
#include "report/json.hpp"
#include "report/junit.hpp"
#include "support/error.hpp"

namespace judge::cli {
namespace {

struct RunRequest {
    RunOptions options{.coaches = true};
    bool watches = false;
    std::optional<fs::path> junit;
};

int run_selection(Session& session, const RunRequest& request, const Selection& selection) {
    const Occasion occasion = session.occasion(Occasion::Run);
    const Pen& pen = session.terminal.pen();
    std::vector<Judgement> judgements;
    const auto deliver = [&](Judgement judgement) {
        if (!session.json) session.terminal.print(judgement_text(judgement, occasion, pen));
        judgements.push_back(std::move(judgement));
    };
    std::vector<Unplaced> unplaced;
    if (selection.unplaced) {
        unplaced = run_collection(session.catalogue(), selection.jobs, request.options,
                                  session.settings, deliver);
        unplaced.insert(unplaced.end(), selection.unplaced->begin(), selection.unplaced->end());
    } else {
        for (const Job& job : selection.jobs) {
            deliver(run_job(session.catalogue(), job, request.options, session.settings));
        }
    }

    session.print(
        [&] {
            return results_json(judgements, {},
                                selection.unplaced ? std::optional(unplaced) : std::nullopt);
        },
        [&] {
            return unplaced_text(unplaced, pen) + summary_text(judgements, pen, unplaced.size());
        });
    if (request.junit) {
        make_folders(fs::absolute(*request.junit).parent_path());
        replace_file(*request.junit, junit_xml(judgements, unplaced, occasion));
    }
    if (!unplaced.empty() && unplaced[0].is_error) {
        fail("{} could not be judged: {}", display_path(unplaced[0].file), unplaced[0].reason);
    }
    if (selection.jobs.empty()) {
        fail("nothing was judged: {} holds no solution of a known problem",
             join(session.targets, ", "));
    }
    return exit_status(judgements);
}

int run_request(Session& session, RunRequest request) {
    const auto round = [&](const Selection& selection) {
        return run_selection(session, request, selection);
    };
    request.options.starts_with_last_failure = request.watches;
    if (request.watches) watch(session, request.options.cases.file, round);
    Trail unused;
    return round(select_targets(session.catalogue(), session.targets, session.problem,
                                session.settings.jobs, unused));
}

fs::path junit_path(const std::string& text) {
    std::error_code unknown;
    if (text.empty() || text == "-" || language_of(text) || fs::is_directory(text, unknown)) {
        fail("--junit takes the file to write, such as results.xml, not '{}'", text);
    }
    return text;
}

}  // namespace

void add_run(CLI::App& app, Session& session) {
    const auto request = std::make_shared<RunRequest>();
    const About about{
        "run",
        "Judge solutions, or a folder of them, on their problems' cases",
        {"run can-i-win", "run mine.cpp -p 464", "run can-i-win/map_memo --input '10, 11'",
         "run mine.cpp --watch", "run ./submissions --junit results.xml"}};
    CLI::App& command = add_command(app, session, about,
                                    [&session, request] { return run_request(session, *request); });
    add_targets(command, session);
    add_case_choice(command, request->options.cases, "Judge");
    command.add_flag("--all", request->options.goes_on, "Go on after a failure");
    command.add_flag("--watch", request->watches,
                     "Judge again on each save, the last failing case first");
    command
        .add_option_function<std::string>(
            "--junit", [request](const std::string& text) { request->junit = junit_path(text); },
            "Also write the results as JUnit XML")
        ->type_name("FILE");
    add_settings(command, session);
}

}  // namespace judge::cli
