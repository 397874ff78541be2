
#include "calling/function/wire/wire.hpp"
#include "cli/command.hpp"
#include "engine/run/run.hpp"
#include "report/failure_text.hpp"
#include "sandbox/child.hpp"
#include "support/error.hpp"
#include "workspace/last_failure.hpp"

namespace judge::cli {
namespace {

/// A C++ solution built for gdb, and the case to open it on.
struct DebugPlan {
    Problem problem;
    Solution solution;
    Case test;
    std::string origin;  ///< Which case it is: "case 3", "its last failure".
    Program program;
    fs::path gdb;
};

/// The job, which may hold several attempts, but of one file only.
const Job& debuggable_job(const std::vector<Job>& jobs) {
    const Job& job = jobs.at(0);
    const Solution& first = job.solutions.at(0);
    if (jobs.size() > 1 || job.solutions.back().source.path != first.source.path) {
        fail("debug takes one solution, such as {}; 'judge list {}' shows the variants",
             first.target, job.problem.slug);
    }
    const std::string shown = display_path(first.source.path);
    if (!first.language->toolchain.has_debug_build) {
        fail(
            "debug is for C++ only; to see what {} prints on one case, use 'judge run' with "
            "--case or --input",
            shown);
    }
    if (const auto missing = first.language->toolchain.missing()) throw Error(*missing);
    if (!first.attempt) {
        fail("{}: no solution was found; looked for: {}", shown,
             first.language->calling.declaration(job.problem.signature));
    }
    return job;
}

[[noreturn]] void fail_unbuilt(const Solution& solution, const Fault& fault) {
    fail_at(display_path(solution.source.path), fault.line, "it cannot be built: " + fault.message);
}

Program debug_build(const Solution& solution, const Signature& signature) {
    const auto build = [&](Flavour flavour) {
        return solution.language->calling.build(solution.source, solution.attempt.value(),
                                                signature, {flavour});
    };
    try {
        try {
            return build(BuildOptions::Debug);
        } catch (const BuildFailure&) {
            build(BuildOptions::Optimised);  // Its errors are worded and placed as `run` has them.
            throw;
        }
    } catch (const BuildFailure& failure) {
        fail_unbuilt(solution, failure.fault);
    }
}

/// The case that --input or --case gives.
void take_named_case(DebugPlan& plan, Session& session, const Job& job, const CaseChoice& choice) {
    Core core(session.catalogue(), job, session.settings);
    Suite suite(core, choice);
    const std::vector<SuiteCase>& written = suite.written();
    if (choice.number > 0) {
        require_cases(core, suite, choice.number);
        plan.test = *suite.at(choice.number - 1);
        plan.origin = fmt::format("case {}", choice.number);
        return;
    }
    for (const Case& test : written) {
        append(plan.test.after, test.after);
        plan.test.after.push_back(test.input);
    }
    plan.test.after.pop_back();
    plan.test.input = written.back().input;
    plan.test.expected = written.back().expected;
    plan.origin = "the given input";
}

void find_failing_case(DebugPlan& plan, Session& session, const Job& job,
                       const CaseChoice& choice) {
    const RunOptions options{choice};
    for (const Result& result :
         judge_job(job, run_judge(session.catalogue(), options), session.settings).results) {
        if (result.failures.empty()) continue;
        const Failure& failure = result.failures[0];
        if (!failure.input) fail_unbuilt(result.solution, failure.fault);
        update_last_failure(job.problem, result, false);
        plan.solution = result.solution;
        plan.test = case_of(failure);
        plan.origin = fmt::format("case {} ({})", failure.case_number, name_of(result.verdict));
        return;
    }
    if (!choice.file) {
        fail(
            "{} passes every case, so there is no failure to debug; choose a case with --input "
            "TEXT or --case N, or look for a failure with 'judge fuzz'",
            plan.solution.name);
    }
    take_named_case(plan, session, job, {.file = choice.file, .number = 1});
}

/// The function in which the case enters the solution, as gdb names it.
std::string entry_function(const DebugPlan& plan) {
    const auto unqualified = [](const std::string& name) {
        const std::string plain = name.substr(0, name.find('<'));
        return plain.substr(plain.rfind(':') + 1);
    };
    const Attempt& attempt = plan.solution.attempt.value();
    const Signature& signature = plan.problem.signature;
    if (!signature.is_design()) return unqualified(attempt.method_names.at(0));
    const std::string owner = unqualified(attempt.class_name);
    const Value::List& calls = plan.test.input[0].as_list();
    // A constructor without parameters need not have been written.
    if (!signature.entry.parameters.empty() || calls.size() == 1) return owner + "::" + owner;
    const size_t method = signature.find_method(calls[1].as_string()) - signature.methods.data();
    return owner + "::" + attempt.method_names.at(method);
}

/// The stop is made anew by each `run`, and only once, so a recursive method does not repeat it.
/// `step` passes over containers, but not over what can call the user's lambdas.
std::string gdb_script(const DebugPlan& plan) {
    constexpr std::string_view containers =
        "vector|basic_string|array|deque|list|stack|queue|priority_queue|pair|bitset|"
        "(unordered_)?(multi)?(map|set)|min|max|swap|move|_Bit_reference";
    // The pipe only swallows what `skip` prints.
    return fmt::format(R"(set confirm off
set pagination off
set breakpoint pending on
set print thread-events off
pipe -d @ skip -rfunction ^std::(__cxx11::)?({})[<:] @ cat >/dev/null
break kit_before_last_call
commands
silent
tbreak {}
continue
end
run
)",
                       containers, entry_function(plan));
}

/// What worker/README.md gives the host under a debugger.
std::string encoded_calls(const Signature& signature, const Case& test) {
    std::string bytes;
    encode_value(bytes, {Type::Unsigned}, test.after.size() + 1);
    for (const Input& earlier : test.after) encode_input(bytes, signature, earlier);
    encode_input(bytes, signature, test.input);
    return bytes;
}

/// Takes the case that `choice` names, else the solution's last failure, else the first case that
/// it fails. Throws an Error that says what to do if there is none, if `jobs` are not one C++
/// file that compiles, or if gdb is missing.
DebugPlan plan_debugging(Session& session, const std::vector<Job>& jobs, const CaseChoice& choice) {
    const Job& job = debuggable_job(jobs);
    const std::optional<fs::path> gdb = find_program("gdb");
    if (!gdb) fail("debug needs gdb; install it with: sudo apt install gdb");

    DebugPlan plan{.problem = job.problem, .solution = job.solutions[0], .gdb = *gdb};
    std::optional<Case> last;
    for (const Solution& solution : job.solutions) {
        last = last_failure(job.problem, solution);
        if (!last) continue;
        plan.solution = solution;
        break;
    }
    if (!choice.inputs.empty() || choice.number > 0) {
        take_named_case(plan, session, job, choice);
    } else if (last && !choice.file) {
        plan.test = std::move(*last);
        plan.origin = "its last failure";
    } else {
        find_failing_case(plan, session, job, choice);
    }

    session.settings.progress({.kind = Activity::BuildingForDebugger});
    plan.program = debug_build(plan.solution, job.problem.signature.declared());
    return plan;
}

/// Gives the terminal to gdb, stopped where the case enters the solution, until the user quits.
void open_debugger(const DebugPlan& plan) {
    const TempDir scratch = scratch_folder();
    const fs::path script = scratch.path() / "start.gdb";
    const fs::path calls = scratch.path() / "calls";
    write_file(script, gdb_script(plan));
    write_file(calls, encoded_calls(plan.problem.signature, plan.test));

    // Paths travel only as arguments, which gdb quotes for a POSIX shell.
    Command command{.arguments = {plan.gdb, "-q", "-iex", "set debuginfod enabled off", "-iex",
                                  "set print symbol-loading off", "-x", script, "--args"},
                    .environment = {"SHELL=/bin/sh"},
                    .stack_bytes = plan.program.command.stack_bytes};
    append(command.arguments, plan.program.command.arguments);
    command.arguments.push_back(calls);
    if (const int status = run_in_foreground(command); status != 0) {
        fail("{} ended with status {}", plan.gdb.string(), status);
    }
}

}  // namespace

void add_debug(CLI::App& app, Session& session) {
    const auto choice = std::make_shared<CaseChoice>();
    const About about{"debug",
                      "Open gdb in a C++ solution, on the case that it fails",
                      {"debug can-i-win/greedy", "debug mine.cpp --input '10, 11'"}};
    CLI::App& command = add_command(app, session, about, [&session, choice] {
        if (session.json) fail("debug is interactive, and has no --json");
        const DebugPlan plan = plan_debugging(session, session.jobs(), *choice);
        const Pen& pen = session.pen();
        session.terminal.print(fmt::format(
            "{} on {}\n{}{}\n\n", pen(shown_name(plan.solution), Ink::Bold), pen(plan.origin),
            case_fields(plan.test, plan.problem, pen),
            pen("In gdb: next, step, print NAME, finish, continue; run starts again; quit.",
                Ink::Dim)));
        open_debugger(plan);
        return 0;
    });
    add_targets(command, session);
    add_case_choice(command, *choice, "Debug");
    add_settings(command, session);
}

}  // namespace judge::cli
