// The moves that lengthen or reorder a string, a list or the calls. They only mutate.

#include <algorithm>
#include <array>

#include "generate/moves/moves.hpp"

namespace judge::generation {
namespace {

/// No mutation aims for a length above this.
constexpr Real longest_aim = 1100;

/// Items, of which there is at least one, with a stretch and a place among them.
struct ListEdit {
    Edit& edit;
    const Slot& slot;
    Value::List& items;
    const Value& donor;  ///< It is not empty.
    Value::List::iterator first;
    Value::List::iterator last;
    Value::List::iterator place;  ///< It may be the end.

    Value::List::iterator other() const { return std::min(place, items.end() - 1); }
};
using ListChange = void (*)(const ListEdit&);

Value changed_list(Edit& edit, const Slot& slot, const Value& list, const Value& donor,
                   ListChange change) {
    Value::List items = rules::entries_of(list);
    const size_t lendable = rules::entry_count(donor);
    if (!items.empty()) {
        const auto [first, last] = edit.stretch(items.size());
        const size_t place = edit.random->one_in(4) ? items.size() : edit.choose(items.size() + 1);
        change({edit, slot, items, lendable > 0 ? donor : list, items.begin() + first,
                items.begin() + last, items.begin() + place});
    } else if (lendable > 0) {
        items.push_back(rules::entry_at(donor, edit.choose(lendable)));
    }
    return rules::shaped_like(list, std::move(items));
}

/// At times, it makes the same change to all of a length: the rows of a grid, or parallel lists.
template <ListChange Change>
Made on_list(Edit& edit) {
    const std::optional<Place> list = edit.container();
    if (!list || list->slot.type.is_binary_tree()) return std::nullopt;
    const auto is_alike = [&](const Visit& other) {
        return other.slot.depth == list->slot.depth && other.length() == list->length() &&
               !other.slot.type.is_binary_tree();
    };
    size_t alike = 0;
    if (!list->is_calls() && edit.tries())
        edit.editor.each_container(edit.input, [&](const Visit& one) { alike += is_alike(one); });
    const Value donor = alike > 1 ? list->value : edit.donor_for(*list);
    const Prng start = *edit.random;
    Made made = edit.with(*list, changed_list(edit, list->slot, list->value, donor, Change));
    if (!made || alike <= 1) return made;
    return edit.editor.change_containers(edit.input, [&](const Visit& one) -> std::optional<Value> {
        if (!is_alike(one)) return std::nullopt;
        *edit.random = start;
        return changed_list(edit, one.slot, one.value, one.value, Change);
    });
}

void repeat_stretch(const ListEdit& list) {
    const Value::List copy(list.first, list.last);
    list.items.insert(list.edit.tries() ? list.last : list.place, copy.begin(), copy.end());
}

void swap_items(const ListEdit& list) {
    std::iter_swap(list.first, list.other());
}

void fill_stretch(const ListEdit& list) {
    std::fill(list.first, list.last, Value(*list.other()));
}

void reverse_stretch(const ListEdit& list) {
    std::reverse(std::min(list.other(), list.first), list.last);
}

void sort_rest(const ListEdit& list) {
    std::sort(list.edit.tries() ? list.items.begin() : list.first, list.items.end());
}

void rotate_items(const ListEdit& list) {
    std::rotate(list.items.begin(), list.other(), list.items.end());
}

void make_periodic(const ListEdit& list) {
    const auto period = list.last - list.first;
    for (auto at = std::max(list.other(), list.items.begin() + period); at < list.items.end(); ++at)
        *at = at[-period];
}

/// Inserts an item of the donor, or puts it in another's place.
void borrow_item(const ListEdit& list) {
    const Value& item =
        rules::entry_at(list.donor, list.edit.choose(rules::entry_count(list.donor)));
    *(list.edit.tries() ? list.items.emplace(list.place) : list.first) = item;
}

/// Ends the list as the donor ends.
void splice(const ListEdit& list) {
    const Value::List lent = rules::entries_of(list.donor);
    list.items.erase(list.place, list.items.end());
    list.items.insert(list.items.end(), lent.begin() + list.edit.choose(lent.size()), lent.end());
}

/// The items become twice as many, or as many as a number in the code says.
void lengthen(const ListEdit& list) {
    Edit& edit = list.edit;
    const size_t extra = edit.choose(3);
    const Real aim = edit.tries() ? edit.lead_number() + extra : 2 * list.items.size();
    if (aim < 1 || aim > longest_aim) return;
    list.items = lengthened(list.items, static_cast<size_t>(aim),
                            static_cast<Lengthening>(edit.choose(lengthening_count)),
                            list.slot.item < 0 ? nullptr : &edit.editor.steps(list.slot.item));
}

/// Makes a run of equal items as long as a count at which a narrow counter overflows, or as long as
/// a number in the code says.
void resize_run(const ListEdit& list) {
    Edit& edit = list.edit;
    const Value item = *list.first;
    const auto differs = [&](const Value& other) { return other != item; };
    const auto first =
        std::find_if(std::make_reverse_iterator(list.first), list.items.rend(), differs).base();
    const auto last = std::find_if(list.first, list.items.end(), differs);
    const Real count =
        edit.tries() ? edit.pick(std::array{32, 64, 128, 256, 256}) : edit.lead_number();
    const Real aim = count + edit.choose(2);
    if (aim < 1 || aim > longest_aim) return;
    list.items.insert(list.items.erase(first, last), static_cast<size_t>(aim), item);
}

/// Makes one container a copy of another, which further moves may change a little.
Made copy_argument(Edit& edit) {
    const std::optional<Place> to = edit.container();
    if (!to || to->path.size() != 1) return std::nullopt;
    const size_t from = edit.choose(edit.input.size());
    if (from == to->path[0] || edit.editor.layout.model.arguments[from].type != to->slot.type)
        return std::nullopt;
    return edit.with(*to, edit.input[from]);
}

}  // namespace

const std::initializer_list<Move> list_moves{
    {on_list<repeat_stretch>, 8},  {on_list<swap_items>, 4},  {on_list<fill_stretch>, 4},
    {on_list<reverse_stretch>, 4}, {on_list<sort_rest>, 4},   {on_list<rotate_items>, 4},
    {on_list<make_periodic>, 4},   {on_list<borrow_item>, 7}, {on_list<splice>, 3},
    {on_list<lengthen>, 2},        {on_list<resize_run>, 3},  {copy_argument, 18},
};

}  // namespace judge::generation
