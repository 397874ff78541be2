// Makes up sketches, and changes them.

#include "generate/sample/sketch.hpp"

#include <array>
#include <map>

#include "generate/solve/steps.hpp"

namespace judge::generation {
namespace {

constexpr size_t most_runs = 5;
/// A list inside another that is never longer than this is a row of columns.
constexpr Real widest_row = 4;

bool is_row(const Layout& layout, int id) {
    const Slot& slot = layout.slots[id];
    return slot.parent >= 0 && slot.type.is_vector() &&
           layout.domains[id].high <= std::max<Real>(widest_row, slot.columns.size());
}

class Sketcher {
public:
    Sketcher(const Layout& layout, std::span<const int64_t> constants, Prng& random)
        : layout_(layout), constants_(constants), random_(random) {}

    Sketch any() {
        is_plain_ = random_.one_in(3);
        Sketch sketch;
        for (size_t id = 0; id < layout_.slots.size(); ++id)
            sketch.dimensions.push_back(dimension(static_cast<int>(id)));
        for (size_t at = 0; at < layout_.model.signature.entry.parameters.size(); ++at)
            sketch.figures.push_back(figure(layout_.roots[at]));
        if (layout_.all_calls() >= 0) sketch.figures.push_back(calls());
        choose_forms(sketch);
        return sketch;
    }

    void edit(Sketch& sketch) {
        std::vector<Figure*> all;
        for (Figure& figure : sketch.figures) collect(figure, all);
        const uint64_t way = random_.below(8);
        if (way == 0) return choose_forms(sketch);
        if (way > 2 && !all.empty()) return edit(*random_.pick(all), all);
        const std::vector<int>& globals = random_.one_in(3) ? layout_.early : layout_.late;
        if (globals.empty()) return;
        const int id = random_.pick(globals);
        sketch.dimensions[id] = dimension(id);
    }

private:
    static void collect(Figure& figure, std::vector<Figure*>& all) {
        all.push_back(&figure);
        for (Figure& part : figure.parts) collect(part, all);
    }

    void choose_forms(Sketch& sketch) {
        sketch.seed = random_.next();
        sketch.graph = random_.pick(std::array{Sketch::AsStroked, Sketch::AsStroked, Sketch::Tree,
                                               Sketch::Layers, Sketch::ReversedLayers});
        sketch.tree_form = random_.below(static_cast<size_t>(TreeForm::Caterpillar) + 1);
        sketch.layer_width = random_.pick(std::array<size_t, 5>{1, 2, 2, 3, 5});
        // Long arguments would crowd out the calls, whose number is what makes an object slow.
        sketch.is_even = random_.one_in(2) && layout_.all_calls() < 0;
    }

    Level level(int id) {
        const Slot& slot = layout_.slots[id];
        const uint64_t pick = random_.below(16);
        if (slot.is_character() && pick < 10) return {Level::Origin, pick < 7 ? 0 : 1};
        if (pick < 4) return {Level::Origin, random_.pick(std::array{0, 0, 1, 1, 1, 2, -1})};
        if (pick < 8) return {Level::Low, random_.one_in(4) ? 1 : 0};
        if (pick < 12) return {Level::High, random_.one_in(4) ? 1 : 0};
        if (pick == 12 && !constants_.empty()) return {Level::Number, random_.pick(constants_)};
        if (pick < 14 || slot.is_character())
            return {Level::Between, random_.between(0, Level::parts)};
        return near_length(id);
    }

    Level near_length(int id) {
        const bool is_negative = layout_.domains[id].low < -1 && !random_.one_in(3);
        return {Level::Length,
                (is_negative ? -Level::parts : Level::parts) / random_.between(1, 2)};
    }

    /// Lengths, and the numbers that others depend on, are mostly as great as they may be.
    Level dimension(int id) {
        if (contains(layout_.late, id)) return level(id);
        const std::array<Level, 5> others{{{Level::Length, Level::parts},
                                           {Level::Length, Level::parts / 2},
                                           {Level::Between, Level::parts / 2},
                                           {Level::Root},
                                           {Level::Low, random_.between(0, 9)}}};
        return !is_plain_ && random_.one_in(3) ? random_.pick(others) : Level{};
    }

