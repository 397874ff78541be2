#include "generate/enumerate/enumeration.hpp"

#include <fmt/format.h>

#include <cmath>
#include <functional>

#include "generate/solve/dimensions.hpp"

namespace judge::generation {
namespace {

/// Each of these returns whether to go on.
using TakeValue = std::function<bool(const Value&)>;
using TakeInput = std::function<bool(const Input&)>;

/// Calls `take` with each step, from the origin outward.
bool each_step(const Steps& steps, const std::function<bool(int64_t)>& take) {
    const auto stops = [&](int64_t step) { return !take(step); };
    return steps.empty() || !steps.scan(steps.origin, INT64_MAX, stops, 1);
}

/// Walks through the inputs in order, narrowing what is to come by what is chosen.
class Enumerator {
public:
    /// Gives up after `effort` values.
    Enumerator(const Layout& layout, Real effort, TakeInput take)
        : layout_(layout), effort_(effort), take_(std::move(take)), domains_(layout.domains) {}

    bool run() {
        if (!layout_.contradiction.empty()) return true;
        const Signature& signature = layout_.model.signature;
        return each_tuple(0, signature.entry.parameters.size(), {}, [&](const Value& arguments) {
            if (!signature.is_design()) return offer(arguments.as_list());
            const int all = layout_.all_calls();
            return each_step(Steps(layout_.slots[all], domains_[all]), [&](int64_t count) {
                return each_call(static_cast<size_t>(count), {signature.entry.name}, {arguments});
            });
        });
    }

private:
    /// Containers and sequences are built by recursion, an item a level.
    static constexpr Real longest = 2000;

    bool offer(const Input& input) {
        return rules::broken_rule(layout_.model, input, false) != nullptr || take_(input);
    }

    bool each_tuple(size_t id, size_t end, Value::List made, const TakeValue& take) {
        if (id == end) return take(std::move(made));
        made.emplace_back();
        return each_value(layout_.roots[id], [&](const Value& value) {
            made.back() = value;
            return each_tuple(id + 1, end, made, take);
        });
    }

    bool each_call(size_t left, Value::List names, Value::List lists) {
        if (left == 0) return offer({std::move(names), std::move(lists)});
        if (left > longest) return false;
        names.emplace_back();
        lists.emplace_back();
        const auto& methods = layout_.model.signature.methods;
        for (size_t at = 0; at < methods.size(); ++at) {
            names.back() = methods[at].name;
            const size_t first = layout_.model.first_argument[at];
            const bool go_on =
                --effort_ > 0 && each_tuple(first, first + methods[at].parameters.size(), {},
                                            [&](const Value& arguments) {
                                                lists.back() = arguments;
                                                return each_call(left - 1, names, lists);
                                            });
            if (!go_on) return false;
        }
        return true;
    }

    bool each_value(int id, const TakeValue& take) {
        const Slot& slot = layout_.slots[id];
        if (slot.is_real() && !domains_[id].is_point()) return false;
        const Steps steps(slot, domains_[id]);
        return each_step(steps, [&](int64_t step) {
            if (--effort_ < 0) return false;
            const auto go_on = [&] {
                if (slot.is_atom()) return take(steps.value(step));
                Value::List items;
                return steps.number(step) <= longest &&
                       each_list(slot, static_cast<size_t>(steps.number(step)), items, take);
            };
            if (!slot.is_global || !slot.is_linked || !slot.words.empty()) return go_on();
            const Domains before = domains_;
            domains_[id] = Interval::point(steps.number(step));
            const bool result = !propagate(layout_, domains_) || go_on();
            domains_ = before;
            return result;
        });
    }

    bool each_list(const Slot& slot, size_t length, Value::List& items, const TakeValue& take) {
        if (items.size() == length) return finish(slot, items, take);
        const Slot& item = layout_.slots[slot.child(items.size())];
        const Rule* order = slot.rule_with(&Rule::direction);
        return each_value(slot.child(items.size()), [&](const Value& value) {
            if (layout_.is_distinct(item) && slot.columns.empty() && contains(items, value))
                return true;
            if (!items.empty() && order &&
                (order->direction < 0 ? value > items.back() : value < items.back()))
                return true;
            items.push_back(value);
            const bool go_on = each_list(slot, length, items, take);
            items.pop_back();
            return go_on;
        });
    }

