#include "generate/generator.hpp"

#include <rapidcheck/Gen.h>
#include <rapidcheck/Random.h>
#include <rapidcheck/shrinkable/Transform.h>

#include <mutex>
#include <set>

#include "generate/enumerate/enumeration.hpp"
#include "generate/hash_counter.hpp"
#include "generate/moves/distinct_values.hpp"
#include "generate/moves/moves.hpp"
#include "generate/moves/shrink_tree.hpp"
#include "generate/sample/shapes.hpp"
#include "generate/unbounded.hpp"

namespace judge {

using namespace generation;

namespace {

int exponent_of_size(int size) {
    return std::clamp(size, 0, Generator::full_size) * full_exponent / Generator::full_size;
}

/// Whether a line works the slot out from two others, as in `nums.length == m * n`.
bool is_product(const Layout& layout, int slot) {
    return std::ranges::any_of(layout.conditions, [&](const Condition& condition) {
        return condition.term.op() == Op::Equal && condition.leaves.size() > 2 &&
               contains(condition.term.parts, std::vector{slot}, &Term::slots);
    });
}

/// The longest length that varies, else the first integer that does, else any quantity, or -1.
int main_slot_of(const Layout& layout) {
    if (!layout.call_counts.empty()) return layout.all_calls();
    int best = -1;
    const auto rank = [&](int id) {
        const Slot& slot = layout.slots[id];
        const Interval range = layout.domains[id];
        const bool is_length = slot.kind == Slot::Container;
        return std::tuple(!range.is_point(), !is_product(layout, id),
                          is_length || slot.type.is_integer(), is_length,
                          is_length ? range.high : 0);
    };
    for (int id = 0; id < static_cast<int>(layout.slots.size()); ++id) {
        const Slot& slot = layout.slots[id];
        const bool is_candidate = slot.is_global && slot.holds_value() && slot.words.empty() &&
                                  !layout.domains[id].empty();
        if (is_candidate && (best < 0 || rank(id) > rank(best))) best = id;
    }
    return best;
}

Generator::Scale scale_of(const Layout& layout, int id) {
    if (id < 0) return {"n", 1, 1};
    const Slot& slot = layout.slots[id];
    const Steps steps(slot, layout.domains[id]);
    const auto nearest = [&](int64_t step) {
        return whole_part(
            steps.number(Dimensions(layout).fix_near(id, steps, step).value_or(step)));
    };
    std::string name = slot.name;
    if (slot.kind == Slot::Container) {
        name = slot.type.is_node() ? "nodes" : name + ".length";
    }
    return {name, nearest(steps.origin), nearest(steps.high)};
}

Real elements_within(const Layout& layout, int id, const std::vector<uint64_t>& reaches) {
    const Slot& slot = layout.slots[id];
    const Steps lengths(slot, layout.domains[id]);
    if (slot.is_atom() || lengths.empty()) return 1;
    const Real length = lengths.number(lengths.within(reaches[id]).high);
    return std::clamp(length * (slot.item < 0 ? 1 : elements_within(layout, slot.item, reaches)),
                      1.0L, huge);
}

}  // namespace

struct Generator::State {
    State(Constraints given, size_t max_elements)
        : constraints(std::move(given)), usual(constraints.model(), max_elements) {}

    Constraints constraints;
    Layout usual;
    Layout exact{constraints.model(), std::nullopt};
    InputEditor editor{exact};
    InputEditor usual_editor{usual};
    int main_slot = usual.contradiction.empty() ? main_slot_of(usual) : -1;
    mutable std::once_flag scale_is_known;
    mutable Scale scale;

    const rules::PlainForm& form() const { return constraints.model().form; }

    Made written(Made plain) const { return plain ? form().to_written(std::move(*plain)) : plain; }

    Sampler sampler(rc::Random random, int size, std::span<const int64_t> constants = {}) const {
        return {usual, {.exponent = exponent_of_size(size), .constants = constants}, random.next()};
    }

    Input drawn(const SampleRequest& request, uint64_t seed) const {
        return form().to_written(Sampler(usual, request, seed).next());
    }

