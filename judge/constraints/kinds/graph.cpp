// Lists of edges: "edges forms a tree", "the graph is connected", "the graph is a DAG".

#include <algorithm>
#include <set>

#include "constraints/kinds/common.hpp"
#include "constraints/model/graphs.hpp"

namespace judge::rules {
namespace {

/// Edges between nodes that are numbered afresh from 0.
struct RankedEdges {
    std::vector<std::pair<uint32_t, uint32_t>> edges;
    size_t nodes = 0;
};

RankedEdges ranked_edges(const Value::List& rows) {
    std::vector<int64_t> labels;
    for (const Value& row : rows) {
        if (row.as_list().size() < 2) continue;
        labels.push_back(row.as_list()[0].as_int());
        labels.push_back(row.as_list()[1].as_int());
    }
    const std::vector<int64_t> sorted = sorted_set(labels);
    const auto rank = [&](int64_t label) {
        return static_cast<uint32_t>(std::ranges::lower_bound(sorted, label) - sorted.begin());
    };
    RankedEdges graph{.nodes = sorted.size()};
    for (size_t at = 0; at < labels.size(); at += 2)
        graph.edges.emplace_back(rank(labels[at]), rank(labels[at + 1]));
    return graph;
}

/// Kahn's algorithm.
bool is_acyclic(RankedEdges graph) {
    std::sort(graph.edges.begin(), graph.edges.end());
    std::vector<uint32_t> waiting(graph.nodes);
    for (const auto& [from, to] : graph.edges) ++waiting[to];
    std::vector<uint32_t> order;
    for (uint32_t node = 0; node < graph.nodes; ++node) {
        if (waiting[node] == 0) order.push_back(node);
    }
    for (size_t at = 0; at < order.size(); ++at) {
        auto edge = std::ranges::lower_bound(graph.edges, std::pair(order[at], uint32_t{0}));
        for (; edge != graph.edges.end() && edge->first == order[at]; ++edge) {
            if (--waiting[edge->second] == 0) order.push_back(edge->second);
        }
    }
    return order.size() == graph.nodes;
}

/// `list` holds edges, as rows that start with their two ends.
class Graph : public ValueRule {
public:
    enum Property { Tree, Forest, Acyclic, Connected };

    /// A Connected graph has this many `nodes`. A `rooted` Tree's edges are written parent first.
    Graph(const Expr& list, Property property, const Expr& nodes = {}, bool rooted = false)
        : ValueRule(list), property_(property), rooted_(rooted) {
        operands = {item_at(each_item(list), constant(0)), item_at(each_item(list), constant(1)),
                    nodes};
        names_nodes = true;
    }

    bool allows(const Value& list, Evaluator& values) const override {
        const RankedEdges graph = ranked_edges(list.as_list());
        if (property_ == Acyclic) return is_acyclic(graph);
        DisjointSets components(graph.nodes);
        size_t merges = 0;
        for (const auto& [from, to] : graph.edges) merges += components.merge(from, to);
        if (property_ == Forest) return merges == graph.edges.size();
        if (graph.nodes > 0 && merges + 1 != graph.nodes) return false;
        return property_ == Tree ? merges == graph.edges.size()
                                 : merges + 1 >= values.number(operands.back());
    }

    /// The first rows are a spanning tree.
    std::optional<Proposal> propose(const FillRequest& request) const override {
        if (property_ == Acyclic) return propose_acyclic(request);
        Prng& random = request.random;
        size_t nodes = property_ == Tree ? request.length + 1 : spannable_nodes(request);
        // A forest is a larger tree without its last edges.
        if (property_ == Forest)
            nodes = static_cast<size_t>(
                std::min<Real>(request.greatest - request.least + 1, 2 * nodes));
        const bool scrambled = property_ == Forest || !random.one_in(3);
        Edges edges = random_tree_edges(nodes, request.form,
                                        scrambled && !(request.ends_ordered && rooted_), random);
        if (scrambled) random.shuffle(edges);
        for (auto& [from, to] : edges) {
            if (request.ends_ordered ? from > to : scrambled && !rooted_ && random.one_in(2))
                std::swap(from, to);
        }
        return propose_edges(request, edges);
    }

