#include "engine/run.hpp"

#include "engine/case_runner.hpp"
#include "sandbox/launch.hpp"
#include "support/error.hpp"
#include "support/parallel.hpp"

namespace judge {
namespace {

void require_cases(Suite& suite, const Problem& problem, size_t number) {
    if (suite.at(number > 0 ? number - 1 : 0)) return;
    size_t count = 0;
    while (suite.at(count)) ++count;
    if (count > 0)
        fail("there is no case {}: {} has {}", number, problem.slug, counted(count, "case"));
    fail("{} has no cases; write some in {}, or give one with --input", problem.slug,
         display_path(problem.folder / "cases.txt"));
}

}  // namespace

Judgement run_job(const Catalogue& catalogue, const Job& job, const RunOptions& options,
                  const Settings& settings) {
    Suite suite(catalogue, job.problem, options.cases);
    Referee referee(catalogue, job, settings);
    std::deque<Entrant> entrants;
    std::vector<std::function<void()>> builds;
    for (const Solution& solution : job.solutions) {
        entrants.emplace_back(solution, job.problem, settings).plan_builds(builds);
    }
    referee.plan_builds(builds, suite.needs_reference());
    suite.plan_builds(builds);
    run_builds(builds, settings);
    suite.prepare(referee);
    require_cases(suite, job.problem, options.cases.number);

    Judgement judgement{job.problem, std::vector<Result>(entrants.size())};
    parallel_for(entrants.size(), settings.jobs, [&](size_t index) {
        judgement.results[index] =
            run_cases(entrants[index], {job.problem, suite, referee, options, settings});
    });
    judgement.notes = suite.notes();
    for (std::string& gap : confinement_gaps()) judgement.notes.push_back(std::move(gap));
    return judgement;
}

}  // namespace judge
