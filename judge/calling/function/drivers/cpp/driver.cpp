#include <fmt/ranges.h>

#include <algorithm>

#include "calling/function/drivers/cpp/cpp.hpp"
#include "calling/function/drivers/driver.hpp"
#include "types/given_iterator.hpp"

namespace judge::cpp {
namespace {

class DriverWriter {
public:
    DriverWriter(const Attempt& attempt, const Signature& signature)
        : attempt_(attempt), signature_(signature) {}

    std::string write() {
        // First, so that a brace that the user left open gives a syntax error.
        line("extern \"C\" void kit_call();");
        for (const Type::Base base : node_types()) {
            if (signature_.uses(base)) define_codec(base);
        }
        line("extern \"C\" void kit_call() {");
        const bool has_object = !attempt_.class_name.empty();
        if (has_object) line("using kit_class = " + attempt_.class_name + ";");
        if (signature_.is_design()) {
            call_methods();
        } else if (signature_.round_trip) {
            call_round_trip(*signature_.round_trip);
        } else {
            call_entry(has_object);
        }
        if (has_object) line("kit_object->~kit_class();");
        for (const std::string& inspection : inspections_) line(inspection);
        line("}");
        return text_;
    }

private:
    void line(const std::string& code) { text_ += code + "\n"; }

    /// The user's code may have given any other spelling a new meaning.
    static std::string spelling(const Type& type) {
        if (type.is_vector()) return "std::vector<" + spelling(type.element()) + ">";
        if (type.is_node()) return fmt::format("kit_{}*", type.base->node.name);
        return type.is(Type::String) ? "std::string" : to_cpp(type);
    }

    static std::string codec(const Type& type) {
        return fmt::format("kit_runtime::Codec<{}>", spelling(type));
    }

    void define_codec(Type::Base base) {
        const std::string alias = fmt::format("kit_{}", base->node.name);
        const auto own = attempt_.own_nodes.find(base->node.name);
        line(fmt::format("using {} = {};", alias,
                         own == attempt_.own_nodes.end() ? base->node.name : own->second));
        const auto pointers = [&](std::span<const std::string_view> members) {
            return fmt::format("&{}::{}", alias, fmt::join(members, ", &" + alias + "::"));
        };
        const std::string value =
            base->node.flags > 0 ? "Flags<" + pointers(base->node.values()) + ">" : "IntValue";
        line(
            fmt::format("template <> struct kit_runtime::Codec<{0}*> : "
                        "kit_runtime::NodeCodec<{0}, kit_runtime::{1}, {2}> {{}};",
                        alias, value, pointers(base->node.links())));
    }

    /// Declares the arguments, and returns them as a list.
    std::string take_arguments(const Method& method) {
        if (signature_.given_function() != nullptr) line("kit_runtime::take_secret();");
        Strings names;
        for (const Parameter& parameter : method.parameters) {
            names.push_back(fmt::format("kit_{}", names.size()));
            if (parameter.type.is_given_object()) {
                line(fmt::format("{} {};", parameter.type.base->name, names.back()));
                continue;
            }
            if (signature_.traces_nodes() && parameter.type.holds_nodes()) {
                line(fmt::format("auto {} = {}::read_given{}();", names.back(),
                                 codec({parameter.type.base}),
                                 parameter.type.is_vector() ? "_vector" : ""));
                continue;
            }
            const bool is_held = parameter.type.is_container() && !parameter.type.is_node();
            line(fmt::format("auto{} {} = kit_runtime::{}<{}>();", is_held ? "&" : "", names.back(),
                             is_held ? "argument" : "read", spelling(parameter.type)));
        }
        return join(names, ", ");
    }

    void reserve_object(const std::string& name) {
        line(fmt::format(
            "void* {} = kit_runtime::object_memory(sizeof(kit_class), alignof(kit_class));", name));
    }

    /// As in LeetCode's `Solution()`, the brackets zero a class that has no constructor of its own.
    void make_object(const std::string& arguments) {
        reserve_object("kit_place");
        line("kit_runtime::resume();");
        line("auto* kit_object = ::new (kit_place) kit_class(" + arguments + ");");
    }

