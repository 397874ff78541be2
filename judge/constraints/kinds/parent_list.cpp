// "parent describes a tree", "boss is a parent array rooted at head": each node's parent, with -1
// for the root.

#include <algorithm>
#include <numeric>

#include "constraints/kinds/common.hpp"
#include "constraints/model/graphs.hpp"

namespace judge::rules {
namespace {

class ParentList : public ValueRule {
public:
    /// The trees that it proposes have this `root`, or without one, any.
    ParentList(const Expr& list, const std::optional<Expr>& root) : ValueRule(list) {
        if (root) operands = {*root};
        orders_items = bounds_items = names_nodes = true;
    }

    bool allows(const Value& list, Evaluator& /*values*/) const override {
        const Value::List& parents = list.as_list();
        DisjointSets components(parents.size());
        size_t roots = 0;
        for (size_t node = 0; node < parents.size(); ++node) {
            const int64_t parent = parents[node].as_int();
            if (parent == -1) {
                ++roots;
            } else if (static_cast<uint64_t>(parent) >= parents.size() ||
                       !components.merge(node, parent)) {
                return false;
            }
        }
        return roots == 1;
    }

    /// Node 0 and the root trade their numbers.
    std::optional<Proposal> propose(const FillRequest& request) const override {
        Proposal parents = rooted_at_zero(request);
        const Real wanted = operands.empty() ? request.random.below(request.length)
                                             : request.values.number(operands[0]);
        if (!(wanted > 0 && wanted < request.length)) return parents;
        const auto root = static_cast<int64_t>(wanted);
        std::swap(parents.numbers[0], parents.numbers[root]);
        for (int64_t& parent : parents.numbers) {
            if (parent == 0 || parent == root) parent = root - parent;
        }
        return parents;
    }

    /// Each node's parent becomes its nearest ancestor that stays.
    NodeRemoval remove_nodes(const Value& list, size_t first, size_t last,
                             int64_t /*base*/) const override {
        Value::List parents = list.as_list();
        const auto goes = [&](size_t node) { return node >= first && node < last; };
        for (Value& parent : parents) {
            std::vector<int64_t> path;
            for (; goes(parent.as_int()) && path.size() < parents.size();
                 parent = parents[path.back()])
                path.push_back(parent.as_int());
            for (const int64_t node : path) parents[node] = parent;
        }
        NodeRemoval removal{without(parents, first, last)};
        int64_t kept = 0;
        for (size_t node = 0; node < parents.size(); ++node) {
            removal.stays.push_back(!goes(node));
            removal.new_numbers.push_back(goes(node) ? std::max<int64_t>(kept - 1, 0) : kept++);
        }
        return removal;
    }

private:
    virtual Proposal rooted_at_zero(const FillRequest& request) const {
        Proposal parents{std::vector<int64_t>(request.length, -1)};
        const bool relabel = request.random.one_in(2);
        for (const auto& [parent, child] :
             random_tree_edges(request.length, request.form, relabel, request.random))
            parents.numbers[child] = parent;
        return parents;
    }
};

/// No node has more than two children.
class BinaryParentList : public ParentList {
public:
    using ParentList::ParentList;

    bool allows(const Value& list, Evaluator& values) const override {
        std::vector<int> children(list.as_list().size() + 1);
        const auto has_room = [&](const Value& parent) {
            return ++children[parent.as_int() + 1] <= 2;
        };
        return ParentList::allows(list, values) && std::ranges::all_of(list.as_list(), has_room);
    }

private:
    /// The nodes come in any order after the root, and each takes a free place.
    Proposal rooted_at_zero(const FillRequest& request) const override {
        Proposal parents{std::vector<int64_t>(request.length, -1)};
        std::vector<int64_t> order(request.length - std::min<size_t>(request.length, 1));
        std::iota(order.begin(), order.end(), 1);
        if (request.random.one_in(2)) request.random.shuffle(order);
        std::vector<int64_t> places{0, 0};
        for (const int64_t node : order) {
            if (request.form != TreeForm::LeftChain)
                std::swap(places.back(), places[request.random.below(places.size())]);
            parents.numbers[node] = std::exchange(places.back(), node);
            places.push_back(node);
        }
        return parents;
    }
};

RulePointer parent_rule(const Expr& list, const std::optional<Expr>& root, bool is_binary) {
    if (is_binary) return std::make_shared<BinaryParentList>(list, root);
    return std::make_shared<ParentList>(list, root);
}

/// After "parent array": "rooted at head", "with any root", or nothing for node 0.
Rules read_root(Reader& reader, const Expr& list, bool is_binary) {
    Rules rules{relation(constant(-1), Op::LessEqual, each_item(list)),
                relation(each_item(list), Op::Less, length_of(list))};
    std::optional<Expr> root;
    if (!reader.words.accept("with any root")) {
        root = reader.words.accept("rooted at [node]") ? read_number(reader) : constant(0);
        if (free_variables(*root) != 0) fail("the root must be one node");
        append(rules, {relation(constant(0), Op::LessEqual, *root),
                       relation(*root, Op::Less, length_of(list)),
                       relation(item_at(list, *root), Op::Equal, constant(-1))});
    }
    rules.push_back(parent_rule(list, root, is_binary));
    return rules;
}

std::optional<Rules> read_parent_list(Reader& reader, const Expr& list) {
    TokenStream& words = reader.words;
    if (list.type.is_binary_tree() || !list.type.element().is_integer()) return std::nullopt;
    const bool is_binary = words.accept("binary");
    if (words.accept("parent array")) return read_root(reader, list, is_binary);
    if (!lower(reader.name_of(list)).starts_with("par") || !words.accept("[rooted] (tree|trees)"))
        return std::nullopt;
    return Rules{parent_rule(list, constant(0), is_binary)};
}

}  // namespace

extern constexpr Kind parent_list_kind{.shape = read_parent_list};

}  // namespace judge::rules
