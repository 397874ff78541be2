#include "types/signature.hpp"

#include <algorithm>

#include "support/error.hpp"
#include "support/strings.hpp"
#include "types/given_iterator.hpp"
#include "types/layout/input_layout.hpp"

namespace judge {
namespace {

/// Splits "vector<int>& nums" into its type and its name.
std::pair<std::string_view, std::string> split_declarator(std::string_view text) {
    text = trim(text);
    size_t start = text.size();
    while (start > 0 && is_word_char(text[start - 1])) --start;
    if (start == text.size() || (text[start] >= '0' && text[start] <= '9')) {
        fail("'{}' does not end in a name", abridge(text, 60));
    }
    return {trim(text.substr(0, start)), std::string(text.substr(start))};
}

Parameter parse_parameter(std::string_view text, Type::Base node) {
    const auto [type_text, name] = split_declarator(text);
    if (type_text.empty()) fail("the parameter '{}' needs both a type and a name", name);
    const Type type = parse_type(type_text, node);
    if (type.is(Type::Void)) fail("the parameter '{}' cannot be void", name);
    return {name, type};
}

/// Splits at the commas that stand outside angle brackets and parentheses.
std::vector<std::string_view> split_parameters(std::string_view text) {
    std::vector<std::string_view> pieces;
    if (trim(text).empty() || trim(text) == "void") return pieces;
    size_t start = 0;
    int depth = 0;
    for (size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '<' || text[at] == '(') ++depth;
        if (text[at] == '>' || text[at] == ')') --depth;
        if (text[at] != ',' || depth != 0) continue;
        pieces.push_back(text.substr(start, at - start));
        start = at + 1;
    }
    pieces.push_back(text.substr(start));
    return pieces;
}

}  // namespace

Type Signature::answer_type() const {
    return answer_arguments.empty() ? result_type() : entry.parameters[answer_arguments[0]].type;
}

const Method* Signature::find_method(std::string_view name) const {
    return find_by(methods, name, &Method::name);
}

bool Signature::uses(Type::Base base) const {
    const auto has_base = [&](const Type& type) {
        return type.base == base || type.base == base->as_result;
    };
    const auto uses_it = [&](const Method& method) {
        return has_base(method.result) ||
               std::ranges::any_of(method.parameters, has_base, &Parameter::type);
    };
    return uses_it(called()) || std::ranges::any_of(methods, uses_it);
}

std::string_view Signature::result_form() const {
    if (given_function() != nullptr) return "counted";
    return copied ? "copy" : hidden && hidden->returns_member ? "chosen" : "";
}

std::vector<size_t> Signature::read_back() const {
    // LeetCode fails a copy of a list with random pointers that leaves the original changed.
    if (copied && entry.result.has_shape(Shape::RandomList)) return {*copied};
    if (!traces_nodes() || answer_arguments.empty()) return answer_arguments;
    const std::vector<Parameter>& parameters = hidden->method.parameters;
    const auto first_node = std::ranges::find_if(parameters, &Type::is_node, &Parameter::type);
    return {static_cast<size_t>(first_node - parameters.begin())};
}

Type::Base Signature::node() const {
    for (const Type::Base base : node_types()) {
        if (!base->node.kind.empty() && uses(base)) return base;
    }
    return nullptr;
}

std::vector<Type::Base> given_node_types(const Signature& signature) {
    return filtered(node_types(), [node = signature.node()](Type::Base base) {
        return base->node.kind.empty() || base == node;
    });
}

Strings given_names(const Signature& signature) {
    Strings names;
    if (takes_iterator(signature)) names.emplace_back("Iterator");
    if (signature.uses(Type::Nested)) names.emplace_back(Type::Nested->name);
    for (const Type::Base record : record_types()) {
        if (signature.uses(record)) names.emplace_back(record->name);
    }
    if (const GivenFunction* function = signature.given_function()) {
        names.emplace_back(function->name);
        if (!function->java_base.empty()) names.emplace_back(function->java_base);
    }
    return names;
}

