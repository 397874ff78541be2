// An undirected graph as each node's neighbours: "if g[u] contains v, then g[v] contains u",
// "g[u] does not contain u", "the graph is connected".

#include <algorithm>
#include <set>

#include "constraints/kinds/common.hpp"
#include "constraints/model/graphs.hpp"

namespace judge::rules {
namespace {

using Arcs = std::set<std::pair<size_t, size_t>>;

/// Each node with each of its neighbours that is a node.
Arcs arcs_of(const Value::List& rows) {
    Arcs arcs;
    for (size_t from = 0; from < rows.size(); ++from) {
        for (const Value& to : rows[from].as_list()) {
            if (static_cast<uint64_t>(to.as_int()) < rows.size()) arcs.emplace(from, to.as_int());
        }
    }
    return arcs;
}

bool is_symmetric(const Arcs& arcs) {
    return std::ranges::all_of(
        arcs, [&](const auto& arc) { return arcs.contains({arc.second, arc.first}); });
}

class Undirected : public ValueRule {
public:
    Undirected(const Expr& lists, bool connected) : ValueRule(lists), connected_(connected) {
        orders_items = repairs_any = true;
    }

    bool allows(const Value& lists, Evaluator& /*values*/) const override {
        const Arcs arcs = arcs_of(lists.as_list());
        DisjointSets components(lists.as_list().size());
        size_t merges = 0;
        for (const auto& [from, to] : arcs) merges += components.merge(from, to);
        return is_symmetric(arcs) && (!connected_ || merges + 1 >= lists.as_list().size());
    }

    /// Keeps some of the drawn edges: from about one a node to half of them.
    void arrange(Value::List& rows, Prng& random) const override {
        Arcs arcs = arcs_of(rows);
        const bool is_thinned = !is_symmetric(arcs) && !random.one_in(3);
        const size_t wanted = is_thinned ? random.below(3 * rows.size() + 1) : arcs.size();
        const size_t count = arcs.size();
        std::erase_if(arcs, [&](const auto& arc) {
            return arc.first >= arc.second || random.below(count) >= wanted;
        });
        rows = rows_of(arcs, rows.size(), &random);
    }

    /// Keeps the edges that both ends still list.
    std::optional<Value> repair(const Value& lists, Evaluator& /*values*/) const override {
        const Arcs all = arcs_of(lists.as_list());
        Arcs edges = all;
        std::erase_if(edges, [&](const auto& arc) {
            return arc.first >= arc.second || !all.contains({arc.second, arc.first});
        });
        return rows_of(edges, lists.as_list().size(), nullptr);
    }

private:
    /// Lists each edge at both ends, with the edges that a connected graph lacks.
    Value::List rows_of(Arcs edges, size_t nodes, Prng* random) const {
        DisjointSets components(nodes);
        for (const auto& [from, to] : edges) components.merge(from, to);
        const bool is_path = random == nullptr || random->one_in(3);
        for (size_t node = 1; connected_ && node < nodes; ++node) {
            const size_t earlier = is_path ? node - 1 : random->below(node);
            if (components.merge(earlier, node)) edges.emplace(earlier, node);
        }
        std::vector<Value::List> rows(nodes);
        for (const auto& [from, to] : edges) {
            rows[from].emplace_back(to);
            rows[to].emplace_back(from);
        }
        if (random != nullptr && random->one_in(2)) {
            for (Value::List& row : rows) random->shuffle(row);
        }
        return {rows.begin(), rows.end()};
    }

    bool connected_;
};

/// Steps over the name of a parameter that could be adjacency lists.
Expr read_lists(Reader& reader) {
    const std::optional<Expr> lists = reader.look_up(reader.words.peek().text);
    if (!lists || !lists->is_argument() || !lists->is_integer_grid()) reader.words.give_up();
    reader.words.next();
    return *lists;
}

/// "g[u] contains v", "v is in g[u]".
struct Listing {
    explicit Listing(Reader& reader) {
        TokenStream& words = reader.words;
        if (!words.sees_symbol("[", 1)) {
            neighbour = words.next().text;
            words.expect("(is|appears) [also] in");
        }
        lists = read_lists(reader);
        words.expect_symbol("[");
        node = words.next().text;
        words.expect_symbol("]");
        if (neighbour.empty()) {
            is_denied = words.accept("does not|doesn't|will not");
            words.expect("[also|will] (contain|contains)");
            neighbour = words.next().text;
        }
        for (const std::string& name : {node, neighbour}) {
            if (name.empty() || is_numeral(name) || reader.look_up(name)) words.give_up();
        }
    }

    Expr lists;
    std::string node;
    std::string neighbour;
    bool is_denied = false;
};

RulePointer no_loops_rule(const Expr& lists) {
    const Expr node = variable('i' - 'a');
    return relation(item_at(item_at(lists, node), variable('j' - 'a')), Op::NotEqual, node);
}

Rules undirected_rules(const Expr& lists, bool connected) {
    const Expr neighbour = each_scalar(lists);
    return {std::make_shared<Undirected>(lists, connected),
            relation(constant(0), Op::LessEqual, neighbour),
            relation(neighbour, Op::Less, length_of(lists)), tentative(no_loops_rule(lists)),
            tentative(distinct_rule(neighbour, 1))};
}

std::optional<Rules> read_adjacency(Reader& reader) {
    TokenStream& words = reader.words;
    std::optional<Expr>& known = reader.scope.adjacency_lists;
    if (known && words.accept("[the] [given|input] graph is [always|guaranteed to be] connected"))
        return undirected_rules(*known, true);
    if (known && words.accept("there are no self (loops|edges)|"
                              "(nobody|no one|no node) is in (their|its) own list"))
        return Rules{no_loops_rule(*known)};
    const bool is_conditional = words.accept("if|whenever");
    const Listing first(reader);
    if (!is_conditional) {
        if (!first.is_denied || first.node != first.neighbour) return std::nullopt;
        return Rules{no_loops_rule(first.lists)};
    }
    if (!words.accept(", [then]|then")) return std::nullopt;
    const Listing second(reader);
    if (first.is_denied || second.is_denied || first.lists != second.lists ||
        first.node != second.neighbour || first.neighbour != second.node)
        return std::nullopt;
    words.accept("\\( the graph is undirected \\)");
    known = first.lists;
    return undirected_rules(first.lists, false);
}

}  // namespace

extern constexpr Kind adjacency_kind{.sentence = read_adjacency};

}  // namespace judge::rules
