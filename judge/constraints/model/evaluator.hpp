#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "constraints/model/model.hpp"

namespace judge::rules {

/// Works out expressions on actual values.
class Evaluator {
public:
    /// `arguments` are in the model's order; `calls` counts those of each method: all of them
    /// for the constructor, and the earlier ones for a method.
    explicit Evaluator(std::span<const Value> arguments, std::span<const size_t> calls = {})
        : arguments_(arguments), calls_(calls) {}

    /// Set once an expression has reached for an item that is not there.
    bool absent = false;

    Real number(const Expr& expr);
    /// What the first `depth` indices of `place` lead to, or null.
    const Value* find(const Expr& place, size_t depth);

    /// Calls `visit` with each value that the indices of `place` from `first` to `last` lead to,
    /// their variables bound, while it returns true. Returns whether it always did.
    template <class Visit>
    bool each(const Expr& place, size_t first, size_t last, Visit visit) {
        const Value* start = find(place, first);
        return start == nullptr || walk(place, *start, first, last, visit);
    }
    template <class Visit>
    bool each(const Expr& place, Visit visit) {
        return each(place, 0, place.parts.size(), visit);
    }

    /// Every value at `place`.
    Value::List all(const Expr& place);

    void bind(size_t variable, size_t index) { indices_[variable] = static_cast<uint32_t>(index); }

private:
    template <class Visit>
    bool walk(const Expr& place, const Value& value, size_t depth, size_t last, Visit& visit) {
        if (value.is_null()) return true;
        if (depth == last) return visit(value);
        const Expr& index = place.parts[depth];
        const size_t count = entry_count(value);
        if (!binds(place, depth)) {
            const Real at = number(index);
            return !(at >= 0 && at < count) ||
                   walk(place, entry_at(value, static_cast<size_t>(at)), depth + 1, last, visit);
        }
        for (size_t at = 0; at < count; ++at) {
            bind(index.id, at);
            if (!walk(place, entry_at(value, at), depth + 1, last, visit)) return false;
        }
        return true;
    }

    /// Whether that index of `place` is the first use of a variable.
    static bool binds(const Expr& place, size_t depth);
    /// For what takes a pass over an argument: worked out once.
    Real remembered(const Expr& expr);

    std::span<const Value> arguments_;
    std::span<const size_t> calls_;
    std::array<uint32_t, variable_count> indices_{};
    std::vector<std::pair<const Expr*, std::optional<Real>>> memory_;
};

/// A value's text, cut to fit a message.
inline std::string brief_text(const Value& value) {
    return abridge(to_text(value), 60);
}

/// Checks the arguments of one call, and if asked, says why they break a rule.
class RuleCheck : public Evaluator {
public:
    RuleCheck(const ConstraintModel& constraints, std::span<const Value> arguments,
              std::span<const size_t> calls, std::string* why)
        : Evaluator(arguments, calls), model(constraints), why_(why) {}

    const ConstraintModel& model;

    /// Returns false. `explain` gives the offending values, and is called only if they are wanted.
    template <class Explain>
    bool refuse(Explain explain) {
        if (why_ != nullptr) *why_ = explain();
        return false;
    }

    /// Whether every value at `place` passes `test`. Refuses the first that does not.
    template <class Test>
    bool all_pass(const Expr& place, Test test) {
        return each(place, [&](const Value& value) {
            return test(value) || refuse([&] { return name(place) + " = " + brief_text(value); });
        });
    }

    /// `place` with its indices, up to `depth` of them, worked out: "grid[2][0]".
    std::string name(const Expr& place, size_t depth = SIZE_MAX);

private:
    std::string* why_;
};

}  // namespace judge::rules
