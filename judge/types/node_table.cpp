#include "types/node_table.hpp"

#include <algorithm>
#include <vector>

#include "support/strings.hpp"

namespace judge {
/// Goes in topological order (Kahn's algorithm).
size_t count_tree_nodes(const NodeTable& table, size_t links, std::string_view noun) {
    constexpr size_t most_nodes = ByteReader::most_items / 2;
    const auto refuse_size = [&] {
        refuse_nodes("{} of more than {}", noun, counted(most_nodes, "node"));
    };
    if (table.size() > most_nodes) refuse_size();

    struct Count {
        uint32_t parents = 0;
        uint32_t paths = 0;
    };
    std::vector<Count> counts(table.size() + 1);
    const auto for_children = [&](uint32_t node, const auto& visit) {
        for (size_t link = 0; link < std::min(links, table.links(node)); ++link) {
            if (const uint32_t child = table.target(node, link)) visit(child);
        }
    };
    std::vector<uint32_t> order{1};
    for (size_t at = 0; at < order.size(); ++at) {
        for_children(order[at], [&](uint32_t child) {
            if (counts[child].parents++ == 0 && child != 1) order.push_back(child);
        });
    }
    const size_t reached = order.size();
    order.resize(counts[1].parents == 0 ? 1 : 0);
    counts[1].paths = 1;
    size_t total = 1;
    for (size_t at = 0; at < order.size(); ++at) {
        const uint32_t paths = counts[order[at]].paths;
        for_children(order[at], [&](uint32_t child) {
            total += paths;
            if (total > most_nodes) refuse_size();
            counts[child].paths += paths;
            if (--counts[child].parents == 0) order.push_back(child);
        });
    }
    if (order.size() < reached) refuse_nodes("{} with a cycle", noun);
    return total;
}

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

NodeTable::NodeTable(ByteReader& bytes, size_t links)
    : links_(links), cells_(bytes.take(bytes.number<uint32_t>() * sizeof(int32_t))) {
    const size_t cells = cells_.size() / sizeof(int32_t);
    if (links == listed) {
        for (size_t at = 0; at + 1 < cells; at = starts_.back())
            starts_.push_back(at + 2 + static_cast<uint32_t>(cell(at + 1)));
    }
    size_ = links == listed ? starts_.size() - 1 : cells / (1 + links);
    if (start(size_ + 1) != cells) throw BadBytes{};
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

Value decode_level_order(ByteReader& bytes, size_t links, std::string_view noun,
                         size_t more_links) {
    const NodeTable table(bytes, links + more_links);
    if (table.size() == 0) return Value::List();
    const size_t most_places = count_tree_nodes(table, links, noun) * links + 1;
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
