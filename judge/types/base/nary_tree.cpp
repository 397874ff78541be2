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

std::vector<ListRow> rows_of_nary_tree(const Value& tree) {
    std::vector<ListRow> rows;
    size_t parent = 0;
    for (const Value& item : tree.as_list()) {
        if (item.is_null()) {
            ++parent;
            continue;
        }
        rows.push_back({static_cast<int32_t>(item.as_int())});
        if (parent > 0) rows[parent - 1].targets.push_back(rows.size());
    }
    return rows;
}

void encode_nary_tree(std::string& bytes, const Value& tree) {
    Cells cells;
    for (const auto& [value, children] : rows_of_nary_tree(tree)) {
        cells.insert(cells.end(), {value, static_cast<int32_t>(children.size())});
        cells.insert(cells.end(), children.begin(), children.end());
    }
    encode_cells(bytes, cells);
}

/// Kahn's algorithm. Every row can be reached from the first.
bool has_cycle(const std::vector<ListRow>& rows) {
    std::vector<uint32_t> parents(rows.size() + 1);
    for (const ListRow& row : rows) {
        for (const uint32_t child : row.targets) ++parents[child];
    }
    std::vector<uint32_t> order;
    if (parents[1] == 0) order.push_back(1);
    for (size_t at = 0; at < order.size(); ++at) {
        for (const uint32_t child : rows[order[at] - 1].targets) {
            if (child != 0 && --parents[child] == 0) order.push_back(child);
        }
    }
    return order.size() < rows.size();
}

/// Two branches may share a subtree, as in a binary tree.
Value decode_nary_tree(ByteReader& bytes) {
    const std::vector<ListRow> rows = decode_list_rows(bytes);
    if (rows.empty()) return Value::List();
    if (has_cycle(rows)) refuse_nodes("a tree with a cycle");
    Value::List items{rows[0].value};
    std::vector<uint32_t> order{1};
    for (size_t at = 0; at < order.size(); ++at) {
        const std::vector<uint32_t>& children = rows[order[at] - 1].targets;
        bytes.count_items(1 + children.size());
        items.emplace_back();
        for (const uint32_t child : children) {
            if (child == 0) refuse_nodes("a tree with a null child");
            items.emplace_back(rows[child - 1].value);
            order.push_back(child);
        }
    }
    while (items.back().is_null()) items.pop_back();
    return items;
}

void draw_children(Strings& lines, const std::vector<ListRow>& rows, const ListRow& parent,
                   const std::string& indent) {
    for (const uint32_t child : parent.targets) {
        const bool is_last = child == parent.targets.back();
        lines.push_back(
            fmt::format("{}{}- {}", indent, is_last ? '`' : '|', rows[child - 1].value));
        draw_children(lines, rows, rows[child - 1], indent + (is_last ? "   " : "|  "));
    }
}

Strings draw_nary_tree(const Value& tree) {
    if (tree.as_list().empty() || tree.as_list().size() > widest_picture) return {};
    const std::vector<ListRow> rows = rows_of_nary_tree(tree);
    Strings lines{std::to_string(rows[0].value)};
    draw_children(lines, rows, rows[0], "");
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
