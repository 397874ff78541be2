// "preorder and inorder are traversals of one tree". The names tell the orders; values all differ.

#include <map>
#include <set>

#include "constraints/kinds/common.hpp"

namespace judge::rules {
namespace {

enum class Traversal { Preorder, Inorder, Postorder };

/// A subtree: its size, and where it starts in the inorder list and in the other.
struct Subtree {
    size_t size = 0;
    size_t in_order = 0;
    size_t in_other = 0;
};

/// Goes down a tree of `size` nodes. `left_size` gets each subtree and where its root stands in the
/// list that is not inorder. Returns false as soon as a left size is too large.
template <class LeftSize>
bool walk(size_t size, Traversal other, LeftSize left_size) {
    for (std::vector<Subtree> stack{{size}}; !stack.empty();) {
        const Subtree tree = stack.back();
        stack.pop_back();
        if (tree.size == 0) continue;
        const bool root_first = other == Traversal::Preorder;
        const size_t left = left_size(tree, tree.in_other + (root_first ? 0 : tree.size - 1));
        if (left >= tree.size) return false;
        const size_t below = tree.in_other + (root_first ? 1 : 0);
        stack.push_back({left, tree.in_order, below});
        stack.push_back({tree.size - left - 1, tree.in_order + left + 1, below + left});
    }
    return true;
}

/// The subject is made from the operand. One of the two is inorder, and the other is `other`.
class Traversals : public ValueRule {
public:
    Traversals(const Expr& made, const Expr& source, bool makes_inorder, Traversal other)
        : ValueRule(made), makes_inorder_(makes_inorder), other_(other) {
        operands = {source};
        makes_whole = bounds_items = repairs_any = true;
    }

    bool allows(const Value& made, Evaluator& values) const override {
        const Value::List source = values.all(each_item(operands[0]));
        const Value::List& inorder = makes_inorder_ ? made.as_list() : source;
        const Value::List& other = makes_inorder_ ? source : made.as_list();
        std::map<Value, size_t> places;
        for (const Value& value : inorder) places.emplace(value, places.size());
        if (places.size() != inorder.size() || other.size() != inorder.size()) return false;
        return walk(other.size(), other_, [&](const Subtree& tree, size_t root) {
            const auto found = places.find(other[root]);
            return found == places.end() ? tree.size : found->second - tree.in_order;
        });
    }

    std::optional<Value> make_whole(const FillRequest& request) const override {
        const Value::List source = request.values.all(each_item(operands[0]));
        Value::List made(source.size());
        walk(source.size(), other_, [&](const Subtree& tree, size_t root) {
            size_t left = request.random.below(tree.size);
            if (request.form == TreeForm::LeftChain) left = tree.size - 1;
            if (request.form == TreeForm::RightChain) left = 0;
            if (request.form == TreeForm::Zigzag) left = tree.size % 2 * (tree.size - 1);
            if (request.form == TreeForm::Complete) left = left_size_if_complete(tree.size);
            const size_t middle = tree.in_order + left;
            made[makes_inorder_ ? middle : root] = source[makes_inorder_ ? root : middle];
            return left;
        });
        return made;
    }

    /// Values that the source has lost give their places to those that only it has.
    std::optional<Value> repair(const Value& made, Evaluator& values) const override {
        Value::List spare = values.all(each_item(operands[0]));
        const std::set<Value> in_source(spare.begin(), spare.end());
        Value::List items = made.as_list();
        const std::set<Value> in_made(items.begin(), items.end());
        std::erase_if(spare, [&](const Value& value) { return in_made.contains(value); });
        auto next = spare.begin();
        for (Value& item : items) {
            if (!in_source.contains(item) && next != spare.end()) item = *next++;
        }
        return items;
    }

private:
    bool makes_inorder_;
    Traversal other_;
};

std::pair<Expr, Traversal> read_traversal(Reader& reader) {
    const std::string name = reader.words.peek().folded;
    const Expr list = read_operand(reader);
    if (list.is_argument() && list.type.is_vector()) {
        if (name.starts_with("pre")) return {list, Traversal::Preorder};
        if (name.starts_with("in")) return {list, Traversal::Inorder};
        if (name.starts_with("post")) return {list, Traversal::Postorder};
    }
    reader.words.give_up();
}

std::optional<Rules> read_traversals(Reader& reader) {
    if (reader.words.peek(1).folded != "and") return std::nullopt;
    auto source = read_traversal(reader);
    reader.words.accept("and");
    auto made = read_traversal(reader);
    if (made.first.id < source.first.id) std::swap(made, source);
    const bool makes_inorder = made.second == Traversal::Inorder;
    if (makes_inorder == (source.second == Traversal::Inorder) ||
        made.first.type != source.first.type ||
        !reader.words.accept("are traversals of (one|the same) [binary] tree"))
        return std::nullopt;
    return Rules{std::make_shared<Traversals>(made.first, source.first, makes_inorder,
                                              makes_inorder ? source.second : made.second),
                 relation(length_of(made.first), Op::Equal, length_of(source.first)),
                 distinct_rule(each_item(source.first))};
}

}  // namespace

extern constexpr Kind traversals_kind{.sentence = read_traversals};

}  // namespace judge::rules
