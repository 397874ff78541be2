// Lists that are doubly linked, circular, or both. Each is written as its values, from the first
// node on. A node's last link leads forwards, and the one before it, if there is one, leads back.

#include <array>

#include "types/node_table.hpp"

namespace judge {

extern const BaseType linked_list_type, binary_tree_type;

namespace {

constexpr auto doubly_members = std::to_array<std::string_view>({"val", "prev", "next"});
constexpr auto circular_members = std::to_array<std::string_view>({"val", "next"});
constexpr auto sideways_members = std::to_array<std::string_view>({"val", "left", "right"});

template <const auto& members, bool is_circular>
struct Chain {
    static constexpr size_t links = members.size() - 1;

    static void encode(std::string& bytes, const Value& list) {
        const auto count = static_cast<int32_t>(list.as_list().size());
        Cells cells;
        for (int32_t node = 1; node <= count; ++node) {
            cells.push_back(static_cast<int32_t>(list.as_list()[node - 1].as_int()));
            if (links == 2) cells.push_back(node == 1 && is_circular ? count : node - 1);
            cells.push_back(node < count ? node + 1 : is_circular ? 1 : 0);
        }
        encode_cells(bytes, cells);
    }

    static Value decode(ByteReader& bytes) {
        const NodeTable table(bytes, links);
        bytes.count_items(table.size());
        Value::List values;
        if (table.size() == 0) return values;
        std::vector<uint32_t> order{1};
        for (uint32_t node = table.target(1, links - 1); node != (is_circular ? 1 : 0);
             node = table.target(node, links - 1)) {
            if (node == 0 || order.size() == table.size()) {
                refuse_nodes("a list {}", is_circular ? "that does not come back to its first node"
                                                      : "with a cycle");
            }
            order.push_back(node);
        }
        uint32_t before = is_circular ? order.back() : 0;
        for (const uint32_t node : order) {
            if (links == 2 && table.target(node, 0) != std::exchange(before, node)) {
                refuse_nodes("a list in which the node with the value {} has a wrong {} pointer",
                             table.value(node), members[1]);
            }
            values.emplace_back(table.value(node));
        }
        return values;
    }

    static constexpr BaseType type(std::string_view name, std::string_view kind) {
        return called_node({
            .name = name,
            .shape = Shape::LinkedList,
            .node = {"Node", members, kind},
            .read = [](ValueReader& reader) { return reader.read({&linked_list_type}); },
            .encode = encode,
            .decode = decode,
        });
    }
};

constexpr BaseType circle_type =
    Chain<sideways_members, true>::type("CircleNode", "tree-to-circle");

}  // namespace

extern constexpr BaseType doubly_list_type =
    Chain<doubly_members, false>::type("DoublyNode", "doubly-list");

extern constexpr BaseType circular_list_type =
    Chain<circular_members, true>::type("CircularNode", "circular-list");

/// An argument is a binary tree, and a result is a circular list in which `right` leads forwards.
extern constexpr BaseType tree_to_circle_type = called_node({
    .name = "TreeToCircleNode",
    .shape = Shape::BinaryTree,
    .node = circle_type.node,
    .as_result = &circle_type,
    .read = [](ValueReader& reader) { return reader.read({&binary_tree_type}); },
    .encode = [](std::string& bytes, const Value& tree) { binary_tree_type.encode(bytes, tree); },
    .decode = [](ByteReader& bytes) { return binary_tree_type.decode(bytes); },
    .draw = [](const Value& tree) { return binary_tree_type.draw(tree); },
});

}  // namespace judge
