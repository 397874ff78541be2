// Makes an input larger, and keeps its shape.

#include <algorithm>
#include <cmath>

#include "generate/moves/moves.hpp"

namespace judge::generation {
namespace {

Real raised(Real number, double factor) {
    return number < 0 ? std::floor(number * factor) : std::ceil(number * factor);
}

Value::List interpolated(const Value::List& items, size_t length, const Steps& steps) {
    // Close numbers are first spread out, if their range has the room.
    const auto [least, greatest] = std::ranges::minmax(items);
    const Real ratio = static_cast<Real>(length) / items.size();
    const Real span = static_cast<Real>(greatest.as_int()) - least.as_int();
    const Real room = static_cast<Real>(steps.high) - least.as_int();
    const Real spread = span > 0 && span < length ? std::min(ratio + 1, room / span) : 1;
    Value::List made;
    made.reserve(length);
    for (size_t at = 0; at < length; ++at) {
        const Real place = static_cast<Real>(at) * (items.size() - 1) / (length - 1);
        const auto before = static_cast<size_t>(place);
        const Real from = items[before].as_int();
        const Real to = items[std::min(before + 1, items.size() - 1)].as_int();
        const Real number = from + (to - from) * (place - before);
        made.emplace_back(
            steps.clamp(whole_part(least.as_int() + (number - least.as_int()) * spread)));
    }
    return made;
}

/// Copies of the tree, each below the last node of the one before.
Value stacked(const Value& tree, size_t count) {
    const std::vector<rules::BinaryNode> own = rules::nodes_of(tree);
    const auto size = static_cast<int>(own.size());
    const bool leans_left = contains(own, size - 1, &rules::BinaryNode::left);
    std::vector<rules::BinaryNode> nodes;
    for (int first = 0; nodes.size() < count; first += size) {
        if (first > 0) (leans_left ? nodes.back().left : nodes.back().right) = first;
        for (size_t at = 0; at < own.size() && nodes.size() < count; ++at) {
            const auto link = [&](int child) {
                return child < 0 || std::cmp_greater_equal(first + child, count) ? -1
                                                                                 : first + child;
            };
            nodes.push_back({own[at].value, link(own[at].left), link(own[at].right)});
        }
    }
    return rules::tree_of(nodes, 0);
}

struct Grower {
    const InputEditor& editor;
    double factor;
    Lengthening growth;

    /// The value at `id`, with no more than `room` elements.
    Value grown(int id, const Value& value, Real room) const {
        const Slot& slot = editor.layout.slots[id];
        if (slot.is_atom() || !slot.columns.empty() || rules::entry_count(value) == 0) return value;
        const size_t length = rules::length_in(value, slot.type);
        const Real each = static_cast<Real>(element_count(value)) / length;
        // The rows of a grid grow too, and so must be left their share of the room.
        const bool is_grid = !editor.layout.slots[slot.item].is_atom() &&
                             editor.layout.slots[slot.item].is_global &&
                             !editor.layout.domains[slot.item].is_point();
        const Real fitting = is_grid ? length * std::sqrt(room / (length * each)) : room / each;
        const size_t wanted = new_length(id, length, fitting);
        if (slot.type.is_binary_tree()) return stacked(value, wanted);
        Value::List items = rules::entries_of(value);
        if (is_grid || length <= 2) {
            for (Value& item : items) item = grown(slot.item, item, room / wanted);
        }
        items = lengthened(items, wanted, growth, &editor.steps(slot.item));
        return rules::shaped_like(value, std::move(items));
    }

    size_t new_length(int id, size_t length, Real room) const {
        const Real most = std::min({raised(length, factor), editor.layout.domains[id].high, room});
        return std::max(length, static_cast<size_t>(most));
    }
};

std::vector<size_t> integer_arguments(const Layout& layout) {
    std::vector<size_t> found;
    for (size_t id = 0; id < layout.roots.size() && !layout.model.signature.is_design(); ++id) {
        const Slot& slot = layout.slots[layout.roots[id]];
        if (slot.kind == Slot::Scalar && slot.type.is_integer()) found.push_back(id);
    }
    return found;
}

void raise_argument(const InputEditor& editor, Input& input, size_t id, double factor) {
    const Steps& steps = editor.steps(editor.layout.roots[id]);
    const Real number = input[id].as_int();
    input[id] = steps.value(steps.clamp(steps.step_near(number == 0 ? 1 : raised(number, factor))));
}

Input with_longer_containers(const InputEditor& editor, const Input& input, double factor,
                             Lengthening growth) {
    const Layout& layout = editor.layout;
    const Grower grower{editor, factor, growth};
    if (layout.model.signature.is_design()) {
        const Value::List calls = calls_of(input);
        if (calls.empty()) return input;
        const size_t count = grower.new_length(layout.all_calls(), calls.size(), huge);
        return with_calls(input, lengthened(calls, count, growth));
    }
    Input made = input;
    Real longest = 0;
    for (size_t id = 0; id < input.size(); ++id) {
        if (layout.slots[layout.roots[id]].is_atom()) continue;
        made[id] = grower.grown(layout.roots[id], input[id], layout.room[id]);
        longest = std::max<Real>(longest, rules::entry_count(input[id]));
    }
    // A number near a length, such as the width of a window, most likely goes with it.
    for (const size_t id : integer_arguments(layout)) {
        const Real number = input[id].as_int();
        if (number * 4 >= longest && number <= longest + 1)
            raise_argument(editor, made, id, factor);
    }
    return made;
}

}  // namespace

Value::List lengthened(const Value::List& items, size_t length, Lengthening growth,
                       const Steps* steps) {
    const size_t count = items.size();
    if (length <= count) return items;
    const bool has_integers = steps != nullptr && steps->slot->kind == Slot::Scalar &&
                              steps->slot->type.is_integer() && steps->slot->choices.empty();
    if (growth == Lengthening::Interpolate && has_integers)
        return interpolated(items, length, *steps);
    const size_t added = length - count;
    const size_t middle = count / 2;
    const size_t period = middle > 0 && added % 2 == 0 ? 2 : 1;
    Value::List made;
    made.reserve(length);
    for (size_t at = 0; at < length; ++at) {
        if (growth == Lengthening::Tile) {
            made.push_back(items[at % count]);
        } else if (growth != Lengthening::Pump) {
            made.push_back(items[at * count / length]);
        } else {
            const bool is_added = at > middle && at <= middle + added;
            made.push_back(items[is_added       ? middle - (at - middle) % period
                                 : at <= middle ? at
                                                : at - added]);
        }
    }
    return made;
}

size_t growth_ways(const Layout& layout) {
    return lengthening_count + integer_arguments(layout).size() + 1;
}

Made grown_input(const InputEditor& editor, const Input& input, double factor, size_t way) {
    Input made = input;
    if (way >= lengthening_count) {
        const std::vector<size_t> integers = integer_arguments(editor.layout);
        for (size_t rank = 0; rank < integers.size(); ++rank) {
            if (way - lengthening_count == rank || way - lengthening_count == integers.size())
                raise_argument(editor, made, integers[rank], factor);
        }
    } else if (!editor.layout.is_all_scalars()) {
        made = with_longer_containers(editor, input, factor, static_cast<Lengthening>(way));
    }
    Made valid = valid_form({editor}, std::move(made), true);
    return valid == input ? std::nullopt : valid;
}

}  // namespace judge::generation
