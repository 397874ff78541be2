#include <cctype>

#include "constraints/model/evaluator.hpp"
#include "constraints/model/graphs.hpp"
#include "generate/sample/filler.hpp"

namespace judge::generation {
namespace {

constexpr size_t remembered_strings = 32;

/// Edges that each lead one to three nodes onward. Between two nodes there are then many routes,
/// of different numbers of hops.
rules::Proposal propose_short_hops(Interval range, size_t length, Prng& random) {
    const auto first = static_cast<int64_t>(range.low);
    const auto last =
        static_cast<int64_t>(std::min<Real>(range.high, range.low + 2 + length * 0.6L));
    rules::Proposal proposal{.width = 2};
    for (size_t edge = 0; edge < length; ++edge) {
        const int64_t from = random.between(first, last - 1);
        proposal.numbers.push_back(from);
        proposal.numbers.push_back(random.between(from + 1, std::min(from + 3, last)));
    }
    return proposal;
}

}  // namespace

std::optional<Value> Filler::make_container(int id, Real room, Hint hint) {
    const Slot& slot = layout_.slots[id];
    const bool draws_kind = style_ && has_kinds(id);
    if (slot.distinct_set < 0 && slot.conditions.empty() && !draws_kind)
        return draw_container(id, room, hint);
    // Where few distinct rows exist, a random one is seldom new, so more tries are allowed.
    const int most_tries =
        slot.distinct_set >= 0 && used_[slot.distinct_set].counts.size() < 500 ? 400 : 40;
    const std::vector<Real> totals = totals_;
    for (int tries = 0; tries < most_tries; ++tries) {
        needs_variety_ = needs_variety_ || tries == 3;
        loose_items_ += hint.brush && tries > 0 && (loose_items_ == 0 || tries % 3 == 0) ? 1 : 0;
        totals_ = totals;
        solver_.kind = draws_kind && tries == 0 ? draw_kind(id, hint.brush) : nullptr;
        std::optional<Value> value = draw_container(id, room, hint);
        const bool fits =
            value && solver_.accepts(slot, rules::length_in(*value, slot.type), &*value);
        solver_.kind = nullptr;
        if (fits && use(slot, *value)) return value;
    }
    return std::nullopt;
}

bool Filler::has_kinds(int id) const {
    const Slot& slot = layout_.slots[id];
    return slot.parent >= 0 && slot.type.is_vector() && !slot.columns.empty() &&
           steps_[id].high <= std::ssize(slot.columns) &&
           tells_kinds_apart(layout_.slots[slot.child(0)], domains_[slot.child(0)]);
}

const KindBounds* Filler::draw_kind(int id, const Brush& brush) {
    const int first = layout_.slots[id].child(0);
    const auto steers = [&](size_t index) {
        const Interval bounds = domains_[layout_.aggregates[index].slot];
        return totals_[index] < bounds.low || bounds.high < partial.path.back()->length;
    };
    if (std::ranges::any_of(layout_.slots[first].aggregates, steers)) return nullptr;
    const Steps& steps = steps_[first];
    const Brush own = brush.part(0);
    const int64_t step =
        own ? own.step(steps, style_->scale, random_) : random_.between(steps.low, steps.high);
    const KindBounds* kind = kind_of(first, steps.number(step));
    return kind != nullptr && kind->domains[id].is_point() ? kind : nullptr;
}

std::optional<size_t> Filler::draw_length(int id, Real room, const Brush& brush) {
    const Slot& slot = layout_.slots[id];
    if (steps_[id].empty()) return std::nullopt;
    if (solver_.kind != nullptr) return static_cast<size_t>(solver_.kind->domains[id].low);
    Steps steps = steps_[id].within(needs_variety_ && reaches_[id] < 4 ? 4 : reaches_[id]);
    if (steps.high > steps.low) steps.high = steps.clamp(steps.step_near(room));
    std::optional<int64_t> step = steps.high;
    if (!slot.is_global && !slot.conditions.empty() && has_kinds(id)) {
        // A row's length limits its kind, so every length is drawn at every size.
        const int64_t length = random_.between(steps_[id].low, steps_[id].high);
        step = draw_step(id, steps_[id], whole_part(steps_[id].number(length)), true);
    } else if (!slot.conditions.empty() || !slot.aggregates.empty()) {
        step = draw_step(id, steps, std::nullopt, true, brush);
    } else if (brush) {
        step = std::max(brush.step(steps, style_->scale, random_), steps.clamp(loose_items_));
    } else if (steps.high > steps.low && !style_) {
        step = distribution(slot).draw(random_, steps);
    }
    return step ? std::optional(static_cast<size_t>(steps.number(*step))) : std::nullopt;
}

std::optional<Value> Filler::repeat_string(int id, Real room) {
    const Slot& slot = layout_.slots[id];
    const Slot& letter = layout_.slots[slot.item];
    const bool is_free = slot.columns.empty() && slot.conditions.empty() &&
                         slot.aggregates.empty() && slot.rules.empty() && !slot.is_counted &&
                         letter.conditions.empty() && letter.rules.empty();
    if (!is_free || strings_.empty() || repeat_rate_ == 0 || needs_variety_ ||
        !random_.one_in(repeat_rate_ + 1))
        return std::nullopt;
    const std::string& earlier = random_.pick(strings_);
    const bool is_key = slot.parent < 0 && !slot.is_global && !random_.one_in(4);
    std::string text = is_key ? earlier : variation(earlier, random_);
    if (slot.is_global && !earlier.empty()) {
        while (text.size() < domains_[id].low) text += earlier;
        text.resize(static_cast<size_t>(domains_[id].low));
    }
    const Steps& letters = steps_[slot.item];
    const auto is_allowed = [&](char code) {
        return letters.number(letters.clamp(letters.step_near(code))) == code;
    };
    if (letters.empty() || !domains_[id].contains(text.size()) || text.size() > room ||
        !slot.choices.empty() || !std::ranges::all_of(text, is_allowed)) {
        return std::nullopt;
    }
    return text;
}

std::optional<Value> Filler::draw_container(int id, Real room, Hint hint) {
    const Slot& slot = layout_.slots[id];
    OpenContainer container{.slot = id, .is_text = slot.type.is(Type::String)};
    if (container.is_text) {
        if (auto repeated = repeat_string(id, room)) return repeated;
    }
    const std::optional<size_t> length = draw_length(id, room, hint.brush);
    if (!length) return std::nullopt;
    if (const Rule* rule = slot.rule_with(&Rule::makes_whole)) {
        std::optional<Value> repeated = repeat_wholes(id, *rule, *length, hint.brush);
        return repeated ? repeated : make_whole(id, *rule, *length);
    }
    container.length = *length;
    for (size_t distinct_set = 0; distinct_set < used_.size(); ++distinct_set) {
        const std::vector<int>& levels = layout_.distinct_sets[distinct_set].levels;
        if (levels.empty()) continue;
        const Slot& outermost = layout_.slots[levels[0]];
        if (outermost.argument == slot.argument && outermost.depth == slot.depth)
            used_[distinct_set] = {};
    }
    partial.path.push_back(&container);
    fill(container, room / std::max<size_t>(container.length, 1), hint);
    partial.path.pop_back();
    if (partial.path.empty()) needs_variety_ = false;
    // A list that ran out of distinct items is kept short, if its length may be that short.
    if (container.filled() < (slot.is_global ? layout_.domains : domains_)[id].low)
        return std::nullopt;
    if (hint.outer != nullptr && hint.outer->adjust_row) hint.outer->adjust_row(container.items);
    return finish(container);
}

std::optional<Value> Filler::make_whole(int id, const Rule& rule, size_t length) {
    const Slot& slot = layout_.slots[id];
    rules::Evaluator made(partial.arguments);
    const rules::FillRequest request{.values = made,
                                     .random = random_,
                                     .length = length,
                                     .form = style_ ? style_->form : any_tree_form(random_),
                                     .choices = layout_.slots[slot.item].choices};
    for (int tries = 0; tries < 20; ++tries) {
        std::optional<Value> value = rule.make_whole(request);
        if (!value || layout_.domains[id].contains(rules::entry_count(*value))) return value;
    }
    return std::nullopt;
}

std::optional<Value> Filler::repeat_wholes(int id, const Rule& rule, size_t length,
                                           const Brush& brush) {
    const Slot& slot = layout_.slots[id];
    if (!brush || !slot.type.is(Type::String) || slot.parent >= 0 || !slot.is_global ||
        sketch()->graph == Sketch::Tree)
        return std::nullopt;
    rules::RuleCheck check(layout_.model, partial.arguments, {}, nullptr);
    const Steps& letters = steps_[slot.item];
    std::string text;
    ItemBrushes brushes(brush, length);
    for (size_t at = 0; at < length; ++at) {
        const Brush run = brushes.next();
        if (run.at > 0) continue;
        // Each run has the marks of the pattern, and one letter or digit.
        std::vector<int64_t> choices = layout_.slots[slot.item].choices;
        const Real letter = letters.number(run.step(letters, style_->scale, random_));
        std::erase_if(choices, [&](int64_t code) {
            return std::isalnum(static_cast<unsigned char>(code)) && code != letter &&
                   (std::isalnum(static_cast<int>(letter)) ||
                    code != letters.number(letters.origin));
        });
        const size_t period = std::min({run.figure->stroke.period, run.count, size_t{4}});
        const std::optional<Value> unit = rule.make_whole(
            {.values = check, .random = random_, .length = period, .choices = choices});
        if (!unit || unit->as_string().empty()) return std::nullopt;
        while (text.size() + unit->as_string().size() <= at + run.count) text += unit->as_string();
    }
    Value& argument = partial.arguments[slot.argument];
    argument = text;
    const bool is_kept = layout_.domains[id].contains(text.size()) && rule.holds(check);
    argument = {};
    return is_kept ? std::optional<Value>(std::move(text)) : std::nullopt;
}

rules::Proposal Filler::propose(OpenContainer& container) {
    const Slot& slot = layout_.slots[container.slot];
    const size_t length = container.length;
    const bool is_outer_list = slot.depth == 0 && !slot.type.is(Type::String);
    if (!is_outer_list && slot.rules.empty()) return {};
    const Slot& item = layout_.slots[slot.item];
    const bool has_pairs =
        item.columns.size() >= 2 && item.type.is_vector() && item.type.element().is_integer();
    const Interval range =
        has_pairs ? domains_[item.child(0)] | domains_[item.child(1)] : domains_[slot.item];
    const TreeForm form = style_          ? style_->form
                          : is_outer_list ? any_tree_form(random_)
                                          : TreeForm::Random;
    if (range.empty()) return {};
    rules::Evaluator made(partial.arguments);
    const rules::FillRequest request{made,       random_,           length, range.low,
                                     range.high, item.ends_ordered, form,   style_.has_value()};
    const bool is_graph = may_be_graph(layout_, container.slot);
    // A tree has no more edges than nodes, and so no room for layers.
    if (sketch() != nullptr && is_graph && sketch()->graph >= Sketch::Layers &&
        length > range.high - range.low) {
        rules::Proposal layers =
            propose_layers(request, sketch()->layer_width,
                           sketch()->graph == Sketch::ReversedLayers && !item.ends_ordered);
        const auto least = static_cast<size_t>(layout_.domains[container.slot].low);
        container.length = std::clamp(layers.numbers.size() / 2, std::min(least, length), length);
        return layers;
    }
    for (const Rule* rule : slot.rules) {
        if (auto proposal = rule->propose(request)) return std::move(*proposal);
    }
    if (!is_graph || (sketch() != nullptr && sketch()->graph == Sketch::AsStroked)) return {};
    // Random pairs would nearly always have cycles and no long path, so half of these lists are
    // made acyclic.
    if (!style_ && range.high > range.low && random_.one_in(3))
        return propose_short_hops(range, length, random_);
    const bool is_acyclic = !item.ends_ordered && random_.one_in(2);
    rules::Proposal proposal = rules::propose_acyclic(request);
    if (!is_acyclic) proposal.adjust_row = nullptr;
    return proposal;
}

void Filler::fill(OpenContainer& container, Real room, Hint hint) {
    const Slot& slot = layout_.slots[container.slot];
    const rules::Proposal proposal = propose(container);
    const std::span<const int64_t> numbers =
        proposal.numbers.empty() ? hint.numbers : proposal.numbers;
    const size_t width = proposal.width;
    if (!container.is_text) container.items.reserve(container.length);
    ItemBrushes brushes(hint.brush, container.length);
    const size_t loose = slot.is_global ? 0 : loose_items_;
    for (size_t at = 0; at < container.length; ++at) {
        Hint part{.outer = &proposal};
        if (hint.brush && at + loose < container.length) part.brush = brushes.next();
        if ((at + 1) * width <= numbers.size()) part.numbers = numbers.subspan(at * width, width);
        std::optional<Value> value = make(slot.child(at), room, part);
        if (!value) return;
        if (container.is_text) {
            container.text += value->as_string()[0];
        } else {
            container.items.push_back(std::move(*value));
        }
    }
}

Value Filler::finish(OpenContainer& container) {
    const Slot& slot = layout_.slots[container.slot];
    const bool is_tree = slot.type.is_binary_tree();
    Arrangement arrangement = Arrangement::AsDrawn;
    if (slot.columns.empty() && !slot.is_positional && container.filled() > 1) {
        arrangement = style_ ? style_->arrangement : any_arrangement(random_);
        // Values that are nearly in order make a tree that is nearly a search tree.
        if (is_tree && !style_ && random_.one_in(4)) arrangement = Arrangement::NearlySorted;
    }
    if (slot.rule_with(&Rule::orders_items)) arrangement = Arrangement::AsDrawn;
    const bool may_copy = !slot.is_counted && !slot.rule_with(&Rule::names_nodes) &&
                          !layout_.slots[slot.item].rule_with(&Rule::has_candidates);
    Value::List& items = container.items;
    if (container.is_text) {
        arrange(container.text, arrangement, may_copy, random_);
        if (!slot.rules.empty()) items = rules::entries_of(container.text);
    } else {
        arrange(items, arrangement, may_copy, random_);
    }
    for (const Rule* rule : slot.rules) rule->arrange(items, random_);
    if (is_tree)
        return binary_tree(items, slot, style_ ? style_->form : any_tree_form(random_), random_);
    if (!container.is_text) return std::move(items);
    if (!slot.rules.empty()) container.text = rules::text_of(items);
    if (repeat_rate_ > 0 && strings_.size() < remembered_strings)
        strings_.push_back(container.text);
    return std::move(container.text);
}

}  // namespace judge::generation