Signature as_iterator(const Signature& design) {
    const auto has = [&](std::string_view name, Type::Base result) {
        const Method* method = design.find_method(name);
        return method != nullptr && method->result.is(result) && method->parameters.empty();
    };
    const std::vector<Parameter>& parameters = design.entry.parameters;
    const auto has_integers = [](const Type& type) {
        return type.is_vector() && (type.base == Type::Int || type.base == Type::Nested);
    };
    if (design.methods.size() != 2 || !has("next", Type::Int) || !has("hasNext", Type::Bool) ||
        parameters.empty() || !std::ranges::all_of(parameters, has_integers, &Parameter::type)) {
        fail(
            "an iterator is a 'class' that takes vectors of integers, nested or not, with the "
            "'methods' int next() and bool hasNext()");
    }
    Signature drained = design;
    drained.is_drained = true;
    return {.entry = {design.entry.name, {Type::Int, 1}, parameters},
            .iterator = std::make_shared<const Signature>(std::move(drained))};
}

void require_whole_nodes(const Signature& signature) {
    const auto is_oddly_nested = [](const Parameter& parameter) {
        return parameter.type.base == Type::Nested && parameter.type.depth != 1;
    };
    if (signature.uses(Type::Nested) &&
        (signature.is_design() ||
         std::ranges::any_of(signature.entry.parameters, is_oddly_nested))) {
        fail(
            "NestedInteger is supported as a result, and in a vector<NestedInteger> that a method "
            "of Solution or an iterator takes");
    }
    for (const Type::Base record : record_types()) {
        if (signature.is_design() && signature.uses(record))
            fail("{} is not supported in a design problem", record->name);
    }
    const Type::Base node = signature.node();
    const auto is_vector_of_nodes = [&](const Parameter& parameter) {
        return parameter.type.is_vector() && parameter.type.base == node;
    };
    if (node != nullptr && (signature.is_design() ||
                            std::ranges::any_of(signature.entry.parameters, is_vector_of_nodes))) {
        fail("{} is not supported in a design problem, or inside a vector that is a parameter",
             node->cpp);
    }
}

void set_copied(Signature& signature, std::string_view name) {
    const std::vector<Parameter>& parameters = signature.entry.parameters;
    const auto original = std::ranges::find(parameters, name, &Parameter::name);
    if (original == parameters.end() || !original->type.is_node() ||
        original->type != signature.entry.result || !signature.answer_arguments.empty() ||
        signature.hidden ||
        std::ranges::count_if(parameters, &Type::holds_nodes, &Parameter::type) > 1) {
        fail("the answer can be a copy only of the one parameter that has nodes, and of its type");
    }
    signature.copied = original - parameters.begin();
}

Method parse_method(std::string_view text, Type::Base node) {
    text = trim(text);
    if (text.ends_with(';')) text = trim(text.substr(0, text.size() - 1));
    const size_t open = text.find('(');
    if (open == std::string_view::npos || !text.ends_with(')')) {
        fail("'{}' is not a declaration such as 'int solve(vector<int>& nums, int k)'",
             abridge(text, 80));
    }
    const auto [result, name] = split_declarator(text.substr(0, open));
    Method method{name, result.empty() ? Type{} : parse_type(result, node), {}};
    if (const Type::Base written = method.result.base->as_result) method.result.base = written;
    for (const auto piece : split_parameters(text.substr(open + 1, text.size() - open - 2))) {
        Parameter parameter = parse_parameter(piece, node);
        if (contains(method.parameters, parameter.name, &Parameter::name))
            fail("two parameters are named '{}'", parameter.name);
        method.parameters.push_back(std::move(parameter));
    }
    return method;
}

bool are_inverses(const Method& encoder, const Method& decoder) {
    return encoder.parameters.size() == 1 && decoder.parameters.size() == 1 &&
           encoder.result == decoder.parameters[0].type &&
           decoder.result == encoder.parameters[0].type;
}

