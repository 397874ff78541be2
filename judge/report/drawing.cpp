#include "report/drawing.hpp"

#include <algorithm>
#include <map>

#include "support/strings.hpp"
#include "types/picture.hpp"

namespace judge {
namespace {

/// Lists of edges and intervals have a grid's type too, so only its name tells a grid of numbers.
bool is_grid_parameter(const Parameter& parameter) {
    const Type& type = parameter.type;
    if (type == Type{Type::Char, 2}) return true;
    if (type.depth != 2 && type != Type{Type::String, 1}) return false;
    const std::string name =
        lower(parameter.name.substr(0, parameter.name.find_last_not_of("0123456789") + 1));
    return contains_any(name, {"grid", "matrix"}) ||
           is_listed(name, "mat board image img maze dungeon land heights rooms forest");
}

bool is_grid_answer(const Signature& signature) {
    const Type type = signature.answer_type();
    return is_grid_parameter({signature.entry.name, type}) ||
           std::ranges::any_of(signature.entry.parameters, [&](const Parameter& parameter) {
               return parameter.type == type && is_grid_parameter(parameter);
           });
}

std::string picture_of_type(const Type& type) {
    if (type.depth == 1 && type.base->shape == Shape::LinkedList) return "lists";
    if (type.is_vector()) return "";
    static const std::map<Shape, std::string> pictures{{Shape::LinkedList, "list"},
                                                       {Shape::BinaryTree, "tree"},
                                                       {Shape::NaryTree, "n-ary-tree"},
                                                       {Shape::RandomList, "random-list"},
                                                       {Shape::Graph, "graph"}};
    return pictures.contains(type.base->shape) ? pictures.at(type.base->shape) : "";
}

}  // namespace

std::string draw_input(const Signature& signature, const Input& input) {
    if (signature.is_design() || signature.layout) return "";
    Strings pictures;
    for (size_t i = 0; i < input.size(); ++i) {
        const Parameter& parameter = signature.entry.parameters[i];
        const std::string picture = is_grid_parameter(parameter)
                                        ? draw_grid(input[i])
                                        : draw_value(parameter.type, input[i]);
        if (picture.empty()) continue;
        pictures.push_back(input.size() > 1 ? parameter.name + ":\n" + picture : picture);
    }
    return join(pictures, "\n");
}

std::string draw_answer(const Signature& signature, const Value& answer) {
    if (signature.is_design()) return "";
    return is_grid_answer(signature) ? draw_grid(answer)
                                     : draw_value(signature.answer_type(), answer);
}

std::string picture_of_argument(const Signature& signature, size_t index) {
    const Parameter& parameter = signature.entry.parameters[index];
    const bool has_cycle = signature.hidden && signature.hidden->kind == Hidden::Cycle;
    if (has_cycle && index == signature.hidden->structure) return "cycle";
    if (is_grid_parameter(parameter)) return "grid";
    if (parameter.type.depth != 2 || parameter.type.base->shape == Shape::Other)
        return picture_of_type(parameter.type);
    const std::string name = lower(parameter.name);
    if (name == "times" || contains_any(name, {"prerequisites", "flights"})) return "arrows";
    return contains_any(name, {"edges", "connections", "roads"}) ? "edges" : "";
}

std::string picture_of_answer(const Signature& signature) {
    if (signature.is_design()) return "";
    return is_grid_answer(signature) ? "grid" : picture_of_type(signature.answer_type());
}

}  // namespace judge
