#pragma once

#include "cli/command.hpp"
#include "engine/run/run.hpp"

// What `run`, `fuzz`, `submit` and `check` share: from their targets to their reports.
namespace judge::cli {

/// One of those commands, with its options read.
struct Judging {
    ReportContext::Command command = ReportContext::Run;
    /// A command judges either each solution by itself, or a whole job at a time.
    JudgeMaker each_solution;
    std::function<Judgement(const Job&)> whole_job;
    std::optional<uint64_t> seed;
    bool saves = true;
    bool watches = false;
    std::optional<fs::path> also_watched;
    std::optional<fs::path> junit;
    std::optional<fs::path> csv;
    Ownership ownership = Ownership::ByNames;
};

/// Judges and reports. Returns the exit status.
int judge_selection(Session& session, const Judging& judging, Selection selection);
/// As judge_selection on the session's targets, once or on every save.
int judge_targets(Session& session, const Judging& judging);

/// Saves a result's failure to found.txt if there is a `saving_seed`, keeps it for `debug` and
/// `--watch`, and adds hints to it. `is_thorough` is whether all of the problem's cases are judged.
Review practice_review(Session& session, std::optional<uint64_t> saving_seed, bool is_thorough,
                       bool may_build_hints = true);

/// TARGET..., -p, --class and --mine.
void add_judged_targets(CLI::App& command, Session& session, Judging& judging);

/// Calls `round` on the targets, in a process of its own, and again after each save of
/// them or of `extra`. A save ends a round that is under way. Only a signal ends the watch, or an
/// Error if the targets never meant anything.
[[noreturn]] void watch(Session& session, const Targets& targets,
                        const std::optional<fs::path>& extra,
                        const std::function<int(const Selection&)>& round);

}  // namespace judge::cli
