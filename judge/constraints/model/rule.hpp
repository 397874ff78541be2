#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "constraints/model/expression.hpp"
#include "constraints/model/values.hpp"
#include "support/prng.hpp"

namespace judge::rules {

class Evaluator;
class RuleCheck;

/// Stands for the entry, or a constructor, where a method's index is expected.
constexpr int entry_method = -1;

/// The values at `items` differ within each container that their first `depth` indices select, or
/// for a rule that spans calls, from call to call.
struct Distinctness {
    std::vector<Expr> items;
    size_t depth = 0;
    DistinctKey key = DistinctKey::Whole;
    size_t copies = 1;  ///< How often a value may occur.
};

/// A call of a design problem.
struct MethodCall {
    int method = 0;
    size_t first_argument = 0;  ///< The id of the first of `arguments`.
    std::span<const Value> arguments;
};

/// What a rule remembers of the calls so far.
class CallHistory {
public:
    virtual ~CallHistory() = default;
    /// Whether `call` may come next.
    virtual bool allows(const MethodCall& call) const = 0;
    virtual void record(const MethodCall& call) = 0;
    /// Sets those of `arguments`, which are in the model's order, that the next call to `method`
    /// must take from an earlier call.
    virtual void recall(int method, Input& arguments, Prng& random) const = 0;
};

/// The general form of a random tree, binary or of edges.
enum class TreeForm { Random, LeftChain, RightChain, Zigzag, Balanced, Complete, Caterpillar };

/// A string or list that is about to be filled.
struct FillRequest {
    Evaluator& values;  ///< Knows the arguments that are made so far.
    Prng& random;
    size_t length = 0;
    /// The range of its items, or of the first two columns of its rows.
    Real least = 0;
    Real greatest = 0;
    bool ends_ordered = false;  ///< A row's first column may not exceed its second.
    TreeForm form = TreeForm::Random;
    bool is_large = false;  ///< It is for a large input, and `form` is what that asks for.
    std::span<const int64_t> choices;  ///< If any, the only values of its items.
};

/// `count` different integers in the range of `request`, in order; none if it has too few. They are
/// mostly close together, near zero or an end.
std::vector<int64_t> rising_numbers(const FillRequest& request, size_t count);

/// What a rule wants in a string or list. The sampler follows it as far as other rules allow.
struct Proposal {
    /// The first items, or the first `width` columns of the first rows, one row after another.
    std::vector<int64_t> numbers;
    size_t width = 1;
    /// If set, it may change each row before that is compared with the others.
    std::function<void(Value::List& row)> adjust_row;
};

/// How many nodes of a binary tree may lie to the left of its root.
struct LeftSizes {
    size_t least = 0;
    size_t most = 0;
    bool odd_only = false;
};

/// A graph without some of its nodes, which are counted from 0.
struct NodeRemoval {
    Value rest;  ///< Still with the old numbers.
    std::vector<int64_t> new_numbers;
    std::vector<bool> stays;
};

/// One thing that a line demands. A kind of rule derives from this in its file in kinds/.
///
/// Only the check decides what is valid: every generated or shrunk input is checked. The facts and
/// the other methods are optional, and make valid inputs quick to find.
class Rule {
public:
    virtual ~Rule() = default;

    /// The stricter of two readings of a line. Generated inputs keep to it; given ones need not.
    bool tentative = false;
    int method = entry_method;  ///< The method at whose calls it is checked.
    size_t line = 0;

    // What it speaks of.

    /// The places whose values it helps to build and shrink: "the subject" below.
    std::vector<Expr> subjects;
    /// All else that it reads. A string or list among these is made before the subject.
    std::vector<Expr> operands;
    /// It is about the sequence of calls, and not about the arguments of one.
    bool spans_calls = false;

    /// Its subjects, operands and condition.
    std::vector<Expr> expressions() const {
        std::vector<Expr> all = subjects;
        append(all, operands);
        if (condition) all.push_back(*condition);
        return all;
    }

    // Checking.

    virtual bool holds(RuleCheck& /*check*/) const { return true; }
    /// For a rule that spans calls and has no history: the index of the first that breaks it.
    virtual std::optional<size_t> first_bad_call(std::span<const MethodCall> /*calls*/) const {
        return std::nullopt;
    }

    // Facts that the solver builds toward.

    /// Set if the rule is this condition and no more, as `relation` makes it.
    std::optional<Expr> condition;
    std::optional<Distinctness> distinct;
    /// 1 if the subject's items never fall from first to last, and -1 if they never rise.
    int direction = 0;
    /// The subject is an integer that rises by at least this much from call to call.
    std::optional<int> least_rise;
    bool orders_items = false;  ///< The rule alone decides the order of the subject's items.
    bool bounds_items = false;  ///< The items have a range although no line gives them one.
    bool names_nodes = false;   ///< The items, or their first two columns, number a graph's nodes.
    bool makes_whole = false;
    bool repairs_any = false;      ///< Its `repair` is also tried when a step breaks another rule.
    bool repairs_samples = false;  ///< Its `repair` also mends a newly drawn whole argument.
    bool has_candidates = false;
    bool uses_candidates_once = false;

    // Building.

    /// With `has_candidates`: the only values that the subject may take.
    virtual Value::List candidates(Evaluator& /*values*/) const { return {}; }
    /// With `makes_whole`: the subject, of about the length asked for. No items are drawn for it.
    virtual std::optional<Value> make_whole(const FillRequest& /*request*/) const {
        return std::nullopt;
    }
    /// Called before the subject's items are drawn.
    virtual std::optional<Proposal> propose(const FillRequest& /*request*/) const {
        return std::nullopt;
    }
    /// Called after they are drawn, to reorder or change them. A tree's are from left to right.
    virtual void arrange(Value::List& /*items*/, Prng& /*random*/) const {}
    /// Called for each subtree of a binary tree, with its size and the level of its root, from 1.
    virtual void limit_left(size_t /*count*/, size_t /*level*/, LeftSizes& /*sizes*/) const {}
    /// The methods that may not be called next, with a bit each, given the `calls` to each so far.
    virtual uint64_t barred_methods(std::span<const int64_t> /*calls*/) const { return 0; }

    /// For a rule that spans calls: an empty history, if calls are built and checked with one.
    virtual std::unique_ptr<CallHistory> new_history() const { return nullptr; }
    /// Changes newly drawn `arguments` of the entry, which break the rule, so that they keep it.
    /// Returns whether it did.
    virtual bool mend(Input& /*arguments*/, Prng& /*random*/) const { return false; }

    // Shrinking.

    /// Called when a shrinking step breaks the rule: a value like `subject` that keeps it.
    virtual std::optional<Value> repair(const Value& /*subject*/, Evaluator& /*values*/) const {
        return std::nullopt;
    }
    /// With `names_nodes`: removes the items from `first` to before `last`, and a node with each.
    /// The lowest node is numbered `base`.
    virtual NodeRemoval remove_nodes(const Value& subject, size_t /*first*/, size_t /*last*/,
                                     int64_t /*base*/) const {
        return {subject};
    }
};

using RulePointer = std::shared_ptr<Rule>;
using Rules = std::vector<RulePointer>;

/// The rule that `condition` holds for all values of its variables, but for those that lead outside
/// a container.
RulePointer relation(Expr condition);

/// `rule`, marked as tentative.
inline RulePointer tentative(RulePointer rule) {
    rule->tentative = true;
    return rule;
}

}  // namespace judge::rules
