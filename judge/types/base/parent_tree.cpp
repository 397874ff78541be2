// A binary tree whose nodes have `parent`. It is written as any binary tree.

#include <array>

#include "types/node_table.hpp"

namespace judge {

extern const BaseType binary_tree_type;

namespace {

constexpr auto parent_members = std::to_array<std::string_view>({"val", "left", "right", "parent"});
constexpr size_t parent_link = 2;

void encode_parent_tree(std::string& bytes, const Value& tree) {
    const Cells plain = level_order_cells(tree, 2);
    std::vector<int32_t> parents(plain.size() / 3 + 1);
    Cells cells;
    for (size_t at = 0; at < plain.size(); at += 3) {
        const auto node = static_cast<int32_t>(at / 3 + 1);
        cells.insert(cells.end(), {plain[at], plain[at + 1], plain[at + 2], parents[node]});
        parents[plain[at + 1]] = parents[plain[at + 2]] = node;
    }
    encode_cells(bytes, cells);
}

Value decode_parent_tree(ByteReader& bytes) {
    ByteReader ahead = bytes;
    const NodeTable table(ahead, 3);
    const auto require_parent = [&](size_t node, size_t parent) {
        if (node == 0 || table.target(node, parent_link) == parent) return;
        refuse_nodes("a tree in which the node with the value {} has a wrong parent pointer",
                     table.value(node));
    };
    if (table.size() > 0) require_parent(1, 0);
    for (size_t node = 1; node <= table.size(); ++node) {
        for (size_t link = 0; link < parent_link; ++link)
            require_parent(table.target(node, link), node);
    }
    return decode_level_order(bytes, 2, "a tree", 1);
}

}  // namespace

extern constexpr BaseType parent_tree_type = called_node({
    .name = "ParentNode",
    .shape = Shape::BinaryTree,
    .node = {"Node", parent_members, "parent-tree"},
    .read = [](ValueReader& reader) { return reader.read({&binary_tree_type}); },
    .encode = encode_parent_tree,
    .decode = decode_parent_tree,
    .draw = [](const Value& tree) { return binary_tree_type.draw(tree); },
});

}  // namespace judge
