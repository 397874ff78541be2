// A quad tree. The `val` of a node that is no leaf means nothing, so in a result it is always 1.

#include <array>

#include "types/node_table.hpp"

namespace judge {
namespace {

constexpr auto quad_members = std::to_array<std::string_view>(
    {"val", "isLeaf", "topLeft", "topRight", "bottomLeft", "bottomRight"});
constexpr size_t quarters = 4;
/// The bits of a node's value in a table.
constexpr int64_t val_bit = 1;
constexpr int64_t leaf_bit = 2;

/// What is wrong with a level order of such values, or "".
std::string_view flaw_of_quad_tree(const Value::List& places) {
    size_t child = 1;
    for (const Value& node : places) {
        for (size_t quarter = 0; node.is_int() && quarter < quarters; ++quarter, ++child) {
            const bool is_there = child < places.size() && places[child].is_int();
            const bool is_leaf = (node.as_int() & leaf_bit) != 0;
            if (is_leaf && is_there) return "a leaf has a child";
            if (!is_leaf && !is_there) return "a node that is no leaf lacks a child";
        }
    }
    return "";
}

Value as_pairs(Value::List places, bool is_result) {
    std::array<Value, val_bit + leaf_bit + 1> pairs;
    for (int64_t bits = 0; bits < std::ssize(pairs); ++bits) {
        const bool is_leaf = (bits & leaf_bit) != 0;
        pairs[bits] = Value::List{is_leaf ? 1 : 0, is_result && !is_leaf ? 1 : bits & val_bit};
    }
    for (Value& place : places) {
        if (place.is_int()) place = pairs[place.as_int() & (val_bit | leaf_bit)];
    }
    return places;
}

int64_t bits_of_pair(const Value& pair) {
    return pair.as_list()[0].as_int() * leaf_bit + pair.as_list()[1].as_int() * val_bit;
}

/// `[[0,1],[1,0],[1,1],[1,1],[1,0]]`.
template <bool is_result>
Value read_quad_tree(ValueReader& reader) {
    Cursor& cursor = reader.cursor;
    const Cursor start = cursor;
    Value::List places;
    size_t nodes = 0;
    const auto read_place = [&] {
        if (take_null(cursor)) return reader.add(places, {});
        const Cursor place = cursor;
        const Value pair = reader.read({Type::Int, 1});
        const auto is_bit = [](const Value& item) { return item == Value(0) || item == Value(1); };
        if (pair.as_list().size() != 2 || !is_bit(pair.as_list()[0]) || !is_bit(pair.as_list()[1]))
            place.expected("a node such as [1,0], which is its isLeaf and its val");
        if (places.size() > quarters * nodes++)
            place.refuse(fmt::format("item {} of this quad tree has no parent", places.size() + 1));
        reader.add(places, bits_of_pair(pair));
    };
    if (!take_null(cursor))
        read_items(cursor, [] { return std::string("a quad tree"); }, read_place);
    while (!places.empty() && places.back().is_null()) places.pop_back();
    if (const std::string_view flaw = flaw_of_quad_tree(places); !flaw.empty())
        start.refuse(fmt::format("in this quad tree, {}", flaw));
    return as_pairs(std::move(places), is_result);
}

void encode_quad_tree(std::string& bytes, const Value& tree) {
    Value::List places = tree.as_list();
    for (Value& place : places) {
        if (place.is_list()) place = bits_of_pair(place);
    }
    encode_level_order(bytes, std::move(places), quarters);
}

template <bool is_result>
Value decode_quad_tree(ByteReader& bytes) {
    const Value places = decode_level_order(bytes, quarters, "a quad tree");
    if (const std::string_view flaw = flaw_of_quad_tree(places.as_list()); !flaw.empty())
        refuse_nodes("a quad tree in which {}", flaw);
    return as_pairs(places.as_list(), is_result);
}

constexpr NodeClass quad_node{
    .name = "Node", .members = quad_members, .kind = "quad-tree", .flags = 2};

constexpr BaseType quad_result_type = called_node({
    .name = "QuadNodeResult",
    .shape = Shape::QuadTree,
    .node = quad_node,
    .read = read_quad_tree<true>,
    .encode = encode_quad_tree,
    .decode = decode_quad_tree<true>,
});

}  // namespace

extern constexpr BaseType quad_tree_type = called_node({
    .name = "QuadNode",
    .shape = Shape::QuadTree,
    .node = quad_node,
    .as_result = &quad_result_type,
    .read = read_quad_tree<false>,
    .encode = encode_quad_tree,
    .decode = decode_quad_tree<false>,
});

}  // namespace judge
