// The calls of a design problem.

#include <algorithm>
#include <array>

#include "generate/sample/filler.hpp"

namespace judge::generation {
namespace {

/// Chooses the method of each call, within what the lines say of their numbers and order.
class CallPicker {
public:
    /// `called` counts the calls to each method, as they are recorded.
    CallPicker(const Layout& layout, const Domains& domains, bool evenly,
               std::vector<int64_t>& called, Prng& random)
        : layout_(layout), domains_(domains), random_(random), called_(called) {
        called_.resize(layout.model.signature.methods.size());
        for (size_t method = 0; method < layout.model.signature.methods.size(); ++method) {
            weights_.push_back(evenly ? 1 : random.pick(std::array<uint64_t, 5>{1, 3, 3, 3, 9}));
        }
    }

    /// The fewest calls that would give each set of methods its least number.
    Real owed() const {
        Real total = 0;
        for (size_t at = 1; at < made_.size(); ++at)
            total += std::max<Real>(domains_[layout_.call_counts[at].second].low - made_[at], 0);
        return total;
    }

    /// A method that may be called now, with `left` calls to come, or -1. If it can, it is the one
    /// that is `wanted`, which may be -1.
    int pick(size_t left, int wanted) {
        uint64_t open = ~given_up_;
        uint64_t owing = 0;
        for (size_t at = 0; at < made_.size(); ++at) {
            const auto [methods, slot] = layout_.call_counts[at];
            if (made_[at] >= domains_[slot].high) open &= ~methods;
            if (at > 0 && made_[at] < domains_[slot].low) owing |= methods;
        }
        for (const rules::RulePointer& rule : layout_.model.rules) {
            if (rule->spans_calls) open &= ~rule->barred_methods(called_);
        }
        if (left <= owed() && (open & owing) != 0) open &= owing;
        if (wanted >= 0 && (open & rules::method_bit(wanted)) != 0) return wanted;
        int picked = -1;
        uint64_t total = 0;
        for (size_t method = 0; method < weights_.size(); ++method) {
            if ((open & rules::method_bit(method)) == 0) continue;
            total += weights_[method];
            if (random_.below(total) < weights_[method]) picked = static_cast<int>(method);
        }
        return picked;
    }

    void record(int method) {
        ++called_[method];
        for (size_t at = 0; at < made_.size(); ++at)
            made_[at] += (layout_.call_counts[at].first & rules::method_bit(method)) != 0;
    }