    bool finish(const Slot& slot, const Value::List& items, const TakeValue& take) {
        if (slot.type.is(Type::String)) return take(rules::text_of(items));
        if (!slot.type.is_binary_tree()) return take(items);
        auto nodes =
            mapped(items, [](const Value& item) { return rules::BinaryNode{item.as_int()}; });
        return each_shape(nodes, 0, static_cast<int>(nodes.size()), [&](int root) {
            return --effort_ > 0 && take(rules::tree_of(nodes, root));
        });
    }

    /// Links the nodes from `first` to before `last`, in order, into each tree in turn.
    static bool each_shape(std::vector<rules::BinaryNode>& nodes, int first, int last,
                           const std::function<bool(int)>& take) {
        if (first == last) return take(-1);
        for (int root = first; root < last; ++root) {
            const bool go_on = each_shape(nodes, first, root, [&](int left) {
                return each_shape(nodes, root + 1, last, [&](int right) {
                    nodes[root].left = left;
                    nodes[root].right = right;
                    return take(root);
                });
            });
            if (!go_on) return false;
        }
        return true;
    }

    const Layout& layout_;
    Real effort_;
    TakeInput take_;
    Domains domains_;
};

/// A count that fixes the linked globals one by one, where they have few values: tighter than one
/// from the intervals alone.
Real log_count_by_cases(const Layout& layout, const Dimensions& fixed, std::vector<int> globals,
                        Real cases) {
    const Real plain = count_inputs(layout, fixed.domains()).log10;
    if (globals.empty() || (globals.size() == 1 && layout.early.empty())) return plain;
    const int slot = globals[0];
    globals.erase(globals.begin());
    const Steps steps = fixed.steps(slot);
    if (steps.count() > cases || layout.slots[slot].is_real()) return plain;
    Real share = 0;
    each_step(steps, [&](int64_t step) {
        Dimensions next = fixed;
        if (next.fix(slot, steps.number(step)))
            share += std::pow(
                10.0L,
                std::max(log_count_by_cases(layout, next, globals, cases / steps.count()) - plain,
                         -4000.0L));
        return true;
    });
    return share > 1e-3000L ? plain + std::log10(share) : plain;
}

Count tight_count(const Layout& layout) {
    Count count = count_inputs(layout, layout.domains);
    if (count.is_exact || count.log10 > 100) return count;
    std::vector<int> globals = layout.early;
    append(globals, layout.late);
    std::erase_if(globals, [&](int slot) { return !layout.slots[slot].is_linked; });
    count.log10 = log_count_by_cases(layout, Dimensions(layout), globals, 3000);
    return count;
}

}  // namespace

std::optional<std::vector<Input>> all_inputs(const Layout& layout, size_t limit) {
    std::vector<Input> inputs;
    if (!layout.contradiction.empty()) return inputs;
    // Relations that the count ignores may rule out most of what it counts.
    const Count count = tight_count(layout);
    const Real effort = 50.0L * limit + 1e6L;
    const bool has_containers = !layout.is_all_scalars();
    const bool has_equation =
        std::ranges::any_of(layout.conditions, [](const Condition& condition) {
            return !condition.is_simple_bound && condition.term.op() == Op::Equal;
        });
    if ((has_containers || !has_equation) &&
        count.log10 > std::log10(count.is_exact ? limit + 0.5L : effort))
        return std::nullopt;
    // Counted first, so that a refusal holds no memory.
    size_t found = 0;
    if (!count.is_exact &&
        !Enumerator(layout, 4 * effort, [&](const Input&) { return ++found <= limit; }).run())
        return std::nullopt;
    const bool is_complete = Enumerator(layout, 4 * effort, [&](const Input& input) {
                                 inputs.push_back(input);
                                 return inputs.size() <= limit;
                             }).run();
    return is_complete ? std::optional(std::move(inputs)) : std::nullopt;
}

std::string count_in_words(const Layout& layout) {
    if (!layout.contradiction.empty()) return "0";
    const Count count = tight_count(layout);
    if (count.is_exact && count.log10 < 14)
        return with_commas(static_cast<uint64_t>(std::round(std::pow(10.0L, count.log10))));
    size_t found = 0;
    if (count.log10 < 5.5L &&
        Enumerator(layout, 2e6L, [&](const Input&) { return ++found > 0; }).run())
        return with_commas(found);
    return fmt::format("about 10^{:.0f}", static_cast<double>(count.log10));
}

}  // namespace judge::generation
