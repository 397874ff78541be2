#include "generate/solve/layout.hpp"

#include <algorithm>

namespace judge::generation {
namespace {

void collect_leaves(const Term& term, std::vector<const Term*>& leaves) {
    if (term.is_leaf()) leaves.push_back(&term);
    for (const Term& part : term.parts) collect_leaves(part, leaves);
}

/// Whether every index in `term` is a column or a variable of its own, and no variable is a number.
bool has_plain_indices(const Layout& layout, const Term& term) {
    if (term.op() == Op::Variable) return false;
    if (!term.is_leaf()) {
        return std::ranges::all_of(
            term.parts, [&](const Term& part) { return has_plain_indices(layout, part); });
    }
    uint64_t seen = 0;
    int slot = term.slots[0];
    for (auto index = term.parts.rbegin(); index != term.parts.rend();
         ++index, slot = layout.slots[slot].parent) {
        if (layout.slots[slot].column >= 0) continue;
        if (index->op() != Op::Variable || (seen & rules::free_variables(*index->source)) != 0)
            return false;
        seen |= rules::free_variables(*index->source);
    }
    return true;
}

void mark_containers_above(Layout& layout, int slot, bool Slot::* flag) {
    while ((slot = layout.slots[slot].parent) >= 0) layout.slots[slot].*flag = true;
}

template <class Items>
void keep_common(Items& kept, const Items& allowed) {
    const Items common = filtered(kept, [&](const auto& item) { return contains(allowed, item); });
    // If none is common, checking the input will name the line.
    kept = common.empty() ? allowed : common;
}

void note_row_ends(Layout& layout, const Condition& condition) {
    const Op op = condition.term.op();
    if (op != Op::Less && op != Op::LessEqual && op != Op::NotEqual) return;
    if (!condition.term.parts[0].is_leaf() || !condition.term.parts[1].is_leaf()) return;
    const Slot& left = layout.slots[condition.term.parts[0].slots[0]];
    const Slot& right = layout.slots[condition.term.parts[1].slots[0]];
    if (left.parent != right.parent || left.column + right.column != 1 ||
        left.column * right.column != 0)
        return;
    Slot& row = layout.slots[left.parent];
    row.ends_differ = row.ends_differ || op != Op::LessEqual;
    row.ends_ordered = row.ends_ordered || op != Op::NotEqual;
}

/// Tells the slots of a condition what it asks of them.
void attach_condition(Layout& layout, Condition& condition) {
    const Term& term = condition.term;
    const Op op = term.op();
    if (op == Op::OneOf && condition.is_plain && term.parts[0].is_leaf()) {
        for (const int id : term.parts[0].slots) {
            if (term.parts[0].source->is_container()) {
                keep_common(layout.slots[id].words, term.source->words);
            } else if (!layout.slots[id].is_real()) {
                keep_common(layout.slots[id].choices, term.source->numbers);
            }
        }
        condition.is_simple_bound = !layout.slots[term.parts[0].slots[0]].is_real();
        if (condition.is_simple_bound) return;
    }
    const auto locals = std::ranges::count_if(
        condition.leaves, [&](const Term* leaf) { return !layout.is_global(*leaf); });
    const auto is_side = [&](const Term* leaf) {
        return leaf == &term.parts.front() || leaf == &term.parts.back();
    };
    const bool counts_earlier =
        rules::any_part(*term.source, [](const Expr& part) { return part.op == Op::Earlier; });
    const bool is_bound = condition.is_plain && !counts_earlier &&
                          (op == Op::Less || op == Op::LessEqual || op == Op::Equal);
    condition.is_simple_bound =
        is_bound && condition.leaves.size() == 1 && is_side(condition.leaves[0]);
    if (condition.is_simple_bound) return;
    const bool is_sparse = rules::any_part(*term.source, [](const Expr& part) {
        return part.op == Op::Root || part.op == Op::Prime || part.op == Op::Modulo ||
               part.op == Op::Or || (part.op >= Op::Gcd && part.op <= Op::Popcount);
    });
    const bool spans_lists = std::ranges::any_of(condition.leaves, [&](const Term* leaf) {
        return !layout.is_global(*leaf) && leaf->source->id != condition.leaves[0]->source->id;
    });
    const bool sets_length =
        op == Op::Equal && std::ranges::any_of(condition.leaves, [&](const Term* leaf) {
            return leaf->op() == Op::Length && !layout.is_global(*leaf);
        });
    note_row_ends(layout, condition);
    for (const Term* leaf : condition.leaves) {
        const bool is_global = layout.is_global(*leaf);
        const bool is_whole_value = leaf->source->is_container();
        const bool is_capped = op != Op::Equal && is_bound && leaf == &term.parts.front();
        for (const int id : leaf->slots) {
            Slot& slot = layout.slots[id];
            slot.is_linked = true;
            slot.is_length =
                slot.is_length || (sets_length && slot.kind == Slot::Scalar && !is_global);
            slot.is_sparse = slot.is_sparse || is_sparse;
            slot.is_index = slot.is_index || (slot.kind == Slot::Scalar && is_capped &&
                                              locals == (is_global ? 0 : 1));
            if (!is_whole_value && (is_global || (is_bound && locals == 1 && is_side(leaf))))
                continue;
            if (condition.line == no_line) continue;
            const auto columns = rules::compared_columns(*term.source);
            const bool is_left = leaf == &term.parts.front();
            slot.conditions.push_back({&term, leaf,
                                       !columns  ? -1
                                       : is_left ? columns->second
                                                 : columns->first});
            if (!condition.is_plain || (spans_lists && locals > 1))
                mark_containers_above(layout, id, &Slot::is_positional);
        }
    }
}

void add_distinct_set(Layout& layout, const Rule& rule) {
    const auto& [places, depth, key, copies] = *rule.distinct;
    DistinctSet added{{}, levels_of(layout, places[0], depth), key, copies};
    for (const Expr& place : places) append(added.slots, layout.slots_at(place));
    if (!rule.spans_calls) {
        if (added.levels.empty()) return;
        // A slot is in one set only: the earlier stays unless this one demands more.
        const int id = layout.slots[added.slots[0]].distinct_set;
        const DistinctSet* known = id >= 0 ? &layout.distinct_sets[id] : nullptr;
        if (known && known->key >= key && known->copies <= copies &&
            known->levels.size() >= added.levels.size())
            return;
    }
    for (const int id : added.slots) {
        layout.slots[id].distinct_set = static_cast<int>(layout.distinct_sets.size());
        mark_containers_above(layout, id, &Slot::is_counted);
    }
    for (const int id : added.levels) layout.slots[id].is_linked = true;
    layout.distinct_sets.push_back(std::move(added));
}

void add_rule(Layout& layout, const Rule& rule) {
    if (rule.condition) layout.add_condition(*rule.condition, rule.line);
    if (rule.distinct) add_distinct_set(layout, rule);
    for (const Expr& subject : rule.subjects) {
        for (const int id : layout.slots_at(subject)) layout.slots[id].rules.push_back(&rule);
    }
}

/// Scalars come first, since they are fixed already. An argument that is built from another is made
/// after the rest.
void order_arguments(Layout& layout) {
    std::vector<bool> waits(layout.roots.size());
    for (const Slot& slot : layout.slots) {
        for (const Rule* rule : slot.rules) {
            for (const Expr& operand : rule->operands) {
                const bool is_in_list =
                    operand.op == Op::Item && layout.model.place_of(operand.id).is_container();
                if (is_in_list && operand.id != slot.argument) waits[slot.argument] = true;
            }
        }
    }
    for (size_t id = 0; id < layout.model.signature.entry.parameters.size(); ++id) {
        if (!contains(layout.late, layout.roots[id])) layout.filled_arguments.push_back(id);
    }
    std::ranges::sort(layout.filled_arguments, {}, [&](size_t id) {
        const bool is_container = layout.model.arguments[id].type.is_container();
        return std::tuple<bool, bool, size_t>(is_container, waits[id], id);
    });
}

bool mentions(const Term& term, int slot) {
    return contains(term.slots, slot) ||
           std::ranges::any_of(term.parts, [&](const Term& part) { return mentions(part, slot); });
}

/// Whether a condition works out, or caps, `slot` from `other`.
bool depends_on(const Condition& condition, int slot, int other) {
    const Op op = condition.term.op();
    if (op != Op::Less && op != Op::LessEqual && op != Op::Equal) return false;
    const Term& left = condition.term.parts[0];
    const Term& right = condition.term.parts[1];
    if (op == Op::Equal && left.is_leaf() && right.is_leaf()) return false;
    return (left.slots == std::vector{slot} && mentions(right, other)) ||
           (op == Op::Equal && right.slots == std::vector{slot} && mentions(left, other));
}

/// Sorts the global quantities topologically: each comes after those that bound it. A scalar that
/// no container depends on is chosen after the containers, so that it can depend on their items.
void order_globals(Layout& layout) {
    std::vector<int> order;
    std::vector<bool> met(layout.slots.size());
    const std::function<void(int)> visit = [&](int id) {
        const Slot& slot = layout.slots[id];
        if (met[id] || !slot.is_global || !slot.holds_value() || !slot.words.empty()) return;
        met[id] = true;
        for (const Condition& condition : layout.conditions) {
            for (const Term* leaf : condition.leaves) {
                if (depends_on(condition, id, leaf->slots[0])) visit(leaf->slots[0]);
            }
        }
        order.push_back(id);
    };
    for (size_t id = 0; id < layout.slots.size(); ++id) visit(static_cast<int>(id));
    for (auto id = order.rbegin(); id != order.rend(); ++id) {
        const auto waits = [&](const Condition& condition) {
            return mentions(condition.term, *id) &&
                   std::ranges::any_of(condition.leaves, [&](const Term* leaf) {
                       return !layout.is_global(*leaf) || leaf->op() == Op::Calls ||
                              contains(layout.early, leaf->slots[0]);
                   });
        };
        const bool is_early =
            layout.slots[*id].kind == Slot::Container ||
            std::ranges::any_of(layout.conditions, waits) ||
            std::ranges::any_of(layout.aggregates, [&](const Aggregate& aggregate) {
                return mentions(aggregate.term, *id);
            });
        auto& list = is_early ? layout.early : layout.late;
        list.insert(list.begin(), *id);
    }
}

/// Orders the places of one term as their values are made: by argument, and then by position.
std::vector<Real> making_order(const Term* leaf) {
    std::vector<Real> key{static_cast<Real>(leaf->source->id)};
    for (const Expr& index : leaf->source->parts) {
        const bool is_shift = index.op == Op::Add || index.op == Op::Subtract;
        key.push_back(is_shift ? rules::apply(index.op, 0, index.parts[1].number) : index.number);
    }
    return key;
}

}  // namespace

Layout::Layout(const ConstraintModel& constraints, std::optional<size_t> max_elements)
    : model(constraints) {
    std::vector<const Rule*> kept;
    for (const rules::RulePointer& rule : model.rules) {
        if (max_elements || !rule->tentative) kept.push_back(rule.get());
    }
    add_slots(*this, kept);
    if (model.signature.is_design())
        compile(own_expressions.emplace_back(rules::call_count(model.all_methods())));
    for (const Rule* rule : kept) add_rule(*this, *rule);
    order_globals(*this);
    order_arguments(*this);
    set_bounds(*this, max_elements);
}

bool Layout::is_global(const Term& leaf) const {
    return leaf.slots.size() == 1 && slots[leaf.slots[0]].is_global;
}

void Layout::add_condition(const Expr& expr, size_t line) {
    Condition& condition = conditions.emplace_back(Condition{compile(expr), line});
    collect_leaves(condition.term, condition.leaves);
    condition.is_plain = has_plain_indices(*this, condition.term);
    attach_condition(*this, condition);
}

void Layout::add_aggregate(const Expr& expr) {
    const Expr& loop_place = *rules::find_loop_place(expr.parts[0]);
    const int total = static_cast<int>(slots.size());
    slots.push_back({.kind = Slot::Total, .is_global = true});
    Term term = compile(expr.parts[0]);
    Aggregate& aggregate = aggregates.emplace_back(
        Aggregate{total, &expr, std::move(term), levels_of(*this, loop_place, 0)});
    std::vector<const Term*> leaves;
    collect_leaves(aggregate.term, leaves);
    const bool is_positional = !has_plain_indices(*this, aggregate.term);
    std::erase_if(leaves, [&](const Term* leaf) {
        return leaf->source->parts.size() != loop_place.parts.size() ||
               rules::free_variables(*leaf->source) != rules::free_variables(loop_place);
    });
    aggregate.last_leaf = std::ranges::max(leaves, {}, making_order);
    slots[total].argument = aggregate.last_leaf->source->id;
    for (const int id : aggregate.levels) slots[id].is_linked = true;
    if (expr.op != Op::Sum && expr.op != Op::Product) return;
    for (const int id : aggregate.last_leaf->slots) {
        slots[id].aggregates.push_back(aggregates.size() - 1);
        mark_containers_above(*this, id, &Slot::is_counted);
        if (is_positional || slots[total].argument != leaves[0]->source->id ||
            slots[total].argument != leaves.back()->source->id)
            mark_containers_above(*this, id, &Slot::is_positional);
    }
}

Term Layout::compile(const Expr& expr) {
    Term term{&expr};
    const int fresh = static_cast<int>(slots.size());
    if (expr.op == Op::Calls) {
        auto known = std::ranges::find(call_counts, expr.id, &std::pair<uint64_t, int>::first);
        if (known == call_counts.end()) {
            slots.push_back(
                {.kind = Slot::Calls, .type = {Type::Int}, .name = "calls", .is_global = true});
            known = call_counts.emplace(known, expr.id, fresh);
        }
        term.slots = {known->second};
    } else if (expr.is_aggregate()) {
        auto known = std::ranges::find_if(
            aggregates, [&](const Aggregate& aggregate) { return *aggregate.source == expr; });
        if (known == aggregates.end()) {
            add_aggregate(expr);
            known = aggregates.end() - 1;
        }
        term.slots = {known->slot};
        term.is_whole = known->term.is_whole;
    } else {
        for (const Expr& part : expr.parts) term.parts.push_back(compile(part));
        if (expr.is_place()) term.slots = slots_at(expr);
        const bool makes_fractions = expr.op == Op::Divide || expr.op == Op::Root ||
                                     expr.op == Op::Power || expr.op == Op::Log2 ||
                                     expr.op == Op::Log10;
        term.is_whole =
            expr.is_place() || expr.parts.empty()
                ? expr.op == Op::Length || !expr.type.is(Type::Double)
                : expr.op == Op::Floor || expr.is_condition() ||
                      (!makes_fractions && std::ranges::all_of(term.parts, &Term::is_whole));
    }
    return term;
}

}  // namespace judge::generation
