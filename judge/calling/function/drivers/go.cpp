// How a Go solution is declared, as in LeetCode's editor, and how it is built to be called.

#include "toolchains/go.hpp"

#include "calling/function/drivers/typed_driver.hpp"
#include "source/free_method_source.hpp"
#include "types/given_iterator.hpp"

namespace judge::go {
namespace {

/// Go doubles a stack, so that the largest one needs nearly twice as much memory.
constexpr size_t stack_mb = 256;

using parsing::capitalised;

std::string type_name(const Type& type) {
    static const std::map<Type::Base, std::string> scalars{
        {Type::Void, ""},      {Type::Bool, "bool"},       {Type::Int, "int"},
        {Type::Long, "int64"}, {Type::Unsigned, "uint32"}, {Type::Double, "float64"},
        {Type::Char, "byte"},  {Type::String, "string"}};
    if (type.is_vector()) return "[]" + type_name(type.element());
    if (scalars.contains(type.base)) return scalars.at(type.base);
    const bool is_value = type.is_given_object() && type.base->name != "MountainArray";
    return fmt::format("{}{}", is_value ? "" : "*", type.base->java.name);
}

std::string stub_statement(std::string_view result) {
    if (result == "void") return "";
    if (result.empty()) return "panic(\"not written\")";
    if (result == "bool" || result == "string")
        return result == "bool" ? "return false" : "return \"\"";
    return contains_any(result, {"vector", "*", "Nested", "Interval"}) ? "return nil" : "return 0";
}

/// "(nums []int) int"
std::string header_of(const Method& method, bool takes_iterator = false) {
    constexpr std::string_view reserved =
        " chan defer fallthrough func go import interface map package range select type var ";
    Strings parameters;
    for (const auto& [name, type] : method.parameters) {
        parameters.push_back(fmt::format("{}{} {}", name, is_listed(name, reserved) ? "_" : "",
                                         takes_iterator ? "*Iterator" : type_name(type)));
    }
    return std::string(
        trim(fmt::format("({}) {}", join(parameters, ", "), type_name(method.result))));
}

StarterFunctions functions_of(const Signature& signature) {
    const std::string type = wanted_class(signature);
    const auto function = [](const std::string& start, const Method& method) {
        return std::pair("func " + start + header_of(method),
                         stub_statement(to_cpp(method.result)));
    };
    if (!signature.is_design() && !signature.round_trip) {
        const Method& entry = signature.called();
        const GivenFunction* given = signature.given_function();
        if (given == nullptr || !given->passes_length) return {function(entry.name, entry)};
        return {{fmt::format("func solution({} func(a int, b int) bool) func{}", given->name,
                             header_of(entry)),
                 fmt::format("return func{} {{\n\t\treturn 0\n\t}}", header_of(entry))}};
    }
    const Method constructor = signature.round_trip ? Method{} : signature.entry;
    std::vector functions{
        std::pair(fmt::format("func Constructor{} {}",
                              header_of(constructor, takes_iterator(signature)), type),
                  "return " + type + "{}")};
    const bool is_exported = signature.is_design() && !takes_iterator(signature);
    for (const Method* method : parsing::called_methods(signature))
        functions.push_back(
            function(fmt::format("(this *{}) {}", type,
                                 is_exported ? capitalised(method->name) : method->name),
                     *method));
    return functions;
}

std::string starter(const Signature& signature) {
    const StarterFunctions functions = functions_of(signature.declared());
    return (functions.size() > 1 ? "type " + wanted_class(signature) + " struct {\n}\n\n" : "") +
           with_bodies(functions, "", "\t");
}

std::string declaration(const Signature& signature) {
    return headers_of(functions_of(signature.declared()));
}

Strings struct_of(std::string_view name, const std::vector<Field>& fields) {
    Strings lines{fmt::format("type {} struct {{", name)};
    for (const auto& [type, field] : fields)
        lines.push_back(fmt::format("    {} {}", capitalised(std::string(field)), type));
    return lines + Strings{"}"};
}

Strings node_definition(const NodeClass& node) {
    const std::string link = fmt::format("{}*{}", node.has_list ? "[]" : "", node.name);
    return struct_of(node.name, fields_of(node, "int", "bool", link));
}

/// An object has each method with and without a capital, as LeetCode's classes differ in that.
std::string given_function_code(const GivenFunction& function) {
    const std::array results{"int", "bool", "[]int"};
    std::string code = given_methods(
        function, "func {name}({parameters}) {result} {{ return {body} }}\n", "{} int", results);
    for (const std::string helper : {"ask", "ask_or", "compare", "secret_length", "secret_sizes"})
        code = replace_all(code, helper + "(",
                           "kit_call." + replace_all(capitalised(helper), "_", "") + "(");
    if (!function.is_object()) return code;
    const std::string receiver = fmt::format("func ({}) ", function.name);
    std::string both = fmt::format("type {} struct{{}}\n", function.name);
    for (const std::string& line : split_words(replace_all(code, "func ", ""), '\n'))
        both += fmt::format("{0}{1}\n{0}{2}\n", receiver, line, capitalised(line));
    return both;
}

/// What LeetCode defines for a solution.
std::string given_code(const Attempt& attempt, const Signature& signature) {
    Strings lines;
    for (const Type::Base base : given_node_types(signature)) {
        if (!contains(attempt.definitions.names, base->node.name))
            append(lines, node_definition(base->node));
    }
    for (const Type::Base record : record_types()) {
        if (signature.uses(record))
            append(lines, struct_of(record->name, fields_of(*record, "int", "[]int")));
    }
    if (signature.uses(Type::Nested))
        lines.emplace_back("type NestedInteger = kit_call.NestedInteger");
    if (takes_iterator(signature)) {
        lines.emplace_back(R"(type Iterator struct{ Left []int }
func (it *Iterator) hasNext() bool { return len(it.Left) > 0 }
func (it *Iterator) next() (n int) { n, it.Left = it.Left[0], it.Left[1:]; return })");
    }
    if (const GivenFunction* function = signature.given_function())
        lines.push_back(given_function_code(*function));
    return join(lines, "\n");
}

constexpr DriverSyntax driver_syntax{
    .read =
        [](const std::string& variable, const std::string& type, const std::string& kind) {
            return fmt::format("var {0} {1}; kit_call.Read(&{0}, {2})", variable, type, kind);
        },
    .pass = [](const std::string& variable, const std::string&, bool) { return variable; },
    .request = capitalised,
    .kind = "kit_call.{}",
    .function = "{1}",
    .definition = "{} := {}",
    .blank_object = "*new({})",
    .loop = "for {}",
    .cut = "if uint({1}) < uint(len({0})) {{ {0} = {0}[:{1}] }}"};

/// Go has no option for overflow checks, so a tool puts them into the code.
Program compile_checked(building::Unit unit) {
    if (!unit.checks_overflow) return compile(unit);
    const Program tool = compile({runtime_sources("go/overflow").at("main.go")});
    const CacheEntry checked =
        building::cached_build({tool.key}, {{"code", unit.code}}, [&](const fs::path& folder) {
            building::run_step(tool.command, folder, [](const std::string& output) {
                return Fault{Verdict::CE, output};
            });
        });
    unit.code = read_file(checked.folder / "code");
    unit.imports.emplace_back("kit_call kit");
    return compile(unit);
}

Program build_attempt(const Source& /*source*/, const Attempt& attempt, const Signature& signature,
                      const BuildOptions& options) {
    const std::string driver = fmt::format(
        "package main\nimport kit_call \"kit\"\n{}\nfunc main() {{ kit_call.Serve(func() {{\n{}}}) "
        "}}\n",
        given_code(attempt, signature), driver_body(driver_syntax, attempt, signature));
    const auto compile_within_limit = [options](const building::Unit& unit) {
        Program program = compile_checked(unit);
        for (const size_t megabytes : {size_t(options.memory_limit_mb), stack_mb})
            program.command.arguments.push_back(std::to_string(megabytes));
        program.runtime_bytes = (2 * stack_mb + 32) << 20;
        return program;
    };
    return build_typed(compile_within_limit,
                       {attempt.code, driver, runtime_sources("go"), attempt.definitions.imports},
                       attempt, declaration(signature));
}

}  // namespace
}  // namespace judge::go

const judge::Language& judge::go_language() {
    using namespace go;
    static const Language language{
        go_source(),
        toolchain,
        {starter, node_definition, declaration, stub_statement, build_attempt}};
    return language;
}
