// Shrinking drives all values to zero, and in a tree of zeros nobody can see which node moved.
// This pulls equal values apart again. It is no shrinking move, as its results are less simple.

#include "generate/moves/distinct_values.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace judge::generation {
namespace {

constexpr size_t most_labels = 30;
/// A slot with no more values than this holds codes, such as 0 for water and 1 for land.
constexpr Real most_codes = 4;

/// A number or a letter that may be changed in order to tell it from others.
struct Label {
    size_t atom;  ///< Its Visit::number.
    const Steps* steps;
    int64_t step;

    Real number() const { return steps->number(step); }
    bool is_in_range() const { return step == steps->clamp(step); }
};
using Labels = std::vector<Label>;

/// Leaves out lone arguments, and indices, whose repeats give a graph its shape.
Labels labels_of(const InputEditor& editor, const Input& input, bool letters) {
    Labels labels;
    editor.each_atom(input, [&](const Visit& atom) {
        const Slot& slot = atom.slot;
        const bool is_lone = slot.is_global && slot.parent < 0;
        if (slot.is_character() == letters && !is_lone && !slot.is_index && !slot.is_real() &&
            slot.words.empty() && atom.steps.count() > most_codes)
            labels.push_back({atom.number, &atom.steps, atom.step()});
    });
    return labels;
}

size_t distinct_count(const Labels& labels) {
    std::set<Real> numbers;
    for (const Label& label : labels) numbers.insert(label.number());
    return numbers.size();
}

/// Moves it up (1) or down (-1) to the next value that it can have. False if there is none.
bool move_on(Label& label, int way) {
    if (label.step == (way > 0 ? label.steps->high : label.steps->low)) return false;
    label.step += way;
    return true;
}

/// Raises values until all differ. Unequal ones keep their order, and equal ones come to rise from
/// left to right, or to fall. With `skips_zero` there is no 0, which often stands for "nothing".
std::optional<Labels> spread(Labels labels, bool rises, bool skips_zero) {
    std::multimap<Real, Label*> in_order;
    if (!rises) std::ranges::reverse(labels);
    for (Label& label : labels) in_order.emplace(label.number(), &label);
    Real last = -huge;
    for (const auto& [number, label] : in_order) {
        while (label->number() <= last || (skips_zero && label->number() == 0)) {
            if (!move_on(*label, 1)) return std::nullopt;
        }
        last = label->number();
    }
    if (!rises) std::ranges::reverse(labels);
    return labels;
}

/// Gives one label the nearest value above (1) or below (-1) that no other has.
std::optional<Labels> moved_apart(Labels labels, size_t index, int way) {
    while (std::ranges::count(labels, labels[index].number(), &Label::number) > 1) {
        if (!move_on(labels[index], way)) return std::nullopt;
    }
    return labels;
}

class Separator {
public:
    Separator(const InputEditor& editor, const Input& input, bool letters,
              const std::function<bool(const Input&)>& keeps)
        : editor_(editor),
          input_(input),
          labels_(labels_of(editor, input, letters)),
          keeps_(keeps) {}

    Input run() {
        if (labels_.size() > most_labels || distinct_count(labels_) == labels_.size() ||
            !std::ranges::all_of(labels_, &Label::is_in_range))
            return input_;
        for (const bool skips_zero : {true, false}) {
            if (adopt(spread(labels_, true, skips_zero)) ||
                adopt(spread(labels_, false, skips_zero)))
                return input_;
        }
        // The failure needs some equal values, or the constraints do. The others can still differ.
        for (size_t index = labels_.size(); index-- > 0;) {
            if (!adopt(moved_apart(labels_, index, 1))) adopt(moved_apart(labels_, index, -1));
        }
        return input_;
    }

private:
    bool adopt(const std::optional<Labels>& labels) {
        if (!labels || distinct_count(*labels) <= distinct_count(labels_)) return false;
        const Input input =
            editor_.change_atoms(input_, [&](const Visit& atom) -> std::optional<Value> {
                const auto label = std::ranges::find(*labels, atom.number, &Label::atom);
                if (label == labels->end()) return std::nullopt;
                return atom.steps.value(label->step);
            });
        if (!tried_.insert(input).second || !keeps_(input)) return false;
        input_ = input;
        labels_ = *labels;
        return true;
    }

    const InputEditor& editor_;
    Input input_;
    Labels labels_;
    const std::function<bool(const Input&)>& keeps_;
    std::set<Input> tried_;
};

}  // namespace

Input with_distinct_values(const InputEditor& editor, const Input& input,
                           const std::function<bool(const Input&)>& keeps) {
    return Separator(editor, Separator(editor, input, false, keeps).run(), true, keeps).run();
}

}  // namespace judge::generation
