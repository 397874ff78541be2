#include "cli/chosen_case.hpp"
#include "report/recording.hpp"
#include "support/error.hpp"

namespace judge::cli {
namespace {

struct TraceOptions {
    CaseChoice cases;
    std::optional<size_t> from;
    bool shows_all = false;
};

void require_recorder(const Solution& solution) {
    if (solution.language->toolchain.has_recorded_build) return;
    Strings titles;
    for (const Language* language : function_languages()) {
        if (language->toolchain.has_recorded_build) titles.push_back(language->title);
    }
    fail(
        "trace cannot record {}, only {}; to see what {} prints on one case, use 'judge run' with "
        "--case or --input",
        solution.language->title, join(titles, ", "), display_path(solution.source.path));
}

int trace(Session& session, const TraceOptions& options) {
    const std::vector<Job> jobs = session.jobs();
    const Job& job = job_of_one_file(jobs, "trace");
    require_recorder(job.solutions[0]);
    const ChosenCase chosen = choose_case(session, job, options.cases, "trace");
    const auto skip = options.from ? std::optional(*options.from - 1) : std::nullopt;
    Recording recording;
    try {
        recording = record(job.problem, chosen.solution, chosen.test, session.settings, skip);
    } catch (const BuildFailure& failure) {
        fail_unbuilt(chosen.solution, failure.fault);
    }
    session.print(
        [&] { return recording_json(recording, chosen.solution, job.problem, chosen.test); },
        [&] {
            return chosen_case_text(chosen, job.problem, session.pen()) + "\n" +
                   recording_text(recording, chosen.solution, job.problem, options.shows_all,
                                  session.pen());
        });
    return 0;
}

}  // namespace

void add_trace(CLI::App& app, Session& session) {
    const auto options = std::make_shared<TraceOptions>();
    const About about{"trace",
                      "Show each step of a solution on the case that it fails",
                      {"trace coin-change/greedy", "trace mine.py --input '[2,7,11], 9'"}};
    CLI::App& command =
        add_command(app, session, about, [&session, options] { return trace(session, *options); });
    add_targets(command, session);
    add_case_choice(command, options->cases, "Trace");
    add_number(command, "--from", options->from, 1, most_skipped_steps() + 1,
               "Record from this step on");
    command.add_flag("--all", options->shows_all, "Show every row of a long table");
    add_settings(command, session);
}

}  // namespace judge::cli
