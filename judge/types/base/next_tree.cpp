// A binary tree whose nodes have `next`. An argument is written as any binary tree, and its `next`
// pointers are null. A result is written level by level, as its `next` pointers lead.

#include <array>

#include "types/node_table.hpp"

namespace judge {

extern const BaseType binary_tree_type;

namespace {

constexpr auto next_members = std::to_array<std::string_view>({"val", "left", "right", "next"});
constexpr size_t next_link = 2;

void encode_next_tree(std::string& bytes, const Value& tree) {
    Cells cells;
    for (const int32_t cell : level_order_cells(tree, 2)) {
        cells.push_back(cell);
        if (cells.size() % next_members.size() == 1 + next_link) cells.push_back(0);
    }
    encode_cells(bytes, cells);
}

/// `[1,#,2,3,#]`. A `#` is held as the string "#".
Value read_levels(ValueReader& reader) {
    Cursor& cursor = reader.cursor;
    const Cursor start = cursor;
    Value::List items;
    const auto read_item = [&] {
        const bool may_end = !items.empty() && items.back().is_int();
        const bool ends = may_end && cursor.take_any({"#", "\"#\"", "'#'"});
        reader.add(items, ends ? Value('#') : reader.read({Type::Int}));
    };
    if (!take_null(cursor)) read_items(cursor, [] { return std::string("levels"); }, read_item);
    if (!items.empty() && items.back().is_int())
        start.refuse("each level must end in '#', as in [1,#,2,3,#]");
    return items;
}

/// The text does not tell a node's parent, so each level hangs from the first node of the one
/// above.
void encode_levels(std::string& bytes, const Value& levels) {
    const Value::List& items = levels.as_list();
    constexpr size_t width = next_members.size();
    Cells cells;
    size_t level_start = 0;
    for (size_t at = 0; at < items.size(); ++at) {
        if (!items[at].is_int()) continue;
        const auto number = static_cast<int32_t>(cells.size() / width + 1);
        if (at > 0 && !items[at - 1].is_int()) {
            cells[level_start + 1] = number;
            level_start = cells.size();
        }
        const int32_t next = items[at + 1].is_int() ? number + 1 : 0;
        cells.insert(cells.end(), {static_cast<int32_t>(items[at].as_int()), 0, 0, next});
    }
    encode_cells(bytes, cells);
}

Value decode_levels(ByteReader& bytes) {
    const NodeTable table(bytes, 3);
    bytes.count_items(2 * table.size());
    std::vector<bool> is_listed(table.size() + 1);
    Value::List items;
    for (uint32_t node = table.size() > 0 ? 1 : 0; node != 0;) {
        uint32_t first_below = 0;
        for (; node != 0; node = table.target(node, next_link)) {
            if (is_listed[node]) {
                refuse_nodes("a tree with a next pointer that makes a cycle or leaves its level");
            }
            is_listed[node] = true;
            items.emplace_back(table.value(node));
            for (size_t link = 0; link < next_link && first_below == 0; ++link)
                first_below = table.target(node, link);
        }
        items.emplace_back('#');
        node = first_below;
    }
    return items;
}

Strings draw_levels(const Value& levels) {
    Strings lines(1);
    for (const Value& item : levels.as_list()) {
        lines.back() += item.is_int() ? to_text(item) + " -> " : "null";
        if (!item.is_int()) lines.emplace_back();
    }
    lines.pop_back();
    return lines;
}

constexpr BaseType levels_type = called_node({
    .name = "NextNodeLevels",
    .shape = Shape::Other,
    .node = {"Node", next_members, "next-tree"},
    .read = read_levels,
    .encode = encode_levels,
    .decode = decode_levels,
    .draw = draw_levels,
});

}  // namespace

extern constexpr BaseType next_tree_type = called_node({
    .name = "NextNode",
    .shape = Shape::BinaryTree,
    .node = {"Node", next_members, "next-tree"},
    .as_result = &levels_type,
    .read = [](ValueReader& reader) { return reader.read({&binary_tree_type}); },
    .encode = encode_next_tree,
    .decode = [](ByteReader& bytes) { return decode_level_order(bytes, 2, "a tree", 1); },
    .draw = [](const Value& tree) { return binary_tree_type.draw(tree); },
});

}  // namespace judge
