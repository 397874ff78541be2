// "left and right are child arrays": the children of each node of a binary tree, with -1 for none.

#include <algorithm>
#include <array>
#include <numeric>

#include "constraints/kinds/common.hpp"
#include "constraints/model/graphs.hpp"

namespace judge::rules {
namespace {

class ChildLists : public Rule {
public:
    ChildLists(const Expr& left, const Expr& right, bool any_root) : any_root_(any_root) {
        operands = {left, right};
    }

    bool holds(RuleCheck& check) const override {
        const size_t count = check.all(operands[0]).at(0).as_list().size();
        DisjointSets components(count);
        std::vector<bool> is_child(count);
        const auto links_new_nodes = [&](const Value& list) {
            for (size_t node = 0; node < std::min(count, list.as_list().size()); ++node) {
                const int64_t child = list.as_list()[node].as_int();
                if (child == -1) continue;
                if (static_cast<uint64_t>(child) >= count || is_child[child] ||
                    (child == 0 && !any_root_) || !components.merge(node, child))
                    return false;
                is_child[child] = true;
            }
            return true;
        };
        return check.all_pass(operands[0], links_new_nodes) &&
               check.all_pass(operands[1], links_new_nodes) &&
               (std::ranges::count(is_child, false) <= 1 ||
                check.refuse([] { return "having two roots"; }));
    }

    /// Draws a new tree. The nodes come in any order, and each takes a free place.
    bool mend(Input& arguments, Prng& random) const override {
        const size_t count = arguments[operands[0].id].as_list().size();
        if (count == 0) return false;
        std::vector<size_t> order(count);
        std::iota(order.begin(), order.end(), 0);
        random.shuffle(order);
        if (!any_root_) std::iter_swap(order.begin(), std::ranges::min_element(order));
        std::array sides{Value::List(count, -1), Value::List(count, -1)};
        std::vector<Value*> places;
        const size_t choices = random.one_in(4) ? 2 : count;
        for (const size_t node : order) {
            if (!places.empty()) {
                std::swap(places.back(),
                          places.rbegin()[random.below(std::min(choices, places.size()))]);
                *places.back() = node;
                places.pop_back();
            }
            for (Value::List& side : sides) places.push_back(&side[node]);
        }
        for (const size_t side : {0, 1}) arguments[operands[side].id] = std::move(sides[side]);
        return true;
    }

private:
    bool any_root_;
};

std::optional<Rules> read_child_lists(Reader& reader) {
    TokenStream& words = reader.words;
    if (words.peek(1).folded != "and" || words.peek(4).folded != "child") return std::nullopt;
    const Expr left = read_operand(reader);
    words.next();
    const Expr right = read_operand(reader);
    if (!words.accept("are child arrays")) return std::nullopt;
    Rules rules{relation(length_of(left), Op::Equal, length_of(right))};
    for (const Expr& list : {left, right}) {
        if (!list.parts.empty() || !list.is_integer_list()) return std::nullopt;
        append(rules, {relation(constant(-1), Op::LessEqual, each_item(list)),
                       relation(each_item(list), Op::Less, length_of(list))});
    }
    rules.push_back(std::make_shared<ChildLists>(left, right, words.accept("with any root")));
    return rules;
}

}  // namespace

extern constexpr Kind child_lists_kind{.sentence = read_child_lists};

}  // namespace judge::rules
