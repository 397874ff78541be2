#include "language/python/interpreter.hpp"

#include <fstream>

#include "language/hosted/tools.hpp"
#include "language/python/scanner.hpp"

namespace judge::python {
namespace {

constexpr size_t stack_mb = 1024;
constexpr size_t interpreter_mb = 32;

bool is_script(const fs::path& program) {
    std::ifstream file(program);
    return file.get() == '#' && file.get() == '!';
}

std::optional<fs::path> real_interpreter(const std::string& name) {
    const auto program = find_program(name);
    if (!program) return std::nullopt;
    if (!is_script(*program)) return fs::absolute(*program);
    const fs::path pyenv = program->parent_path().parent_path();
    std::string version = hosted::variable("PYENV_VERSION");
    if (version.empty()) std::ifstream(pyenv / "version") >> version;
    return find_program(pyenv / "versions" / version / "bin" / program->filename());
}

Command interpret(const fs::path& interpreter, const Strings& arguments) {
    Command command;
    command.arguments = {interpreter, "-s", "-B", "-u", "-X", "utf8", "-W", "ignore"};
    command.arguments.insert(command.arguments.end(), arguments.begin(), arguments.end());
    // The order of a set of strings must be the same when a failure is replayed.
    command.environment = {"PYTHONHASHSEED=0", "OPENBLAS_NUM_THREADS=1"};
    // A virtual environment has one prefix of its own, and one behind its link.
    for (const fs::path& program : {interpreter, fs::canonical(interpreter)}) {
        command.readable.push_back(program);
        for (const char* part : {"lib", "lib64", "pyvenv.cfg"}) {
            const fs::path path = program.parent_path().parent_path() / part;
            if (fs::exists(path)) command.readable.push_back(path);
        }
    }
    return command;
}

CacheEntry runtime_bytecode(const fs::path& interpreter) {
    const hosted::Files sources = hosted::runtime_sources("python", ".py");
    const std::string key = hosted::key_with_files({interpreter, file_stamp(interpreter)}, sources);
    return cached(key, [&](const fs::path& folder) {
        hosted::write_files(folder, sources);
        hosted::run_step(interpret(interpreter, {"-m", "compileall", "-q", "--invalidation-mode",
                                                 "unchecked-hash", "."}),
                         folder);
    });
}

}  // namespace

std::optional<fs::path> find_interpreter() {
    const std::string chosen = hosted::variable("JUDGE_PYTHON");
    if (!chosen.empty()) return real_interpreter(chosen);
    const auto system = real_interpreter("/usr/bin/python3");
    return system ? system : real_interpreter("python3");
}

std::string describe_interpreter(const fs::path& interpreter) {
    const fs::path script = data_folder() / "runtime/python/describe.py";
    Command command = interpret(interpreter, {script});
    command.readable.push_back(script);
    command.is_tool = true;
    return std::string(trim(run_tool(command, scratch_folder().path()).output));
}

Program build_program(const fs::path& interpreter, const Source& source, const Attempt& attempt,
                      const Signature& signature, int memory_limit_mb) {
    const CacheEntry runtime = runtime_bytecode(interpreter);
    const Strings call = hosted::describe_call(attempt, signature);
    const hosted::Files modules = own_modules(source, attempt.code);

    Program program;
    program.key = hosted::key_with_files(
        {runtime.folder.filename(), attempt.code, join(call, "\n")}, modules);
    const CacheEntry entry = cached(program.key, [&](const fs::path& folder) {
        write_file(folder / "solution.py", attempt.code);
        hosted::write_files(folder / "modules", modules);
        Command compile = interpret(interpreter, {runtime.folder / "compiler.py"});
        compile.readable.push_back(runtime.folder);
        hosted::run_step(compile, folder, hosted::read_rejection);
    });

    Strings arguments{runtime.folder / "worker.py", entry.folder, std::to_string(memory_limit_mb)};
    arguments.insert(arguments.end(), call.begin(), call.end());
    program.command = interpret(interpreter, arguments);
    program.command.readable.insert(program.command.readable.end(), {runtime.folder, entry.folder});
    program.command.stack_bytes = stack_mb << 20;
    program.reloads = true;
    program.runtime_bytes = interpreter_mb << 20;
    program.files = {runtime, entry};
    return program;
}

}  // namespace judge::python
