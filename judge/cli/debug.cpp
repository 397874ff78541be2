#include "calling/calling.hpp"
#include "calling/function/wire/wire.hpp"
#include "calling/stdio/program_worker.hpp"
#include "cli/chosen_case.hpp"
#include "sandbox/child.hpp"
#include "support/error.hpp"

namespace judge::cli {
namespace {

/// A C++ solution built for gdb, and the case to open it on.
struct DebugPlan : ChosenCase {
    Problem problem;
    Program program;
    fs::path gdb;
};

Program debug_build(const Solution& solution, const Problem& problem) {
    const auto build = [&](Flavour flavour) {
        return calling_for(problem)->build(*solution.language, solution.source,
                                           solution.attempt.value(), {flavour});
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

/// The function in which the case enters the solution, as gdb names it.
std::string entry_function(const DebugPlan& plan) {
    const auto unqualified = [](const std::string& name) {
        const std::string plain = name.substr(0, name.find('<'));
        return plain.substr(plain.rfind(':') + 1);
    };
    const Attempt& attempt = plan.solution.attempt.value();
    const Signature& signature = plan.problem.signature;
    if (signature.layout) return "main";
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
    if (signature.layout)
        return encoded_calls(text_signature(), {.input = {signature.layout->write(test.input)}});
    std::string bytes;
    encode_value(bytes, {Type::Unsigned}, test.after.size() + 1);
    for (const Input& earlier : test.after) encode_input(bytes, signature, earlier);
    encode_input(bytes, signature, test.input);
    return bytes;
}

/// Throws an Error if `jobs` are not one C++ file that compiles, or if gdb is missing.
DebugPlan plan_debugging(Session& session, const std::vector<Job>& jobs, const CaseChoice& choice) {
    const Job& job = job_of_one_file(jobs, "debug");
    if (const Solution& first = job.solutions[0]; !first.language->toolchain.has_debug_build) {
        fail("debug is for C++ only; to see what {} does on one case, use {}",
             display_path(first.source.path),
             first.language->toolchain.has_recorded_build ? "'judge trace'"
                                                          : "'judge run' with --case or --input");
    }
    const std::optional<fs::path> gdb = find_program("gdb");
    if (!gdb) fail("debug needs gdb; install it with: sudo apt install gdb");

    DebugPlan plan{choose_case(session, job, choice, "debug"), job.problem, {}, *gdb};
    session.settings.progress({.kind = Activity::BuildingForDebugger});
    plan.program = debug_build(plan.solution, job.problem);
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
                      "Open gdb in a C++ or C solution, on the case that it fails",
                      {"debug can-i-win/greedy", "debug mine.cpp --input '10, 11'"}};
    CLI::App& command = add_command(app, session, about, [&session, choice] {
        if (session.json) fail("debug is interactive, and has no --json");
        const DebugPlan plan = plan_debugging(session, session.jobs(), *choice);
        const Pen& pen = session.pen();
        session.terminal.print(fmt::format(
            "{}{}\n\n", chosen_case_text(plan, plan.problem, pen),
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
