#include "constraints/model/structures.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "constraints/model/graphs.hpp"
#include "constraints/model/values.hpp"

namespace judge::rules {
namespace {

using Parts = StructureForm::Parts;

// An n-ary tree is a binary one: `left` is a node's first child, and `right` its next sibling.

Parts split_nary(const Value& tree) {
    std::vector<BinaryNode> nodes;
    int parent = -1;
    bool is_first_child = true;
    for (const Value& item : tree.as_list()) {
        if (item.is_null()) {
            ++parent;
        } else {
            const auto node = static_cast<int>(nodes.size());
            if (parent >= 0) (is_first_child ? nodes[parent].left : nodes.back().right) = node;
            nodes.push_back({item.as_int()});
        }
        is_first_child = item.is_null();
    }
    return {tree_of(nodes, nodes.empty() ? -1 : 0)};
}

/// The root can have no siblings, so those to its right become its last children.
Value join_nary(const Parts& parts) {
    const std::vector<BinaryNode> nodes = nodes_of(parts.values);
    if (nodes.empty()) return parts.values;
    Value::List items{nodes[0].value};
    std::vector<int> order{0};
    const auto add_siblings = [&](int node) {
        for (; node >= 0; node = nodes[node].right) {
            items.emplace_back(nodes[node].value);
            order.push_back(node);
        }
    };
    for (size_t at = 0; order.size() < nodes.size(); ++at) {
        items.emplace_back();
        add_siblings(nodes[order[at]].left);
        if (at == 0) add_siblings(nodes[0].right);
    }
    return items;
}

// A graph is the linked list of its values, and edges between their indices. A node that these do
// not connect to an earlier one is joined to the one before it.

constexpr std::string_view graph_lines[] = {
    "1 <= @[i] <= @.length", "@ is sorted in strictly increasing order",
    "0 <= @_edges.length <= @.length * (@.length - 1) / 2", "@_edges[i].length == 2",
    "0 <= @_edges[i][0] < @_edges[i][1] < @.length"};

Parts split_graph(const Value& graph) {
    Value::List values;
    Value::List edges;
    for (const Value& neighbours : graph.as_list()) {
        const int64_t index = std::ssize(values);
        values.emplace_back(index + 1);
        for (const Value& other : neighbours.as_list()) {
            if (other.as_int() - 1 > index)
                edges.emplace_back(Value::List{index, other.as_int() - 1});
        }
    }
    return {std::move(values), std::move(edges)};
}

Value join_graph(const Parts& parts) {
    const size_t nodes = parts.values.as_list().size();
    std::vector<Value::List> lists(nodes);
    DisjointSets components(nodes);
    const auto add_edge = [&](size_t from, size_t to) {
        components.merge(from, to);
        lists[from].emplace_back(to + 1);
        lists[to].emplace_back(from + 1);
    };
    for (const Value& edge : parts.links.as_list())
        add_edge(edge.as_list()[0].as_int(), edge.as_list()[1].as_int());
    for (size_t node = 1; node < nodes; ++node) {
        if (components.find(node) != components.find(0)) add_edge(node - 1, node);
    }
    Value::List graph;
    for (Value::List& list : lists) {
        sort_values(list);
        list.erase(std::unique(list.begin(), list.end()), list.end());
        graph.emplace_back(std::move(list));
    }
    return graph;
}

// A list with random pointers is a linked list, and their indices, with -1 for null.

constexpr std::string_view random_lines[] = {"@_random.length == @.length",
                                             "-1 <= @_random[i] < @.length"};

Parts split_random_list(const Value& list) {
    Value::List values;
    Value::List indices;
    for (const Value& node : list.as_list()) {
        const Value::List& row = node.as_list();
        values.push_back(row[0]);
        indices.push_back(row[1].is_null() ? Value(-1) : row[1]);
    }
    return {std::move(values), std::move(indices)};
}

Value join_random_list(const Parts& parts) {
    Value::List rows;
    for (const Value& index : parts.links.as_list()) {
        rows.emplace_back(
            Value::List{parts.values.as_list()[rows.size()], index.as_int() < 0 ? Value() : index});
    }
    return rows;
}

// A multilevel list is a linked list, and a number for each node. One above 0 starts a level, below
// the node of that rank in the level before, counted round and round.

constexpr std::string_view multilevel_lines[] = {"@_parents.length == @.length",
                                                 "-@.length <= @_parents[i] <= @.length"};

Parts split_levels(const Value& list) {
    Value::List values;
    Value::List parents;
    int64_t nulls = 0;
    for (const Value& item : list.as_list()) {
        if (!item.is_null()) {
            values.push_back(item);
            parents.emplace_back(nulls);
        }
        nulls = item.is_null() ? nulls + 1 : 0;
    }
    return {std::move(values), std::move(parents)};
}

Value join_levels(const Parts& parts) {
    Value::List items;
    int64_t level_size = 0;
    for (size_t at = 0; at < parts.values.as_list().size(); ++at, ++level_size) {
        const int64_t parent = parts.links.as_list()[at].as_int();
        if (at > 0 && parent > 0) {
            items.resize(items.size() + 1 + (parent - 1) % level_size);
            level_size = 0;
        }
        items.push_back(parts.values.as_list()[at]);
    }
    return items;
}

// A nested list is a binary tree of its items at all levels, linked as for an n-ary tree, and the
// indices of the leaves that are empty lists. A list's own value means nothing.

constexpr std::string_view nested_lines[] = {"0 <= @_empty.length <= @.length",
                                             "0 <= @_empty[i] < @.length"};

Parts split_nested(const Value& list) {
    struct Item {
        const Value::List* siblings;
        size_t index;
    };
    std::vector<Item> order;
    if (!list.as_list().empty()) order.push_back({&list.as_list(), 0});
    std::vector<BinaryNode> nodes;
    std::vector<size_t> lists;
    Value::List empty;
    int64_t any_integer = 0;
    const auto add = [&](const Value::List& siblings, size_t index) {
        if (index == siblings.size()) return -1;
        order.push_back({&siblings, index});
        return static_cast<int>(order.size() - 1);
    };
    while (nodes.size() < order.size()) {
        const auto [siblings, index] = order[nodes.size()];
        const Value& item = (*siblings)[index];
        BinaryNode node{};
        if (item.is_int()) {
            node.value = any_integer = item.as_int();
        } else {
            node.left = add(item.as_list(), 0);
            lists.push_back(nodes.size());
            if (node.left < 0) empty.emplace_back(nodes.size());
        }
        node.right = add(*siblings, index + 1);
        nodes.push_back(node);
    }
    for (const size_t at : lists) nodes[at].value = any_integer;
    return {tree_of(nodes, nodes.empty() ? -1 : 0), std::move(empty)};
}

Value nested_items(const std::vector<BinaryNode>& nodes, const std::vector<bool>& is_empty,
                   int first, size_t depth) {
    Value::List items;
    for (int at = first; at >= 0; at = nodes[at].right) {
        const bool is_list = (nodes[at].left >= 0 || is_empty[at]) && depth < max_nesting;
        items.push_back(is_list ? nested_items(nodes, is_empty, nodes[at].left, depth + 1)
                                : Value(nodes[at].value));
    }
    return items;
}

Value join_nested(const Parts& parts) {
    const std::vector<BinaryNode> nodes = nodes_of(parts.values);
    std::vector<bool> is_empty(nodes.size());
    for (const Value& index : parts.links.as_list()) is_empty[index.as_int()] = true;
    return nested_items(nodes, is_empty, nodes.empty() ? -1 : 0, 0);
}

// A quad tree is the linked list of its nodes in level order, each as 2 * isLeaf + val. A node is
// divided if the list would otherwise not be used up, and is a leaf if too little of it is left.
// Four equal leaves become one.

constexpr std::string_view quad_lines[] = {"1 <= @.length", "0 <= @[i] <= 3"};

Parts split_quad_tree(const Value& tree) {
    Value::List codes;
    for (const Value& node : tree.as_list()) {
        if (node.is_list())
            codes.emplace_back(2 * node.as_list()[0].as_int() + node.as_list()[1].as_int());
    }
    return {std::move(codes)};
}

Value join_quad_tree(const Parts& parts) {
    struct Quad {
        int64_t val = 0;
        size_t first_child = 0;  ///< 0 for a leaf.

        bool operator==(const Quad&) const = default;
    };
    const Value::List& codes = parts.values.as_list();
    if (codes.empty()) return codes;
    std::vector<Quad> nodes(1);
    for (size_t at = 0; at < nodes.size(); ++at) {
        const bool is_divided =
            nodes.size() + 4 <= codes.size() && (codes[at].as_int() < 2 || at + 1 == nodes.size());
        nodes[at] = {codes[at].as_int() % 2, is_divided ? nodes.size() : 0};
        if (is_divided) nodes.resize(nodes.size() + 4);
    }
    for (auto node = nodes.rbegin(); node != nodes.rend(); ++node) {
        const Quad* first = &nodes[node->first_child];
        if (node->first_child != 0 && std::count(first, first + 4, *first) == 4) *node = *first;
    }
    Value::List items;
    std::vector<const Quad*> order{nodes.data()};
    for (size_t at = 0; at < order.size(); ++at) {
        const Quad* node = order[at];
        items.push_back(node ? Value::List{node->first_child == 0 ? 1 : 0, node->val} : Value());
        for (size_t quarter = 0; node && quarter < 4; ++quarter)
            order.push_back(node->first_child == 0 ? nullptr : &nodes[node->first_child + quarter]);
    }
    while (items.back().is_null()) items.pop_back();
    return items;
}

constexpr StructureForm structure_forms[] = {
    {Shape::QuadTree, "ListNode*", "", {}, quad_lines, split_quad_tree, join_quad_tree},
    {Shape::NaryTree, "TreeNode*", "", {}, {}, split_nary, join_nary},
    {Shape::Graph, "ListNode*", "_edges", {Type::Int, 2}, graph_lines, split_graph, join_graph},
    {Shape::RandomList,
     "ListNode*",
     "_random",
     {Type::Int, 1},
     random_lines,
     split_random_list,
     join_random_list},
    {Shape::MultilevelList,
     "ListNode*",
     "_parents",
     {Type::Int, 1},
     multilevel_lines,
     split_levels,
     join_levels},
    {Shape::NestedList,
     "TreeNode*",
     "_empty",
     {Type::Int, 1},
     nested_lines,
     split_nested,
     join_nested},
};

}  // namespace

const StructureForm* form_of(const Type& type) {
    if (type.depth != (type.base == Type::Nested ? 1 : 0)) return nullptr;
    const auto found = std::ranges::find(structure_forms, type.base->shape, &StructureForm::shape);
    return found == std::end(structure_forms) ? nullptr : found;
}

Value records_to_rows(const Type& type, const Value& records) {
    Value::List items;
    for (const Value& item : records.as_list()) {
        if (type.is_vector()) {
            items.push_back(records_to_rows(type.element(), item));
        } else if (item.is_list()) {
            items.insert(items.end(), item.as_list().begin(), item.as_list().end());
        } else {
            items.push_back(item);
        }
    }
    return items;
}

Value rows_to_records(const Type& type, const Value& rows) {
    Value::List items = rows.as_list();
    if (type.is_vector()) {
        for (Value& item : items) item = rows_to_records(type.element(), item);
    } else if (type.base->fields.back().is_list) {
        const auto list = items.begin() + std::ssize(type.base->fields) - 1;
        Value last = Value::List(list, items.end());
        items.erase(list, items.end());
        items.push_back(std::move(last));
    }
    return items;
}

std::string row_length_line(const Type& type, const std::string& name) {
    std::string row = name;
    for (int level = 0; level < type.depth; ++level) row += fmt::format("[{:c}]", 'i' + level);
    const size_t fields = type.base->fields.size();
    return type.base->fields.back().is_list ? fmt::format("{}.length >= {}", row, fields - 1)
                                            : fmt::format("{}.length == {}", row, fields);
}

}  // namespace judge::rules
