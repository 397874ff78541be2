#include "types/type.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "support/error.hpp"
#include "support/strings.hpp"
#include "types/given_function.hpp"

namespace judge {
namespace {

/// Keeps a space only between two words, and drops what does not change the type's values.
std::string normal_type_text(std::string_view written) {
    const std::string text = replace_all(written, "std::", "");
    std::string normal;
    for (size_t at = 0; at < text.size();) {
        size_t end = at;
        while (end < text.size() && is_word_char(text[end])) ++end;
        const std::string_view token(&text[at], end > at ? end - at : 1);
        at += token.size();
        if (trim(token).empty() || token == "&" || token == "const" || token == "struct") continue;
        if (!normal.empty() && is_word_char(normal.back()) && is_word_char(token[0])) normal += ' ';
        normal += token;
    }
    return normal;
}

}  // namespace

extern const BaseType linked_list_type, binary_tree_type, random_list_type, nary_tree_type,
    graph_type, next_tree_type, multilevel_list_type, quad_tree_type, parent_tree_type,
    doubly_list_type, circular_list_type, tree_to_circle_type, interval_type, employee_type;

const std::vector<Type::Base>& base_types() {
    // Where two share a Java name, as int and unsigned do, a Java starter is read as the first.
    static const std::vector<Type::Base> all{Type::Bool,          Type::Int,
                                             Type::Long,          Type::Unsigned,
                                             Type::Double,        Type::Char,
                                             Type::String,        &linked_list_type,
                                             &binary_tree_type,   &random_list_type,
                                             &nary_tree_type,     &graph_type,
                                             &next_tree_type,     &multilevel_list_type,
                                             Type::Nested,        &quad_tree_type,
                                             &parent_tree_type,   &doubly_list_type,
                                             &circular_list_type, &tree_to_circle_type,
                                             &interval_type,      &employee_type};
    return all;
}

const std::vector<Type::Base>& node_types() {
    static const auto nodes =
        filtered(base_types(), [](Type::Base base) { return Type{base}.is_node(); });
    return nodes;
}

std::vector<Type::Base> record_types() {
    return filtered(base_types(), [](Type::Base base) { return Type{base}.holds_records(); });
}

Type::Base node_of_kind(std::string_view kind) {
    Strings kinds;
    for (const Type::Base base : node_types()) {
        if (base->node.kind.empty()) continue;
        if (base->node.kind == kind) return base;
        kinds.push_back(to_text(std::string(base->node.kind)));
    }
    fail("'{}' is no kind of Node; the kinds are {}", abridge(kind, 60), join(kinds, ", "));
}

Type parse_type(std::string_view text, Type::Base node) {
    const std::string normal = normal_type_text(text);
    std::string_view rest = normal;
    int depth = 0;
    for (; rest.starts_with("vector<") && rest.ends_with('>'); ++depth) {
        rest = rest.substr(7, rest.size() - 8);
    }
    if (depth > max_type_depth) fail("vectors may nest at most {} deep", max_type_depth);
    if (normal == "void") return {};
    for (const GivenFunction& function : given_functions()) {
        if (function.is_object() && normal == function.name) return {function.object};
    }
    if (node != nullptr && rest == node->cpp) return {node, depth};
    Strings known;
    for (const Type::Base base : base_types()) {
        if (!base->node.kind.empty()) {
            if (rest != base->cpp) continue;
            fail(
                "several classes are called {}; say which with the key 'node', as in node = \"{}\"",
                base->node.name, base->node.kind);
        }
        if (rest == base->cpp || contains(base->cpp_synonyms, rest)) return {base, depth};
        known.push_back(to_cpp({base}));
    }
    fail(
        "the type '{}' is not supported; the judge knows {}, vectors of these and some kinds of "
        "Node*",
        abridge(rest, 60), join(known, ", "));
}

std::string to_cpp(const Type& type) {
    if (type.is_vector()) return "vector<" + to_cpp(type.element()) + ">";
    return std::string(type.base->cpp);
}

std::string to_descriptor(const Type& type) {
    if (type.is_vector()) return to_descriptor(type.element()) + "[]";
    if (type.holds_records()) {
        Strings fields;
        for (const auto& [name, is_list] : type.base->fields)
            fields.push_back(std::string(name) + (is_list ? "[]" : ""));
        return fmt::format("{}{{{}}}", type.base->name, join(fields, ","));
    }
    const NodeClass& node = type.base->node;
    if (!type.is_node()) return std::string(type.base->name);
    const std::string flags =
        node.flags > 0 ? fmt::format("{};", fmt::join(node.values(), ",")) : "";
    return fmt::format("{}({}{}{})", node.name, flags, fmt::join(node.links(), ","),
                       node.has_list ? "[]" : "");
}

}  // namespace judge
