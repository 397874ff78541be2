#include "calling/function/drivers/driver.hpp"

#include "types/given_iterator.hpp"

namespace judge {
namespace {

std::string describe_method(const std::string& name, const Method& method,
                            const Signature& signature) {
    const auto in_form = [](std::string_view form, const Type& type) {
        return fmt::format("{}{}{}", form, form.empty() ? "" : ":", to_descriptor(type));
    };
    const bool is_tested = signature.is_drained && method.result.is(Type::Bool);
    Strings words{name, in_form(is_tested ? "tested" : signature.result_form(), method.result)};
    for (const Parameter& parameter : method.parameters) {
        const bool is_traced = signature.traces_nodes() && parameter.type.holds_nodes();
        const bool has_secret = signature.given_function() != nullptr && words.size() == 2;
        words.push_back(in_form(is_traced ? "given" : has_secret ? "secret" : "", parameter.type));
    }
    if (name == "<init>" && takes_iterator(signature)) words.back() = "iterator:int[]";
    return join(words, " ");
}

}  // namespace

SourceFiles runtime_sources(const std::string& name) {
    const fs::path folder = data_folder() / "runtime" / name;
    SourceFiles files;
    for (const fs::path& path : list_folder(folder)) {
        if (language_of(path) != nullptr) files[path.filename()] = read_file(path);
    }
    if (files.empty()) fail("{} holds no runtime; install the judge again", folder.string());
    return files;
}

Strings describe_call(const Attempt& attempt, const Signature& signature) {
    Strings answers;
    for (const size_t index : signature.read_back())
        answers.push_back(std::to_string(index) + (signature.answer_is_prefix ? ":" : ""));
    const std::string entry = signature.is_design() ? "<init>" : attempt.method_names.at(0);
    Strings arguments{attempt.class_name, join(answers, " "),
                      describe_method(entry, signature.called(), signature)};
    for (size_t index = 0; index < signature.methods.size(); ++index) {
        arguments.push_back(
            describe_method(attempt.method_names.at(index), signature.methods[index], signature));
    }
    if (signature.round_trip) {
        arguments.push_back(
            describe_method(attempt.method_names.at(1), signature.round_trip->decoder, signature));
    }
    return arguments;
}

Strings spell_methods(const Signature& signature, MethodSpeller spell) {
    if (signature.iterator) return spell_methods(*signature.iterator, spell);
    Strings spelled{spell(signature.called(), signature.is_design())};
    for (const Method& method : signature.methods) spelled.push_back(spell(method, false));
    if (signature.round_trip) spelled.push_back(spell(signature.round_trip->decoder, false));
    return spelled;
}

std::string declaration_in_braces(const Signature& signature, MethodSpeller spell) {
    std::string methods = join(spell_methods(signature, spell), "; ");
    if (!signature.declared().is_design()) return methods;
    return fmt::format("class {} {{ {}; }}", signature.entry.name, methods);
}

std::vector<Field> fields_of(const NodeClass& node, const std::string& number,
                             const std::string& flag, const std::string& link) {
    std::vector<Field> fields;
    for (const std::string_view name : node.values())
        fields.push_back({node.flags > 0 ? flag : number, name});
    for (const std::string_view name : node.links()) fields.push_back({link, name});
    return fields;
}

std::vector<Field> fields_of(const BaseType& record, const std::string& number,
                             const std::string& list) {
    std::vector<Field> fields;
    for (const auto& [name, is_list] : record.fields)
        fields.push_back({is_list ? list : number, name});
    return fields;
}

std::string given_methods(const GivenFunction& function, const char* method, const char* parameter,
                          std::array<const char*, 3> results) {
    std::string code;
    for (const GivenMethod& each : function.methods) {
        Strings parameters;
        for (const std::string& name : each.parameters)
            parameters.push_back(fmt::format(fmt::runtime(parameter), name));
        code += fmt::format(fmt::runtime(method), fmt::arg("name", each.name),
                            fmt::arg("result", results[each.result]),
                            fmt::arg("parameters", join(parameters, ", ")),
                            fmt::arg("body", each.body));
    }
    return code;
}

}  // namespace judge
