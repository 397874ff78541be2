#include <algorithm>
#include <array>

#include "types/node_table.hpp"

namespace judge {
namespace {

constexpr auto graph_members = std::to_array<std::string_view>({"val", "neighbors"});

/// Why sorted adjacency lists are not those of a simple, connected, undirected graph, or "".
std::string flaw_of_graph(const Value::List& lists) {
    std::vector<bool> is_reached(lists.size() + 1);
    std::vector<int64_t> order;
    if (!lists.empty()) order.push_back(1);
    for (size_t at = 0; at < order.size(); ++at) {
        const int64_t node = order[at];
        is_reached[node] = true;
        const Value::List& neighbours = lists[node - 1].as_list();
        if (const auto twice = std::ranges::adjacent_find(neighbours); twice != neighbours.end())
            return fmt::format("node {} lists {} twice", node, twice->as_int());
        for (const Value& neighbour : neighbours) {
            const int64_t other = neighbour.as_int();
            if (other < 1 || other > std::ssize(lists))
                return fmt::format("node {} lists {}, which is not a node", node, other);
            if (other == node) return fmt::format("node {} lists itself", node);
            const Value::List& back = lists[other - 1].as_list();
            if (!std::binary_search(back.begin(), back.end(), Value(node)))
                return fmt::format("node {} lists {}, which does not list it", node, other);
            if (!is_reached[other]) order.push_back(other);
            is_reached[other] = true;
        }
    }
    return order.size() == lists.size() ? "" : "not every node can be reached from node 1";
}

/// `[[2,3],[1],[1]]`.
Value read_graph(ValueReader& reader) {
    const Cursor start = reader.cursor;
    if (take_null(reader.cursor)) return Value::List();
    Value::List lists = reader.read({Type::Int, 2}).as_list();
    for (Value& list : lists) {
        Value::List neighbours = list.as_list();
        std::sort(neighbours.begin(), neighbours.end());
        list = std::move(neighbours);
    }
    if (const std::string flaw = flaw_of_graph(lists); !flaw.empty())
        start.refuse("in this graph, " + flaw);
    return lists;
}

void encode_graph(std::string& bytes, const Value& graph) {
    Cells cells;
    int32_t node = 0;
    for (const Value& list : graph.as_list()) {
        cells.insert(cells.end(), {++node, static_cast<int32_t>(list.as_list().size())});
        for (const Value& other : list.as_list())
            cells.push_back(static_cast<int32_t>(other.as_int()));
    }
    encode_cells(bytes, cells);
}

Value decode_graph(ByteReader& bytes) {
    const NodeTable table(bytes, NodeTable::listed);
    if (table.size() > 0 && table.value(1) != 1)
        refuse_nodes("the node with the value {}, and not node 1", table.value(1));
    bytes.count_items(table.size());
    Value::List lists(table.size());
    for (size_t node = 1; node <= table.size(); ++node) {
        const int32_t value = table.value(node);
        if (value < 1 || value > std::ssize(lists)) {
            refuse_nodes("a graph in which only {} can be reached, one with the value {}",
                         counted(lists.size(), "node"), value);
        }
        if (lists[value - 1].is_list())
            refuse_nodes("a graph in which two nodes have the value {}", value);
        Value::List neighbours;
        bytes.count_items(table.links(node));
        for (size_t link = 0; link < table.links(node); ++link) {
            const uint32_t target = table.target(node, link);
            if (target == 0) refuse_nodes("a graph with a null neighbour");
            neighbours.emplace_back(table.value(target));
        }
        std::sort(neighbours.begin(), neighbours.end());
        lists[value - 1] = std::move(neighbours);
    }
    return lists;
}

Strings draw_graph(const Value& graph) {
    Strings lines;
    for (const Value& list : graph.as_list()) {
        const std::string neighbours = join(mapped(list.as_list(), to_text), ", ");
        lines.push_back(
            fmt::format("{} -> {}", lines.size() + 1, neighbours.empty() ? "none" : neighbours));
    }
    return lines;
}

}  // namespace

extern constexpr BaseType graph_type = called_node({
    .name = "GraphNode",
    .shape = Shape::Graph,
    .node = {"Node", graph_members, "graph", true},
    .read = read_graph,
    .encode = encode_graph,
    .decode = decode_graph,
    .draw = draw_graph,
});

}  // namespace judge
