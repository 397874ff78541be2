// How a JavaScript or TypeScript solution is declared, as in LeetCode's editor, and how it is built
// to be called.

#include <fmt/ranges.h>

#include "calling/function/drivers/shared_builds.hpp"
#include "source/javascript/parser.hpp"
#include "toolchains/node.hpp"
#include "types/given_iterator.hpp"

namespace judge::javascript {
namespace {

/// LeetCode says `_Node`, since browsers have a `Node`.
std::string class_name(const NodeClass& node) {
    return node.name == "Node" ? "_Node" : std::string(node.name);
}

std::string type_name(const Type& type, bool is_typed) {
    if (type.is_vector()) {
        const std::string item = type_name(type.element(), is_typed);
        return contains(item, "|") ? "Array<" + item + ">" : item + "[]";
    }
    if (type.is_node()) return class_name(type.base->node) + (is_typed ? " | null" : "");
    if (type.is_integer() || type.is(Type::Double)) return "number";
    if (type.is(Type::Char)) return is_typed ? "string" : "character";
    return type.is(Type::Bool) ? "boolean" : std::string(type.base->name);
}

std::string parameter_name(const std::string& name) {
    // Words that strict JavaScript reserves and C++ does not.
    constexpr std::string_view reserved =
        " arguments await debugger eval extends finally function implements import in instanceof "
        "interface let null package super typeof var with yield ";
    return is_listed(name, reserved) ? name + "_" : name;
}

std::string parameter_list(const Method& method, bool is_typed) {
    Strings parameters;
    for (const auto& [name, type] : method.parameters) {
        parameters.push_back(parameter_name(name) + (is_typed ? ": " + type_name(type, true) : ""));
    }
    return "(" + join(parameters, ", ") + ")";
}

/// "return 0;" for a result that problem.toml spells "int". Empty if there is no result.
std::string placeholder_return(std::string_view result) {
    if (result.empty() || result == "void") return "";
    if (result.starts_with("vector")) return "return [];";
    if (result.ends_with('*')) return "return null;";
    if (result == "bool") return "return false;";
    if (result == "string") return "return \"\";";
    if (result == "char") return "return \" \";";
    return result == Type::Nested->name ? "return new NestedInteger();" : "return 0;";
}

std::string body(const Method& method, const std::string& indent) {
    const std::string statement = placeholder_return(to_cpp(method.result));
    return fmt::format(" {{\n{}{}}}", statement.empty() ? "" : indent + "    " + statement + "\n",
                       indent);
}

std::string jsdoc(const Method& method, bool is_constructor) {
    std::string lines;
    for (const auto& [name, type] : method.parameters) {
        lines += fmt::format(" * @param {{{}}} {}\n", type_name(type, false), parameter_name(name));
    }
    if (!is_constructor)
        lines += fmt::format(" * @return {{{}}}\n", type_name(method.result, false));
    return lines.empty() ? "" : "/**\n" + lines + " */\n";
}

std::string assigned_function(const std::string& target, const Method& method,
                              bool is_constructor) {
    return fmt::format("{}{} = function{}{};\n", jsdoc(method, is_constructor), target,
                       parameter_list(method, false), body(method, ""));
}

std::string wrapped_function(const Signature& signature, bool is_typed) {
    const Method& method = signature.called();
    return fmt::format("var solution = function({}{}) {{\n    return function{}{}{};\n}};\n",
                       passed_function(signature), is_typed ? ": any" : "",
                       parameter_list(method, is_typed),
                       is_typed ? ": " + type_name(method.result, true) : "", body(method, "    "));
}

/// "add(a, b)", and "add(a: number, b: number): number".
std::string untyped_header(const Method& method, bool is_constructor) {
    return (is_constructor ? "constructor" : method.name) + parameter_list(method, false);
}

std::string typed_header(const Method& method, bool is_constructor) {
    if (is_constructor) return "constructor" + parameter_list(method, true);
    return method.name + parameter_list(method, true) + ": " + type_name(method.result, true);
}

std::string javascript_starter(const Signature& signature) {
    if (!passed_function(signature).empty()) return wrapped_function(signature, false);
    const Signature& declared = signature.declared();
    if (!declared.is_design()) {
        const MethodSpeller variable = [](const Method& method, bool /*is_constructor*/) {
            return assigned_function("var " + method.name, method, false);
        };
        return join(spell_methods(signature, variable), "\n");
    }
    const std::string& name = declared.entry.name;
    std::string text = assigned_function("var " + name, declared.entry, true);
    for (const Method& method : declared.methods) {
        text += "\n" + assigned_function(name + ".prototype." + method.name, method, false);
    }
    return text;
}

std::string typescript_starter(const Signature& signature) {
    if (!passed_function(signature).empty()) return wrapped_function(signature, true);
    const MethodSpeller function = [](const Method& method, bool /*is_constructor*/) {
        return "function " + typed_header(method, false) + body(method, "") + "\n";
    };
    const MethodSpeller member = [](const Method& method, bool is_constructor) {
        return "    " + typed_header(method, is_constructor) + body(method, "    ") + "\n";
    };
    if (!signature.declared().is_design()) return join(spell_methods(signature, function), "\n");
    return fmt::format("class {} {{\n{}}}\n", wanted_class(signature),
                       join(spell_methods(signature, member), "\n"));
}

Strings javascript_node(const NodeClass& node) {
    Strings lines{
        fmt::format("function {}({}) {{", class_name(node), fmt::join(node.members, ", "))};
    for (const auto& [blank, name] : fields_of(node, "0", "false", node.has_list ? "[]" : "null"))
        lines.push_back(fmt::format("    this.{0} = {0} ?? {1};", name, blank));
    lines.emplace_back("}");
    return lines;
}

Strings typescript_class(const std::string& name, const std::vector<Field>& fields) {
    Strings lines{"class " + name + " {"};
    Strings parameters;
    for (const auto& [type, field] : fields) {
        lines.push_back(fmt::format("    {}: {};", field, type));
        parameters.push_back(fmt::format("{}?: {}", field, type));
    }
    return lines + Strings{"    constructor(" + join(parameters, ", ") + ");", "}"};
}

Strings typescript_node(const NodeClass& node) {
    const std::string link = class_name(node) + (node.has_list ? "[]" : " | null");
    return typescript_class(class_name(node), fields_of(node, "number", "boolean", link));
}

template <bool is_typed>
std::string script_declaration(const Signature& signature) {
    const std::string text =
        declaration_in_braces(signature, is_typed ? typed_header : untyped_header);
    return signature.declared().is_design() ? text
                                            : "function " + replace_all(text, "; ", "; function ");
}

template <bool is_typed>
Program build_attempt(const Source& /*source*/, const Attempt& attempt, const Signature& signature,
                      const BuildOptions& options) {
    const CacheEntry runtime = runtime_folder();
    Attempt whole = attempt;
    // Only a declaration in the file itself hides the standard library's Iterator.
    if (is_typed && takes_iterator(signature))
        whole.code += "\ninterface Iterator { hasNext(): boolean; next(): number; }\n";
    const CacheEntry entry = compile(runtime, whole, is_typed);
    const Strings call = describe_call(attempt, signature);
    Program program = program_of(runtime.folder / "worker.js", Strings{entry.folder} + call,
                                 attempt, options.memory_limit_mb);
    program.command.readable.push_back(entry.folder);
    program.key = cache_key(Strings{entry.folder.filename()} + call);
    program.reloads = true;
    program.files = {runtime, entry};
    return program;
}

}  // namespace

CacheEntry runtime_folder() {
    SourceFiles files = runtime_sources("javascript");
    files["package.json"] = "{}";  // Else one above the cache could make them ES modules.
    std::string& code = files["given.js"] =
        "const { ask, ask_or, compare, secret_length, secret_sizes } = require('./secret');";
    for (const GivenFunction& function : given_functions()) {
        const std::string methods =
            given_methods(function, "{name}({parameters}) {{ return {body}; }}", "{}");
        const std::string types = given_methods(function, "{name}({parameters}): {result};",
                                                "{}: number", {"number", "boolean", "number[]"});
        code += fmt::format("exports.{} = {};", function.name,
                            function.is_object()
                                ? fmt::format("class {} {{ {} }}", function.name, methods)
                                : "function " + methods);
        files["given.d.ts"] += function.is_object()
                                   ? fmt::format("declare class {} {{ {} }}", function.name, types)
                                   : "declare function " + types;
    }
    for (const Type::Base record : record_types()) {
        const std::vector<Field> fields = fields_of(*record, "number", "number[]");
        files["given.d.ts"] +=
            "declare " + join(typescript_class(std::string(record->name), fields), "");
    }
    return building::cached_build({}, files);
}

}  // namespace judge::javascript

const judge::Language& judge::javascript_language() {
    using namespace javascript;
    static const Language language{javascript_source(),
                                   toolchain,
                                   {javascript_starter, javascript_node, script_declaration<false>,
                                    placeholder_return, build_attempt<false>}};
    return language;
}

const judge::Language& judge::typescript_language() {
    using namespace javascript;
    static const Language language{typescript_source(),
                                   typed_toolchain,
                                   {typescript_starter, typescript_node, script_declaration<true>,
                                    placeholder_return, build_attempt<true>}};
    return language;
}
