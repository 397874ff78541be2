#include "generate/sample/sampler.hpp"

#include "constraints/model/evaluator.hpp"
#include "support/error.hpp"

namespace judge::generation {
namespace {

constexpr int max_attempts = 3000;
/// Failed attempts stop once they have made this many elements.
constexpr size_t max_wasted_elements = 8'000'000;
/// Testing a value against its conditions costs about as much as making this many elements.
constexpr size_t elements_in_a_test = 20;

/// Whether `input` is valid, if need be after the rules that it breaks have mended it.
bool is_valid_once_repaired(const ConstraintModel& model, Input& input, Prng& random) {
    constexpr int most_repairs = 4;
    for (int repairs = 0; repairs <= most_repairs; ++repairs) {
        const Rule* broken = rules::broken_rule(model, input, true);
        if (broken == nullptr) return true;
        if (model.signature.is_design()) return false;
        if (broken->mend(input, random)) continue;
        if (!broken->repairs_samples) return false;
        const rules::Expr& subject = broken->subjects[0];
        if (!subject.parts.empty()) return false;
        rules::Evaluator values(input);
        std::optional<Value> mended = broken->repair(input[subject.id], values);
        if (!mended) return false;
        input[subject.id] = std::move(*mended);
    }
    return false;
}

}  // namespace

Sampler::Sampler(const Layout& layout, SampleRequest request, uint64_t seed)
    : layout_(layout), request_(request), random_(seed), dimensions_(layout) {
    if (!layout.contradiction.empty()) fail("no input can be made: {}", layout.contradiction);
    reaches_ = reaches_at(layout, request.exponent);
    const auto is_free_integer = [](const Slot& slot) {
        return slot.kind == Slot::Scalar && slot.type.is_integer() && !slot.is_linked &&
               slot.choices.empty() && slot.rules.empty();
    };
    if (request.style || !request.constants.empty() ||
        !std::ranges::all_of(layout.slots, is_free_integer))
        return;
    for (const int slot : layout.roots)
        windows_.push_back(dimensions_.steps(slot).within(reaches_[slot]));
}

Input Sampler::next() {
    if (!windows_.empty()) {
        Input input;
        input.reserve(windows_.size());
        for (const Steps& window : windows_) input.emplace_back(draw_single(random_, window));
        return input;
    }
    const SampleRequest wanted = request_;
    std::optional<Input> refused;
    wasted_ = 0;
    for (int tries = 0; tries < max_attempts && wasted_ < max_wasted_elements; ++tries) {
        // Repeated failures first drop the style, and then draw other sizes, mostly smaller ones.
        if (tries >= 2 && request_.style)
            request_ = {request_.exponent, Style{}, SampleRequest::Anywhere, request_.main_slot,
                        request_.main_value};
        if (tries >= 12 || wasted_ > max_wasted_elements / 4) {
            const int top =
                std::max(wanted.exponent,
                         std::min(tries * 8, tries < 1000 ? full_exponent / 2 : full_exponent));
            request_ = {static_cast<int>(random_.below(random_.below(top + 1) + 1))};
            reaches_ = reaches_at(layout_, request_.exponent);
        }
        std::optional<Input> input = attempt();
        if (input && !request_.style) relate_trees(*input);
        const size_t drawn = input && request_.style ? element_count(*input) : 0;
        if (input && is_valid_once_repaired(layout_.model, *input, random_)) {
            // A style with few values may leave little of a large input, once repeats are gone.
            if (drawn > 0 && tries < 2 && element_count(*input) < drawn / 2) {
                tries = 1;
                continue;
            }
            if (request_.exponent != wanted.exponent)
                reaches_ = reaches_at(layout_, wanted.exponent);
            request_ = wanted;
            return std::move(*input);
        }
        for (size_t id = 0; id < layout_.slots.size(); ++id) {
            const Interval length = dimensions_.domains()[id];
            if (!input && layout_.slots[id].kind == Slot::Container && length.is_point())
                wasted_ += static_cast<size_t>(length.low);
        }
        if (!input) continue;
        wasted_ += element_count(*input);
        refused = std::move(input);
    }
    if (const Rule* rule = refused ? rules::broken_rule(layout_.model, *refused, true) : nullptr) {
        fail("found no input that keeps the constraint '{}' along with the others",
             layout_.model.lines[rule->line]);
    }
    const Slot& stuck = layout_.slots[stuck_slot_];
    Strings lines;
    for (const std::string& line : layout_.model.lines) {
        if (contains(line, stuck.kind == Slot::Calls
                               ? "call"
                               : layout_.model.arguments[stuck.argument].name))
            lines.push_back("'" + line + "'");
    }
    fail("found no input with a value of {} that keeps {}", stuck.name,
         lines.empty() ? "the constraints" : join(lines, " and "));
}

std::optional<Input> Sampler::next_as_asked() {
    std::optional<Input> input = attempt();
    if (input && !is_valid_once_repaired(layout_.model, *input, random_)) input.reset();
    return input;
}

std::optional<Input> Sampler::attempt() {
    dimensions_.reset();
    if (request_.main_slot >= 0) {
        const Steps steps = dimensions_.steps(request_.main_slot);
        dimensions_.fix_near(request_.main_slot, steps,
                             steps.clamp(steps.step_near(request_.main_value)));
    }
    if (is_all_scalars_) {
        Input input(layout_.roots.size());
        for (const int slot : layout_.late) {
            input[slot] = choose(slot, nullptr);
            if (input[slot].is_null()) return std::nullopt;
        }
        return input;
    }
    for (const int slot : layout_.early) {
        if (choose(slot, nullptr).is_null()) return std::nullopt;
    }
    const bool is_design = layout_.model.signature.is_design();
    if (is_design && choose(layout_.all_calls(), nullptr).is_null()) return std::nullopt;
    Filler filler(layout_, dimensions_.domains(), reaches_, request_.style, request_.constants,
                  random_);
    std::optional<Input> input;
    if (fill_entry(filler))
        input = is_design ? filler.add_calls() : std::move(filler.partial.arguments);
    wasted_ += filler.failed_tests * elements_in_a_test;
    return input;
}

/// Two trees that are drawn apart are nearly never alike, so at times the second follows the first.
void Sampler::relate_trees(Input& input) {
    if (is_all_scalars_ || layout_.model.signature.is_design()) return;
    const Value* first = nullptr;
    for (size_t id = 0; id < input.size(); ++id) {
        if (!layout_.model.arguments[id].type.is_binary_tree()) continue;
        if (first == nullptr) {
            first = &input[id];
        } else if (random_.one_in(2)) {
            input[id] = tree_variation(*first, random_);
        }
    }
}

bool Sampler::fill_entry(Filler& filler) {
    Input& arguments = filler.partial.arguments;
    for (const size_t id : layout_.filled_arguments) {
        stuck_slot_ = layout_.roots[id];
        filler.make_argument(id);
        if (arguments[id].is_null()) return false;
        fix_totals(id, arguments);
    }
    return std::ranges::none_of(layout_.late, [&](int slot) {
        return (arguments[layout_.slots[slot].argument] = choose(slot, &filler)).is_null();
    });
}

void Sampler::fix_totals(size_t argument, const Input& arguments) {
    for (const Aggregate& aggregate : layout_.aggregates) {
        const Slot& slot = layout_.slots[aggregate.slot];
        if (slot.argument != argument || !slot.is_linked) continue;
        rules::Evaluator values(arguments);
        const Real total = values.number(*aggregate.source);
        if (!values.absent) dimensions_.fix(aggregate.slot, total);
    }
}

Value Sampler::choose(int slot, Filler* filler) {
    stuck_slot_ = slot;
    const Slot& place = layout_.slots[slot];
    const Steps steps = dimensions_.steps(slot);
    // The first row of a grid that has none has no length.
    if (steps.empty()) return place.parent >= 0 ? Value(0) : Value();
    std::optional<int64_t> wanted;
    if (filler != nullptr) wanted = step_from_items(slot, steps, *filler);
    if (!wanted && !request_.constants.empty()) wanted = step_from_constants(slot, steps);
    if (!wanted) {
        const Steps window = steps.within(reaches_[slot]);
        wanted = request_.style ? large_step(slot, steps, window) : draw_single(random_, window);
    }
    const std::optional<int64_t> step = dimensions_.fix_near(slot, steps, *wanted);
    return !step ? Value() : place.kind == Slot::Scalar ? steps.value(*step) : Value(*step);
}

/// At times one of the constants or a neighbour. What other sizes follow takes only a small one.
std::optional<int64_t> Sampler::step_from_constants(int slot, const Steps& steps) {
    constexpr int64_t most_for_a_size = 128;
    const bool is_late = contains(layout_.late, slot);
    if (!random_.one_in(is_late ? 2 : 16)) return std::nullopt;
    const int64_t number =
        random_.pick(request_.constants) + (random_.one_in(2) ? 0 : random_.between(-1, 1));
    const int64_t step = steps.step_near(static_cast<Real>(number));
    const bool fits = step == steps.clamp(step) && (is_late || number <= most_for_a_size);
    return fits ? std::optional(step) : std::nullopt;
}

/// At times one of the items made so far, or the sum of two: chance seldom gives such a target.
std::optional<int64_t> Sampler::step_from_items(int slot, const Steps& steps, Filler& filler) {
    const Slot& place = layout_.slots[slot];
    if (const Rule* rule = place.rule_with(&Rule::has_candidates)) {
        rules::Evaluator made(filler.partial.arguments);
        const Value::List values = rule->candidates(made);
        if (values.empty()) return std::nullopt;
        return steps.clamp(steps.step_of(random_.pick(values)));
    }
    if (!place.type.is_integer() || request_.style || request_.exponent == 0 || !random_.one_in(3))
        return std::nullopt;
    const std::optional<int64_t> first = filler.some_number();
    if (!first) return std::nullopt;
    const int64_t second = random_.one_in(2) ? filler.some_number().value_or(0) : 0;
    const int64_t step = steps.step_near(static_cast<Real>(*first) + second);
    // A number that cannot be negative may well be a size, and must keep to the one asked for.
    const Steps allowed = steps.low < 0 ? steps : steps.within(reaches_[slot]);
    return step == allowed.clamp(step) ? std::optional(step) : std::nullopt;
}

int64_t Sampler::large_step(int slot, const Steps& steps, const Steps& window) {
    const bool is_late = contains(layout_.late, slot);
    if (const Sketch* sketch = request_.style->sketch) {
        const Level& level = sketch->dimensions[slot];
        // The window only keeps a small input small, so it does not hold back an exact number.
        if (is_late || level.anchor != Level::High)
            return step_at(level, level.anchor >= Level::Length ? steps : window,
                           request_.style->scale);
    }
    if (!is_late && request_.is_lopsided) return window.low;
    if (!is_late) return request_.main_slot < 0 ? balanced_step(slot, window) : window.high;
    if (request_.position == SampleRequest::Ends) {
        const auto rank = std::ranges::find(layout_.late, slot) - layout_.late.begin();
        return (request_.ends >> rank % 64 & 1) != 0 ? window.high : window.low;
    }
    if (request_.position == SampleRequest::Top) return window.high;
    if (request_.position == SampleRequest::Bottom) return window.low;
    if (request_.position == SampleRequest::Anywhere)
        return random_.between(window.low, window.high);
    const int64_t quarter = window.high / 4 - window.origin / 4;
    return random_.between(window.clamp(window.origin + quarter),
                           window.clamp(window.high - quarter));
}

/// The greatest length at which each other container can still be as long, or as long as it could
/// be before.
int64_t Sampler::balanced_step(int slot, const Steps& window) {
    const auto leaves_enough = [&](int64_t step) {
        const Real number = window.number(step);
        const Domains* after = dimensions_.domains_if(slot, number);
        if (after == nullptr) return layout_.slots[slot].is_sparse;
        for (const Aggregate& aggregate : layout_.aggregates) {
            if (aggregate.term.op() != Op::Length || aggregate.levels != std::vector{slot})
                continue;
            const Real longest = hull(*after, aggregate.term.slots).high;
            if ((*after)[aggregate.slot].high < number * std::min(number, longest)) return false;
        }
        for (size_t other = 0; other < after->size(); ++other) {
            const Real before = dimensions_.domains()[other].high;
            const bool is_determined =
                (*after)[other].is_point() && (*after)[other].low * 2 >= number - 2;
            if (layout_.slots[other].kind == Slot::Container && !is_determined &&
                (*after)[other].high < std::min(number, before))
                return false;
        }
        return true;
    };
    if (leaves_enough(window.high)) return window.high;
    const int64_t greatest = bisect(window.origin, window.high, leaves_enough);
    return greatest == window.origin ? window.high : greatest;
}

}  // namespace judge::generation
