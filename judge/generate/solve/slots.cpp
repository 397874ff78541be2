#include <algorithm>

#include "generate/solve/layout.hpp"

namespace judge::generation {
namespace {

constexpr size_t max_columns = 64;
constexpr size_t max_column_depth = 3;

/// The column that an index singles out, if it does.
std::optional<size_t> column_of(const Expr& index, size_t depth) {
    if (index.op != Op::Number || index.number >= max_columns || depth >= max_column_depth)
        return std::nullopt;
    return static_cast<size_t>(index.number);
}

std::vector<Expr> places_in(const std::vector<const Rule*>& all) {
    std::vector<Expr> places;
    for (const Rule* rule : all) {
        for (const Expr& expr : rule->expressions()) {
            rules::any_part(expr, [&](const Expr& part) {
                if (part.is_place()) places.push_back(part);
                return false;
            });
        }
    }
    return places;
}

/// Adds `slot` and all below it. `places` are those that lead through it.
int add_slot(Layout& layout, Slot slot, const std::vector<const Expr*>& places) {
    const int id = static_cast<int>(layout.slots.size());
    const auto& arguments = layout.model.arguments;
    slot.kind = slot.type.is_container() ? Slot::Container : Slot::Scalar;
    slot.is_global = slot.parent < 0 ? arguments[slot.argument].method == rules::entry_method
                                     : slot.kind == Slot::Container && slot.column >= 0 &&
                                           layout.slots[slot.parent].is_global;
    const auto is_kin = [&](const Slot& other) {
        return other.type == slot.type &&
               arguments[other.argument].name == arguments[slot.argument].name;
    };
    slot.family =
        static_cast<int>(std::ranges::find_if(layout.slots, is_kin) - layout.slots.begin());
    layout.slots.push_back(slot);
    if (slot.kind == Slot::Scalar) return id;

    const auto add_child = [&](std::optional<size_t> column) {
        std::vector<const Expr*> deeper;
        for (const Expr* place : places) {
            if (place->parts.size() <= slot.depth) continue;
            const auto its = column_of(place->parts[slot.depth], slot.depth);
            if (!its || its == column) deeper.push_back(place);
        }
        const std::string index =
            column ? std::to_string(*column) : std::string(1, static_cast<char>('i' + slot.depth));
        return add_slot(layout,
                        {.type = slot.type.element(),
                         .name = slot.name + "[" + index + "]",
                         .argument = slot.argument,
                         .depth = slot.depth + 1,
                         .parent = id,
                         .column = column ? static_cast<int>(*column) : -1},
                        deeper);
    };
    const int item = add_child(std::nullopt);
    std::vector<int> columns;
    for (const Expr* place : places) {
        if (place->parts.size() <= slot.depth) continue;
        const auto column = column_of(place->parts[slot.depth], slot.depth);
        if (!column) continue;
        columns.resize(std::max(columns.size(), *column + 1), -1);
        if (columns[*column] < 0) columns[*column] = add_child(column);
    }
    layout.slots[id].item = item;
    layout.slots[id].columns = std::move(columns);
    return id;
}

}  // namespace

void add_slots(Layout& layout, const std::vector<const Rule*>& rules) {
    const std::vector<Expr> places = places_in(rules);
    for (size_t id = 0; id < layout.model.arguments.size(); ++id) {
        std::vector<const Expr*> own;
        for (const Expr& place : places) {
            if (place.id == id) own.push_back(&place);
        }
        const auto& argument = layout.model.arguments[id];
        layout.roots.push_back(
            add_slot(layout, {.type = argument.type, .name = argument.name, .argument = id}, own));
    }
}

std::vector<int> Layout::slots_at(const Expr& place, size_t depth) const {
    std::vector<int> found{roots[place.id]};
    for (size_t at = 0; at < std::min(depth, place.parts.size()); ++at) {
        std::vector<int> next;
        for (const int id : found) {
            const Slot& slot = slots[id];
            const auto column = column_of(place.parts[at], at);
            next.push_back(column ? slot.child(*column) : slot.item);
            for (const int other : slot.columns) {
                if (!column && other >= 0) next.push_back(other);
            }
        }
        found = std::move(next);
    }
    return found;
}

std::vector<int> levels_of(const Layout& layout, const Expr& place, size_t first) {
    std::vector<int> levels;
    for (size_t depth = first; depth < place.parts.size(); ++depth) {
        if (place.parts[depth].op == Op::Variable)
            levels.push_back(layout.slots_at(place, depth)[0]);
    }
    return levels;
}

bool may_be_graph(const Layout& layout, int id) {
    const Slot& list = layout.slots[id];
    if (list.depth > 0 || list.item < 0 || list.is_positional) return false;
    const Slot& row = layout.slots[list.item];
    return row.columns.size() >= 2 && row.type.is_vector() && row.type.element().is_integer() &&
           layout.slots[row.child(0)].is_index &&
           layout.domains[row.child(0)] == layout.domains[row.child(1)];
}

}  // namespace judge::generation
