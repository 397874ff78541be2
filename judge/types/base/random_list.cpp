#include <array>

#include "types/node_table.hpp"

namespace judge {
namespace {

constexpr auto random_members = std::to_array<std::string_view>({"val", "next", "random"});

/// `[[7,null],[13,0]]`.
Value read_random_list(ValueReader& reader) {
    Cursor& cursor = reader.cursor;
    const Cursor start = cursor;
    Value::List rows;
    const auto read_row = [&] {
        const Cursor place = cursor;
        Value::List row;
        read_items(
            cursor, [] { return std::string("a value and a random index"); },
            [&] { reader.add(row, take_null(cursor) ? Value() : reader.read({Type::Int})); });
        if (row.size() != 2 || row[0].is_null()) place.expected("a node such as [7,0] or [7,null]");
        reader.add(rows, std::move(row));
    };
    if (!take_null(cursor)) read_items(cursor, [] { return std::string("a list"); }, read_row);
    for (const Value& row : rows) {
        const Value& index = row.as_list()[1];
        if (index.is_int() && (index.as_int() < 0 || index.as_int() >= std::ssize(rows))) {
            start.refuse(fmt::format("the random index {} is outside this list of {}",
                                     index.as_int(), counted(rows.size(), "node")));
        }
    }
    return rows;
}

void encode_random_list(std::string& bytes, const Value& list) {
    const Value::List& rows = list.as_list();
    Cells cells;
    for (size_t at = 0; at < rows.size(); ++at) {
        const Value::List& row = rows[at].as_list();
        cells.push_back(static_cast<int32_t>(row[0].as_int()));
        cells.push_back(at + 1 < rows.size() ? static_cast<int32_t>(at + 2) : 0);
        cells.push_back(row[1].is_null() ? 0 : static_cast<int32_t>(row[1].as_int() + 1));
    }
    encode_cells(bytes, cells);
}

Value decode_random_list(ByteReader& bytes) {
    const NodeTable table(bytes, 2);
    bytes.count_items(3 * table.size());
    std::vector<uint32_t> order;
    Value::List indices(table.size() + 1);
    for (uint32_t node = table.size() > 0 ? 1 : 0; node != 0; node = table.target(node, 0)) {
        if (indices[node].is_int()) refuse_nodes("a list with a cycle");
        indices[node] = order.size();
        order.push_back(node);
    }
    Value::List rows;
    for (const uint32_t node : order) {
        const uint32_t random = table.target(node, 1);
        if (random != 0 && indices[random].is_null()) {
            refuse_nodes("a list whose node at index {} has a random pointer that leaves the list",
                         rows.size());
        }
        rows.emplace_back(Value::List{table.value(node), indices[random]});
    }
    return rows;
}

Strings draw_random_list(const Value& list) {
    Strings lines;
    for (const Value& row : list.as_list()) {
        const Value& index = row.as_list()[1];
        lines.push_back(fmt::format("[{}] {}, random -> {}", lines.size(),
                                    to_text(row.as_list()[0]),
                                    index.is_null() ? "null" : "[" + to_text(index) + "]"));
    }
    return lines;
}

}  // namespace

extern constexpr BaseType random_list_type = called_node({
    .name = "RandomNode",
    .shape = Shape::RandomList,
    .node = {"Node", random_members, "random-list"},
    .read = read_random_list,
    .encode = encode_random_list,
    .decode = decode_random_list,
    .draw = draw_random_list,
});

}  // namespace judge
