#include "generate/sample/item_solver.hpp"

namespace judge::generation {

ItemSolver::Found ItemSolver::locate(const Term& place) {
    const size_t argument = place.source->id;
    const bool in_current = argument == partial_.current;
    const Value* value = in_current ? nullptr : &partial_.arguments[argument];
    if (value != nullptr && value->is_null()) return {};
    for (size_t depth = 0; depth < place.parts.size(); ++depth) {
        const Interval index = estimate(place.parts[depth], *this);
        if (value == nullptr && depth == partial_.path.size()) value = value_;
        if (!index.is_point() || (value == nullptr && depth == partial_.path.size())) return {};
        const OpenContainer* open = value == nullptr ? partial_.path[depth] : nullptr;
        if (index.low < 0 || index.low >= (open ? open->length : rules::entry_count(*value))) {
            absent_ = true;
            return {};
        }
        // A long double becomes an integer only by a change of rounding mode, which can be slow.
        const auto at = static_cast<size_t>(static_cast<double>(index.low));
        if (open == nullptr) {
            value = &rules::entry_at(*value, at);
        } else if (at > open->filled()) {
            return {};
        } else if (at < open->filled()) {
            value = open->is_text ? &rules::letter_value(open->text[at]) : &open->items[at];
        }
    }
    if (value != nullptr) return {value->is_null() ? nullptr : value};
    if (place.parts.size() < partial_.path.size())
        return {nullptr, partial_.path[place.parts.size()]};
    return {value_, nullptr, true};
}

Interval ItemSolver::read(const Term& leaf) {
    if (leaf.op() == Op::Variable) {
        return (bound_ >> leaf.source->id & 1) != 0 ? Interval::point(indices_[leaf.source->id])
                                                    : Interval{0, huge};
    }
    if (leaf.op() == Op::Earlier) {
        Real count = 0;
        for (size_t method = 0; method < partial_.calls.size(); ++method)
            count +=
                (leaf.source->id & rules::method_bit(method)) != 0 ? partial_.calls[method] : 0;
        return Interval::point(count);
    }
    if (!layout_.is_global(leaf)) {
        const Found found = locate(leaf);
        if (found.is_current) return candidate_;
        if (found.open != nullptr) return Interval::point(found.open->length);
        if (found.value != nullptr) {
            return Interval::point(leaf.op() == Op::Length
                                       ? rules::length_in(*found.value, leaf.source->type)
                                       : rules::number_in(*found.value));
        }
    }
    return hull(domains_, leaf.slots);
}

void ItemSolver::restrict(const Term& leaf, Interval wanted) {
    if (!layout_.is_global(leaf) && locate(leaf).is_current) candidate_ = candidate_ & wanted;
}

Interval ItemSolver::compare(const Term& term) {
    const Value* left = locate(term.parts.front()).value;
    const Value* right = locate(term.parts.back()).value;
    if (left == nullptr || right == nullptr) return {0, 1};
    return Interval::point(term.op() == Op::Same ? *left == *right
                                                 : contains(term.source->words, left->as_string()));
}

bool ItemSolver::bind(const ItemCondition& condition) {
    bound_ = 0;
    absent_ = false;
    for (size_t depth = 0; depth < condition.leaf->parts.size(); ++depth) {
        const Expr* index = condition.leaf->parts[depth].source;
        Real position = partial_.path[depth]->filled();
        if ((index->op == Op::Add || index->op == Op::Subtract) &&
            index->parts[1].op == Op::Number) {
            position += index->op == Op::Add ? -index->parts[1].number : index->parts[1].number;
            index = index->parts.data();
        }
        if (index->op != Op::Variable || (bound_ >> index->id & 1) != 0) continue;
        indices_[index->id] = position;
        bound_ |= uint64_t{1} << index->id;
    }
    return locate(*condition.leaf).is_current;
}

const Value* ItemSolver::earlier_in_row(const ItemCondition& condition) const {
    if (condition.other_column < 0) return nullptr;
    const Value::List& row = partial_.path.back()->items;
    return condition.other_column < std::ssize(row) ? &row[condition.other_column] : nullptr;
}

Interval ItemSolver::allowed(const Slot& slot, Interval range) {
    value_ = nullptr;
    for (const ItemCondition& condition : slot.conditions) {
        if (!condition.narrows() || is_settled(condition)) continue;
        if (const Value* other = earlier_in_row(condition)) {
            const Real gap = condition.relation->op() == Op::Less ? 1 : 0;
            const Real number = other->as_int();
            const Interval left = range & (condition.leaf == &condition.relation->parts.front()
                                               ? Interval{-huge, number - gap}
                                               : Interval{number + gap, huge});
            if (!left.empty()) range = left;
            continue;
        }
        candidate_ = range;
        if (condition.other_column >= 0 || !bind(condition)) continue;
        narrow(*condition.relation, Interval::point(1), *this);
        if (!absent_ && !candidate_.empty()) range = candidate_;
    }
    return range;
}

bool ItemSolver::accepts(const Slot& slot, Real number, const Value* value) {
    candidate_ = Interval::point(number);
    value_ = value;
    return std::ranges::all_of(slot.conditions, [&](const ItemCondition& condition) {
        if (is_settled(condition)) return true;
        if (const Value* other = earlier_in_row(condition)) {
            const bool is_left = condition.leaf == &condition.relation->parts.front();
            const Real known = other->as_int();
            return rules::apply(condition.relation->op(), is_left ? number : known,
                                is_left ? known : number) != 0;
        }
        return condition.other_column >= 0 || !bind(condition) ||
               estimate(*condition.relation, *this).high != 0 || absent_;
    });
}

Interval ItemSolver::allowed(const Aggregate& aggregate, Interval wanted, Interval range) {
    value_ = nullptr;
    candidate_ = range;
    if (!bind({&aggregate.term, aggregate.last_leaf})) return range;
    narrow(aggregate.term, wanted, *this);
    return absent_ || candidate_.empty() ? range : candidate_;
}

std::optional<Interval> ItemSolver::term_with(const Aggregate& aggregate, Real number,
                                              const Value* value) {
    candidate_ = Interval::point(number);
    value_ = value;
    if (!bind({&aggregate.term, aggregate.last_leaf})) return std::nullopt;
    const Interval term = estimate(aggregate.term, *this);
    // One side of an `or` may settle the term although the other reaches outside the list.
    return absent_ && !term.is_point() ? std::nullopt : std::optional(term);
}

Interval ItemSolver::any_term(const Aggregate& aggregate) {
    value_ = nullptr;
    bound_ = 0;
    return estimate(aggregate.term, *this);
}

}  // namespace judge::generation
