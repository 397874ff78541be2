// How a Python solution is declared, as in LeetCode's editor, and how it is built to be called.

#include <fmt/ranges.h>

#include "calling/function/drivers/shared_builds.hpp"
#include "calling/function/hook_language.hpp"
#include "toolchains/python.hpp"

namespace judge::python {
namespace {

std::string annotation(const Type& type) {
    if (type.is_vector()) return "List[" + annotation(type.element()) + "]";
    return std::string(type.base->python.name);
}

std::string body(const Type& result) {
    if (result.is(Type::Void)) return "pass";
    return fmt::format("return {}", result.is_vector() ? "[]" : result.base->python.placeholder);
}

std::string def_line(const Method& method, bool is_constructor) {
    // Words that Python reserves and C++ does not.
    constexpr std::string_view reserved =
        " as assert async await def del elif except finally from "
        "global import in is lambda nonlocal pass raise self "
        "with yield ";
    Strings parameters{"self"};
    for (const Parameter& parameter : method.parameters) {
        parameters.push_back(fmt::format("{}{}: {}", parameter.name,
                                         is_listed(parameter.name, reserved) ? "_" : "",
                                         annotation(parameter.type)));
    }
    return fmt::format("def {}({}) -> {}", is_constructor ? "__init__" : method.name,
                       join(parameters, ", "), annotation(method.result));
}

std::string stub(const Method& method, bool is_constructor) {
    return fmt::format("    {}:\n        {}\n", def_line(method, is_constructor),
                       body(method.result));
}

std::string starter(const Signature& signature) {
    return fmt::format("class {}:\n{}", wanted_class(signature),
                       join(spell_methods(signature, stub), "\n"));
}

Strings node_definition(const NodeClass& node) {
    const std::string blank = node.flags > 0 ? "=False, " : "=0, ";
    Strings lines{
        fmt::format("class {}:", node.name),
        fmt::format("    def __init__(self, {}{}{}=None):", fmt::join(node.values(), blank), blank,
                    fmt::join(node.links(), "=None, "))};
    for (const std::string_view value : node.values())
        lines.push_back(fmt::format("        self.{0} = {0}", value));
    for (const std::string_view link : node.links())
        lines.push_back(
            fmt::format("        self.{0} = {0}{1}", link, node.has_list ? " or []" : ""));
    return lines;
}

std::string declaration(const Signature& signature) {
    const std::string lines = join(spell_methods(signature, def_line), "; ");
    return signature.declared().is_design() ? "class " + signature.entry.name + ": " + lines
                                            : lines;
}

std::string stub_statement(std::string_view /*result*/) {
    return "pass";
}

constexpr size_t stack_mb = 1024;
constexpr size_t interpreter_mb = 32;

/// The runtime, with the platform's part of it and the module `given`.
SourceFiles runtime_modules() {
    SourceFiles modules = runtime_sources("python");
    modules.merge(runtime_sources("platform"));
    modules.merge(runtime_sources("stdio/python"));
    std::string& given = modules["given.py"] =
        "from secret import ask, ask_or, compare, secret_length, secret_sizes\n__all__ = []\n";
    for (const GivenFunction& function : given_functions()) {
        const char* method = function.is_object()
                                 ? "  def {name}(self, {parameters}): return {body}\n"
                                 : "def {name}({parameters}): return {body}\n";
        if (function.is_object()) given += fmt::format("class {}:\n", function.name);
        given += given_methods(function, method, "{}") +
                 fmt::format("__all__ += ['{}']\n", function.name);
    }
    return modules;
}

Program build_attempt(const Source& /*source*/, const Attempt& attempt, const Signature& signature,
                      const BuildOptions& options) {
    return build_script(
        attempt, attempt.class_name.empty() ? attempt.method_names.at(0) : attempt.class_name,
        "worker.py", describe_call(attempt, signature), options);
}

// checker.py and inputs.py.

constexpr std::string_view unwritten_checker = "kit.unwritten_checker()";

std::string checker_stub(const Signature& checker) {
    const std::string body = fmt::format("return {}", unwritten_checker);
    const std::string code =
        checker.is_design()
            ? replace_all(starter(checker), "return False", body)
            : fmt::format("{}:\n    {}\n", replace_all(declaration(checker), "(self, ", "("), body);
    return "import kit\n\n\n" + code;
}

void add_kit(Attempt& hook) {
    hook.neighbours["kit.py"] = runtime_sources("python").at("kit.py");
}

std::string generate_caller(const Attempt& generate) {
    return fmt::format(
        "\n\ndef kit_generate(kit_seed, kit_size, *kit_lists):\n"
        "    import kit\n"
        "    kit.hand_over({}(kit.Random(kit_seed), kit_size), kit_lists)\n",
        generate.method_names.at(0));
}

}  // namespace

Program build_script(const Attempt& attempt, const std::string& entry_name,
                     const std::string& worker, const Strings& call, const BuildOptions& options) {
    const bool is_traced = options.flavour == BuildOptions::Traced;
    const CacheEntry runtime = bytecode_of(runtime_modules());
    Strings arguments{entry_name};
    if (is_traced) arguments.emplace_back("site_lines");
    Strings ingredients = Strings{runtime.folder.filename()} + arguments + call;
    // What the compiler makes of an import depends on the packages that are installed.
    for (const std::string& folder : interpreter().package_folders)
        ingredients.push_back(file_stamp(folder));
    const CacheEntry entry = building::cached_build(
        ingredients, building::with_modules("solution.py", attempt), [&](const fs::path& folder) {
            building::run_step(run_script(runtime.folder / "compiler.py", arguments), folder,
                               refusal);
        });

    Strings script =
        Strings{runtime.folder / worker, entry.folder, std::to_string(options.memory_limit_mb)} +
        call;
    std::vector files{runtime, entry};
    if (options.is_recorded) {
        files.push_back(bytecode_of(runtime_sources("recording/python")));
        script.insert(script.begin(), files.back().folder / "recorder.py");
    }
    Command command = run_script(script[0], {script.begin() + 1, script.end()});
    for (const CacheEntry& each : files) command.readable.push_back(each.folder);
    if (call.empty()) command.system_calls = {"memfd_create"};  // For a program's streams.
    command.stack_bytes = stack_mb << 20;
    return {.command = std::move(command),
            .key = entry.folder.filename(),
            .reloads = true,
            .runtime_bytes = interpreter_mb << 20,
            .files = std::move(files),
            .edges_per_ms = is_traced ? 5000U : 0,
            .site_lines = is_traced ? entry.folder / "site_lines" : ""};
}

}  // namespace judge::python

const judge::Language& judge::python_language() {
    using namespace python;
    static const Language language{
        python_source(),
        toolchain,
        {starter, node_definition, declaration, stub_statement, build_attempt}};
    return language;
}

const judge::HookLanguage judge::python_hooks{python_language,         python::unwritten_checker,
                                              python::checker_stub,    python::add_kit,
                                              python::generate_caller, /*caches_answers=*/true};
