// Programs in Python, JavaScript and TypeScript.

#include "calling/function/drivers/shared_builds.hpp"
#include "calling/stdio/program_convention.hpp"
#include "toolchains/node.hpp"

namespace judge {
namespace {

Program build_python_program(const Source& /*source*/, const Attempt& attempt,
                             const BuildOptions& options) {
    return python::build_script(attempt, "__main__", "program_worker.py", {}, options);
}

/// Node.js prints the place, the line of code, a caret, an empty line and then the error.
Fault uncaught_error(const Crash& crash, bool has_own_lines) {
    Fault fault = crash.fault;
    const auto error = text_between(crash.output, "^\n\n", "\n");
    if (!error) return fault;
    fault.message = contains(*error, "Maximum call stack")
                        ? "stack overflow: the recursion is too deep or never ends"
                        : "uncaught " + abridge(*error, 400);
    if (const auto line = text_between(crash.output, "/solution.js:", "\n"); line && has_own_lines)
        fault.line = std::atoi(std::string(*line).c_str());
    return fault;
}

template <bool is_typed>
Program build_node_program(const Source& /*source*/, const Attempt& attempt,
                           const BuildOptions& options) {
    const CacheEntry runtime = javascript::runtime_folder();
    Attempt program = attempt;
    // With a neighbour, types are not checked. Those of Node.js itself are not installed.
    program.neighbours["none.js"] = "";
    const CacheEntry built = javascript::compile(runtime, program, is_typed);
    Program plain =
        javascript::program_of(built.folder / "solution.js", {}, attempt, options.memory_limit_mb);
    plain.command.environment.emplace_back("NO_COLOR=1");
    plain.key = built.folder.filename();
    plain.is_plain = true;
    plain.files = {runtime, built};
    plain.explain = [of_memory = plain.explain](const Crash& crash) {
        const Fault fault = of_memory(crash);
        return fault.verdict == Verdict::MLE ? fault : uncaught_error(crash, !is_typed);
    };
    return plain;
}

constexpr const char* node_starter =
    "const words = require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/);\n";

}  // namespace

const ProgramConvention python_programs{python_language, "def main():\n    pass\n\n\nmain()\n",
                                        false, build_python_program};
const ProgramConvention javascript_programs{javascript_language, node_starter, false,
                                            build_node_program<false>};
const ProgramConvention typescript_programs{typescript_language, node_starter, false,
                                            build_node_program<true>};

}  // namespace judge
