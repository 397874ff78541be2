#include "cli/chosen_case.hpp"

#include "calling/calling.hpp"
#include "engine/run/run.hpp"
#include "report/failure_text.hpp"
#include "support/error.hpp"
#include "workspace/last_failure.hpp"

namespace judge::cli {
namespace {

/// The case that --input or --case gives.
void take_named_case(ChosenCase& chosen, Session& session, const Job& job,
                     const CaseChoice& choice) {
    Core core(session.catalogue(), job, session.settings);
    Suite suite(core, choice);
    const std::vector<SuiteCase>& written = suite.written();
    if (choice.number > 0) {
        require_cases(core, suite, choice.number);
        chosen.test = *suite.at(choice.number - 1);
        chosen.origin = fmt::format("case {}", choice.number);
        return;
    }
    for (const Case& test : written) {
        append(chosen.test.after, test.after);
        chosen.test.after.push_back(test.input);
    }
    chosen.test.after.pop_back();
    chosen.test.input = written.back().input;
    chosen.test.expected = written.back().expected;
    chosen.origin = "the given input";
}

void find_failing_case(ChosenCase& chosen, Session& session, const Job& job,
                       const CaseChoice& choice, std::string_view verb) {
    const RunOptions options{choice};
    for (const Result& result :
         judge_job(job, run_judge(session.catalogue(), options), session.settings).results) {
        if (result.failures.empty()) continue;
        const Failure& failure = result.failures[0];
        if (!failure.input) fail_unbuilt(result.solution, failure.fault);
        update_last_failure(job.problem, result, false);
        chosen = {result.solution, case_of(failure),
                  fmt::format("case {} ({})", failure.case_number, name_of(result.verdict))};
        return;
    }
    if (!choice.file) {
        fail(
            "{} passes every case, so there is no failure to {}; choose a case with --input "
            "TEXT or --case N, or look for a failure with 'judge fuzz'",
            chosen.solution.name, verb);
    }
    take_named_case(chosen, session, job, {.file = choice.file, .number = 1});
}

}  // namespace

const Job& job_of_one_file(const std::vector<Job>& jobs, std::string_view verb) {
    const Job& job = jobs.at(0);
    const Solution& first = job.solutions.at(0);
    if (jobs.size() > 1 || job.solutions.back().source.path != first.source.path) {
        fail("{} takes one solution, such as {}; 'judge list {}' shows the variants", verb,
             first.target, job.problem.slug);
    }
    return job;
}

ChosenCase choose_case(Session& session, const Job& job, const CaseChoice& choice,
                       std::string_view verb) {
    const Solution& first = job.solutions.at(0);
    if (const auto missing = first.language->toolchain.missing()) throw Error(*missing);
    if (!first.attempt) {
        fail("{}: no solution was found; looked for: {}", display_path(first.source.path),
             calling_for(job.problem)->declaration(*first.language));
    }
    ChosenCase chosen{first};
    std::optional<Case> last;
    for (const Solution& solution : job.solutions) {
        last = last_failure(job.problem, solution);
        if (!last) continue;
        chosen.solution = solution;
        break;
    }
    if (!choice.inputs.empty() || choice.number > 0) {
        take_named_case(chosen, session, job, choice);
    } else if (last && !choice.file) {
        chosen.test = std::move(*last);
        chosen.origin = "its last failure";
    } else {
        find_failing_case(chosen, session, job, choice, verb);
    }
    return chosen;
}

std::string chosen_case_text(const ChosenCase& chosen, const Problem& problem, const Pen& pen) {
    return fmt::format("{} on {}\n{}", pen(shown_name(chosen.solution), Ink::Bold),
                       pen(chosen.origin), case_fields(chosen.test, problem, pen));
}

void fail_unbuilt(const Solution& solution, const Fault& fault) {
    fail_at(display_path(solution.source.path), fault.line, "it cannot be built: " + fault.message);
}

}  // namespace judge::cli
