// Structures of nodes that have a plain form: nested lists, and what statements say of graphs,
// random pointers and hidden arguments that holds of every such input.

#include <algorithm>

#include "constraints/kinds/common.hpp"

namespace judge::rules {
namespace {

std::vector<Expr> places_of_shape(const Reader& reader, Shape shape) {
    std::vector<Expr> places;
    for (size_t id = 0; id < reader.model.arguments.size(); ++id) {
        if (reader.model.form.is(id, shape)) places.push_back(reader.model.place_of(id));
    }
    return places;
}

std::optional<Rules> read_nested_sentence(Reader& reader, const Expr& tree) {
    TokenStream& words = reader.words;
    if (words.accept(
            "[all] [the] (values of the integers|integers|values) in the nested list (is|are)"))
        return read_choices(reader, each_item(tree));
    if (words.accept("there are no empty lists")) {
        const Expr empty = reader.look_up(reader.name_of(tree) + "_empty").value_or(tree);
        return Rules{relation(length_of(empty), Op::Equal, constant(0))};
    }
    if (!words.accept("the [maximum] depth of any integer (is at most|is less than or equal to)"))
        return std::nullopt;
    return read_depth_limit(reader, tree);
}

/// "The number of nodes of listA is in the m", as the site has it, defines m.
bool read_length_name(Reader& reader) {
    TokenStream& words = reader.words;
    if (!words.accept("the number of nodes (of|in)")) return false;
    const Expr length = length_of(read_operand(reader));
    if (!words.accept("is [in the]") || words.peek().text.size() != 1) return false;
    const std::string name = words.next().text;
    return words.at_end() && name[0] >= 'm' &&
           reader.scope.meanings.emplace(name, std::vector{length}).second;
}

std::optional<Rules> read_hidden_sentence(Reader& reader, const Hidden& hidden) {
    TokenStream& words = reader.words;
    const ConstraintModel& model = reader.model;
    bool always_holds = false;
    if (hidden.kind == Hidden::Cycle) {
        always_holds = words.next().text == model.arguments.back().name &&
                       words.accept("is - 1 or a valid index in the [linked [-]] list");
    } else if (hidden.kind == Hidden::Meeting) {
        always_holds = words.accept(
                           "intersectval is 0 if lista and listb do not intersect|"
                           R"(intersectval == lista \[ skipa \] == listb \[ skipb \] )"
                           "if lista and listb intersect") ||
                       read_length_name(reader);
    } else if (hidden.members.size() == 1 &&
               model.arguments[hidden.structure].type.is_linked_list() &&
               words.accept("[it is guaranteed that] the [given] node [node|to be deleted] [is in "
                            "the list and] is not (a|the) "
                            "(tail|last) [node] [in the [linked] list]")) {
        const Expr list = model.place_of(hidden.structure);
        const Expr tail = item_at(list, combine(Op::Subtract, length_of(list), constant(1)));
        return Rules{relation(model.place_of(hidden.members[0]), Op::NotEqual, tail)};
    }
    return always_holds ? std::optional(Rules{}) : std::nullopt;
}

std::optional<Rules> read_node_sentence(Reader& reader) {
    if (const std::optional<Hidden>& hidden = reader.model.signature.hidden)
        return read_hidden_sentence(reader, *hidden);
    if (const auto nested = places_of_shape(reader, Shape::NestedList); !nested.empty())
        return read_nested_sentence(reader, the_only(nested, "nested list"));
    const auto always_holds = [&](Shape shape, std::string_view phrase) {
        return !places_of_shape(reader, shape).empty() && reader.words.accept(phrase);
    };
    if (always_holds(Shape::RandomList,
                     "node . random is null or (is pointing|points) to (some|a) node in the "
                     "[linked] list") ||
        always_holds(
            Shape::Graph,
            "there are no (repeated edges [(and|or) [no] self loops]|self loops) [in the graph]|"
            "[the] graph is connected [and all nodes can be visited starting from the given node]|"
            "node . val is unique for each node"))
        return Rules{};
    return std::nullopt;
}

}  // namespace

extern constexpr Kind nodes_kind{.sentence = read_node_sentence};

}  // namespace judge::rules
