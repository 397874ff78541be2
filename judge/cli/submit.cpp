#include "engine/submit/submit.hpp"

#include "cli/judging.hpp"
#include "cli/report_file.hpp"
#include "practice/history.hpp"
#include "report/json_values.hpp"
#include "support/error.hpp"

namespace judge::cli {

void add_submit(CLI::App& app, Session& session) {
    const auto options = std::make_shared<SubmitOptions>();
    const auto judging = std::make_shared<Judging>(Judging{ReportContext::Submit});
    const About about{"submit",
                      "Give one verdict: from the cases, their total time and a short search",
                      {"submit can-i-win/mine", "submit mine.py -p two-sum --watch",
                       "submit mine.cpp --statement page.txt --reference brute.py",
                       "submit ./class --csv marks.csv"}};
    CLI::App& command = add_command(app, session, about, [&session, options, judging] {
        judging->seed = options->seed;
        const Review review =
            practice_review(session, judging->saves ? judging->seed : std::nullopt, true);
        options->review = [&](const Job& job, Result& result, const auto& has_judged) {
            if (result.verdict == Verdict::SKIP) return;
            review(job, result, has_judged);
            try {
                if (!judging->saves || session.is_one_off) return;
                const Json failure = result.failures.empty()
                                         ? Json()
                                         : failure_json(result.failures[0], job.problem);
                append(result.notes, record_submission(session.catalogue(), job.problem, result,
                                                       session.settings, failure));
            } catch (const Error& error) {
                result.notes.emplace_back(note::NotRecorded{error.what()});
            }
        };
        judging->each_solution = submit_judge(session.catalogue(), *options);
        return judge_targets(session, *judging);
    });
    add_judged_targets(command, session, *judging);
    add_seconds(command, options->seconds,
                "Go on searching for this long (default: only a fixed set of inputs)");
    add_number(command, "--seed", options->seed, 0, UINT64_MAX, "Search other inputs (default: 1)");
    command.add_flag_callback(
        "--no-save", [judging] { judging->saves = false; },
        "Leave found.txt, your progress and your history alone");
    command.add_flag("--watch", judging->watches, "Judge again on each save");
    add_report_file(command, junit_report, judging->junit);
    add_report_file(command, csv_report, judging->csv);
    add_settings(command, session);
}

}  // namespace judge::cli
