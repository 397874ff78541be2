// "Leaf nodes have a value of 0 or 1", and the same of the other nodes of a binary tree.

#include <algorithm>

#include "constraints/kinds/common.hpp"

namespace judge::rules {
namespace {

class LeafValues : public ValueRule {
public:
    LeafValues(const Expr& tree, bool of_leaves, std::vector<int64_t> allowed)
        : ValueRule(tree), of_leaves_(of_leaves), allowed_(std::move(allowed)) {
        repairs_samples = true;
    }

    bool allows(const Value& tree, Evaluator& values) const override {
        return repair(tree, values) == tree;
    }

    std::optional<Value> repair(const Value& tree, Evaluator& /*values*/) const override {
        std::vector<BinaryNode> nodes = nodes_of(tree);
        for (BinaryNode& node : nodes) {
            if ((node.left < 0 && node.right < 0) == of_leaves_ && !contains(allowed_, node.value))
                node.value = allowed_[static_cast<uint64_t>(node.value) % allowed_.size()];
        }
        return tree_of(nodes, nodes.empty() ? -1 : 0);
    }

private:
    bool of_leaves_;
    std::vector<int64_t> allowed_;
};

std::optional<Rules> read_leaf_values(Reader& reader) {
    TokenStream& words = reader.words;
    const bool of_leaves = !words.accept("non [-]");
    if (!words.accept("leaf nodes have [either] [a|the] value [of]")) return std::nullopt;
    const Expr tree = the_only(reader.arguments_where(&Type::is_binary_tree), "tree");
    std::vector<int64_t> allowed;
    do {
        const Expr number = read_number(reader);
        if (number.op != Op::Number || std::abs(number.number) > INT32_MAX ||
            reader.model.form.has_siblings(tree.id))
            return std::nullopt;
        allowed.push_back(static_cast<int64_t>(number.number));
    } while (words.accept(", [or]|or"));
    return Rules{std::make_shared<LeafValues>(tree, of_leaves, std::move(allowed))};
}

}  // namespace

extern constexpr Kind leaves_kind{.sentence = read_leaf_values};

}  // namespace judge::rules
