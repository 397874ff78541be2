#include "generate/sample/filler.hpp"

#include "constraints/model/evaluator.hpp"

namespace judge::generation {

Filler::Filler(const Layout& layout, const Domains& domains, const std::vector<uint64_t>& reaches,
               const std::optional<Style>& style, std::span<const int64_t> constants, Prng& random)
    : layout_(layout),
      domains_(domains),
      reaches_(reaches),
      style_(style),
      random_(random),
      solver_(layout, domains, partial, random),
      used_(layout.distinct_sets.size()),
      aims_(layout.aggregates.size()) {
    clear_totals();
    partial.arguments.resize(layout.roots.size());
    Real longest = 1;
    for (size_t id = 0; id < layout.slots.size(); ++id) {
        const Slot& slot = layout.slots[id];
        steps_.emplace_back(slot, domains[id]);
        if (slot.kind != Slot::Scalar && domains[id].is_point())
            longest = std::max(longest, domains[id].low);
    }
    // Arguments mostly share a distribution, so that they have values in common.
    const auto count = static_cast<uint64_t>(std::min<Real>(longest, 1e9));
    const Distribution shared = style               ? style->distribution
                                : constants.empty() ? Distribution::any(random, count)
                                                    : Distribution::around(random, constants);
    for (const Slot& slot : layout.slots) {
        if (slot.kind == Slot::Scalar) {
            distributions_.push_back(style || !random.one_in(4) ? shared
                                                                : Distribution::any(random, count));
        } else {
            // Lengths have short ranges, so they are mostly uniform.
            distributions_.push_back(
                random.one_in(3)
                    ? Distribution::any(random, count)
                    : Distribution{random.one_in(3) ? Distribution::NearTop : Distribution::Uniform,
                                   2});
        }
    }
    if (!style) repeat_rate_ = random.below(4);
    shares_sums_ = style || !random.one_in(4);
}

const Distribution& Filler::distribution(const Slot& slot) {
    static constexpr Distribution uniform;
    return needs_variety_ ? uniform : distributions_[slot.family];
}

void Filler::make_argument(size_t id) {
    const int root = layout_.roots[id];
    partial.current = id;
    // The totals of the arguments before it may have narrowed its ranges.
    for (size_t slot = 0; slot < steps_.size() && !layout_.aggregates.empty(); ++slot)
        steps_[slot] = {layout_.slots[slot], domains_[slot]};
    if (layout_.slots[root].kind == Slot::Scalar) {
        partial.arguments[id] = steps_[root].value(steps_[root].low);
    } else {
        loose_items_ = 0;
        partial.arguments[id] =
            make(root, layout_.room[id], {.brush = brush_of(id)}).value_or(Value());
    }
}

Brush Filler::brush_of(size_t argument) const {
    return {sketch() != nullptr ? &sketch()->figures[argument] : nullptr};
}

std::optional<int64_t> Filler::some_number() {
    const Value* value = &random_.pick(partial.arguments);
    if (!value->is_list()) value = partial.arguments.data();
    if (!value->is_list()) return std::nullopt;
    while (value->is_list() && !value->as_list().empty()) value = &random_.pick(value->as_list());
    return value->is_int() ? std::optional(value->as_int()) : std::nullopt;
}

std::optional<Value> Filler::pick_candidate(const Slot& slot, const Rule& rule) {
    const auto [found, is_new] = candidates_.try_emplace(&rule);
    Value::List& values = found->second;
    if (is_new) {
        rules::Evaluator made(partial.arguments);
        values = rule.candidates(made);
        random_.shuffle(values);
    }
    const size_t first =
        rule.uses_candidates_once ? partial.path.back()->filled() : random_.below(values.size());
    for (size_t tried = 0; tried < values.size(); ++tried) {
        const Value& value = values[(first + tried) % values.size()];
        if (use(slot, value)) return value;
    }
    return std::nullopt;
}

std::optional<Value> Filler::make(int id, Real room, Hint hint) {
    const Slot& slot = layout_.slots[id];
    if (const Rule* rule = slot.rule_with(&Rule::has_candidates))
        return pick_candidate(slot, *rule);
    if (!slot.is_atom()) return make_container(id, room, hint);
    if (steps_[id].empty()) return std::nullopt;
    // Other items take their extreme values at every size.
    const Steps steps = slot.is_length ? steps_[id].within(reaches_[id]) : steps_[id];
    const auto wanted = hint.numbers.empty() ? std::nullopt : std::optional(hint.numbers[0]);
    if (!wanted && slot.conditions.empty() && slot.aggregates.empty() && slot.distinct_set < 0) {
        return steps.value(hint.brush ? hint.brush.step(steps, style_->scale, random_)
                                      : distribution(slot).draw(random_, steps));
    }
    const std::optional<int64_t> step = draw_step(id, steps, wanted, false, hint.brush);
    return step ? std::optional(steps.value(*step)) : std::nullopt;
}

bool Filler::is_used_up(const Slot& slot, const Value& value) const {
    return used_[slot.distinct_set].counts.count(rules::hash_of(value)) >=
           layout_.distinct_sets[slot.distinct_set].copies;
}

bool Filler::use(const Slot& slot, const Value& value) {
    if (slot.distinct_set < 0) return true;
    const DistinctSet& distinct_set = layout_.distinct_sets[slot.distinct_set];
    return used_[slot.distinct_set].counts.add(
               rules::hash_of(rules::distinct_key(value, distinct_set.key))) <= distinct_set.copies;
}

std::optional<int64_t> Filler::next_unused(int id, const Steps& steps) {
    const Slot& slot = layout_.slots[id];
    const DistinctSet& distinct_set = layout_.distinct_sets[slot.distinct_set];
    Used& used = used_[slot.distinct_set];
    if (id != distinct_set.slots[0] &&
        (slot.choices != layout_.slots[distinct_set.slots[0]].choices ||
         domains_[id] != domains_[distinct_set.slots[0]])) {
        return std::nullopt;
    }
    if (!used.is_drawn) {
        const Real count =
            distinct_set.levels.empty() ? calls_left_ : still_to_come(distinct_set.levels);
        used.unused = distribution(slot).draw_distinct(
            random_, steps_[id], static_cast<size_t>(count) + used.counts.size());
        used.is_drawn = true;
    }
    while (!used.unused.empty() && is_used_up(slot, steps.value(used.unused.back())))
        used.unused.pop_back();
    if (used.unused.empty()) return std::nullopt;
    const int64_t step = used.unused.back();
    used.unused.pop_back();
    return step;
}

std::optional<int64_t> Filler::draw_step(int id, Steps steps, std::optional<int64_t> hint,
                                         bool as_length, const Brush& brush) {
    const Slot& slot = layout_.slots[id];
    const bool is_in_set = slot.distinct_set >= 0 && !as_length;
    if (is_in_set && !hint && !brush && slot.conditions.empty() && slot.aggregates.empty()) {
        // If every value comes from next_unused, none need be remembered.
        const DistinctSet& distinct_set = layout_.distinct_sets[slot.distinct_set];
        const bool all_predrawn =
            distinct_set.copies == 1 && distinct_set.slots.size() == 1 &&
            distinct_set.levels.size() == 1 &&
            layout_.slots[distinct_set.levels[0]].rule_with(&Rule::names_nodes) == nullptr;
        if (all_predrawn) return next_unused(id, steps);
    }
    if (slot.words.empty() && (std::ranges::any_of(slot.conditions, &ItemCondition::narrows) ||
                               solver_.kind != nullptr || !slot.aggregates.empty())) {
        // To keep a condition or a sum, a length may exceed the size asked for.
        const Steps allowed(slot, within_totals(id, solver_.allowed(slot, domain_in_row(id))));
        if (allowed.empty()) return std::nullopt;
        const int64_t high = allowed.clamp(steps.high);
        steps = allowed;
        steps.high = high;
    } else if (!slot.aggregates.empty()) {
        within_totals(id, domains_[id]);
    }
    size_t tests = 0;
    const auto fits = [&](int64_t step) {
        ++tests;
        const bool is_word = !slot.words.empty();
        const Value value = is_word || is_in_set ? steps.value(step) : Value();
        if (is_in_set && is_used_up(slot, value)) return false;
        const Real number = is_word ? value.as_string().size() : steps.number(step);
        return suits_totals(slot, steps, step, false) &&
               solver_.accepts(slot, number, is_word ? &value : nullptr);
    };
    std::optional<int64_t> start;
    if (hint) start = steps.step_near(*hint);
    if (!hint && brush) start = brush.step(steps, style_->scale, random_);
    if (!hint && is_in_set && layout_.is_distinct(slot) &&
        (!start || is_used_up(slot, steps.value(*start))))
        start = next_unused(id, steps);
    if (!start || *start != steps.clamp(*start))
        start = as_length && style_ ? steps.high : distribution(slot).draw(random_, steps);
    std::optional<int64_t> step = find_step(slot, steps, *start, fits);
    if (!step && !slot.aggregates.empty() && slot.words.empty()) {
        // What a total aimed at here is not to be had, so a later item must make up for it.
        steps = {slot, solver_.kind != nullptr ? solver_.kind->domains[id] : domains_[id]};
        step = find_step(slot, steps, *start, fits);
    }
    if (!step && is_in_set && !layout_.is_distinct(slot)) {
        // Chance does not find the last few values that may still be repeated.
        int64_t& lowest = used_[slot.distinct_set].lowest;
        lowest = std::max(lowest, steps.low);
        while (lowest < steps.high && is_used_up(slot, steps.value(lowest))) ++lowest;
        if (lowest <= steps.high && fits(lowest)) step = lowest;
    }
    if (!step) {
        failed_tests += tests;
        return std::nullopt;
    }
    if (is_in_set) use(slot, steps.value(*step));
    add_to_totals(slot, steps, *step);
    return step;
}

const KindBounds* Filler::kind_of(int first, Real number) {
    const auto [found, is_new] = kinds_.try_emplace({first, number});
    std::optional<KindBounds>& kind = found->second;
    if (is_new) kind = bounds_of_kind(layout_, domains_, first, number);
    return kind ? &*kind : nullptr;
}

Interval Filler::domain_in_row(int id) {
    const Slot& slot = layout_.slots[id];
    if (solver_.kind != nullptr) return solver_.kind->domains[id];
    if (slot.column < 1 || partial.path.back()->is_text) return domains_[id];
    const int first = layout_.slots[slot.parent].child(0);
    if (!tells_kinds_apart(layout_.slots[first], domains_[first])) return domains_[id];
    const KindBounds* kind = kind_of(first, rules::number_in(partial.path.back()->items[0]));
    return kind != nullptr ? kind->domains[id] : domains_[id];
}

std::optional<int64_t> Filler::find_step(const Slot& slot, const Steps& steps, int64_t start,
                                         const std::function<bool(int64_t)>& fits) {
    constexpr int most_tries = 8;
    std::optional<int64_t> step;
    if (!slot.aggregates.empty()) {
        const auto suits = [&](int64_t tried) {
            return suits_totals(slot, steps, tried, true) && fits(tried);
        };
        step = steps.scan(start, 0, suits);
        for (int tries = 0; !step && tries < 3; ++tries)
            step = steps.scan(random_.between(steps.low, steps.high), 3, suits);
        if (!step && suits(steps.clamp(steps.origin)))
            step = bisect(steps.clamp(steps.origin), start, suits);
        if (!step) step = steps.scan(start, 32, suits);
    }
    if (!step) step = steps.scan(start, slot.is_sparse ? 500 : 2, fits);
    for (int tries = 1; !step && tries <= most_tries; ++tries)
        step =
            steps.scan(random_.between(steps.low, steps.high), tries < most_tries ? 2 : 2000, fits);
    return step;
}

Real Filler::still_to_come(const std::vector<int>& levels) const {
    Real after = 0;
    Real each = 1;
    for (auto id = levels.rbegin(); id != levels.rend(); ++id) {
        const OpenContainer& level = *partial.path[layout_.slots[*id].depth];
        after += each * (level.length - level.filled() - 1);
        each *= level.length;
    }
    return after + 1;
}

}  // namespace judge::generation
