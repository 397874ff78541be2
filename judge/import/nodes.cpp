#include "import/nodes.hpp"

#include <algorithm>
#include <set>

#include "import/statement/words.hpp"
#include "support/error.hpp"

namespace judge::importing {
namespace {

/// The class whose links are just those that `definition` names.
Type::Base class_by_links(std::string_view definition) {
    std::set<std::string_view> links;
    for (const Type::Base base : node_types()) {
        for (const std::string_view link : base->node.links()) {
            if (has_word(definition, link)) links.insert(link);
        }
    }
    for (const Type::Base base : node_types()) {
        if (!base->node.kind.empty() && std::ranges::is_permutation(links, base->node.links()))
            return base;
    }
    return nullptr;
}

Type::Base class_by_words(std::string_view statement) {
    if (says(statement, "multilevel|多级") && says(statement, "child|子指针"))
        return node_of_kind("multilevel-list");
    if (says(statement, "quad-tree|quad tree|四叉树")) return node_of_kind("quad-tree");
    if (says(statement, "doubly|parent pointer")) return nullptr;
    if (says(statement, "random pointer|随机指针"))
        return says(statement, "tree|二叉树") ? nullptr : node_of_kind("random-list");
    if (says(statement, "n-ary|nary|n 叉树")) return node_of_kind("n-ary-tree");
    if (says(statement, "next right|下一个右侧")) return node_of_kind("next-tree");
    if (says(statement, "graph|连通图") && says(statement, "neighbors|neighbours"))
        return node_of_kind("graph");
    return nullptr;
}

bool opens_number(char opener) {
    return is_digit(opener) || opener == '-';
}

}  // namespace

Type::Base find_node_class(std::string_view starter, std::string_view statement) {
    const std::string_view above = starter.substr(0, starter.find("class Solution"));
    const size_t start = std::min(find_word(above, "class Node"), find_word(above, "struct Node"));
    if (start == above.npos) return class_by_words(statement);
    const Type::Base base = class_by_links(above.substr(start));
    // The links of a circular list are those of any list or tree.
    const bool is_circular = base != nullptr && contains(base->node.kind, "circ");
    return is_circular && !says(statement, "circular|循环") ? nullptr : base;
}

Strings find_secret(const Method& method, const std::vector<WrittenArgument>& written,
                    const Statement& statement) {
    const std::vector<Parameter>& parameters = method.parameters;
    Strings others;
    for (const auto& [name, opener] : written) {
        const auto parameter = std::ranges::find(parameters, name, &Parameter::name);
        if (parameter == parameters.end() || parameter->type.is_given_object())
            others.push_back(name);
    }
    if (others.size() != 1 || others[0].empty()) return {};
    for (const GivenFunction& function : given_functions()) {
        const std::string name(function.name);
        if (!has_word(statement.text, function.is_object() ? name : name + "(")) continue;
        // LeetCode has several classes of one name.
        if (!has_word(statement.text, function.methods[0].name)) {
            fail_at(statement.name, 0,
                    fmt::format("its {} is not supported: the judge knows only one with {}()", name,
                                function.methods[0].name));
        }
        // The constraints may use the parameter's name where an example has another.
        const auto object =
            std::ranges::find_if(parameters, &Type::is_given_object, &Parameter::type);
        const bool has_own_name =
            object != parameters.end() && has_word(join(statement.constraints, " "), object->name);
        return {name + " knows " + (has_own_name ? object->name : others[0])};
    }
    return {};
}

int64_t find_call_limit(const Statement& statement) {
    for (const std::string& sentence : statement.task) {
        const auto said = find_phrase(sentence, "(more than|at most) @ calls to");
        const auto parts = captures(said.value_or(""), "(more than|at most) @ calls to");
        if (parts && parts->at(0).size() < 9 && std::ranges::all_of(parts->at(0), is_digit))
            return std::stoi(parts->at(0));
    }
    return 0;
}

Strings find_hidden(const Method& method, const std::vector<WrittenArgument>& written,
                    const ExampleText& example) {
    const std::vector<Parameter>& parameters = method.parameters;
    Strings names;
    for (const WrittenArgument& argument : written) names.push_back(argument.name);
    const bool takes_lists =
        std::ranges::all_of(parameters, &Type::is_linked_list, &Parameter::type);
    if (takes_lists && parameters.size() == 1 && names == Strings{parameters[0].name, "pos"})
        return {parameters[0].name + " cycles to pos"};
    if (takes_lists && parameters.size() == 2 &&
        names == Strings{"intersectVal", "listA", "listB", "skipA", "skipB"})
        return {parameters[0].name + " meets " + parameters[1].name};
    if (written.empty() || written[0].name.empty() || written[0].opener != '[') return {};

    Strings lines;
    for (const auto& [name, opener] : written) {
        const auto parameter = std::ranges::find(parameters, name, &Parameter::name);
        if (parameter != parameters.end() && parameter->type.is_node() && opens_number(opener) &&
            !contains_any(example.input, {"->", "→"}))
            lines.push_back(name + " in " + written[0].name);
    }
    if (!lines.empty() && method.result.is_node() && !trim(example.output).starts_with('['))
        lines.push_back("return in " + written[0].name);
    return lines;
}

std::vector<Fact> find_node_facts(const Statement& statement, const Signature& signature) {
    const std::vector<Parameter>& parameters = signature.entry.parameters;
    if ((!signature.hidden && signature.node() == nullptr) ||
        std::ranges::count_if(parameters, &Type::is_node, &Parameter::type) != 1)
        return {};
    const auto& [name, type] = *std::ranges::find_if(parameters, &Type::is_node, &Parameter::type);
    std::vector<Fact> facts;
    for (const std::string& sentence : statement.task) {
        if (says(sentence, "list of length n"))
            facts.push_back({Fact::Definition, "n == " + name + ".length", sentence});
        if (!type.is_binary_tree()) continue;
        if (says(sentence, "given ... search tree|bst"))
            facts.push_back({Fact::Property, name + " is a valid binary search tree.", sentence});
        if (says(sentence, "given ... perfect binary tree"))
            facts.push_back({Fact::Property, name + " is a perfect binary tree.", sentence});
    }
    return facts;
}

void choose_copy(Signature& signature, const Statement& statement, Strings& notes) {
    const std::vector<Parameter>& parameters = signature.entry.parameters;
    if (parameters.size() != 1 || !parameters[0].type.is_node() ||
        parameters[0].type != signature.entry.result ||
        !says(join(statement.task, " "), "deep copy|deep clone|深拷贝"))
        return;
    set_copied(signature, parameters[0].name);
    notes.push_back(
        fmt::format("the answer is a copy, which may share no node with '{}'", parameters[0].name));
}

}  // namespace judge::importing
