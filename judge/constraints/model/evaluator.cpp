#include "constraints/model/evaluator.hpp"

#include <algorithm>

#include "support/error.hpp"

namespace judge::rules {

bool Evaluator::binds(const Expr& place, size_t depth) {
    const Expr& index = place.parts[depth];
    if (index.op != Op::Variable) return false;
    for (size_t at = 0; at < depth; ++at) {
        if (place.parts[at].op == Op::Variable && place.parts[at].id == index.id) return false;
    }
    return true;
}

const Value* Evaluator::find(const Expr& place, size_t depth) {
    const Value* value = &arguments_[place.id];
    for (size_t at = 0; at < depth && !value->is_null(); ++at) {
        const Expr& part = place.parts[at];
        size_t index = 0;
        if (part.op == Op::Variable) {
            index = indices_[part.id];
        } else {
            const Real wanted = number(part);
            index = wanted >= 0 && wanted < 1e18L ? static_cast<size_t>(wanted) : SIZE_MAX;
        }
        if (index >= entry_count(*value)) return nullptr;
        value = &entry_at(*value, index);
    }
    return value->is_null() ? nullptr : value;
}

Value::List Evaluator::all(const Expr& place) {
    Value::List values;
    each(place, [&](const Value& value) {
        values.push_back(value);
        return true;
    });
    return values;
}

std::string RuleCheck::name(const Expr& place, size_t depth) {
    std::string text = model.arguments[place.id].name;
    for (size_t at = 0; at < std::min(depth, place.parts.size()); ++at) {
        text += fmt::format("[{:.0f}]", static_cast<double>(number(place.parts[at])));
    }
    return text;
}

Real Evaluator::remembered(const Expr& expr) {
    auto found = std::ranges::find(memory_, &expr, &decltype(memory_)::value_type::first);
    if (found == memory_.end()) {
        std::optional<Real> result;
        if (expr.op == Op::Length) {
            if (const Value* tree = find(expr, 0)) result = length_in(*tree, expr.type);
        } else {
            if (expr.op == Op::Sum) result = 0;
            if (expr.op == Op::Product) result = 1;
            const Op op = expr.op == Op::Sum       ? Op::Add
                          : expr.op == Op::Product ? Op::Multiply
                          : expr.op == Op::Least   ? Op::Min
                                                   : Op::Max;
            Evaluator inner(arguments_, calls_);
            inner.each(*find_loop_place(expr.parts[0]), [&](const Value&) {
                inner.absent = false;
                const Real term = inner.number(expr.parts[0]);
                if (!inner.absent) result = result ? apply(op, *result, term) : term;
                return true;
            });
        }
        found = memory_.emplace(memory_.end(), &expr, result);
    }
    absent = absent || !found->second;
    return found->second.value_or(0);
}

Real Evaluator::number(const Expr& expr) {
    const auto value_at = [&](const Expr& place) {
        const Value* value = find(place, place.parts.size());
        absent = absent || value == nullptr;
        return value;
    };
    switch (expr.op) {
        case Op::Number:
            return expr.number;
        case Op::Variable:
            return indices_[expr.id];
        case Op::Item: {
            const Value* value = value_at(expr);
            return value ? number_in(*value) : 0;
        }
        case Op::Length: {
            if (expr.type.is_binary_tree() && expr.parts.empty()) return remembered(expr);
            const Value* value = value_at(expr);
            return value ? length_in(*value, expr.type) : 0;
        }
        case Op::Calls:
        case Op::Earlier: {
            size_t count = 0;
            for (size_t method = 0; method < calls_.size(); ++method) {
                if ((expr.id & method_bit(method)) != 0) count += calls_[method];
            }
            return count;
        }
        case Op::Sum:
        case Op::Least:
        case Op::Greatest:
        case Op::Product:
            return remembered(expr);
        case Op::Same: {
            const Value* left = value_at(expr.parts[0]);
            const Value* right = value_at(expr.parts[1]);
            return left != nullptr && right != nullptr && *left == *right;
        }
        case Op::OneOf: {
            if (expr.parts[0].is_container()) {
                const Value* text = value_at(expr.parts[0]);
                return text != nullptr && contains(expr.words, text->as_string());
            }
            const Real wanted = number(expr.parts[0]);
            const auto found = std::lower_bound(expr.numbers.begin(), expr.numbers.end(), wanted);
            return found != expr.numbers.end() && *found == wanted;
        }
        default: {
            const Real left = number(expr.parts[0]);
            if (expr.op == Op::Or && left != 0) return 1;
            return apply(expr.op, left, expr.parts.size() > 1 ? number(expr.parts[1]) : 0);
        }
    }
}

}  // namespace judge::rules