    /// The result is converted to the signature's type, as LeetCode's driver does it.
    void call(const Method& method, const std::string& expression, bool pauses) {
        if (method.result.is(Type::Void)) {
            line(expression + ";");
            if (pauses) line("kit_runtime::pause();");
            return;
        }
        line(fmt::format("{} kit_result = {};", spelling(method.result), expression));
        if (pauses) line("kit_runtime::pause(&kit_result);");
        const std::string_view form = signature_.result_form();
        line(form.empty() || !signature_.traces_nodes()
                 ? "kit_runtime::write(kit_result);"
                 : fmt::format("{}::write_{}(kit_result);", codec(method.result), form));
        if (signature_.given_function() != nullptr) line("kit_runtime::put_secret_calls();");
    }

    /// Whether LeetCode may free a parameter's nodes, starting from the one that it passed. Where a
    /// list is returned, deleting the head of the given one is usual, and accepted.
    bool may_be_freed(const Type& type) const {
        if (!type.is_node() || !type.base->node.kind.empty() ||
            attempt_.own_nodes.contains(type.base->node.name)) {
            return false;
        }
        return type.is_binary_tree() ||
               (!signature_.traces_nodes() && !signature_.called().result.holds_nodes());
    }

    void plan_inspections(const Method& entry) {
        for (size_t index = 0; index < entry.parameters.size(); ++index) {
            const Type& type = entry.parameters[index].type;
            if (!may_be_freed(type)) continue;
            // The solution may take the pointer by reference.
            line(fmt::format("auto kit_first_{0} = kit_{0};", index));
            inspections_.push_back(fmt::format("{}::inspect(kit_first_{});", codec(type), index));
        }
    }

    void call_entry(bool has_object) {
        const Method& entry = signature_.called();
        const std::string arguments = take_arguments(entry);
        plan_inspections(entry);
        if (has_object) {
            make_object("");
        } else {
            line("kit_runtime::resume();");
        }
        const std::string& name = attempt_.method_names.at(0);
        const char* owner = has_object ? "kit_object->" : name.starts_with("::") ? "" : "::";
        call(entry, fmt::format("{}{}({})", owner, name, arguments), true);
        for (const size_t index : signature_.read_back()) {
            line(signature_.traces_nodes()
                     ? codec(entry.parameters[index].type) + "::write_given();"
                     : fmt::format("kit_runtime::write(kit_{});", index));
        }
        line("kit_runtime::resume();");
    }

    void call_round_trip(const RoundTrip& trip) {
        const auto decode = [&](std::string_view object, std::string_view code) {
            call(trip.decoder, fmt::format("{}->{}({})", object, attempt_.method_names.at(1), code),
                 true);
            line("kit_runtime::resume();");
        };
        line("if (kit_runtime::only_decodes()) {");
        const std::string code = take_arguments(trip.decoder);
        make_object("");
        decode("kit_object", code);
        line("kit_object->~kit_class();");
        line("return; }");

        const std::string argument = take_arguments(signature_.entry);
        make_object("");
        line(fmt::format("{} kit_code = kit_object->{}({});", spelling(signature_.entry.result),
                         attempt_.method_names.at(0), argument));
        line("kit_runtime::pause(&kit_code);");
        line("kit_runtime::write(1U);");
        line("kit_runtime::write(kit_code);");
        if (!trip.keeps_state) reserve_object("kit_other");
        line("kit_runtime::resume();");
        if (trip.keeps_state) return decode("kit_object", "kit_code");
        line("auto* kit_decoder = ::new (kit_other) kit_class();");
        decode("kit_decoder", "kit_code");
        line("kit_decoder->~kit_class();");
    }

    void call_methods() {
        line("auto kit_calls = kit_runtime::read<unsigned>();");
        line("kit_runtime::enter_call(1);");
        make_object(take_arguments(signature_.entry));
        line("for (unsigned kit_done = 0; kit_done < kit_calls; ++kit_done) {");
        line("kit_runtime::enter_call(kit_done + 2);");
        line("switch (kit_runtime::read<unsigned>()) {");
        for (size_t index = 0; index < signature_.methods.size(); ++index) {
            const Method& method = signature_.methods[index];
            // Passing a few numbers takes less time than stopping the clock for it would.
            const bool pauses =
                method.result.is_container() ||
                std::ranges::any_of(method.parameters, &Type::is_container, &Parameter::type);
            line(fmt::format("case {}: {{", index));
            if (pauses) line("kit_runtime::pause();");
            const std::string arguments = take_arguments(method);
            if (pauses) line("kit_runtime::resume();");
            call(method,
                 fmt::format("kit_object->{}({})", attempt_.method_names.at(index), arguments),
                 pauses);
            if (pauses) line("kit_runtime::resume();");
            line("break; }");
        }
        line("}}");
        line("kit_runtime::enter_call(0);");
    }

