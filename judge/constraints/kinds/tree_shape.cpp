// Binary trees: "is a binary search tree", "is complete", "is full", "its depth is at most 10".

#include <algorithm>

#include "constraints/kinds/common.hpp"

namespace judge::rules {
namespace {

std::vector<int64_t> values_from_left(const Value& tree) {
    const std::vector<BinaryNode> nodes = nodes_of(tree);
    std::vector<int64_t> values;
    std::vector<int> path;
    for (int node = nodes.empty() ? -1 : 0; node >= 0 || !path.empty();) {
        for (; node >= 0; node = nodes[node].left) path.push_back(node);
        values.push_back(nodes[path.back()].value);
        node = nodes[path.back()].right;
        path.pop_back();
    }
    return values;
}

class SearchTree : public ValueRule {
public:
    enum Sort { Strict, WithDuplicates, WithSwap };

    SearchTree(const Expr& tree, Sort sort) : ValueRule(tree), sort_(sort) {
        if (sort != WithDuplicates) distinct = {{each_item(tree)}, tree.parts.size()};
        if (sort != WithSwap) direction = 1;
        orders_items = true;
    }

    void arrange(Value::List& items, Prng& random) const override {
        sort_values(items);
        if (sort_ != WithSwap || items.size() < 2) return;
        const size_t second = 1 + random.below(items.size() - 1);
        std::swap(items[random.one_in(3) ? second - 1 : random.below(second)], items[second]);
    }

private:
    bool allows(const Value& tree, Evaluator& /*values*/) const override {
        std::vector<int64_t> values = values_from_left(tree);
        if (sort_ == WithSwap) {
            const auto first = std::is_sorted_until(values.begin(), values.end());
            if (first == values.end()) return false;
            std::swap(first[-1], *std::min_element(first, values.end()));
        }
        if (sort_ == WithDuplicates) return std::ranges::is_sorted(values);
        return std::ranges::adjacent_find(values, std::greater_equal()) == values.end();
    }

    Sort sort_;
};

/// Every level but the last is full, and the last is filled from the left.
class CompleteTree : public ValueRule {
public:
    using ValueRule::ValueRule;

    void limit_left(size_t count, size_t /*level*/, LeftSizes& sizes) const override {
        sizes.least = sizes.most = left_size_if_complete(count);
    }

private:
    bool allows(const Value& tree, Evaluator& /*values*/) const override {
        return std::ranges::none_of(tree.as_list(), &Value::is_null);
    }
};

/// No node has just one child.
class FullTree : public ValueRule {
public:
    using ValueRule::ValueRule;

    void limit_left(size_t count, size_t /*level*/, LeftSizes& sizes) const override {
        sizes.odd_only = count > 2;
    }

private:
    bool allows(const Value& tree, Evaluator& /*values*/) const override {
        return std::ranges::all_of(nodes_of(tree), [](const BinaryNode& node) {
            return (node.left < 0) == (node.right < 0);
        });
    }
};

/// In the plain form of an n-ary tree or a nested list, only a step to the left goes down. But what
/// is to the right of an n-ary tree's root are its children.
class ShallowTree : public ValueRule {
public:
    ShallowTree(const Expr& tree, Shape shape, size_t most_levels)
        : ValueRule(tree), shape_(shape), most_levels_(most_levels) {}

    void limit_left(size_t count, size_t level, LeftSizes& sizes) const override {
        if (shape_ != Shape::BinaryTree) {
            if (level >= most_levels_) sizes.most = 0;
            return;
        }
        if (level > most_levels_ || most_levels_ - level >= 40) return;
        const size_t each_side = std::max((size_t{1} << (most_levels_ - level)) - 1, count / 2);
        sizes.least = std::max(sizes.least, count - 1 - std::min(each_side, count - 1));
        sizes.most = std::min(sizes.most, each_side);
    }

private:
    bool allows(const Value& tree, Evaluator& /*values*/) const override {
        const std::vector<BinaryNode> nodes = nodes_of(tree);
        std::vector<uint32_t> levels(nodes.size(), 1);
        for (size_t at = 0; at < nodes.size(); ++at) {
            const bool descends =
                shape_ == Shape::BinaryTree || (shape_ == Shape::NaryTree && at == 0);
            if (nodes[at].left >= 0) levels[nodes[at].left] = levels[at] + 1;
            if (nodes[at].right >= 0) levels[nodes[at].right] = levels[at] + (descends ? 1 : 0);
        }
        return levels.empty() || std::ranges::max(levels) <= most_levels_;
    }

