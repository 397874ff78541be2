// The moves that shorten strings, lists, trees and calls.

#include <bit>

#include "generate/moves/moves.hpp"

namespace judge::generation {
namespace {

using rules::without;

/// Removes a stretch of the preorder. What is left below a removed node moves up into its place.
Value pruned(const Value& tree, size_t first, size_t last) {
    std::vector<rules::BinaryNode> nodes = rules::nodes_of(tree);
    std::vector<bool> is_removed(nodes.size());
    std::vector<int> waiting{0};
    for (size_t rank = 0; rank < last; ++rank) {
        const int at = waiting.back();
        waiting.pop_back();
        is_removed[at] = rank >= first;
        for (const int child : {nodes[at].right, nodes[at].left}) {
            if (child >= 0) waiting.push_back(child);
        }
    }
    std::vector<int> survivors(nodes.size());
    for (size_t at = nodes.size(); at-- > 0;) {
        rules::BinaryNode& node = nodes[at];
        if (node.left >= 0) node.left = survivors[node.left];
        if (node.right >= 0) node.right = survivors[node.right];
        const int heir = node.left >= 0 ? node.left : node.right;
        survivors[at] = is_removed[at] ? heir : static_cast<int>(at);
    }
    return rules::tree_of(nodes, survivors[0]);
}

/// Whether the indices or nodes at a slot count from 0 or from 1.
int64_t first_number(const Steps& steps) {
    return steps.low == 1 ? 1 : 0;
}

/// Renumbers what may be indices or nodes. `renumber` counts from 0.
Input relabelled(const InputEditor& editor, const Input& input,
                 const std::function<int64_t(int64_t)>& renumber) {
    const Layout& layout = editor.layout;
    return editor.change_atoms(input, [&](const Visit& atom) -> std::optional<Value> {
        const Slot& root = layout.slots[layout.roots[atom.slot.argument]];
        const bool is_node = root.rule_with(&Rule::names_nodes) && atom.slot.column < 2;
        const int64_t base = first_number(atom.steps);
        if (!(atom.slot.is_index || is_node) || !atom.value.is_int() || atom.value.as_int() < base)
            return std::nullopt;
        return renumber(atom.value.as_int() - base) + base;
    });
}

/// Removes nodes from the graph at `site`, as `rule` says. A list that has one item for each
/// node loses the items of those nodes.
Input without_nodes(const InputEditor& editor, const Input& input, const Place& site,
                    const Rule& rule, size_t first, size_t last) {
    const std::vector<Slot>& slots = editor.layout.slots;
    const int item = slots[site.id].item;
    const int node_slot = slots[item].is_atom() ? item : slots[item].child(0);
    const rules::NodeRemoval removal =
        rule.remove_nodes(site.value, first, last, first_number(editor.steps(node_slot)));
    const size_t nodes = removal.stays.size();
    const Input shorter =
        editor.change_containers(input, [&](const Visit& list) -> std::optional<Value> {
            if (list.id == site.id) return removal.rest;
            if (list.slot.depth > 0 || list.slot.type.is_binary_tree() || list.length() != nodes)
                return std::nullopt;
            Value::List kept;
            for (size_t node = 0; node < nodes; ++node) {
                if (removal.stays[node]) kept.push_back(rules::entry_at(list.value, node));
            }
            return rules::shaped_like(list.value, std::move(kept));
        });
    return relabelled(editor, shorter, [&](int64_t label) {
        return label < std::ssize(removal.new_numbers) ? removal.new_numbers[label] : label;
    });
}

/// Removes a stretch from every container that `includes` takes, and from those inside them.
Input cut_from_all(const InputEditor& editor, Input input, size_t first, size_t last,
                   const std::function<bool(const Visit&)>& includes) {
    for (size_t depth = 0; depth < 3; ++depth) {
        input = editor.change_containers(input, [&](const Visit& list) -> std::optional<Value> {
            if (list.slot.depth != depth || list.slot.type.is_binary_tree() || !includes(list))
                return std::nullopt;
            return without(list.value, first, last);
        });
    }
    return input;
}

/// Removes a stretch from a container, and perhaps what goes with it from others.
Made without_stretch(Edit& edit, const Place& list, size_t first, size_t last) {
    const InputEditor& editor = edit.editor;
    const std::vector<Slot>& slots = editor.layout.slots;
    const Slot& slot = list.slot;
    if (list.is_calls()) return edit.with(list, without(list.value, first, last));
    edit.rankable = static_cast<int>(slot.argument);
    if (slot.type.is_binary_tree()) return edit.with(list, pruned(list.value, first, last));
    Made alone = edit.with(list, without(list.value, first, last));
    if (!alone) return alone;
    const Rule* graph = slot.rule_with(&Rule::names_nodes);
    // A rule can take apart only a graph that keeps it.
    if (graph != nullptr && edit.is_valid && !graph->tentative && edit.tries())
        return without_nodes(editor, edit.input, list, *graph, first, last);
    const bool stands_for_rows = slot.depth == 0 || list.path.back() == 0 || !edit.only_shrinks();
    if (!slot.is_linked || !stands_for_rows || !edit.tries()) return alone;

    // Lists whose lengths a line relates lose the same stretch: parallel lists, or a grid's rows.
    const bool at_any_depth =
        slot.depth == 0 && slot.type.depth > 0 && slots[slot.item].is_linked && !edit.tries();
    Input cut = cut_from_all(editor, edit.input, first, last, [&](const Visit& other) {
        return other.slot.is_linked && other.length() == list.length() &&
               (at_any_depth || other.slot.depth == slot.depth);
    });
    const bool has_indices = graph != nullptr || std::ranges::any_of(slots, &Slot::is_index);
    if (!has_indices || edit.tries()) return cut;
    // An index beyond the stretch moves down, and one inside it goes to the item before it.
    const auto count = static_cast<int64_t>(last - first);
    const int64_t before = std::max<int64_t>(static_cast<int64_t>(first) - 1, 0);
    return relabelled(editor, cut, [&](int64_t index) {
        return std::min(index, std::max(index - count, before));
    });
}

/// Delta debugging: removes all but the least length, and then a half, a quarter and so on.
template <bool is_whole_argument>
Made remove_piece(Edit& edit) {
    if (is_whole_argument && !edit.places().is_large) return std::nullopt;
    const size_t level = edit.choose(std::bit_width(edit.places().longest | 1));
    const std::optional<Place> list = edit.container();
    const bool is_inner = list && !list->is_calls() && list->path.size() > 1;
    if (is_whole_argument && is_inner) return std::nullopt;
    const size_t length = list ? list->length() : 0;
    const auto least = static_cast<size_t>(list ? edit.editor.layout.domains[list->id].low : 0);
    const size_t width = level == 0 ? length - std::min(least, length) : length >> level;
    if (width == 0) return std::nullopt;
    const size_t first = level > 0 ? edit.piece(length, width) : edit.tries() ? least : 0;
    const size_t last = std::min(first + width, length);
    if (list->is_calls() || list->slot.is_global || !list->leads_family || !edit.tries())
        return without_stretch(edit, *list, first, last);
    // Cutting all rows, or all keys, at once keeps equal strings equal.
    const size_t end = level == 0 && first > 0 ? SIZE_MAX : last;
    return cut_from_all(edit.editor, edit.input, first, end, [&](const Visit& other) {
        return other.slot.family == list->slot.family &&
               (other.length() > last - first || least == 0);
    });
}

Made remove_stretch(Edit& edit) {
    const std::optional<Place> list = edit.container();
    if (!list || list->length() == 0) return std::nullopt;
    // A tree has fine moves of its own.
    if (list->slot.type.is_binary_tree() && edit.only_shrinks()) return std::nullopt;
    const auto [first, last] = edit.stretch(list->length());
    return without_stretch(edit, *list, first, last);
}

/// Removes the items at both ends of a stretch, or adds one of them to the other.
Made remove_pair(Edit& edit) {
    const std::optional<Place> list = edit.container();
    if (!list || list->length() == 0 || list->slot.type.is_binary_tree()) return std::nullopt;
    const auto [first, last] = edit.stretch(list->length());
    if (last - first < 2) return std::nullopt;
    if (list->is_calls() || edit.tries())
        return edit.with(*list, without(without(list->value, last - 1, last), first, first + 1));
    const auto [from, to] = edit.tries() ? std::pair(first, last - 1) : std::pair(last - 1, first);
    const Steps& steps = edit.editor.steps(list->slot.child(to));
    if (!steps.slot->type.is_integer() || steps.empty()) return std::nullopt;
    Value::List items = list->value.as_list();
    const Real sum = rules::number_in(items[to]) + rules::number_in(items[from]);
    items[to] = steps.value(steps.clamp(steps.step_near(sum)));
    return edit.with(*list, without(items, from, from + 1));
}

/// Cuts a character from many strings at once. It cuts that at one index from all of a length, so
/// equal strings stay equal. Or it cuts one letter from all, so anagrams stay anagrams.
Made remove_letter(Edit& edit) {
    const std::optional<Place> text = edit.container();
    if (!text || !text->value.is_string() || text->length() == 0) return std::nullopt;
    const size_t index = edit.choose(text->length());
    const bool is_by_index = edit.tries();
    return edit.editor.change_containers(edit.input, [&](const Visit& one) -> std::optional<Value> {
        if (!one.value.is_string() || (is_by_index && one.length() != text->length()))
            return std::nullopt;
        const size_t at =
            is_by_index ? index : one.value.as_string().find(text->value.as_string()[index]);
        return at == std::string::npos ? one.value : without(one.value, at, at + 1);
    });
}

}  // namespace

const std::initializer_list<Move> removal_moves{
    // Thousands of rows or words are first made few, as cutting each in turn would take too long.
    {remove_piece<true>, 0, Move::Halving}, {remove_piece<false>, 0, Move::Halving},
    {remove_stretch, 7, Move::Fine},        {remove_pair, 1, Move::Fine},
    {remove_letter, 1, Move::Fine},
};

}  // namespace judge::generation