    Stroke stroke(int id) {
        using enum Stroke::Motion;
        Stroke made{random_.pick(std::array{Stay, Stay, Stay, Stay, Stay, Stay, Count, Count, Cycle,
                                            Sweep, Alternate, Scatter, Either}),
                    level(id), level(id)};
        if (is_plain_) made.motion = Stay;
        const bool has_ends = made.motion == Sweep || made.motion == Scatter;
        if (has_ends && random_.one_in(2)) {
            made.first = {Level::Low};
            made.second = {Level::High};
            if (random_.one_in(2)) std::swap(made.first, made.second);
        }
        made.stride = (made.first.anchor == Level::High ? -1 : 1) * (random_.one_in(6) ? 2 : 1);
        made.period = random_.pick(std::array<size_t, 6>{2, 2, 2, 3, 10, 26});
        made.hold = random_.pick(std::array<size_t, 6>{1, 1, 1, 1, 2, 3});
        made.shifts = random_.one_in(2);
        return made;
    }

    Stroke length_stroke() {
        const uint64_t pick = random_.below(is_plain_ ? 6 : 8);
        if (pick < 3) return {};
        if (pick < 6) return {Stroke::Stay, {Level::Low, random_.between(0, 3)}};
        return {pick == 6 ? Stroke::Cycle : Stroke::Scatter, {Level::Low}, {Level::High}, 1, 26};
    }