    const Attempt& attempt_;
    const Signature& signature_;
    std::string text_;
    Strings inspections_;  ///< Statements for when the solution's object is gone.
};

/// A struct with a constructor that takes any number of its fields, in order.
std::string struct_of(std::string_view name, const std::vector<Field>& members) {
    std::string fields;
    Strings parameters;
    Strings initialisers;
    for (const auto& [type, member] : members) {
        fields += fmt::format("    {} {};\n", type, member);
        parameters.push_back(fmt::format("{} {} = {{}}", type, member));
        initialisers.push_back(fmt::format("{0}(std::move({0}))", member));
    }
    return fmt::format("struct {0} {{\n{1}    {0}({2}) : {3} {{}}\n}};\n", name, fields,
                       join(parameters, ", "), join(initialisers, ", "));
}

std::string node_class(const NodeClass& node) {
    if (node.kind.empty()) return runtime_file(std::string(node.cpp_header));
    const std::string link =
        fmt::format(fmt::runtime(node.has_list ? "std::vector<{}*>" : "{}*"), node.name);
    return struct_of(node.name, fields_of(node, "int", "bool", link));
}

/// The class, and its codec.
std::string record_code(const BaseType& record) {
    const std::vector<Field> fields = fields_of(record, "int", "std::vector<int>");
    const bool is_pointer = record.cpp.ends_with('*');
    Strings reads;
    std::string writes;
    for (const auto& [type, name] : fields) {
        reads.push_back(fmt::format("kit_runtime::read<{}>()", type));
        writes += fmt::format("kit_runtime::write(record{}{}); ", is_pointer ? "->" : ".", name);
    }
    return struct_of(record.name, fields) + fmt::format(
                                                "template <> struct kit_runtime::Codec<{0}> {{ "
                                                "static {0} read() {{ return {1}{2}{{{3}}}; }} "
                                                "static void write({0} record) {{ {4}}} }};\n",
                                                record.cpp, is_pointer ? "new " : "", record.name,
                                                join(reads, ", "), writes);
}

std::string given_code(const GivenFunction& function) {
    const std::string method = fmt::format(
        "inline {{result}} {{name}}({{parameters}}) {} {{{{ using namespace kit_runtime::given; "
        "return {{body}}; }}}}\n",
        function.is_object() ? "const" : "");
    const std::string methods =
        given_methods(function, method.c_str(), "int {}", {"int", "bool", "std::vector<int>"});
    return function.is_object()
               ? fmt::format("class {} {{ public: {} }};\n", function.name, methods)
               : methods;
}

}  // namespace

std::string translation_unit(const Attempt& attempt, const Signature& signature) {
    std::string unit = "#line 1 \"LeetCode's definitions\"\n";
    for (const Type::Base base : given_node_types(signature)) {
        if (!attempt.own_nodes.contains(base->node.name)) unit += node_class(base->node);
    }
    for (const Type::Base record : record_types()) {
        if (signature.uses(record)) unit += record_code(*record);
    }
    if (takes_iterator(signature)) unit += runtime_file("given_iterator.hpp");
    if (signature.uses(Type::Nested)) unit += runtime_file("given_nested.hpp");
    if (const GivenFunction* function = signature.given_function()) unit += given_code(*function);
    if (contains(attempt.code, "kit::")) unit += runtime_file("kit.hpp");
    // The empty line ends one that the user's code continues with a backslash.
    unit += fmt::format("#line 1 \"{}\"\n{}\n\n#line 1 \"{}\"\n", solution_file, attempt.code,
                        driver_file);
    for (const std::string& macro : attempt.macros) unit += "#undef " + macro + "\n";
    return unit + DriverWriter(attempt, signature).write();
}

}  // namespace judge::cpp