    Shape shape_;
    size_t most_levels_;
};

Rules full_tree_rules(const Expr& tree) {
    const Expr size = length_of(tree);
    const Expr odd = combine(Op::Equal, combine(Op::Modulo, size, constant(2)), constant(1));
    return {std::make_shared<FullTree>(tree),
            relation(combine(Op::Or, odd, combine(Op::Equal, size, constant(0))))};
}

std::optional<Rules> read_tree_shape(Reader& reader, const Expr& tree) {
    TokenStream& words = reader.words;
    if (!tree.type.is_binary_tree() || reader.model.form.has_siblings(tree.id)) return std::nullopt;
    if (words.accept("binary search (tree|trees)|bst")) {
        const auto sort = words.accept("with duplicates")           ? SearchTree::WithDuplicates
                          : words.accept("with two values swapped") ? SearchTree::WithSwap
                                                                    : SearchTree::Strict;
        return Rules{std::make_shared<SearchTree>(tree, sort)};
    }
    if (words.accept("complete [[binary] (tree|trees)]"))
        return Rules{std::make_shared<CompleteTree>(tree)};
    if (words.accept("full [[binary] (tree|trees)]")) return full_tree_rules(tree);
    if (words.accept("[binary] (tree|trees)")) return Rules{};
    if (!words.accept("perfect [[binary] (tree|trees)]")) return std::nullopt;
    std::vector<int64_t> sizes{0};
    while (sizes.back() < INT32_MAX) sizes.push_back(2 * sizes.back() + 1);
    return Rules{std::make_shared<CompleteTree>(tree), relation(one_of(length_of(tree), sizes))};
}

std::optional<Rules> read_tree_sentence(Reader& reader) {
    TokenStream& words = reader.words;
    std::vector<Expr> trees = reader.places_where(&Type::is_binary_tree);
    if (words.accept("[the] (depth|height) of the [given] [binary|n [-] ary] tree "
                     "(will not exceed|does not exceed|is at most|is less than or equal to)"))
        return read_depth_limit(reader, the_only(trees, "tree"));
    std::erase_if(trees, [&](const Expr& tree) { return reader.model.form.has_siblings(tree.id); });
    if (words.accept(
            "(each|every) node [in the tree] has [either|exactly] (0|zero) or (2|two) children"))
        return full_tree_rules(the_only(trees, "tree"));
    return std::nullopt;
}

}  // namespace

std::optional<Rules> read_depth_limit(Reader& reader, const Expr& tree) {
    const Expr limit = read_number(reader);
    if (limit.op != Op::Number || limit.number < 1 || limit.number > 1e9) return std::nullopt;
    const auto levels = static_cast<size_t>(limit.number);
    const PlainForm& form = reader.model.form;
    if (form.is(tree.id, Shape::NestedList))
        return Rules{std::make_shared<ShallowTree>(tree, Shape::NestedList, levels)};

    // A tree's depth may count edges or nodes.
    const Shape shape = form.has_siblings(tree.id) ? Shape::NaryTree : Shape::BinaryTree;
    Rules rules{std::make_shared<ShallowTree>(tree, shape, levels + 1),
                tentative(std::make_shared<ShallowTree>(tree, shape, levels))};
    const Expr most = constant(apply(Op::Power, 2, std::min<size_t>(levels, 62)) - 1);
    if (shape == Shape::BinaryTree)
        rules.push_back(tentative(relation(length_of(tree), Op::LessEqual, most)));
    return rules;
}

extern constexpr Kind tree_shape_kind{.sentence = read_tree_sentence, .shape = read_tree_shape};

}  // namespace judge::rules
