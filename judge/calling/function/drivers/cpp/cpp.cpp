// How a C++ solution is declared, as in LeetCode's editor, and how a hook is written.

#include "calling/function/drivers/cpp/cpp.hpp"

#include "calling/function/hook_language.hpp"

namespace judge::cpp {
namespace {

std::string empty_method(const Method& method, bool is_constructor) {
    const bool returns = !is_constructor && !method.result.is(Type::Void);
    return fmt::format("    {} {{\n{}    }}\n", to_cpp(method, is_constructor),
                       returns ? "        return {};\n" : "");
}

std::string starter(const Signature& signature) {
    return fmt::format("class {} {{\npublic:\n{}}};\n", wanted_class(signature),
                       join(spell_methods(signature, empty_method), "\n"));
}

Strings node_definition(const NodeClass& node) {
    Strings lines{fmt::format("struct {} {{", node.name)};
    const std::string link =
        fmt::format(fmt::runtime(node.has_list ? "vector<{}*>" : "{}*"), node.name);
    Strings parameters;
    for (const auto& [type, name] : fields_of(node, "int", "bool", link)) {
        lines.push_back(fmt::format("    {} {};", type, name));
        parameters.push_back(fmt::format("{} {} = {}", type, name, node.flags > 0 ? "false" : "0"));
    }
    parameters.resize(node.values().size());
    return lines + Strings{fmt::format("    {}({});", node.name, join(parameters, ", ")), "};"};
}

std::string stub_statement(std::string_view result) {
    return result.empty() || result == "void" ? "" : "return {};";
}

// checker.cpp and inputs.cpp.

constexpr std::string_view unwritten_checker = "kit::unwritten_checker()";

std::string checker_stub(const Signature& checker) {
    const std::string body = fmt::format("return {};", unwritten_checker);
    if (checker.is_design()) return replace_all(starter(checker), "return {};", body);
    return fmt::format("{} {{\n    {}\n}}\n", to_cpp(checker.entry), body);
}

/// The driver includes kit.hpp wherever code mentions it.
void add_kit(Attempt& /*hook*/) {}

std::string generate_caller(const Attempt& generate) {
    return fmt::format(
        "\n#line {}\ntemplate <class... Lists> "
        "void kit_generate(long long kit_seed, int kit_size, Lists&... kit_lists) {{ "
        "kit::Random kit_random(kit_seed); "
        "std::tuple<typename Lists::value_type...> kit_made; "
        "kit_made = {}(kit_random, kit_size); "
        "std::apply([&](auto&... kit_each) {{ (kit_lists.push_back(kit_each), ...); }}, kit_made); "
        "}}\n",
        generate.line, generate.method_names.at(0));
}

}  // namespace

std::string declaration(const Signature& signature) {
    return declaration_in_braces(signature, to_cpp);
}

}  // namespace judge::cpp

const judge::Language& judge::cpp_language() {
    using namespace cpp;
    static const Language language{
        cpp_source(),
        toolchain,
        {starter, node_definition, declaration, stub_statement, build_attempt, equip_editor}};
    return language;
}

const judge::HookLanguage judge::cpp_hooks{cpp_language, cpp::unwritten_checker, cpp::checker_stub,
                                           cpp::add_kit, cpp::generate_caller};
