// How a Java solution is declared, as in LeetCode's editor, and how it is built to be called.

#include <algorithm>

#include "calling/function/drivers/recorded.hpp"
#include "calling/function/drivers/shared_builds.hpp"
#include "toolchains/java.hpp"

namespace judge::java {
namespace {

std::string type_name(const Type& type, bool is_list) {
    const TypeSpelling& java = type.base->java;
    if (!type.is_vector())
        return std::string(is_list && !java.boxed.empty() ? java.boxed : java.name);
    const std::string item = type_name(type.element(), is_list);
    return is_list ? "List<" + item + ">" : item + "[]";
}

/// The type of `method`'s parameter of this name, or by its own name of its result.
std::string type_in(const Method& method, const std::string& name, const Type& type) {
    return type_name(type, type.is_vector() && (type.base == Type::Nested || type.holds_records() ||
                                                std::ranges::count(method.java_lists, name) > 0));
}

std::string parameter_name(const std::string& name) {
    // Words that Java reserves and C++ does not.
    constexpr std::string_view reserved =
        " abstract assert boolean byte extends final finally implements import instanceof "
        "interface native null package strictfp super synchronized throws transient ";
    return is_listed(name, reserved) ? name + "_" : name;
}

std::string header(const Method& method, bool is_constructor) {
    Strings parameters;
    for (const auto& [name, type] : method.parameters) {
        parameters.push_back(type_in(method, name, type) + " " + parameter_name(name));
    }
    return fmt::format("public {}{}({})",
                       is_constructor ? "" : type_in(method, method.name, method.result) + " ",
                       method.name, join(parameters, ", "));
}

std::string stub(const Method& method, bool is_constructor) {
    const Type& result = method.result;
    const std::string type = type_in(method, method.name, result);
    const std::string value = type.ends_with("[]") ? "new " + type + " {}"
                              : result.is_vector() ? "new ArrayList<>()"
                                                   : std::string(result.base->java.placeholder);
    return fmt::format("    {} {{\n{}    }}\n", header(method, is_constructor),
                       value.empty() ? "" : "        return " + value + ";\n");
}

std::string starter(const Signature& signature) {
    const GivenFunction* function = signature.given_function();
    const std::string_view base = function != nullptr ? function->java_base : "";
    return fmt::format("class {}{}{} {{\n{}}}\n", wanted_class(signature),
                       base.empty() ? "" : " extends ", base,
                       join(spell_methods(signature, stub), "\n"));
}

Strings node_definition(const NodeClass& node) {
    const std::string link =
        fmt::format(fmt::runtime(node.has_list ? "List<{}>" : "{}"), node.name);
    Strings fields;
    for (const auto& [type, name] : fields_of(node, "int", "boolean", link))
        fields.push_back(fmt::format("{} {}", type, name));
    Strings lines{fmt::format("class {} {{", node.name)};
    for (const std::string& field : fields) lines.push_back("    " + field + ";");
    fields.resize(node.values().size());
    return lines + Strings{fmt::format("    {}({});", node.name, join(fields, ", ")), "}"};
}

std::string declaration(const Signature& signature) {
    return declaration_in_braces(signature, header);
}

std::string stub_statement(std::string_view result) {
    if (result.empty() || result == "void") return "";
    for (const Type::Base base : base_types()) {
        if (result == base->cpp) return fmt::format("return {};", base->java.placeholder);
    }
    return "return null;";
}

constexpr size_t stack_mb = 192;
constexpr size_t young_mb = 32;
/// The JVM's own code and tables, and what it needs to unwind a full stack.
constexpr size_t machine_mb = 192;

/// Debian's libasm-java. Without it no steps are counted.
constexpr const char* asm_library = "/usr/share/java/asm.jar";

/// A class whose constructors take none of its fields, the first `some` of them, or all.
std::string class_of(std::string_view name, const std::vector<Field>& fields, size_t some = 0) {
    std::string members = fmt::format("    public {}() {{}}\n", name);
    Strings parameters;
    std::string assignments;
    for (const auto& [type, field] : fields) {
        const bool is_list = type.starts_with("java.util.List");
        members += fmt::format("    public {} {}{};\n", type, field,
                               is_list ? " = new java.util.ArrayList<>()" : "");
        parameters.push_back(fmt::format("{} {}", type, field));
        assignments += fmt::format(" this.{0} = {0};", field);
        if (parameters.size() != some && parameters.size() != fields.size()) continue;
        members +=
            fmt::format("    public {}({}) {{{} }}\n", name, join(parameters, ", "), assignments);
    }
    return fmt::format("class {} {{\n{}}}\n", name, members);
}

std::string node_class(const NodeClass& node) {
    const std::string link =
        fmt::format(fmt::runtime(node.has_list ? "java.util.List<{}>" : "{}"), node.name);
    return class_of(node.name, fields_of(node, "int", "boolean", link), node.values().size());
}

/// The runtime's classes, with those that LeetCode gives to every solution, and an archive of
/// javac's own that shortens every later compile.
CacheEntry compiled_runtime() {
    SourceFiles sources = runtime_sources("java");
    sources.merge(runtime_sources("recording/java"));
    sources.merge(runtime_sources("stdio/java"));
    const std::string given = "package judge.nodes; import static judge.Secret.*; public ";
    for (const Type::Base base : given_node_types({}))
        sources[fmt::format("{}.java", base->node.name)] = given + node_class(base->node);
    for (const Type::Base record : record_types()) {
        sources[fmt::format("{}.java", record->name)] =
            given + class_of(record->name, fields_of(*record, "int", "java.util.List<Integer>"));
    }
    for (const GivenFunction& function : given_functions()) {
        const std::string name(function.is_object() ? function.name : function.java_base);
        const char* method = "public {result} {name}({parameters}) {{ return {body}; }}";
        sources[name + ".java"] =
            fmt::format("{}class {} {{ {} }}", given, name,
                        given_methods(function, method, "int {}",
                                      {"int", "boolean", "java.util.List<Integer>"}));
    }
    // A JDK without a base archive cannot make one on top of it.
    const bool can_archive = fs::exists(jdk().path / "lib/server/classes.jsa");
    const bool has_asm = fs::exists(asm_library);
    if (!has_asm) sources.erase("StepRewriter.java");
    Command command = javac(can_archive ? Strings{"-XX:ArchiveClassesAtExit=javac.jsa"} : Strings(),
                            has_asm ? Strings{"-cp", asm_library} : Strings(), sources);
    if (has_asm) command.readable.push_back(fs::canonical(asm_library));
    return building::cached_build(
        command.arguments + Strings{file_stamp(jdk().path / "lib/modules")}, sources,
        [&](const fs::path& folder) { building::run_step(command, folder); });
}

SourceFiles sources_of(const Attempt& attempt, const Signature& signature) {
    SourceFiles sources = attempt.neighbours;
    sources[std::string(solution_file)] = attempt.code;
    // Several classes are called Node, so the signature's is compiled with the solution.
    if (const Type::Base base = signature.node()) {
        const auto own = attempt.own_nodes.find(base->node.name);
        if (own == attempt.own_nodes.end() || own->second != base->node.name)
            sources["the-node.java"] = node_class(base->node);
    }
    for (auto& file : sources) file.second.insert(0, implicit_imports);
    return sources;
}

/// Compiles an attempt and checks that it fits the signature. The checked build tells of arithmetic
/// that wraps round, which in Java is no fault.
/// A whole program has no signature.
Program build_program(const Source& source, const Attempt& attempt, const Signature* signature,
                      const BuildOptions& build) {
    const CacheEntry runtime = compiled_runtime();
    const Strings class_path{"-cp", runtime.folder / "classes"};
    const Strings call =
        signature ? describe_call(attempt, *signature) : Strings{attempt.class_name};
    const SourceFiles sources = signature ? sources_of(attempt, *signature)
                                          : SourceFiles{{std::string(solution_file), attempt.code}};
    Strings machine = class_path;
    std::vector<fs::path> libraries{runtime.folder};
    if (fs::exists(asm_library)) {
        libraries.push_back(fs::canonical(asm_library));
        machine.back() += ":" + libraries.back().string();
    }
    Strings options = Strings{"-g", "-nowarn", "-Xmaxerrs", "5"} + class_path;
    if (jdk().major() == leetcode_version) {
        machine.emplace_back("--enable-preview");
        options =
            options + Strings{"--enable-preview", "--source", std::to_string(leetcode_version)};
    }
    const auto start = [&](const Strings& flags, const char* main_class, const fs::path& folder) {
        Command command =
            jvm(flags + machine + Strings{main_class, folder / "classes"} + call, libraries);
        command.readable.push_back(folder);
        return command;
    };

    Command compiler = javac({"-XX:SharedArchiveFile=" + (runtime.folder / "javac.jsa").string()},
                             options, sources);
    compiler.readable.push_back(runtime.folder);
    const bool is_checked = signature && build.flavour == BuildOptions::Checked;
    const Strings ingredients = compiler.arguments + call + Strings{is_checked ? "checked" : ""};
    const CacheEntry entry =
        building::cached_build(ingredients, sources, [&](const fs::path& folder) {
            const Strings quickly{"-XX:TieredStopAtLevel=1"};
            if (is_checked) {
                Strings rewriter = quickly + class_path +
                                   Strings{"-Xss64m", "-Xmx1g", "judge.OverflowRewriter"} + options;
                for (const auto& file : sources) rewriter.push_back(file.first);
                building::run_step(jvm(rewriter, {runtime.folder}), folder);
            }
            compile(compiler, folder, source);
            if (!signature) return;
            building::run_step(start(quickly, "judge.Check", folder), folder,
                               [&](const std::string& output) {
                                   auto fault = building::read_refusal(output, "rejected");
                                   if (fault) fault->line = attempt.line;
                                   return fault;
                               });
        });

    // The old generation alone can hold as much as the limit allows.
    const size_t heap_mb = build.memory_limit_mb + young_mb;
    const Strings flags{fmt::format("-Xms{}m", heap_mb), fmt::format("-Xmx{}m", heap_mb),
                        fmt::format("-Xmn{}m", young_mb), fmt::format("-Xss{}m", stack_mb),
                        fmt::format("-Djudge.memory={}", build.memory_limit_mb),
                        "-Djudge.descriptors=" + own_descriptors_folder().string(),
                        "-XX:StackReservedPages=0",
                        // As with the default collector. A sample can then be taken in any loop.
                        "-XX:+UseCountedLoopSafepoints", "-XX:LoopStripMiningIter=1000",
                        "-XX:-OmitStackTraceInFastThrow"};
    return {.command = start(flags, "judge.Worker", entry.folder),
            .key = entry.folder.filename(),
            .reloads = true,
            .runtime_bytes = (stack_mb + young_mb + machine_mb) << 20,
            .files = {runtime, entry}};
}

Program build_or_record(const Source& source, const Attempt& attempt, const Signature* signature,
                        const BuildOptions& build) {
    const auto plain = [&] { return build_program(source, attempt, signature, build); };
    if (!build.is_recorded) return plain();
    return recorded_build(
        [&](Recorded what) {
            Attempt recorded = attempt;
            recorded.code = instrumented_java(attempt.code, what);
            return build_program(source, recorded, signature, build);
        },
        plain);
}

Program build_attempt(const Source& source, const Attempt& attempt, const Signature& signature,
                      const BuildOptions& build) {
    return build_or_record(source, attempt, &signature, build);
}

}  // namespace

Program build_whole_program(const Source& source, const Attempt& attempt,
                            const BuildOptions& options) {
    return build_or_record(source, attempt, nullptr, options);
}

}  // namespace judge::java

const judge::Language& judge::java_language() {
    using namespace java;
    static const Language language{
        java_source(),
        toolchain,
        {starter, node_definition, declaration, stub_statement, build_attempt}};
    return language;
}
