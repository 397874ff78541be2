// A sketch describes an input of any size in a few numbers: "one item at the top of the range, and
// then ones", or "half the calls set one key, and the rest get it at the earliest time".
//
// It only says what is wanted. The sampler follows it as far as the constraints allow, so a sketch
// can be drawn small to measure it, changed in one place, and drawn again at full size.

#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "support/prng.hpp"

namespace judge {

/// A place in a range, whatever that range is.
struct Level {
    enum Anchor {
        Origin,   ///< `amount` above zero or 'a'.
        Low,      ///< `amount` above the least value.
        High,     ///< `amount` below the greatest.
        Between,  ///< `amount` parts of the way from the least to the greatest.
        Length,   ///< `amount` parts of the main dimension; if negative, of that less one.
        Root,     ///< The square root of that dimension.
        Number,   ///< `amount` itself.
    };
    static constexpr int64_t parts = 1024;

    Anchor anchor = High;
    int64_t amount = 0;
};

/// How a number changes from one item of a run to the next.
struct Stroke {
    enum Motion {
        Stay,       ///< At `first`.
        Count,      ///< From `first` in steps of `stride`.
        Cycle,      ///< The same, starting again after `period` steps.
        Sweep,      ///< From `first` to `second` in equal steps.
        Alternate,  ///< At `first`, but at `second` once in each `period`.
        Scatter,    ///< Anywhere between the two.
        Either,     ///< At one of the two, by chance.
    };

    Motion motion = Stay;
    Level first;
    Level second;
    int64_t stride = 1;
    size_t period = 2;
    size_t hold = 1;      ///< It moves once in so many items.
    bool shifts = false;  ///< Each row or word starts one step further than the one before.
};

/// The values at one place of an input.
struct Figure {
    enum Kind {
        Atom,   ///< `stroke` gives its value.
        Runs,   ///< A string, a list or the calls. Each part gives the items of one run.
        Row,    ///< A short list whose parts are its columns.
        Turns,  ///< A run of calls, whose parts are made in turn.
        Call,   ///< A call to the method `id`, whose parts are its arguments.
    };

    Kind kind = Atom;
    int id = 0;     ///< Its slot.
    Stroke stroke;  ///< Of Runs and a Row, it gives the length.
    /// As a run, how many items it has. Those with 0 share the rest evenly.
    size_t count = 0;
    std::vector<Figure> parts;
};

struct Sketch {
    uint64_t seed = 0;  ///< Of all that it leaves to chance.
    /// By slot, for each length or scalar that an input has only once.
    std::vector<Level> dimensions;
    /// One for each argument of the entry, and then one for the calls, if there are any.
    std::vector<Figure> figures;

    /// What a tree, or a list that may be a graph's edges, looks like.
    enum Graph { AsStroked, Tree, Layers, ReversedLayers };
    Graph graph = AsStroked;
    size_t tree_form = 0;
    size_t layer_width = 2;
    /// At full size, the lengths share the elements evenly, and the main one does not come first.
    bool is_even = false;
};

namespace generation {

struct Layout;

/// `constants` are numbers to favour.
Sketch any_sketch(const Layout& layout, std::span<const int64_t> constants, Prng& random);
/// `sketch` with one to three of its parts changed.
Sketch edited_sketch(const Layout& layout, Sketch sketch, std::span<const int64_t> constants,
                     Prng& random);
/// Every length at its greatest, and every item as near `number` as it may be.
Sketch filled_sketch(const Layout& layout, int64_t number);

}  // namespace generation
}  // namespace judge
