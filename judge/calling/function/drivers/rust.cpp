// How a Rust solution is declared, as in LeetCode's editor, and how it is built to be called.

#include "toolchains/rust.hpp"

#include "calling/function/drivers/cpp/cpp.hpp"
#include "calling/function/drivers/typed_driver.hpp"
#include "source/candidates.hpp"
#include "source/rust/parser.hpp"
#include "types/given_iterator.hpp"

namespace judge::rust {
namespace {

bool is_list(const NodeClass& node) {
    return node.links().size() == 1;
}

std::string link_type(const NodeClass& node) {
    return is_list(node) ? "Option<Box<ListNode>>" : "Option<Rc<RefCell<TreeNode>>>";
}

/// A node of a list has one owner, so no list can have a cycle, meet another or lend a node.
bool can_call(const Signature& signature) {
    const std::optional<Hidden>& hidden = signature.hidden;
    const bool shares_list =
        signature.traces_nodes() &&
        std::ranges::any_of(signature.called().parameters, &Type::is_linked_list, &Parameter::type);
    const bool has_pointers = std::ranges::any_of(record_types(), [&](Type::Base record) {
        return signature.uses(record) && record->cpp.ends_with('*');
    });
    return signature.node() == nullptr && !signature.copied && !shares_list && !has_pointers &&
           !takes_iterator(signature) && (!hidden || hidden->clone.empty());
}

std::string type_name(const Type& type) {
    static const std::map<Type::Base, std::string> scalars{
        {Type::Bool, "bool"},    {Type::Int, "i32"},    {Type::Long, "i64"},
        {Type::Unsigned, "u32"}, {Type::Double, "f64"}, {Type::Char, "char"},
        {Type::String, "String"}};
    if (type.is_vector()) return "Vec<" + type_name(type.element()) + ">";
    if (type.is_node()) return link_type(type.base->node);
    if (scalars.contains(type.base)) return scalars.at(type.base);
    return fmt::format("{}{}", type.is_given_object() ? "&" : "", type.base->name);
}

std::string stub_statement(std::string_view result) {
    if (result == "void") return "";
    if (result.empty()) return "todo!()";
    if (result.starts_with("vector")) return "vec![]";
    if (result.ends_with('*')) return "None";
    if (result == "bool" || result == "string") return result == "bool" ? "false" : "String::new()";
    return result == "int" || result == "long long" ? "0" : "Default::default()";
}

std::string header_of(const Method& method, const Signature& signature) {
    const bool is_constructor = signature.is_design() && &method == &signature.entry;
    const GivenFunction* given = signature.given_function();
    Strings parameters;
    if (!is_constructor && (signature.is_design() || signature.round_trip))
        parameters = {"&mut self"};
    if (given != nullptr && given->is_passed_to_scripts) parameters = {"&self"};
    for (const auto& [name, type] : method.parameters) {
        const bool is_answer = std::ranges::any_of(signature.answer_arguments, [&](size_t index) {
            return signature.entry.parameters[index].name == name;
        });
        parameters.push_back(
            fmt::format("{}: {}{}", snake_case(name), is_answer ? "&mut " : "", type_name(type)));
    }
    const std::string result = is_constructor                 ? " -> Self"
                               : method.result.is(Type::Void) ? ""
                                                              : " -> " + type_name(method.result);
    return fmt::format("pub fn {}({}){}", is_constructor ? "new" : snake_case(method.name),
                       join(parameters, ", "), result);
}

StarterFunctions functions_of(const Signature& signature) {
    StarterFunctions functions;
    if (signature.is_design())
        functions.emplace_back(header_of(signature.entry, signature), "Self {}");
    if (signature.round_trip) functions.emplace_back("pub fn new() -> Self", "Self {}");
    for (const Method* method : parsing::called_methods(signature))
        functions.emplace_back(header_of(*method, signature),
                               stub_statement(to_cpp(method->result)));
    return functions;
}

std::string declaration(const Signature& signature) {
    return fmt::format("impl {} {{ {}; }}", wanted_class(signature),
                       headers_of(functions_of(signature.declared())));
}

std::string starter(const Signature& signature) {
    const StarterFunctions functions = functions_of(signature.declared());
    const std::string type = wanted_class(signature);
    const std::string methods = with_bodies(functions, "    ", "    ");
    return fmt::format(
        "{}{}impl {} {{\n{}}}\n",
        contains(methods, "Rc<") ? "use std::cell::RefCell;\nuse std::rc::Rc;\n\n" : "",
        functions.size() > 1 ? "struct " + type + " {}\n\n" : "", type, methods);
}

/// A struct with public fields, and a `new` that takes those of type i32.
Strings struct_of(std::string_view name, const std::vector<Field>& fields) {
    Strings lines{fmt::format("pub struct {} {{", name)};
    Strings parameters;
    Strings values;
    for (const auto& [type, field] : fields) {
        lines.push_back(fmt::format("    pub {}: {},", field, type));
        if (type == "i32") parameters.push_back(fmt::format("{}: i32", field));
        values.push_back(fmt::format("{}{}", field, type == "i32" ? "" : ": None"));
    }
    return lines + Strings{"}", fmt::format("impl {} {{", name),
                           fmt::format("    pub fn new({}) -> Self {{ Self {{ {} }} }}",
                                       join(parameters, ", "), join(values, ", ")),
                           "}"};
}

Strings node_definition(const NodeClass& node) {
    return struct_of(node.name, fields_of(node, "i32", "bool", link_type(node)));
}

/// LeetCode has some of these as free functions and some as methods of Solution, so both are made.
std::string given_function_code(const GivenFunction& function, const std::string& holder) {
    const auto written = [&](const char* receiver) {
        const std::string method = fmt::format(
            "pub fn {{name}}({}{{parameters}}) -> {{result}} {{{{ use kit_runtime::secret::*; "
            "{{body}} }}}}\n",
            receiver);
        return given_methods(function, method.c_str(), "{}: i32", {"i32", "bool", "Vec<i32>"});
    };
    if (function.is_object())
        return fmt::format("pub struct {0};\nimpl {0} {{ {1} }}\nkit_runtime::record!({0});\n",
                           function.name, written("&self, "));
    return fmt::format("{}impl {} {{ {} }}\n", written(""), holder.empty() ? "Solution" : holder,
                       written("&self, "));
}

/// What LeetCode defines for a solution, and what ties its types to the runtime.
std::string given_code(const Attempt& attempt, const Signature& signature) {
    const auto lacks = [&](std::string_view name) {
        return !contains(attempt.definitions.names, name);
    };
    std::string code = lacks("Solution") ? "pub struct Solution;\n" : "";
    for (const std::string& import : attempt.definitions.imports) code += "use " + import + ";\n";
    for (const Type::Base base : given_node_types(signature)) {
        const NodeClass& node = base->node;
        if (lacks(node.name) && contains(attempt.code, node.name)) {
            code += fmt::format("#[derive(PartialEq, Eq, Debug{})]\n{}\n",
                                is_list(node) ? ", Clone" : "",
                                replace_all(join(node_definition(node), "\n"), "Rc<RefCell",
                                            "std::rc::Rc<std::cell::RefCell"));
        }
        if (signature.uses(base))
            code += is_list(node) ? "kit_runtime::list!(ListNode);\n"
                                  : "kit_runtime::tree!(TreeNode);\n";
    }
    for (const Type::Base record : record_types()) {
        if (!signature.uses(record)) continue;
        code += fmt::format(
            "#[derive(PartialEq, Eq, Clone, Debug)]\n{}\nkit_runtime::record!({} {});\n",
            join(struct_of(record->name, fields_of(*record, "i32", "Vec<i32>")), "\n"),
            record->name,
            join(mapped(record->fields,
                        [](const RecordField& field) { return std::string(field.name); }),
                 " "));
    }
    if (signature.uses(Type::Nested)) code += "use kit_runtime::NestedInteger;\n";
    if (const GivenFunction* function = signature.given_function())
        code += given_function_code(*function, attempt.class_name);
    return code;
}

std::string borrow_in(const std::string& type) {
    return type.starts_with("&mut") ? "&mut " : type.starts_with('&') ? "&" : "";
}

std::string read_statement(const std::string& variable, const std::string& type,
                           const std::string& kind) {
    std::string owned(trim(type.substr(trim(borrow_in(type)).size())));
    if (owned == "str") owned = "String";
    if (owned.starts_with('[')) owned = "Vec<" + owned.substr(1, owned.size() - 2) + ">";
    return fmt::format("let mut {}: {} = kit_call.read({});", variable,
                       type.starts_with('&') ? owned : "_", kind);
}

std::string passed(const std::string& variable, const std::string& type, bool is_kept) {
    const std::string borrow = borrow_in(type);
    return is_kept && borrow.empty() ? "Clone::clone(&" + variable + ")" : borrow + variable;
}

constexpr DriverSyntax driver_syntax{.read = read_statement,
                                     .pass = passed,
                                     .request = [](std::string name) { return name; },
                                     .kind = "kit_runtime::Kind::{}",
                                     .function = "{}::{}",
                                     .definition = "let mut {} = {};",
                                     .blank_object = "{} {{}}",
                                     .loop = "while {}",
                                     .cut = "{0}.truncate({1} as usize);"};

/// A library with `kit_call`, for the host of C++ solutions.
Program build_attempt(const Source& /*source*/, const Attempt& attempt, const Signature& signature,
                      const BuildOptions& /*options*/) {
    const std::string driver = fmt::format(
        "{}#[unsafe(no_mangle)] extern \"C\" fn kit_call() {{ kit_runtime::answer(|kit_call| "
        "unsafe {{\n{}}}) }}\n",
        given_code(attempt, signature), driver_body(driver_syntax, attempt, signature));
    const auto compile_for_host = [](const building::Unit& unit) {
        return cpp::in_cpp_host(
            compile(unit), !contains_any(unit.code, {"time::", "thread", "rand", "unsafe", "print",
                                                     "dbg!", "io::", "fs::", "sync::"}));
    };
    return build_typed(compile_for_host, {attempt.code, driver, runtime_sources("rust")}, attempt,
                       declaration(signature));
}

}  // namespace
}  // namespace judge::rust

const judge::Language& judge::rust_language() {
    using namespace rust;
    static const Language language{rust_source(),
                                   toolchain,
                                   {.starter = starter,
                                    .node_definition = node_definition,
                                    .declaration = declaration,
                                    .stub_statement = stub_statement,
                                    .build = build_attempt,
                                    .can_call = can_call}};
    return language;
}