    /// Contracts the edges: the two ends of each become one node.
    NodeRemoval remove_nodes(const Value& list, size_t first, size_t last,
                             int64_t base) const override {
        const size_t nodes = list.as_list().size() + 1;
        DisjointSets merged(nodes);
        for (size_t at = first; at < last; ++at) {
            const Value::List& edge = list.as_list()[at].as_list();
            const auto end = [&](size_t column) {
                return static_cast<uint64_t>(edge[column].as_int()) - base;
            };
            if (edge.size() >= 2 && end(0) < nodes && end(1) < nodes) merged.merge(end(0), end(1));
        }
        NodeRemoval removal{without(list, first, last)};
        int64_t kept = 0;
        for (size_t node = 0; node < nodes; ++node) {
            const size_t survivor = merged.find(node);
            removal.stays.push_back(survivor == node);
            removal.new_numbers.push_back(survivor == node ? kept++
                                                           : removal.new_numbers[survivor]);
        }
        return removal;
    }

private:
    Property property_;
    bool rooted_;
};

/// One node is an end of every edge of a tree.
class Star : public ValueRule {
public:
    explicit Star(const Expr& list) : ValueRule(list) { repairs_samples = true; }

    bool allows(const Value& list, Evaluator& /*values*/) const override {
        const RankedEdges graph = ranked_edges(list.as_list());
        std::vector<size_t> degrees(graph.nodes + 1);
        for (const auto& [from, to] : graph.edges) ++degrees[from], ++degrees[to];
        return std::ranges::max(degrees) == graph.edges.size();
    }

    /// An end of the first edge becomes the centre, and the other nodes keep their order.
    std::optional<Value> repair(const Value& list, Evaluator& /*values*/) const override {
        if (list.as_list().empty()) return std::nullopt;
        const Value centre = list.as_list()[0].as_list().at(list.as_list().size() % 2);
        std::set<Value> joined{centre};
        Value::List edges;
        for (const Value& edge : list.as_list()) {
            for (const size_t end : {0, 1}) {
                Value::List row = edge.as_list();
                row.at(1 - end) = centre;
                if (joined.insert(row[end]).second) edges.emplace_back(std::move(row));
            }
        }
        return edges;
    }
};

std::optional<Rules> read_graph(Reader& reader, const Expr& list) {
    TokenStream& words = reader.words;
    if (!words.sees("tree|trees|undirected|directed|dag|connected|star|forest"))
        return std::nullopt;
    const Expr row = each_item(list);
    if (!row.is_integer_list() || !list.parts.empty()) words.give_up();
    const Scope::Tuple* tuple = reader.scope.tuple_at(row);
    if (tuple == nullptr && !contains(lower(reader.name_of(list)), "edge")) {
        fail("it is unclear how '{}' describes a graph", reader.name_of(list));
    }
    Rules rules{relation(constant(2), Op::LessEqual, length_of(row))};
    const Expr from = item_at(row, constant(0));
    const Expr to = item_at(row, constant(1));
    if (words.accept("[undirected] (tree|trees)")) {
        const std::string first = tuple ? lower(tuple->names[0]) : "";
        const bool rooted =
            first.starts_with("par") || first.starts_with("from") || first.starts_with("source");
        rules.push_back(std::make_shared<Graph>(list, Graph::Tree, Expr{}, rooted));
        if (rooted) rules.push_back(tentative(distinct_rule(to)));
    } else if (words.accept("forest")) {
        rules.push_back(std::make_shared<Graph>(list, Graph::Forest));
        const std::optional<Expr> nodes = reader.look_up("n");
        if (nodes && free_variables(*nodes) == 0)
            rules.push_back(tentative(relation(length_of(list), Op::Less, *nodes)));
    } else if (words.accept("star [graph]")) {
        append(rules, {std::make_shared<Graph>(list, Graph::Tree), std::make_shared<Star>(list)});
    } else if (words.accept("directed (acyclic graph|and acyclic)|dag")) {
        rules.push_back(std::make_shared<Graph>(list, Graph::Acyclic));
        rules.push_back(relation(from, Op::NotEqual, to));
    } else if (words.accept("connected [graph]")) {
        std::optional<Expr> nodes = reader.look_up("n");
        if (!nodes) nodes = reader.look_up("N");
        if (!nodes || free_variables(*nodes) != 0)
            fail("a connected graph needs n, its number of nodes");
        rules.push_back(std::make_shared<Graph>(list, Graph::Connected, as_number(*nodes)));
        rules.push_back(
            relation(combine(Op::Subtract, *nodes, constant(1)), Op::LessEqual, length_of(list)));
    } else {
        words.give_up();
    }
    return rules;
}

}  // namespace

extern constexpr Kind graph_kind{.shape = read_graph};

}  // namespace judge::rules