    /// With the main dimension at `n`. The others get the least exponent at which it reaches that.
    SampleRequest at_scale(SampleRequest request, int64_t n, bool is_greatest) const {
        request.main_slot = main_slot;
        request.main_value = n;
        if (main_slot >= 0 && !is_greatest) {
            const Steps steps(usual.slots[main_slot], usual.domains[main_slot]);
            const int64_t wanted = steps.clamp(steps.step_near(n));
            for (int bit = full_exponent; bit > 0; bit /= 2) {
                const int lower = request.exponent - bit;
                if (lower >= 0 &&
                    steps.within(reach_at(usual, main_slot, lower)).clamp(wanted) == wanted)
                    request.exponent = lower;
            }
        }
        return request;
    }
};

Generator::Generator(const Signature& signature, const Constraints& constraints,
                     size_t max_elements)
    : state_(std::make_shared<const State>(
          constraints.model().lines.empty() ? Constraints(signature, {}) : constraints,
          max_elements)) {}

rc::Gen<Input> Generator::inputs() const {
    return [self = *this](const rc::Random& random, int size) {
        return self.shrinkable(
            self.state_->form().to_written(self.state_->sampler(random, size).next()));
    };
}

std::vector<Input> Generator::sample(uint64_t seed, int size, size_t count,
                                     std::span<const int64_t> constants) const {
    size = std::clamp(size, 0, full_size);
    const rc::Random::Key key{seed, static_cast<uint64_t>(size), 0, 0};
    Sampler sampler = state_->sampler(rc::Random(key), size, constants);
    std::vector<Input> batch;
    batch.reserve(count);
    while (batch.size() < count) batch.push_back(state_->form().to_written(sampler.next()));
    return batch;
}

Input Generator::shaped(uint64_t seed, uint64_t turn, int64_t n) const {
    SampleRequest request = shaped_request(turn, seed);
    // At full size, half the inputs share the elements evenly among their lengths.
    const bool is_even = n >= scale().greatest && Prng(seed).one_in(2);
    return state_->drawn(is_even ? request : state_->at_scale(request, n, n >= scale().greatest),
                         seed);
}

Sketch Generator::any_sketch(Prng& random, std::span<const int64_t> constants) const {
    return generation::any_sketch(state_->usual, constants, random);
}

Sketch Generator::edited(const Sketch& sketch, Prng& random,
                         std::span<const int64_t> constants) const {
    return edited_sketch(state_->usual, sketch, constants, random);
}

std::optional<Sketch> Generator::filled_with(int64_t number) const {
    const Layout& layout = state_->usual;
    for (size_t id = 0; id < layout.slots.size() && layout.contradiction.empty(); ++id) {
        const Slot& slot = layout.slots[id];
        if (slot.kind != Slot::Scalar || slot.is_global || layout.is_distinct(slot)) continue;
        const Steps& steps = state_->usual_editor.steps(static_cast<int>(id));
        const int64_t step = steps.step_near(number);
        if (steps.low < step && step < steps.high && steps.number(step) == number)
            return filled_sketch(layout, number);
    }
    return std::nullopt;
}

std::optional<Input> Generator::drawn(const Sketch& sketch, int64_t n) const {
    const int64_t greatest = scale().greatest;
    SampleRequest request{.style = Style{.form = static_cast<TreeForm>(sketch.tree_form),
                                         .sketch = &sketch,
                                         .scale = std::min(n, greatest)}};
    if (n < greatest || !sketch.is_even) request = state_->at_scale(request, n, n >= greatest);
    return state_->written(Sampler(state_->usual, request, sketch.seed).next_as_asked());
}

std::optional<Input> Generator::mutated(const Input& input, Leads leads, Prng& random) const {
    const rules::PlainForm& form = state_->form();
    if (!form.differs) return mutated_input(state_->usual_editor, input, leads, random);
    const Input donor = form.to_plain(leads.donor ? *leads.donor : input);
    leads.donor = &donor;
    return state_->written(
        mutated_input(state_->usual_editor, form.to_plain(input), leads, random));
}

std::optional<Input> Generator::grown(const Input& input, double factor, size_t way) const {
    const rules::PlainForm& form = state_->form();
    if (!state_->usual.contradiction.empty()) return std::nullopt;
    return state_->written(grown_input(state_->usual_editor, form.to_plain(input), factor, way));
}

size_t Generator::growth_ways() const {
    return generation::growth_ways(state_->usual);
}

bool Generator::is_simpler(const Input& input, const Input& other) const {
    const auto complexity = [&](const Input& written) {
        return state_->editor.complexity_of(state_->form().to_plain(written));
    };
    return complexity(input) < complexity(other);
}

size_t Generator::elements_at(int size) const {
    const Layout& layout = state_->usual;
    if (!layout.contradiction.empty()) return 1;
    const auto reaches = reaches_at(layout, exponent_of_size(size));
    const Real calls =
        layout.call_counts.empty() ? 0 : elements_within(layout, layout.all_calls(), reaches);
    Real total = calls;
    for (size_t id = 0; id < layout.roots.size(); ++id) {
        const Real each = elements_within(layout, layout.roots[id], reaches);
        const bool is_called = layout.model.arguments[id].method >= 0;
        Real most = is_called ? each * calls : each;
        if (each > 1) most = std::min(most, layout.room[id]);
        for (const Aggregate& aggregate : layout.aggregates) {
            const bool sums_lengths =
                aggregate.source->op == rules::Op::Sum && aggregate.term.op() == rules::Op::Length;
            const int root = layout.roots[id];
            if (sums_lengths && aggregate.levels == std::vector{root} && !is_called)
                most =
                    std::min(most, layout.domains[aggregate.slot].high + layout.domains[root].high);
        }
        total += most;
    }
    return static_cast<size_t>(std::max<Real>(total, 1));
}

std::vector<Input> Generator::largest(uint64_t seed) const {
    const Layout& layout = state_->usual;
    const bool is_all_scalars = layout.is_all_scalars();
    const bool has_negatives =
        std::ranges::any_of(layout.domains, [](Interval domain) { return domain.low < 0; });
    const Scale range = scale();
    Prng random(seed);
    std::vector<Input> inputs;
    for (size_t rank = 0; rank < (is_all_scalars ? 3U : 8U); ++rank) {
        SampleRequest request = large_request(rank, random.next());
        // Some inputs give the main dimension all that it can take. The rest share max_elements
        // evenly among their lengths.
        if (is_all_scalars ? rank < 2 : rank % 2 == 1) {
            request.main_slot = state_->main_slot;
            request.main_value = range.greatest;
        } else if (is_all_scalars && !has_negatives) {
            request = {request.exponent, request.style, SampleRequest::Middle, state_->main_slot,
                       range.greatest};
        }
        add_once(inputs, state_->drawn(request, random.next()));
    }
    if (is_all_scalars || !layout.model.signature.layout) return inputs;
    // A contest's tests also set each size against the opposite end of the others. These come
    // early, as a slow reference may not answer the last inputs.
    const size_t usual_elements = element_count(inputs.at(std::min<size_t>(1, inputs.size() - 1)));
    for (const bool is_main_least : {true, false}) {
        SampleRequest request = large_request(2, seed);
        request.position = SampleRequest::Top;
        request.main_slot = state_->main_slot;
        request.main_value = is_main_least ? range.least : range.greatest;
        request.is_lopsided = !is_main_least;
        const auto input = state_->written(Sampler(layout, request, seed).next_as_asked());
        if (input && element_count(*input) > 100 && element_count(*input) < usual_elements &&
            !contains(inputs, *input))
            inputs.insert(inputs.begin() + 1, *input);
    }
    return inputs;
}

Input Generator::with_scale(uint64_t seed, int64_t n) const {
    SampleRequest request = large_request(seed % 8, seed);
    if (request.position == SampleRequest::Bottom) request.position = SampleRequest::Anywhere;
    return state_->drawn(state_->at_scale(request, n, n >= scale().greatest), seed);
}

Generator::Scale Generator::scale() const {
    std::call_once(state_->scale_is_known,
                   [&] { state_->scale = scale_of(state_->usual, state_->main_slot); });
    return state_->scale;
}

rc::Shrinkable<Input> Generator::shrinkable(const Input& input,
                                            std::function<bool()> out_of_time) const {
    rc::Shrinkable<Input> tree = shrink_tree(
        {state_, &state_->editor}, state_->form().to_plain(input), std::move(out_of_time));
    if (!state_->form().differs) return tree;
    return rc::shrinkable::map(std::move(tree), [state = state_](Input plain) {
        return state->form().to_written(std::move(plain));
    });
}

Input Generator::shrink(const Input& input, const std::function<bool(const Input&)>& fails,
                        const std::function<bool()>& out_of_time) const {
    HashCounter tried;
    rc::Shrinkable<Input> best = shrinkable(input, out_of_time);
    for (auto children = best.shrinks(); auto child = children.next();) {
        const Input smaller = child->value();
        if (tried.add(rules::hash_of(Value(smaller))) > 1 || !fails(smaller)) continue;
        best = std::move(*child);
        children = best.shrinks();
    }
    return best.value();
}

Input Generator::distinguished(const Input& input,
                               const std::function<bool(const Input&)>& fails) const {
    if (!state_->exact.contradiction.empty()) return input;
    Input best = input;
    with_distinct_values(state_->editor, state_->form().to_plain(input), [&](const Input& plain) {
        const Input written = state_->form().to_written(plain);
        if (!state_->constraints.allows(written) || !fails(written)) return false;
        best = written;
        return true;
    });
    return best;
}

std::optional<std::vector<Input>> Generator::enumerate(size_t limit) const {
    std::optional<std::vector<Input>> all = all_inputs(state_->exact, limit);
    if (!all || !state_->form().differs) return all;
    std::set<Input> seen;
    std::vector<Input> written;
    for (Input& plain : *all) {
        Input input = state_->form().to_written(std::move(plain));
        if (seen.insert(input).second) written.push_back(std::move(input));
    }
    return written;
}

std::optional<std::string> Generator::unbounded(const Input& input,
                                                std::span<const Input> known) const {
    const rules::PlainForm& form = state_->form();
    if (!form.differs) return find_unbounded(state_->usual, input, known);
    const auto plain = mapped(known, [&](const Input& valid) { return form.to_plain(valid); });
    return find_unbounded(state_->usual, form.to_plain(input), plain);
}

std::string Generator::domain_size() const {
    return (state_->form().differs ? "at most " : "") + count_in_words(state_->exact);
}

}  // namespace judge
