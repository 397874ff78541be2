#include "report/bench.hpp"

#include <unistd.h>

#include "cli/command.hpp"
#include "cli/report_file.hpp"
#include "support/error.hpp"
#include "workspace/last_failure.hpp"

namespace judge::cli {
namespace {

struct BenchRequest {
    BenchOptions options;
    std::optional<fs::path> page;
};

/// Finds a bad path before the bench, and not after it.
void require_writable_page(const fs::path& page) {
    std::error_code error;
    if (page.empty() || fs::is_directory(page, error))
        fail("--html takes the name of a file to write, not '{}'", page.string());
    const fs::path folder = page.has_parent_path() ? page.parent_path() : ".";
    if (!fs::exists(page, error) && access(folder.c_str(), W_OK) != 0)
        fail_errno("cannot write " + page.string());
}

int run_bench(Session& session, BenchRequest request) {
    BenchOptions& options = request.options;
    if (options.cases && !options.where.empty())
        fail("--where narrows generated inputs, so it cannot go with --cases");
    if (request.page) require_writable_page(*request.page);
    options.maps_domain = request.page.has_value();
    const std::vector<Job> jobs = session.jobs();
    if (options.cases && jobs.size() > 1)
        fail("--cases holds the inputs of one problem, but the targets are of {}", jobs.size());

    if (request.page) {
        require_report_file(session.catalogue(), html_report, *request.page,
                            {options.cases.value_or("")});
    }

    std::vector<Benchmark> benchmarks;
    for (const Job& job : jobs) {
        benchmarks.push_back(bench_job(session.catalogue(), job, options, session.settings));
        if (session.json) continue;
        session.terminal.print(
            benchmark_text(benchmarks.back(), session.context(ReportContext::Run), session.pen()));
    }
    const std::vector<Judgement> judgements = judgements_of(benchmarks);
    for (const Judgement& judgement : judgements) keep_last_doubt(judgement);
    const auto seed = options.cases ? std::nullopt : std::optional(options.seed);
    session.print([&] { return benchmarks_json(benchmarks, seed); },
                  [&] { return seed_text(seed, "start from"); });
    if (request.page) {
        replace_file(*request.page, benchmarks_html(benchmarks, seed));
        if (!session.json)
            session.terminal.print(session.pen()("Wrote " + request.page->string() + ".\n"));
    }
    return exit_status(judgements);
}

}  // namespace

void add_bench(CLI::App& app, Session& session) {
    const auto request = std::make_shared<BenchRequest>();
    const About about{"bench",
                      "Rank solutions, fit their growth and find their slowest inputs",
                      {"bench can-i-win --html bench.html", "bench mine.cpp two-sum/hash_map",
                       "bench can-i-win --cases hard.txt"}};
    CLI::App& command = add_command(app, session, about,
                                    [&session, request] { return run_bench(session, *request); });
    add_targets(command, session);
    add_text(command, html_report.flag, request->page, "FILE", html_report.help);
    add_text(command, "--cases", request->options.cases, "FILE", "Time these inputs alone");
    add_seconds(command, request->options.seconds,
                "About how long to spend on a problem at most (default: 30)");
    add_seed(command, request->options.seed);
    add_where(command, request->options.where);
    add_settings(command, session);
}

}  // namespace judge::cli
