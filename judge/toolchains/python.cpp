#include "toolchains/python.hpp"

#include <algorithm>
#include <fstream>

namespace judge::python {
namespace {

/// Prints the version of a Python that is new enough, then its folders of installed packages.
constexpr const char* describing_script = R"(
import site, sys
assert sys.version_info >= (3, 9)
print("\nversion %d.%d.%d" % sys.version_info[:3])
for folder in site.getsitepackages():
    print("packages " + folder))";

bool is_script(const fs::path& program) {
    std::ifstream file(program);
    return file.get() == '#' && file.get() == '!';
}

/// A pyenv shim is followed, as a worker may start no process.
std::optional<fs::path> real_interpreter(const std::string& name) {
    const auto program = find_program(name);
    if (!program) return std::nullopt;
    if (!is_script(*program)) return fs::absolute(*program);
    const fs::path pyenv = program->parent_path().parent_path();
    std::string version = building::variable("PYENV_VERSION");
    if (version.empty()) std::ifstream(pyenv / "version") >> version;
    return find_program(pyenv / "versions" / version / "bin" / program->filename());
}

Command interpret(const fs::path& python, const Strings& arguments) {
    Command command;
    command.arguments = Strings{python, "-s", "-B", "-u", "-X", "utf8", "-W", "ignore"} + arguments;
    // The order of a set of strings must be the same when a failure is replayed.
    command.environment = {"PYTHONHASHSEED=0", "OPENBLAS_NUM_THREADS=1"};
    // A virtual environment has one prefix of its own, and one behind its link.
    for (const fs::path& program : {python, fs::canonical(python)}) {
        command.readable.push_back(program);
        for (const char* part : {"lib", "lib64", "pyvenv.cfg"}) {
            const fs::path path = program.parent_path().parent_path() / part;
            if (fs::exists(path)) command.readable.push_back(path);
        }
    }
    return command;
}

std::optional<building::Tool> examine(const std::string& name) {
    const auto program = real_interpreter(name);
    if (!program) return std::nullopt;
    building::Tool python{*program};
    const std::string description =
        building::cached_output(interpret(*program, {"-c", describing_script}));
    for (const std::string_view line : split(description, '\n')) {
        const std::string value(line.substr(line.find(' ') + 1));
        if (line.starts_with("version ")) python.version = value;
        if (line.starts_with("packages ")) python.package_folders.push_back(value);
    }
    return python.version.empty() ? std::nullopt : std::optional(python);
}

constexpr building::ToolSearch search{
    .title = "Python 3.9 or later",
    .remedy = "install it: sudo apt-get install python3 python3-sortedcontainers",
    .chooser = "JUDGE_PYTHON",
    .usual_names = {"/usr/bin/python3", "python3"},
    .examine = examine};

std::string describe() {
    const auto has_containers = [](const fs::path& folder) {
        std::error_code unreadable;
        return fs::exists(folder / "sortedcontainers", unreadable);
    };
    const auto& [program, version, folders] = interpreter();
    return fmt::format("Python {} {} sortedcontainers ({})", version,
                       std::ranges::any_of(folders, has_containers) ? "with" : "without",
                       program.string());
}

}  // namespace

constexpr Toolchain toolchain{.time_factor = 5,
                              .total_time_limit = 22s,
                              .has_traced_build = true,
                              .has_recorded_build = true,
                              .missing = building::missing<search>,
                              .describe = describe};

const building::Tool& interpreter() {
    return building::required<search>();
}

CacheEntry bytecode_of(const SourceFiles& modules) {
    const fs::path& python = interpreter().path;
    const Strings compile{"-m", "compileall", "-q", "--invalidation-mode", "unchecked-hash", "."};
    return building::cached_build(
        {python, file_stamp(python)}, modules,
        [&](const fs::path& folder) { building::run_step(interpret(python, compile), folder); });
}

Command run_script(const fs::path& script, const Strings& arguments, bool has_site) {
    const Strings& packages = interpreter().package_folders;
    Command command = interpret(interpreter().path,
                                (has_site ? Strings{script} : Strings{"-S", script}) + arguments);
    command.environment.push_back("INSTALLED_PACKAGES=" + join(packages, ":"));
    command.readable.insert(command.readable.end(), packages.begin(), packages.end());
    command.readable.push_back(script.parent_path());
    return command;
}

std::optional<Fault> refusal(const std::string& output) {
    if (auto rejection = building::read_refusal(output, "rejected")) return rejection;
    for (const Fault::Version version : {Fault::Older, Fault::Newer}) {
        auto rejection =
            building::read_refusal(output, version == Fault::Older ? "older" : "newer");
        if (!rejection) continue;
        rejection->allowed_by = version;
        return rejection;
    }
    auto lack = building::read_refusal(output, "lacks");
    if (!lack) return std::nullopt;
    const std::string program = interpreter().path;
    const std::string install = program.starts_with("/usr/bin/") ? "sudo apt-get install python3-"
                                                                 : program + " -m pip install ";
    // Another module's package may have any name.
    const bool is_known = is_listed(
        lack->message, "bitarray more_itertools networkx numba numpy scipy sortedcontainers sympy");
    const std::string cure = is_known ? ": " + install + replace_all(lack->message, "_", "-")
                                      : ", or paste its code into the file";
    return Fault{
        Verdict::SKIP,
        fmt::format("it uses {}, which {} lacks; install it{}", lack->message, program, cure),
        lack->line};
}

}  // namespace judge::python
