#include "generate/solve/input_editor.hpp"

#include "constraints/model/evaluator.hpp"
#include "generate/solve/dimensions.hpp"

namespace judge::generation {
namespace {

/// `container` with what `change` returns for its entries, or nothing if it changes none.
template <class Change>
std::optional<Value> change_entries(const Value& container, Change change) {
    std::optional<Value::List> items;
    std::optional<std::string> text;
    const size_t count = rules::entry_count(container);
    for (size_t at = 0; at < count; ++at) {
        const Value& entry = rules::entry_at(container, at);
        if (entry.is_null()) continue;
        std::optional<Value> changed = change(at, entry);
        if (!changed) continue;
        if (container.is_string()) {
            if (!text) text = container.as_string();
            (*text)[at] = changed->as_string()[0];
        } else {
            if (!items) items = container.as_list();
            (*items)[at] = std::move(*changed);
        }
    }
    if (text) return std::move(*text);
    return items ? std::optional<Value>(std::move(*items)) : std::nullopt;
}

/// The first `count` nodes of a tree in level order.
Value first_nodes(const Value& tree, size_t count) {
    size_t end = 0;
    for (; count > 0; ++end) count -= tree.as_list()[end].is_null() ? 0 : 1;
    return rules::without(tree, end, tree.as_list().size());
}

}  // namespace

InputEditor::InputEditor(const Layout& of) : layout(of) {
    for (size_t id = 0; id < layout.slots.size(); ++id)
        steps_.emplace_back(layout.slots[id], layout.domains[id]);
}

Input InputEditor::change_roots(const Input& input, const ChangeRoot& change) const {
    const Signature& signature = layout.model.signature;
    Input result = input;
    if (!signature.is_design()) {
        for (size_t id = 0; id < input.size(); ++id) {
            if (auto changed = change(layout.roots[id], input[id]))
                result[id] = std::move(*changed);
        }
        return result;
    }
    const auto calls = change_entries(input[1], [&](size_t call, const Value& arguments) {
        const Method* method = signature.find_method(input[0].as_list()[call].as_string());
        const size_t first =
            call == 0 ? 0 : layout.model.first_argument[method - signature.methods.data()];
        return change_entries(arguments, [&](size_t at, const Value& value) {
            return change(layout.roots[first + at], value);
        });
    });
    if (calls) result[1] = *calls;
    return result;
}

std::optional<Value> InputEditor::descend(int id, const Value& value, bool atoms, size_t& number,
                                          const Change& change) const {
    const Slot& slot = layout.slots[id];
    const auto visit = [&] { return change({number++, id, slot, steps_[id], value}); };
    if (slot.is_atom()) return atoms && !steps_[id].empty() ? visit() : std::nullopt;
    if (!atoms) {
        std::optional<Value> changed = visit();
        if (changed || layout.slots[slot.item].kind == Slot::Scalar) return changed;
    }
    return change_entries(value, [&](size_t at, const Value& entry) {
        return descend(slot.child(at), entry, atoms, number, change);
    });
}

Input InputEditor::change_all(const Input& input, bool atoms, const Change& change) const {
    size_t number = 0;
    return change_roots(input, [&](int slot, const Value& value) {
        return descend(slot, value, atoms, number, change);
    });
}

void InputEditor::look_at_all(const Input& input, bool atoms, const Look& look) const {
    change_all(input, atoms, [&](const Visit& visit) {
        look(visit);
        return std::nullopt;
    });
}

Complexity InputEditor::complexity_of(const Input& input) const {
    Complexity complexity;
    if (layout.model.signature.is_design()) complexity.elements = input[0].as_list().size();
    each_container(input, [&](const Visit& container) {
        const size_t length = container.length();
        complexity.elements += length;
        complexity.distance += rules::entry_count(container.value) - length;
    });
    each_atom(input, [&](const Visit& atom) {
        const int64_t step = atom.step();
        const __int128_t gap = static_cast<__int128_t>(step) - atom.steps.origin;
        complexity.distance += gap < 0 ? 1 - 2 * gap : 2 * gap;
        if (!atom.slot.is_real()) return;
        // Fewer decimals count as simpler, whatever the magnitude.
        int decimals = atom.steps.value(step) == atom.value ? 0 : 6;
        for (int64_t unit = steps_in_one; step % unit != 0; unit /= 10) ++decimals;
        complexity.distance += static_cast<__int128_t>(decimals) << 66;
    });
    return complexity;
}

const Input& InputEditor::entry_arguments(const Input& input) const {
    return layout.model.signature.is_design() ? input[1].as_list()[0].as_list() : input;
}

const Value* InputEditor::global_value(const Input& input, int id) const {
    const Slot& slot = layout.slots[id];
    if (slot.parent < 0) return &entry_arguments(input)[slot.argument];
    const Value* parent = global_value(input, slot.parent);
    const auto column = static_cast<size_t>(slot.column);
    return parent != nullptr && column < rules::entry_count(*parent)
               ? &rules::entry_at(*parent, column)
               : nullptr;
}

std::optional<Value> InputEditor::fitted(int id, const Value& value, const Domains& domains) const {
    const Slot& slot = layout.slots[id];
    const Interval range = domains[id];
    if (!slot.words.empty() || range.empty()) return std::nullopt;
    if (slot.kind == Slot::Scalar) {
        if (range.contains(rules::number_in(value))) return std::nullopt;
        const Steps allowed(slot, range);
        return allowed.empty() ? value : allowed.value(allowed.clamp(allowed.step_of(value)));
    }
    std::optional<Value> cut;
    if (rules::length_in(value, slot.type) > range.high) {
        const auto length = static_cast<size_t>(range.high);
        cut = slot.type.is_binary_tree() ? first_nodes(value, length)
                                         : rules::without(value, length, SIZE_MAX);
    }
    const auto changed = change_entries(cut ? *cut : value, [&](size_t at, const Value& entry) {
        return fitted(slot.child(at), entry, domains);
    });
    return changed ? changed : cut;
}

std::optional<Input> InputEditor::refitted(const Input& input, int kept) const {
    std::vector<int> order;
    if (kept >= 0 && layout.slots[kept].is_global) order.push_back(kept);
    for (const Slot::Kind kind : {Slot::Container, Slot::Scalar}) {
        for (const auto* globals : {&layout.early, &layout.late}) {
            std::ranges::copy_if(*globals, std::back_inserter(order),
                                 [&](int id) { return layout.slots[id].kind == kind; });
        }
    }
    Dimensions dimensions(layout);
    if (!layout.call_counts.empty() && kept == layout.all_calls()) {
        dimensions.fix(kept, input[0].as_list().size() - 1);
        order.erase(order.begin());
    }
    for (const int id : order) {
        const Slot& slot = layout.slots[id];
        const Value* value = global_value(input, id);
        if (value == nullptr || !slot.words.empty()) continue;
        const Steps allowed = dimensions.steps(id);
        if (allowed.empty()) return std::nullopt;
        const int64_t wanted = slot.kind == Slot::Scalar
                                   ? allowed.step_of(*value)
                                   : allowed.step_near(rules::length_in(*value, slot.type));
        const std::optional<int64_t> step = dimensions.fix_near(id, allowed, allowed.clamp(wanted));
        if (!step || (slot.kind == Slot::Container && *step > wanted)) return std::nullopt;
    }
    return change_roots(input, [&](int slot, const Value& value) {
        return fitted(slot, value, dimensions.domains());
    });
}

std::optional<Input> InputEditor::made_valid(const Input& input, int kept,
                                             bool with_tentative) const {
    const auto broken_in = [&](const Input& made) {
        return rules::broken_rule(layout.model, made, with_tentative);
    };
    std::optional<Input> result = refitted(input, kept);
    const Rule* broken = result ? broken_in(*result) : nullptr;
    if (broken == nullptr) return result;
    for (const rules::RulePointer& rule : layout.model.rules) {
        if (rule->subjects.empty() || (rule.get() != broken && !rule->repairs_any)) continue;
        std::optional<Input> repaired = repaired_by(*rule, *result);
        if (repaired && broken_in(*repaired) == nullptr) return repaired;
    }
    return std::nullopt;
}

std::optional<Input> InputEditor::repaired_by(const Rule& rule, const Input& input) const {
    Input arguments = entry_arguments(input);
    arguments.resize(layout.roots.size());
    rules::Evaluator values(arguments);
    bool is_changed = false;
    const Change repair = [&](const Visit& subject) -> std::optional<Value> {
        if (!contains(subject.slot.rules, &rule)) return std::nullopt;
        std::optional<Value> result = rule.repair(subject.value, values);
        is_changed = is_changed || result;
        return result;
    };
    Input result = change_atoms(change_containers(input, repair), repair);
    return is_changed ? std::optional(std::move(result)) : std::nullopt;
}

}  // namespace judge::generation
