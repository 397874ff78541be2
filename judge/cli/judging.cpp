#include "cli/judging.hpp"

#include <algorithm>

#include "cli/report_file.hpp"
#include "practice/help_taken.hpp"
#include "practice/hints.hpp"
#include "practice/history.hpp"
#include "report/json.hpp"
#include "report/results.hpp"
#include "support/error.hpp"
#include "workspace/last_failure.hpp"

namespace judge::cli {
namespace {

void write_report(const fs::path& file, const std::string& text) {
    make_folders(fs::absolute(file).parent_path());
    replace_file(file, text);
}

void require_report_files(const Catalogue& catalogue, const Judging& judging,
                          const Selection& selection) {
    if (!judging.junit && !judging.csv) return;
    std::vector<fs::path> inputs;
    if (judging.also_watched) inputs.push_back(*judging.also_watched);
    for (const Job& job : selection.jobs) {
        for (const Solution& solution : job.solutions) inputs.push_back(solution.source.path);
    }
    for (const Unplaced& one : selection.unplaced.value_or(std::vector<Unplaced>()))
        inputs.push_back(one.file);
    if (judging.junit) require_report_file(catalogue, junit_report, *judging.junit, inputs);
    if (judging.csv) require_report_file(catalogue, csv_report, *judging.csv, inputs);
    if (judging.junit && judging.csv && !fs::is_other(*judging.csv) &&
        fs::weakly_canonical(fs::absolute(*judging.junit)) ==
            fs::weakly_canonical(fs::absolute(*judging.csv))) {
        fail("--junit and --csv both name {}; give each its own file", display_path(*judging.csv));
    }
}

/// Delivers a judgement for each job, and returns the files that an error kept from theirs.
std::vector<Unplaced> judge_jobs(const Selection& selection, const Judging& judging,
                                 const Settings& settings,
                                 const std::function<void(Judgement)>& deliver) {
    if (selection.unplaced && judging.each_solution)
        return judge_collection(selection.jobs, judging.each_solution, settings, deliver);
    std::vector<Unplaced> unjudged;
    for (const Job& job : selection.jobs) {
        std::optional<Judgement> judgement;
        try {
            judgement = judging.whole_job ? judging.whole_job(job)
                                          : judge_job(job, judging.each_solution, settings);
        } catch (const Error& error) {
            if (!selection.unplaced) throw;
            for (const Solution& solution : job.solutions)
                unjudged.push_back(unjudged_file(job, solution, error.what()));
        }
        if (judgement) deliver(std::move(*judgement));
    }
    return unjudged;
}

/// No hint helps with code that does not compile, or with a failure that was meant.
void offer_hint(Session& session, const Problem& problem, Result& result) {
    if (!result.has_failed() || result.failures.empty() || !result.failures[0].input ||
        !is_own_work(session.catalogue(), problem, result.solution))
        return;
    if (std::optional<note::NextHint> hint = next_hint(session.catalogue(), problem)) {
        hint->workspace = session.workspace;
        result.notes.emplace_back(std::move(*hint));
    }
}

}  // namespace

int judge_selection(Session& session, const Judging& judging, Selection selection) {
    require_report_files(session.catalogue(), judging, selection);
    session.verify_references(selection.jobs);
    const bool is_folder = selection.unplaced.has_value();
    ReportContext context = session.context(judging.command);
    context.gathers_notes = is_folder;
    const Pen& pen = session.pen();
    std::vector<Judgement> judgements;
    std::vector<Unplaced> unplaced =
        judge_jobs(selection, judging, session.settings, [&](Judgement judgement) {
            keep_last_doubt(judgement);
            if (!session.json)
                session.print({}, [&] { return judgement_text(judgement, context, pen); });
            judgements.push_back(std::move(judgement));
        });
    if (is_folder) append(unplaced, *selection.unplaced);

    if (session.json) {
        session.print(
            [&] { return results_json(judgements, judging.seed, is_folder ? &unplaced : nullptr); },
            {});
    } else {
        session.terminal.print(
            (is_folder ? folder_text(judgements, unplaced, pen) : "") +
            summary_text(judgements, pen, unplaced.size()) +
            (judging.command == ReportContext::Fuzz ? seed_text(judging.seed, "fuzz") : ""));
    }
    if (judging.junit) write_report(*judging.junit, junit_xml(judgements, unplaced, context));
    if (judging.csv) write_report(*judging.csv, results_csv(judgements, unplaced));
    if (!unplaced.empty() && unplaced[0].is_error) {
        fail("{} could not be judged: {}", display_path(unplaced[0].file), unplaced[0].reason);
    }
    if (is_folder && selection.jobs.empty()) {
        fail("nothing was judged: {} holds no solution of a known problem",
             join(session.targets, ", "));
    }
    if (session.late_error) throw Error(*session.late_error);
    return exit_status(judgements);
}

int judge_targets(Session& session, const Judging& judging) {
    session.catalogue();  // It may make the problem.
    const Targets targets{session.targets, session.problem,
                          judging.command == ReportContext::Submit, judging.ownership};
    const auto round = [&](const Selection& selection) {
        return judge_selection(session, judging, selection);
    };
    if (judging.watches) watch(session, targets, judging.also_watched, round);
    WatchedPaths unused;
    return round(select_targets(session.catalogue(), targets, session.settings.jobs, unused));
}

Review practice_review(Session& session, std::optional<uint64_t> saving_seed, bool is_thorough,
                       bool may_build_hints) {
    return [=, &session](const Job& job, Result& result,
                         const std::function<bool(const Case&)>& has_judged) {
        // `submit` sets a variant's declaration aside, but a failure that was declared is no find.
        const bool is_declared = std::ranges::any_of(job.solutions, [&](const Solution& one) {
            return one.header.expect != result.solution.header.expect &&
                   one.is_same_as(result.solution);
        });
        try {
            if (saving_seed && result.has_failed() && !is_declared && !session.is_one_off)
                save_failure(session.catalogue(), job.problem, result, *saving_seed);
        } catch (const Error& error) {
            static std::mutex mutex;
            const std::lock_guard lock(mutex);
            session.late_error = error.what();
        }
        update_last_failure(job.problem, result, is_thorough, has_judged);
        add_hints(session.catalogue(), job.problem, result, session.settings, may_build_hints);
        offer_hint(session, job.problem, result);
    };
}

void add_judged_targets(CLI::App& command, Session& session, Judging& judging) {
    add_targets(command, session);
    Ownership& ownership = judging.ownership;
    CLI::Option* as_class = command.add_flag_callback(
        "--class", [&ownership] { ownership = Ownership::Class; },
        "Take the files as handed in by others, whatever their names");
    command
        .add_flag_callback(
            "--mine", [&ownership] { ownership = Ownership::Mine; },
            "Take the files as your own, whatever their names")
        ->excludes(as_class);
}

}  // namespace judge::cli
