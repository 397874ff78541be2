#include "types/node_table.hpp"

#include <algorithm>
#include <vector>

#include "support/strings.hpp"

namespace judge {
namespace {

constexpr size_t most_nodes = ByteReader::most_items / 2;

/// Counts a shared node once for each path to it, in topological order (Kahn's algorithm).
size_t count_unshared(const NodeTable& table, size_t links, std::string_view noun) {
    const auto refuse_size = [&] {
        refuse_nodes("{} of more than {}", noun, counted(most_nodes, "node"));
    };
    if (table.size() > most_nodes) refuse_size();
    struct Count {
        uint32_t parents = 0;
        uint32_t paths = 0;
    };
    std::vector<Count> counts(table.size() + 1);
    for (size_t node = 1; node <= table.size(); ++node) {
        for (size_t link = 0; link < links; ++link) ++counts[table.target(node, link)].parents;
    }
    counts[1].paths = 1;
    std::vector<uint32_t> order;
    order.reserve(table.size());
    if (counts[1].parents == 0) order.push_back(1);
    size_t total = 0;
    for (size_t at = 0; at < order.size(); ++at) {
        total += counts[order[at]].paths;
        if (total > most_nodes) refuse_size();
        for (size_t link = 0; link < links; ++link) {
            const uint32_t child = table.target(order[at], link);
            if (child == 0) continue;
            counts[child].paths += counts[order[at]].paths;
            if (--counts[child].parents == 0) order.push_back(child);
        }
    }
    if (order.size() < table.size()) refuse_nodes("{} with a cycle", noun);
    return total;
}

}  // namespace

Value LevelOrder::read(ValueReader& reader) const {
    Cursor& cursor = reader.cursor;
    Value::List items;
    size_t nodes = 0;
    const auto read_node = [&] {
        if ((takes_hash && cursor.take("#")) || take_null(cursor)) return reader.add(items, {});
        if (!has_parent(nodes, items.size() - nodes))
            cursor.refuse(fmt::format("item {} of this {}", items.size() + 1, orphan));
        reader.add(items, reader.read({Type::Int}));
        ++nodes;
    };
    if (!take_null(cursor)) read_items(cursor, [&] { return std::string(name); }, read_node);
    while (!items.empty() && items.back().is_null()) items.pop_back();
    return items;
}

NodeTable::NodeTable(ByteReader& bytes, size_t links) : row_bytes_((1 + links) * sizeof(int32_t)) {
    cells_ = bytes.take(bytes.number<uint32_t>() * sizeof(int32_t));
    if (cells_.size() % row_bytes_ != 0) throw BadBytes{};
}

std::vector<ListRow> decode_list_rows(ByteReader& bytes) {
    ByteReader cells(bytes.take(bytes.number<uint32_t>() * sizeof(int32_t)));
    bytes.count_items(cells.rest().size() / sizeof(int32_t));
    std::vector<ListRow> rows;
    uint32_t greatest = 0;
    while (!cells.rest().empty()) {
        ListRow& row = rows.emplace_back(ListRow{cells.number<int32_t>()});
        for (auto left = cells.number<uint32_t>(); left > 0; --left) {
            row.targets.push_back(cells.number<uint32_t>());
            greatest = std::max(greatest, row.targets.back());
        }
    }
    if (greatest > rows.size()) throw BadBytes{};
    return rows;
}

void encode_cells(std::string& bytes, const Cells& cells) {
    put_number<uint32_t>(bytes, cells.size());
    bytes.append(reinterpret_cast<const char*>(cells.data()), cells.size() * sizeof(int32_t));
}

Cells level_order_cells(const Value& tree, size_t links) {
    const Value::List& places = tree.as_list();
    const auto holds_node = [&](size_t at) { return at < places.size() && !places[at].is_null(); };
    Cells cells;
    cells.reserve(places.size() * (1 + links));
    int32_t numbered = 1;
    for (size_t at = 0, child = 1; at < child; ++at) {
        if (!holds_node(at)) continue;
        cells.push_back(static_cast<int32_t>(places[at].as_int()));
        for (size_t link = 0; link < links; ++link) {
            cells.push_back(holds_node(child++) ? ++numbered : 0);
        }
    }
    return cells;
}

Value binary_tree_in(const NodeTable& table) {
    std::vector<uint32_t> order(table.size() > 0 ? 1 : 0, 1);
    std::vector<int32_t> numbers(table.size() + 1);
    if (!order.empty()) numbers[1] = 1;
    Cells cells;
    for (size_t at = 0; at < order.size(); ++at) {
        cells.push_back(table.value(order[at]));
        for (size_t link = 0; link < 2; ++link) {
            const uint32_t child = table.target(order[at], link);
            if (child != 0 && numbers[child] == 0) {
                order.push_back(child);
                numbers[child] = static_cast<int32_t>(order.size());
            }
            cells.push_back(numbers[child]);
        }
    }
    std::string plain;
    encode_cells(plain, cells);
    ByteReader bytes(plain);
    return decode_level_order(bytes, 2, "a tree");
}

Value decode_level_order(ByteReader& bytes, size_t links, std::string_view noun) {
    const NodeTable table(bytes, links);
    if (table.size() == 0) return Value::List();
    const size_t most_places = count_unshared(table, links, noun) * links + 1;
    std::vector<uint32_t> places{1};
    places.reserve(most_places);
    for (size_t at = 0; at < places.size(); ++at) {
        for (size_t link = 0; places[at] != 0 && link < links; ++link) {
            places.push_back(table.target(places[at], link));
        }
    }
    while (places.back() == 0) places.pop_back();
    bytes.count_items(places.size());
    Value::List values(places.size());
    for (size_t at = 0; at < places.size(); ++at) {
        if (places[at] != 0) values[at] = table.value(places[at]);
    }
    return values;
}

}  // namespace judge
