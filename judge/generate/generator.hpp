#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "constraints/constraints.hpp"
#include "generate/moves/leads.hpp"
#include "generate/sample/sketch.hpp"
#include "support/prng.hpp"

// Declared here because RapidCheck's headers are slow to compile, and few callers need them.
namespace rc {
template <class T>
class Gen;
template <class T>
class Shrinkable;
}  // namespace rc

namespace judge {

/// Makes valid inputs from constraints. The same arguments give the same inputs on every machine.
/// Immutable and cheap to copy; several threads may use one.
///
/// Whatever makes inputs throws an Error that names the line in the way if it finds no valid one.
class Generator {
public:
    /// The largest `size`.
    static constexpr int full_size = 100;

    Generator(const Signature& signature, const Constraints& constraints, size_t max_elements);
    Generator(const Generator&) = default;
    Generator& operator=(const Generator&) = default;
    virtual ~Generator() = default;

    /// False for a problem that does not say what its inputs look like.
    virtual bool makes_inputs() const { return true; }

    /// The RapidCheck generator of valid inputs, each with the tree that `shrinkable` gives it.
    /// Its size scales lengths and integer arguments geometrically, from the smallest allowed at 0
    /// to the whole range at full_size. The items of containers reach their extremes at every size.
    rc::Gen<Input> inputs() const;

    /// `count` inputs, drawn as `inputs` draws them but without their trees, which is faster.
    /// A shorter run is a prefix of a longer one. With `constants`, values are mostly those numbers
    /// and their neighbours.
    virtual std::vector<Input> sample(uint64_t seed, int size, size_t count,
                                      std::span<const int64_t> constants = {}) const;

    /// As `with_scale`, in a shape that often slows a solution. Successive values of `turn` go
    /// through 16 shapes, and then through the ends of each scalar's range beside each shape.
    Input shaped(uint64_t seed, uint64_t turn, int64_t n) const;

    /// A sketch at random, which favours the `constants`.
    Sketch any_sketch(Prng& random, std::span<const int64_t> constants = {}) const;
    /// One that differs a little from this one.
    Sketch edited(const Sketch& sketch, Prng& random, std::span<const int64_t> constants) const;
    /// One whose items are all `number`. Nothing unless that lies strictly inside some item's
    /// range.
    std::optional<Sketch> filled_with(int64_t number) const;
    /// The sketch with its main dimension as near `n` as allowed, if that comes out valid.
    std::optional<Input> drawn(const Sketch& sketch, int64_t n) const;

    /// A valid input that differs a little from this valid one, or nothing if the try fails.
    virtual std::optional<Input> mutated(const Input& input, Leads leads, Prng& random) const;

    /// A valid input like this one and up to `factor` times as large, or nothing if there is none
    /// this way. The first ways are those of Lengthening; the others raise each integer argument,
    /// and then all of them.
    virtual std::optional<Input> grown(const Input& input, double factor, size_t way) const;
    size_t growth_ways() const;

    /// In the order that shrinking descends.
    virtual bool is_simpler(const Input& input, const Input& other) const;

    /// About the most elements that an input of this size holds.
    size_t elements_at(int size) const;

    /// A few inputs as large as constraints and max_elements allow, in different styles (random,
    /// equal, sorted, reversed, chains): at most 8, and at most 3 if all arguments are scalars. A
    /// program gets up to 2 more, with one size at its least.
    virtual std::vector<Input> largest(uint64_t seed) const;

    /// An input whose main dimension (the longest length, the number of nodes or calls, else the
    /// first integer argument) is as near `n` as allowed, the others growing with it.
    /// Different seeds give different styles.
    Input with_scale(uint64_t seed, int64_t n) const;
    /// The least and greatest `n`, and what it is in the constraints' words: "nums.length".
    struct Scale {
        std::string name;
        int64_t least = 0;
        int64_t greatest = 0;
    };
    Scale scale() const;

    /// The shrink tree of any valid input, generated or not. Each child is valid and simpler than
    /// its parent. Once `out_of_time` says so, a node gives no further children.
    rc::Shrinkable<Input> shrinkable(
        const Input& input, std::function<bool()> out_of_time = [] { return false; }) const;

    /// Walks down that tree to an input that still `fails` and has no child that does. `fails`
    /// sees no input twice. Stops early, with the best so far, once `out_of_time` says so.
    virtual Input shrink(const Input& input, const std::function<bool(const Input&)>& fails,
                         const std::function<bool()>& out_of_time) const;

    /// A valid input of the same shape that still `fails`, in which as few numbers and letters are
    /// equal as it can find. It leaves a large input as it is.
    virtual Input distinguished(const Input& input,
                                const std::function<bool(const Input&)>& fails) const;

    /// Every valid input, smallest first (arguments in order, each from the value nearest zero),
    /// or nothing if there are more than `limit`. Refuses quickly.
    virtual std::optional<std::vector<Input>> enumerate(size_t limit) const;

    /// The number of inputs in words: "2,147,483,647", "about 10^93004".
    std::string domain_size() const;

    /// Why `input` may not be one that the problem allows, although it breaks no line: "nums[i] is
    /// -5, and no line gives it a lower bound". Nothing if every value in it is bounded by a line,
    /// or lies within what the `known` inputs, which are valid, have at the same place. Beyond
    /// those, a lowercase letter may stand where they have one, and a length or number of calls
    /// may be anything from 1 to the default.
    virtual std::optional<std::string> unbounded(const Input& input,
                                                 std::span<const Input> known) const;

private:
    struct State;
    std::shared_ptr<const State> state_;
};

}  // namespace judge
