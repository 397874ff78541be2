// The moves that change a list of edges by its structure. They only mutate.

#include <algorithm>
#include <array>

#include "generate/moves/moves.hpp"

namespace judge::generation {
namespace {

/// A list of rows that start with the two ends of an edge. Any further columns are its weights.
class GraphEdit {
public:
    GraphEdit(Edit& edit, int id)
        : edit_(edit),
          random_(*edit.random),
          list_(edit.editor.layout.slots[id]),
          row_(edit.editor.layout.slots[list_.item]),
          nodes_(edit.editor.steps(row_.child(0))),
          input_(edit.input),
          edges_(input_[list_.argument].as_list()),
          fresh_(nodes_.origin) {
        for (const Value& edge : edges_) fresh_ = std::max({fresh_, from(edge) + 1, to(edge) + 1});
    }

    /// An edge becomes two, through a new node, that weigh as much together.
    void split_edge() {
        if (edges_.empty()) return;
        const auto at = edges_.begin() + random_.below(edges_.size());
        const Value edge = std::move(*at);
        edges_.erase(at);
        add_route(from(edge), to(edge), 2, weight(edge));
    }

    /// Beside a walk of a few edges, adds a route of another number of hops. As a rule the one with
    /// more hops is the lighter, so that neither is simply better.
    void add_detour() {
        if (edges_.empty()) return;
        const Value first = random_.pick(edges_);
        int64_t end = to(first);
        Real total = weight(first);
        int64_t hops = 1;
        for (const int64_t wanted = random_.between(1, 3); hops < wanted; ++hops) {
            const auto next = std::ranges::find(edges_, end, from);
            if (next == edges_.end()) break;
            end = to(*next);
            total += weight(*next);
        }
        const bool is_longer = hops == 1 || !random_.one_in(4);
        const Real ratio = random_.pick(std::array{1.0, 1.2, 2.0, 8.0, 8.0, 0.5});
        add_route(from(first), end, is_longer ? hops + 1 + random_.one_in(4) : hops - 1,
                  is_longer ? total / ratio : total * ratio);
    }

    /// Starts again from one route with detours. The scalars that may be nodes become its two ends,
    /// and any further ones come near its number of hops.
    void regrow() {
        const int64_t hops = random_.between(2, 6);
        edges_.clear();
        const int64_t start = nodes_.origin;
        fresh_ = start + 1;
        add_route(start, start + hops, hops, hops * random_.pick(std::array{4, 20, 100}));
        fresh_ = start + hops + 1;
        for (int64_t left = random_.between(1, 3); left > 0; --left) add_detour();
        // The end gets the highest number, as many a statement goes from the first node to the
        // last.
        swap_nodes(start + hops, fresh_ - 1);
        size_t rank = 0;
        each_scalar([&](const Slot& slot, Value& value) {
            if (counts_nodes(slot)) {
                if (!random_.one_in(8)) value = fresh_ - start;
            } else if (slot.is_index && rank < 2) {
                value = rank++ == 0 ? start : fresh_ - 1;
            } else if (slot.is_index || random_.one_in(2)) {
                value = hops + random_.pick(std::array{-1, -1, 0, 0, 1});
            }
        });
    }

    Input made() {
        if (random_.one_in(4)) random_.shuffle(edges_);
        input_[list_.argument] = edges_;
        each_scalar([&](const Slot& slot, Value& value) {
            if (counts_nodes(slot)) value = std::max(value.as_int(), fresh_ - nodes_.origin);
        });
        return std::move(input_);
    }

private:
    static int64_t from(const Value& edge) { return edge.as_list()[0].as_int(); }
    static int64_t to(const Value& edge) { return edge.as_list()[1].as_int(); }
    static Real weight(const Value& edge) {
        return edge.as_list().size() > 2 ? rules::number_in(edge.as_list()[2]) : 1;
    }

    /// Whether a line bounds the nodes by this scalar.
    bool counts_nodes(const Slot& slot) const {
        const auto has = [](const Condition& condition, int id) {
            return contains(condition.leaves, id, [](const Term* leaf) { return leaf->slots[0]; });
        };
        const Layout& layout = edit_.editor.layout;
        return std::ranges::any_of(layout.conditions, [&](const Condition& condition) {
            return has(condition, layout.roots[slot.argument]) && has(condition, row_.child(0));
        });
    }

    template <class Change>
    void each_scalar(Change change) {
        const Layout& layout = edit_.editor.layout;
        for (size_t at = 0; at < input_.size(); ++at) {
            if (input_[at].is_int()) change(layout.slots[layout.roots[at]], input_[at]);
        }
    }

    /// Through new nodes. Its edges weigh about `total` together.
    void add_route(int64_t start, int64_t end, int64_t hops, Real total) {
        const auto width = static_cast<size_t>(edit_.editor.layout.domains[list_.item].low);
        for (; hops > 0; --hops) {
            const int64_t next = hops == 1 ? end : fresh_++;
            const Real share = total / hops * (hops == 1 ? 1 : random_.between(2, 6) / 4.0L);
            Value::List edge{start, next};
            while (edge.size() < width) {
                const Steps& steps = edit_.editor.steps(row_.child(edge.size()));
                edge.push_back(steps.value(steps.clamp(steps.step_near(share))));
            }
            edges_.emplace_back(std::move(edge));
            total -= share;
            start = next;
        }
    }

    void swap_nodes(int64_t one, int64_t other) {
        for (Value& edge : edges_) {
            Value::List row = edge.as_list();
            for (Value& node : std::span(row).first(2))
                node = node == one ? Value(other) : node == other ? Value(one) : node;
            edge = std::move(row);
        }
    }

    Edit& edit_;
    Prng& random_;
    const Slot& list_;
    const Slot& row_;
    const Steps& nodes_;
    Input input_;
    Value::List edges_;
    int64_t fresh_;  ///< No edge has this node, or a higher one.
};

template <void (GraphEdit::*Change)()>
Made on_graph(Edit& edit) {
    const Layout& layout = edit.editor.layout;
    if (layout.model.signature.is_design() || !edit.is_valid) return std::nullopt;
    std::vector<int> graphs;
    for (const int id : layout.roots) {
        if (may_be_graph(layout, id) && layout.domains[layout.slots[id].item].low >= 2)
            graphs.push_back(id);
    }
    if (graphs.empty()) return std::nullopt;
    GraphEdit graph(edit, edit.pick(graphs));
    (graph.*Change)();
    return graph.made();
}

}  // namespace

const std::initializer_list<Move> graph_moves{
    {on_graph<&GraphEdit::split_edge>, 12},
    {on_graph<&GraphEdit::add_detour>, 30},
    {on_graph<&GraphEdit::regrow>, 70},
};

}  // namespace judge::generation
