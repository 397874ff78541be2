#include <array>

#include "types/node_table.hpp"
#include "types/picture.hpp"

namespace judge {
namespace {

constexpr auto nary_members = std::to_array<std::string_view>({"val", "children"});

/// `[1,null,2,3,null,4]`.
Value read_nary_tree(ValueReader& reader) {
    const auto has_parent = [](size_t nodes, size_t nulls) {
        return nulls <= nodes && (nodes == 0 || nulls > 0);
    };
    const char* orphan = "tree has no parent; one null comes before each node's children";
    return LevelOrder{"an n-ary tree", orphan, has_parent}.read(reader);
}

void encode_nary_tree(std::string& bytes, const Value& tree) {
    std::vector<Cells> rows;
    size_t parent = 0;
    for (const Value& item : tree.as_list()) {
        if (item.is_null()) {
            ++parent;
            continue;
        }
        rows.push_back({static_cast<int32_t>(item.as_int()), 0});
        if (parent == 0) continue;
        ++rows[parent - 1][1];
        rows[parent - 1].push_back(static_cast<int32_t>(rows.size()));
    }
    Cells cells;
    for (const Cells& row : rows) append(cells, row);
    encode_cells(bytes, cells);
}

/// Two branches may share a subtree, as in a binary tree.
Value decode_nary_tree(ByteReader& bytes) {
    const NodeTable table(bytes, NodeTable::listed);
    if (table.size() == 0) return Value::List();
    bytes.count_items(2 * count_tree_nodes(table, SIZE_MAX, "a tree"));
    Value::List items{table.value(1)};
    std::vector<uint32_t> order{1};
    for (size_t at = 0; at < order.size(); ++at) {
        items.emplace_back();
        for (size_t link = 0; link < table.links(order[at]); ++link) {
            const uint32_t child = table.target(order[at], link);
            if (child == 0) refuse_nodes("a tree with a null child");
            items.emplace_back(table.value(child));
            order.push_back(child);
        }
    }
    while (items.back().is_null()) items.pop_back();
    return items;
}

void draw_children(Strings& lines, const NodeTable& table, size_t parent,
                   const std::string& indent) {
    for (size_t link = 0; link < table.links(parent); ++link) {
        const uint32_t child = table.target(parent, link);
        const bool is_last = link + 1 == table.links(parent);
        lines.push_back(fmt::format("{}{}- {}", indent, is_last ? '`' : '|', table.value(child)));
        draw_children(lines, table, child, indent + (is_last ? "   " : "|  "));
    }
}

Strings draw_nary_tree(const Value& tree) {
    if (tree.as_list().empty() || tree.as_list().size() > widest_picture) return {};
    std::string encoded;
    encode_nary_tree(encoded, tree);
    ByteReader bytes(encoded);
    Strings lines{to_text(tree.as_list()[0])};
    draw_children(lines, NodeTable(bytes, NodeTable::listed), 1, "");
    return lines;
}

}  // namespace

extern constexpr BaseType nary_tree_type = called_node({
    .name = "NaryNode",
    .shape = Shape::NaryTree,
    .node = {"Node", nary_members, "n-ary-tree", true},
    .read = read_nary_tree,
    .encode = encode_nary_tree,
    .decode = decode_nary_tree,
    .draw = draw_nary_tree,
});

}  // namespace judge