    /// One, two, or a count at which a narrow counter overflows.
    size_t run_count() {
        return random_.pick(std::array<size_t, 10>{1, 1, 1, 1, 1, 2, 3, 128, 256, 65'536});
    }

    /// Parameters of one name are mostly alike, so that a query meets the key that was stored.
    Figure argument(int id) {
        const auto [known, is_new] = by_family_.try_emplace(layout_.slots[id].family);
        if (is_new) known->second = figure(id);
        return is_new || !random_.one_in(4) ? known->second : figure(id);
    }

    Figure figure(int id) {
        const Slot& slot = layout_.slots[id];
        if (slot.is_atom()) return {Figure::Atom, id, stroke(id)};
        Figure made{is_row(layout_, id) ? Figure::Row : Figure::Runs, id, length_stroke()};
        if (made.kind == Figure::Runs) {
            add_runs(made);
            return made;
        }
        made.stroke = {Stroke::Scatter, {Level::Low}, {Level::High}};
        for (size_t at = 0; at < layout_.domains[id].high; ++at)
            made.parts.push_back(figure(slot.child(at)));
        span_sometimes(made.parts);
        return made;
    }

    /// Makes the parts of a row or a call an interval, or a rectangle, that spans everything.
    void span_sometimes(std::vector<Figure>& parts) {
        if (parts.size() < 2 || !random_.one_in(3)) return;
        const size_t sides = parts.size() >= 4 && !random_.one_in(4) ? 2 : 1;
        const size_t first = random_.one_in(2) ? 0 : parts.size() - 2 * sides;
        for (size_t at = 0; at < 2 * sides; ++at) {
            if (parts[first + at].kind == Figure::Atom)
                parts[first + at].stroke = {Stroke::Stay, {at < sides ? Level::Low : Level::High}};
        }
    }

    /// One run, a few long ones, or a long one with an outlier in it.
    void add_runs(Figure& list) {
        const Slot& slot = layout_.slots[list.id];
        const uint64_t pick = random_.below(slot.is_global ? 9 : 24);
        const size_t count = pick == 0 ? 3 : pick < 3 ? 2 : 1;
        for (size_t at = 0; at < count; ++at) list.parts.push_back(figure(slot.item));
        if (pick < 3 || pick > 5) return;
        Figure outlier = figure(slot.item);
        outlier.count = run_count();
        if (outlier.kind == Figure::Atom && !layout_.slots[slot.item].is_character() &&
            random_.one_in(2)) {
            // It weighs as much as all the others, or it lies far from them.
            list.parts[0].stroke = {Stroke::Stay, {Level::Origin, random_.one_in(4) ? 0 : 1}};
            if (random_.one_in(2)) outlier.stroke.first = near_length(slot.item);
        }
        if (random_.one_in(4)) list.parts.push_back(Figure(list.parts[0]));
        list.parts.insert(list.parts.begin() + (random_.one_in(3) ? 0 : 1), std::move(outlier));
    }

    Figure call(size_t method) {
        Figure made{Figure::Call, static_cast<int>(method)};
        const size_t first = layout_.model.first_argument[method];
        for (size_t at = 0; at < methods()[method].parameters.size(); ++at)
            made.parts.push_back(argument(layout_.roots[first + at]));
        span_sometimes(made.parts);
        return made;
    }

    Figure turns() {
        Figure made{Figure::Turns};
        for (auto left = random_.pick(std::array{1, 1, 1, 2, 2, 3}); left > 0; --left)
            made.parts.push_back(call(random_.below(methods().size())));
        return made;
    }

    /// Mostly, the first run fills the object, and the second works on all that it holds.
    Figure calls() {
        Figure made{Figure::Runs, layout_.all_calls()};
        std::vector<size_t> fillers;
        for (size_t method = 0; method < methods().size(); ++method) {
            if (methods()[method].result.is(Type::Void) && !methods()[method].parameters.empty())
                fillers.push_back(method);
        }
        if (!random_.one_in(4)) {
            const size_t method =
                fillers.empty() ? random_.below(methods().size()) : random_.pick(fillers);
            made.parts.push_back({.kind = Figure::Turns, .parts = {call(method)}});
        }
        made.parts.push_back(turns());
        return made;
    }

    void edit(Figure& figure, const std::vector<Figure*>& all) {
        if (random_.one_in(5)) {
            const Figure& other = *random_.pick(all);
            if (figure.kind == Figure::Atom && other.kind == Figure::Atom)
                figure.stroke = other.stroke;
        } else if (figure.kind == Figure::Atom) {
            const Stroke fresh = stroke(figure.id);
            const uint64_t way = random_.below(4);
            if (way == 0) figure.stroke.first = fresh.first;
            if (way == 1) figure.stroke.motion = fresh.motion;
            if (way > 1) figure.stroke = fresh;
        } else if (figure.kind == Figure::Runs) {
            edit_runs(figure);
        } else if (figure.kind == Figure::Turns) {
            figure.parts = turns().parts;
        }
    }

    void edit_runs(Figure& list) {
        std::vector<Figure>& runs = list.parts;
        const bool is_calls = list.id == layout_.all_calls();
        const auto run = runs.begin() + random_.below(runs.size());
        const uint64_t way = random_.below(5);
        if (way == 0 && runs.size() > 1) {
            runs.erase(run);
        } else if (way == 1) {
            run->count = run->count == 0 ? run_count() : 0;
        } else if (way == 2 && !layout_.slots[list.id].is_global) {
            list.stroke = length_stroke();
        } else if (runs.size() < most_runs) {
            Figure added = is_calls ? turns() : figure(layout_.slots[list.id].item);
            added.count = random_.one_in(2) ? run_count() : 0;
            runs.insert(run + random_.below(2), std::move(added));
        }
    }

    const std::vector<Method>& methods() const { return layout_.model.signature.methods; }

    const Layout& layout_;
    std::span<const int64_t> constants_;
    Prng& random_;
    bool is_plain_ = false;  ///< Lengths are at their greatest, and the items of a run are equal.
    std::map<int, Figure> by_family_;
};

void fill_figure(Figure& figure, int64_t number) {
    const bool is_atom = figure.kind == Figure::Atom;
    if (figure.kind != Figure::Row)
        figure.stroke = {Stroke::Stay, is_atom ? Level{Level::Number, number} : Level{}};
    for (Figure& part : figure.parts) fill_figure(part, number);
}

}  // namespace

Sketch any_sketch(const Layout& layout, std::span<const int64_t> constants, Prng& random) {
    return Sketcher(layout, constants, random).any();
}

Sketch edited_sketch(const Layout& layout, Sketch sketch, std::span<const int64_t> constants,
                     Prng& random) {
    Sketcher sketcher(layout, constants, random);
    for (auto left = random.pick(std::array{1, 1, 2, 3}); left > 0; --left) sketcher.edit(sketch);
    return sketch;
}

Sketch filled_sketch(const Layout& layout, int64_t number) {
    Prng random(number);
    Sketch sketch = any_sketch(layout, {}, random);
    for (Figure& figure : sketch.figures) fill_figure(figure, number);
    std::ranges::fill(sketch.dimensions, Level{});
    // A scalar that goes with a length is a window or an index; any other may well be a target.
    for (const int id : layout.late) {
        sketch.dimensions[id] = layout.slots[id].is_linked ? Level{Level::Between, Level::parts / 2}
                                                           : Level{Level::Number, number};
    }
    sketch.graph = Sketch::Tree;
    return sketch;
}

}  // namespace judge::generation
