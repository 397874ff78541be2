#include "engine/fuzz/fuzz.hpp"

#include "cli/judging.hpp"

namespace judge::cli {

void add_fuzz(CLI::App& app, Session& session) {
    const auto options = std::make_shared<FuzzOptions>();
    const auto judging = std::make_shared<Judging>(Judging{ReportContext::Fuzz});
    const About about{
        "fuzz",
        "Find the smallest input on which a solution is wrong, crashes or is too slow",
        {"fuzz can-i-win/mine", "fuzz mine.cpp --exhaustive",
         "fuzz coin-change --seconds 30 --where 'amount <= 50'"}};
    CLI::App& command = add_command(app, session, about, [&session, options, judging] {
        judging->seed = options->seed;
        const Review review = practice_review(
            session, judging->saves ? judging->seed : std::nullopt, options->where.empty());
        judging->whole_job = [&](const Job& job) {
            Judgement judgement = fuzz_job(session.catalogue(), job, *options, session.settings);
            for (Result& result : judgement.results) review(job, result, {});
            return judgement;
        };
        return judge_targets(session, *judging);
    });
    add_judged_targets(command, session, *judging);
    add_seed(command, options->seed);
    add_number(command, "--runs", options->runs, 1, INT64_MAX, "Stop after this many inputs");
    add_seconds(command, options->seconds,
                "Stop after this long (default: 10, without --runs or --exhaustive)");
    command.add_flag("--exhaustive", options->exhaustive,
                     "Judge every valid input, smallest first");
    add_where(command, options->where);
    command.add_flag_callback(
        "--no-save", [judging] { judging->saves = false; }, "Do not add failures to found.txt");
    add_settings(command, session);
}

}  // namespace judge::cli
