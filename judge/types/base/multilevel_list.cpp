#include <array>

#include "types/node_table.hpp"

namespace judge {
namespace {

constexpr auto multilevel_members =
    std::to_array<std::string_view>({"val", "prev", "next", "child"});
enum MultilevelLink : size_t { Previous, Following, Child };

/// `[1,2,3,null,null,7,8]`, in which 7 is the child of 2.
Value read_multilevel_list(ValueReader& reader) {
    size_t level_size = 0;
    size_t earlier_nulls = 0;
    const auto has_parent = [&](size_t /*nodes*/, size_t nulls) {
        const size_t passed = nulls - std::exchange(earlier_nulls, nulls);
        return passed <= std::exchange(level_size, passed > 0 ? 1 : level_size + 1);
    };
    const char* orphan = "list has no parent; the nulls before it pass the level above";
    return LevelOrder{"a multilevel list", orphan, has_parent}.read(reader);
}

void encode_multilevel_list(std::string& bytes, const Value& list) {
    constexpr size_t width = multilevel_members.size();
    Cells cells;
    const auto link = [&](size_t from, MultilevelLink field, size_t to) {
        cells[(from - 1) * width + 1 + field] = static_cast<int32_t>(to);
    };
    size_t node = 0;
    size_t level_head = 1;
    size_t nulls = 0;
    for (const Value& item : list.as_list()) {
        if (item.is_null()) {
            ++nulls;
            continue;
        }
        ++node;
        cells.insert(cells.end(), {static_cast<int32_t>(item.as_int()), 0, 0, 0});
        if (nulls > 0) {
            link(level_head + nulls - 1, Child, node);
            level_head = node;
        } else if (node > 1) {
            link(node - 1, Following, node);
            link(node, Previous, node - 1);
        }
        nulls = 0;
    }
    encode_cells(bytes, cells);
}

Value decode_multilevel_list(ByteReader& bytes) {
    const NodeTable table(bytes, multilevel_members.size() - 1);
    bytes.count_items(2 * table.size());
    const auto refuse = [&](uint32_t node, std::string_view flaw) {
        refuse_nodes("a list in which the node with the value {} {}", table.value(node), flaw);
    };
    Value::List items;
    std::vector<bool> is_seen(table.size() + 1);
    for (uint32_t head = table.size() > 0 ? 1 : 0; head != 0;) {
        uint32_t parent = 0;
        size_t nulls = 0;
        for (uint32_t node = head, before = 0; node != 0;
             before = node, node = table.target(node, Following)) {
            if (is_seen[node]) refuse_nodes("a list with a cycle");
            is_seen[node] = true;
            if (table.target(node, Previous) != before) refuse(node, "has a wrong prev pointer");
            items.emplace_back(table.value(node));
            if (parent == 0) ++nulls;
            if (table.target(node, Child) == 0) continue;
            if (parent != 0) refuse(parent, "still has a child");
            parent = node;
        }
        if (parent == 0) break;
        head = table.target(parent, Child);
        if (is_seen[head]) refuse(parent, "still has a child");
        items.resize(items.size() + nulls);
    }
    return items;
}

Strings draw_multilevel_list(const Value& list) {
    Strings lines;
    std::vector<size_t> columns;  // Of the nodes in the last line.
    size_t nulls = 0;
    for (const Value& item : list.as_list()) {
        if (item.is_null()) {
            ++nulls;
            continue;
        }
        if (nulls > 0) {
            const std::string indent(columns[nulls - 1], ' ');
            lines.insert(lines.end(), {indent + "|", indent});
            columns.clear();
        } else if (lines.empty()) {
            lines.emplace_back();
        } else {
            lines.back() += " <-> ";
        }
        nulls = 0;
        columns.push_back(lines.back().size());
        lines.back() += to_text(item);
    }
    return lines;
}

}  // namespace

extern constexpr BaseType multilevel_list_type = called_node({
    .name = "MultilevelNode",
    .shape = Shape::MultilevelList,
    .node = {"Node", multilevel_members, "multilevel-list"},
    .read = read_multilevel_list,
    .encode = encode_multilevel_list,
    .decode = decode_multilevel_list,
    .draw = draw_multilevel_list,
});

}  // namespace judge