void set_answer(Signature& signature, std::string_view answer) {
    const Method& entry = signature.entry;
    signature.answer_arguments.clear();
    signature.answer_is_prefix = false;
    if (answer == "return") {
        if (signature.is_design() || !entry.result.is(Type::Void)) return;
        fail("{} returns nothing; name the argument that it changes, as in answer = \"nums\"",
             entry.name);
    }
    if (signature.is_design()) fail("a design problem's answer is always what its calls return");
    if (signature.round_trip) fail("a round trip's answer is always what its decoder returns");
    if (signature.iterator) fail("an iterator's answer is always what it yields");
    constexpr std::string_view prefix_mark = "[:return]";
    signature.answer_is_prefix = answer.ends_with(prefix_mark);
    if (signature.answer_is_prefix) answer.remove_suffix(prefix_mark.size());
    Strings names{"return"};
    for (const Parameter& parameter : entry.parameters) {
        if (parameter.name == answer) signature.answer_arguments = {names.size() - 1};
        names.push_back(parameter.name);
    }
    if (signature.answer_arguments.empty()) {
        fail("the answer '{}' is not a parameter{}", answer, suggestion(answer, names));
    }
    const Type type = signature.answer_type();
    if (!type.is_container()) {
        fail("a call cannot change the {} '{}'", to_cpp(type), answer);
    }
    if (type.base->as_result != nullptr) {
        fail("the links of '{}' are judged only in a result, so {} must return it", answer,
             entry.name);
    }
    if (signature.hidden && (signature.hidden->kind != Hidden::Members ||
                             signature.answer_arguments[0] != signature.hidden->structure)) {
        fail("with 'hidden', only a list or tree that holds the given nodes can be the answer");
    }
    if (signature.answer_is_prefix && !(type.is_vector() && entry.result.is_integer())) {
        fail("'{}{}' needs a vector and a method that returns an integer", answer, prefix_mark);
    }
}

std::string to_cpp(const Method& method, bool is_constructor) {
    Strings parameters;
    for (const auto& [name, type] : method.parameters) {
        parameters.push_back(to_cpp(type) + (type.is_vector() ? "& " : " ") + name);
    }
    return (is_constructor ? "" : to_cpp(method.result) + " ") + method.name + "(" +
           join(parameters, ", ") + ")";
}

std::string input_text(const Signature& signature, const Input& input) {
    if (signature.layout) return on_one_line(signature.layout->write(input));
    Strings parts;
    for (size_t i = 0; i < input.size(); ++i) {
        const bool named = !signature.is_design();
        parts.push_back((named ? signature.entry.parameters.at(i).name + " = " : "") +
                        to_text(input[i]));
    }
    return join(parts, ", ");
}

std::string method_call_text(const Input& input, size_t call) {
    const Value::List& names = input.at(0).as_list();
    const std::string arguments = to_text(input.at(1).as_list().at(call - 1));
    return fmt::format("call {} of {}, {}({})", call, names.size(), names.at(call - 1).as_string(),
                       abridge(arguments.substr(1, arguments.size() - 2), 60));
}

std::string input_glimpse(const Signature& signature, const Input& input, size_t width) {
    if (signature.layout) return abridge(input_text(signature, input), width);
    if (element_count(input) < width) {
        std::string whole = input_text(signature, input);
        if (whole.size() <= width) return whole;
    }
    Strings parts;
    for (size_t i = 0; i < input.size(); ++i) {
        const std::string text = to_text(input[i]);
        std::string part = abridge(text, std::max<size_t>(width / input.size(), 24));
        if (part != text) part += fmt::format(" ({})", counted(element_count(input[i]), "element"));
        parts.push_back(signature.is_design() ? part
                                              : signature.entry.parameters[i].name + " = " + part);
    }
    return join(parts, ", ");
}

}  // namespace judge
