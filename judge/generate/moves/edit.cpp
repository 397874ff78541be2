#include "generate/moves/edit.hpp"

#include <algorithm>

namespace judge::generation {
namespace {

using Path = std::vector<size_t>;

Value replaced(const Value& container, std::span<const size_t> path, const Value& value) {
    if (path.empty()) return value;
    if (container.is_string())
        return std::string(container.as_string()).replace(path[0], 1, value.as_string());
    Value::List items = container.as_list();
    items[path[0]] = replaced(items[path[0]], path.subspan(1), value);
    return items;
}

Place place_of_calls(const Layout& layout, const Input& input) {
    return {layout.all_calls(), layout.slots[layout.all_calls()], calls_of(input)};
}

/// The argument lists of an input: one for each call of a design problem, else the input itself.
size_t call_count(const Layout& layout, const Input& input) {
    return layout.model.signature.is_design() ? input[1].as_list().size() : 1;
}

const Input& arguments_of(const Layout& layout, const Input& input, size_t call) {
    return layout.model.signature.is_design() ? input[1].as_list()[call].as_list() : input;
}

Place argument_place(const Layout& layout, const Input& input, size_t call, size_t at) {
    const Signature& signature = layout.model.signature;
    const Method* method =
        call == 0 ? nullptr : signature.find_method(input[0].as_list()[call].as_string());
    const size_t first =
        method ? layout.model.first_argument[method - signature.methods.data()] : 0;
    const int id = layout.roots[first + at];
    Path path;
    path.reserve(6);
    path = {at};
    if (signature.is_design()) path = {1, call, at};
    return {id, layout.slots[id], arguments_of(layout, input, call)[at], std::move(path)};
}

void add_places(Places& places, const InputEditor& editor, int id, const Value& value, Path& path) {
    const Slot& slot = editor.layout.slots[id];
    const Steps& steps = editor.steps(id);
    if (slot.is_atom()) {
        if (steps.empty()) return;
        ++places.atom_count;
        const bool has_room = places.atoms.size() < many_entries || slot.is_global;
        if (has_room && steps.value(steps.origin) != value)
            places.atoms.push_back({id, slot, value, path});
        return;
    }
    const size_t most = (places.is_large ? 12 : many_entries) * (slot.depth == 0 ? 2 : 1);
    const Real least = slot.type.is_binary_tree() ? 0 : editor.layout.domains[id].low;
    if (places.containers.size() < most && rules::length_in(value, slot.type) > least) {
        const bool leads_family = std::ranges::none_of(places.containers, [&](const Place& other) {
            return !other.is_calls() && other.slot.family == slot.family;
        });
        places.containers.push_back({id, slot, value, path, leads_family});
    }
    for (path.push_back(0); path.back() < rules::entry_count(value); ++path.back()) {
        const Value& entry = rules::entry_at(value, path.back());
        if (!entry.is_null()) add_places(places, editor, slot.child(path.back()), entry, path);
    }
    path.pop_back();
}

/// Goes down from `place` at random, to an atom or to a container.
std::optional<Place> descended(const Edit& edit, Place place, bool wants_atom) {
    const std::vector<Slot>& slots = edit.editor.layout.slots;
    const Slot& slot = place.slot;
    if (slot.is_atom()) {
        if (!wants_atom || edit.editor.steps(place.id).empty()) return std::nullopt;
        return place;
    }
    const size_t count = rules::entry_count(place.value);
    // The columns of a row mean different things, so they stay in place.
    const auto is_editable = [](const Slot& one) {
        return !one.is_atom() && (one.parent < 0 || one.columns.empty());
    };
    if (!wants_atom && is_editable(slot) &&
        (count == 0 || !is_editable(slots[slot.item]) || edit.random->below(5) < 3))
        return place;
    if (count == 0) return std::nullopt;
    const size_t at = place.path.emplace_back(edit.random->below(count));
    const Value& entry = rules::entry_at(place.value, at);
    if (entry.is_null()) return std::nullopt;
    return descended(edit, {slot.child(at), slots[slot.child(at)], entry, std::move(place.path)},
                     wants_atom);
}

std::optional<Place> random_place(Edit& edit, bool wants_atom) {
    const Layout& layout = edit.editor.layout;
    if (!wants_atom && layout.is_all_scalars()) return std::nullopt;
    if (!wants_atom && layout.model.signature.is_design() && edit.choose(8) > 0)
        return place_of_calls(layout, edit.input);
    const size_t call = edit.choose(call_count(layout, edit.input));
    const Input& arguments = arguments_of(layout, edit.input, call);
    if (arguments.empty()) return std::nullopt;
    size_t at = edit.choose(arguments.size());
    // A container has more to change than a number has.
    const bool is_number = !arguments[at].is_list() && !arguments[at].is_string();
    if (is_number && (!wants_atom || edit.tries())) at = edit.choose(arguments.size());
    return descended(edit, argument_place(layout, edit.input, call, at), wants_atom);
}

}  // namespace

Value::List calls_of(const Input& input) {
    Value::List calls;
    for (size_t at = 1; at < input[0].as_list().size(); ++at)
        calls.emplace_back(Value::List{input[0].as_list()[at], input[1].as_list()[at]});
    return calls;
}

Input with_calls(const Input& input, const Value::List& calls) {
    Value::List names{input[0].as_list()[0]};
    Value::List arguments{input[1].as_list()[0]};
    for (const Value& call : calls) {
        names.push_back(call.as_list()[0]);
        arguments.push_back(call.as_list()[1]);
    }
    return {std::move(names), std::move(arguments)};
}

const Places& Edit::places() {
    if (known_places) return *known_places;
    const Layout& layout = editor.layout;
    Places& all = known_places.emplace(Places{.is_large = element_count(input) > many_entries});
    const size_t calls = call_count(layout, input);
    if (calls > 1) all.containers.push_back(place_of_calls(layout, input));
    for (size_t call = 0; call < calls; ++call) {
        for (size_t at = 0; at < arguments_of(layout, input, call).size(); ++at) {
            Place argument = argument_place(layout, input, call, at);
            add_places(all, editor, argument.id, argument.value, argument.path);
        }
    }
    for (const Place& place : all.containers) all.longest = std::max(all.longest, place.length());
    return all;
}

size_t Edit::choose(size_t count) {
    if (random) return random->below(count);
    counts.push_back(count);
    path.resize(std::max(path.size(), counts.size()));
    // A path that comes from a larger input may ask for more than there is.
    size_t& answer = path[counts.size() - 1];
    return answer = std::min(answer, count - 1);
}

bool Edit::advance() {
    path.resize(counts.size());
    while (!path.empty() && ++path.back() == counts[path.size() - 1]) path.pop_back();
    counts.clear();
    return !path.empty();
}

std::optional<Place> Edit::container() {
    if (random) return random_place(*this, false);
    return places().containers.empty() ? std::nullopt : std::optional(pick(places().containers));
}

std::optional<Place> Edit::atom() {
    if (random) return random_place(*this, true);
    const Places& all = places();
    if (all.atoms.empty()) return std::nullopt;
    const size_t at = choose(all.atoms.size());
    // A large input that stays large has only its first atoms, and its scalars, moved singly.
    const bool is_left = all.atom_count > many_entries && at >= 4 && !all.atoms[at].slot.is_global;
    return is_left ? std::nullopt : std::optional(all.atoms[at]);
}

std::pair<size_t, size_t> Edit::stretch(size_t count) {
    if (only_shrinks()) {
        const size_t first = choose(count);
        return {first, first + 1 + choose(std::min<size_t>(count - first, count <= 12 ? 12 : 3))};
    }
    const size_t length = tries() ? 1 : 1 + choose(choose(count) + 1);
    const size_t first = choose(count - length + 1);
    return {first, first + length};
}

size_t Edit::piece(size_t count, size_t width) {
    const size_t all = (count + width - 1) / width;
    const size_t tried = count <= many_entries ? all : std::min<size_t>(all, 8);
    // The last piece comes first, since removing it changes no index.
    const size_t at = tried - 1 - choose(tried);
    return (tried == 1 ? 0 : at * (all - 1) / (tried - 1)) * width;
}

std::optional<Input> Edit::with(const Place& place, const Value& value) {
    if (random && !place.slot.is_atom() &&
        !editor.layout.domains[place.id].contains(rules::length_in(value, place.slot.type)))
        return std::nullopt;
    if (kept < 0) kept = place.id;
    if (place.is_calls()) return with_calls(input, value.as_list());
    Input made = input;
    made[place.path[0]] = replaced(input[place.path[0]], std::span(place.path).subspan(1), value);
    return made;
}

Value Edit::donor_for(const Place& place) {
    if (place.is_calls()) return leads.donor ? calls_of(*leads.donor) : place.value;
    const size_t id = place.path[0];
    if (place.slot.parent >= 0) {
        const Value* rows = &input[id];
        for (size_t at = 1; at + 1 < place.path.size(); ++at)
            rows = &rows->as_list()[place.path[at]];
        return pick(rows->as_list());
    }
    if (place.path.size() > 1) return place.value;
    const size_t other = choose(input.size());
    if (other != id && editor.layout.model.arguments[other].type == place.slot.type)
        return input[other];
    return leads.donor ? (*leads.donor)[id] : place.value;
}

Real Edit::some_number() {
    const bool is_design = editor.layout.model.signature.is_design();
    const Value* value = is_design ? &input[1] : &random->pick(input);
    while (value->is_list() && !value->as_list().empty()) value = &random->pick(value->as_list());
    if (value->is_list() || value->is_null()) return 0;
    if (!value->is_string()) return rules::number_in(*value);
    return value->as_string().empty() ? 0 : pick(value->as_string());
}

Real Edit::lead_number() {
    if (!leads.operands.empty() && (leads.constants.empty() || tries())) {
        const auto [left, right] = pick(leads.operands);
        return tries() ? left : right;
    }
    return leads.constants.empty() ? some_number() : pick(leads.constants);
}

}  // namespace judge::generation