    /// No more arguments can be found for it.
    void give_up_on(int method) { given_up_ |= rules::method_bit(method); }
    void try_all_again() { given_up_ = 0; }

private:
    const Layout& layout_;
    const Domains& domains_;
    Prng& random_;
    std::vector<size_t> made_ = std::vector<size_t>(layout_.call_counts.size());
    std::vector<uint64_t> weights_;
    std::vector<int64_t>& called_;
    uint64_t given_up_ = 0;
};

/// For Rising and Falling: the calls that return nothing come first, in the order of their
/// arguments.
void order_calls(const Signature& signature, Arrangement arrangement, Value::List& names,
                 Value::List& lists) {
    if (arrangement != Arrangement::Rising && arrangement != Arrangement::Falling) return;
    std::vector<std::pair<Value, Value>> calls;
    std::vector<std::pair<Value, Value>> queries;
    for (size_t at = 1; at < names.size(); ++at) {
        const bool is_query = !signature.find_method(names[at].as_string())->result.is(Type::Void);
        (is_query ? queries : calls).emplace_back(lists[at], names[at]);
    }
    std::ranges::sort(calls);
    if (arrangement == Arrangement::Falling) std::ranges::reverse(calls);
    append(calls, queries);
    for (size_t at = 1; at < names.size(); ++at) std::tie(lists[at], names[at]) = calls[at - 1];
}

}  // namespace

Input Filler::add_calls() {
    const Signature& signature = layout_.model.signature;
    const Input& made = partial.arguments;
    Value::List names{signature.entry.name};
    Value::List lists{
        Value(Value::List(made.begin(), made.begin() + signature.entry.parameters.size()))};
    Value::List method_names;
    for (const Method& method : signature.methods) method_names.emplace_back(method.name);
    // There may be more calls than were drawn, if each method is to get its least number.
    Domains domains = domains_;
    const int all = layout_.all_calls();
    CallPicker picker(layout_, domains, style_.has_value(), partial.calls, random_);
    domains[all].high =
        std::min(std::max(domains[all].high, picker.owed()), layout_.domains[all].high);
    bool looks_back = false;
    for (const rules::RulePointer& rule : layout_.model.rules) {
        if (auto history = rule->new_history()) histories_.push_back(std::move(history));
        looks_back = looks_back || !histories_.empty() ||
                     (rule->condition && rules::any_part(*rule->condition, [](const Expr& part) {
                          return part.op == Op::Earlier;
                      }));
    }
    for (const auto& history : histories_)
        history->record({rules::entry_method, 0, lists[0].as_list()});
    // A method that must wait for other calls is tried again after them, but not without end.
    int revivals = 200;
    int failures = 0;
    auto left = static_cast<size_t>(domains[all].high);
    ItemBrushes brushes(brush_of(signature.entry.parameters.size()), left);
    for (Brush brush = brushes.next(); left > 0;) {
        const int wanted = brush && failures == 0 ? brush.figure->id : -1;
        const int method = picker.pick(left, wanted);
        if (method < 0) break;
        if (auto arguments = make_allowed_call(method, left, method == wanted ? brush : Brush{})) {
            brush = brushes.next();
            names.push_back(method_names[method]);
            lists.push_back(std::move(*arguments));
            picker.record(method);
            if (looks_back && revivals > 0) picker.try_all_again();
            failures = 0;
            --left;
        } else if (++failures > 3) {
            picker.give_up_on(method);
            --revivals;
        }
    }
    if (style_ && !looks_back) order_calls(signature, style_->arrangement, names, lists);
    return {std::move(names), std::move(lists)};
}

std::optional<Value> Filler::make_allowed_call(int method, size_t left, const Brush& brush) {
    constexpr int most_tries = 8;
    const bool needed_variety = needs_variety_;
    std::optional<Value> arguments;
    for (int tries = 0; tries < most_tries; ++tries) {
        arguments = make_call(method, left, tries == 0 ? brush : Brush{});
        if (!arguments) break;
        const rules::MethodCall call{method, layout_.model.first_argument[method],
                                     arguments->as_list()};
        if (std::ranges::all_of(histories_,
                                [&](const auto& history) { return history->allows(call); })) {
            for (const auto& history : histories_) history->record(call);
            break;
        }
        arguments.reset();
        needs_variety_ = true;
    }
    if (!histories_.empty()) needs_variety_ = needed_variety;
    return arguments;
}

std::optional<Value> Filler::make_call(int method, size_t left, const Brush& brush) {
    const size_t first = layout_.model.first_argument[method];
    const size_t end = first + layout_.model.signature.methods[method].parameters.size();
    std::fill(partial.arguments.begin() + first, partial.arguments.begin() + end, Value());
    clear_totals();
    for (const auto& history : histories_) history->recall(method, partial.arguments, random_);
    calls_left_ = left;
    const Real calls = std::max<Real>(domains_[layout_.all_calls()].high, 1);
    for (size_t id = first; id < end; ++id) {
        if (!partial.arguments[id].is_null()) continue;
        const int root = layout_.roots[id];
        const Slot& slot = layout_.slots[root];
        partial.current = id;
        Hint hint{.brush = brush.part(id - first)};
        if (slot.type.is_integer() && repeat_rate_ > 0 && !keys_.empty() &&
            random_.one_in(repeat_rate_ + 1)) {
            // A key that was used before, mostly under the same name.
            auto keys = keys_.find(slot.family);
            if (keys == keys_.end() || random_.one_in(4))
                keys = std::next(keys_.begin(), random_.below(keys_.size()));
            hint.numbers = {&random_.pick(keys->second), 1};
        }
        const Rule* rising = slot.rule_with(&Rule::least_rise);
        const std::optional<Value> value =
            rising ? next_rising(root, *rising, left) : make(root, layout_.room[id] / calls, hint);
        if (!value) return std::nullopt;
        if (value->is_int() && repeat_rate_ > 0) keys_[slot.family].push_back(value->as_int());
        partial.arguments[id] = *value;
    }
    return Value::List(partial.arguments.begin() + first, partial.arguments.begin() + end);
}

std::optional<Value> Filler::next_rising(int id, const Rule& rule, size_t left) {
    const Slot& slot = layout_.slots[id];
    Interval range = solver_.allowed(slot, domains_[id]);
    const auto last = last_rising_.find(&rule);
    if (last != last_rising_.end()) {
        range.low = std::max(range.low, static_cast<Real>(last->second) + *rule.least_rise);
    }
    Steps steps(slot, range);
    if (steps.empty()) return std::nullopt;
    const Distribution& gaps = distribution(slot);
    const Real widest =
        std::min<Real>((steps.count() - 1) / left,
                       gaps.kind == Distribution::Uniform ? huge : gaps.width * gaps.width);
    Value value = steps.value(steps.clamp(static_cast<__int128_t>(steps.low) +
                                          random_.below(static_cast<uint64_t>(widest) + 1)));
    last_rising_[&rule] = value.as_int();
    return value;
}

}  // namespace judge::generation
