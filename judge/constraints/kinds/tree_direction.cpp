// Which end of a tree's edge comes first: "edges point from parent to child", "edges point toward
// node 0".

#include <algorithm>
#include <map>
#include <set>

#include "constraints/kinds/common.hpp"

namespace judge::rules {
namespace {

/// In a tree, the edges point away from one root just if no node is the child of two.
class TreeDirection : public ValueRule {
public:
    /// Without a `root`, any node may be it.
    TreeDirection(const Expr& list, size_t child_column, const std::optional<Expr>& root)
        : ValueRule(list), child_(child_column) {
        if (root) operands = {*root};
        repairs_samples = true;
    }

    bool allows(const Value& list, Evaluator& values) const override {
        std::set<int64_t> children;
        if (!operands.empty()) children.insert(root_of(list, values));
        return std::ranges::all_of(list.as_list(), [&](const Value& edge) {
            return edge.as_list().size() < 2 ||
                   children.insert(edge.as_list()[child_].as_int()).second;
        });
    }

    /// Walks the tree from its root, and turns each edge that points the wrong way.
    std::optional<Value> repair(const Value& list, Evaluator& values) const override {
        std::vector<Value::List> rows;
        std::multimap<int64_t, size_t> rows_at;
        for (const Value& edge : list.as_list()) {
            if (edge.as_list().size() < 2) return std::nullopt;
            for (const size_t end : {0, 1})
                rows_at.emplace(edge.as_list()[end].as_int(), rows.size());
            rows.push_back(edge.as_list());
        }
        if (rows.empty()) return std::nullopt;
        std::vector<bool> is_passed(rows.size());
        std::vector<int64_t> waiting{root_of(list, values)};
        while (!waiting.empty()) {
            const int64_t parent = waiting.back();
            waiting.pop_back();
            for (auto [at, end] = rows_at.equal_range(parent); at != end; ++at) {
                if (is_passed[at->second]) continue;
                is_passed[at->second] = true;
                Value::List& row = rows[at->second];
                if (row[child_].as_int() == parent) std::swap(row[0], row[1]);
                waiting.push_back(row[child_].as_int());
            }
        }
        return Value::List(rows.begin(), rows.end());
    }

private:
    /// Where any node may be the root, an end of the first edge is.
    int64_t root_of(const Value& list, Evaluator& values) const {
        return operands.empty() ? list.as_list()[0].as_list()[1 - child_].as_int()
                                : static_cast<int64_t>(values.number(operands[0]));
    }

    size_t child_;
};

std::optional<Rules> read_tree_direction(Reader& reader, const Expr& list) {
    TokenStream& words = reader.words;
    if (!words.accept("point|points")) return std::nullopt;
    if (!list.is_integer_grid() || !list.parts.empty()) words.give_up();
    const size_t child_column = words.sees("from parent|away") ? 1 : 0;
    std::optional<Expr> root;
    if (words.accept("(away from|toward|towards) [node]")) {
        root = read_number(reader);
        if (free_variables(*root) != 0) fail("the root must be one node");
    } else {
        words.expect("from (parent to child|child to parent)");
    }
    return Rules{std::make_shared<TreeDirection>(list, child_column, root)};
}

}  // namespace

extern constexpr Kind tree_direction_kind{.predicate = read_tree_direction};

}  // namespace judge::rules
