#include "generate/sample/distribution.hpp"

#include <array>
#include <bit>

namespace judge::generation {
namespace {

using Wide = __int128_t;

/// Every number of bits is as likely, on either side of the origin.
int64_t draw_magnitude(Prng& random, const Steps& steps, bool beside_power) {
    const bool downward =
        steps.origin == steps.high || (steps.origin > steps.low && random.one_in(2));
    const auto span = static_cast<uint64_t>(downward ? Wide{steps.origin} - steps.low
                                                     : Wide{steps.high} - steps.origin);
    if (span == 0) return steps.origin;
    const uint64_t power = uint64_t{1} << random.below(std::bit_width(span));
    if (beside_power)
        return steps.clamp((downward ? -Wide{power} : Wide{power}) + random.between(-1, 1));
    const uint64_t distance = power + random.below(std::min(power, span - power + 1));
    return steps.clamp(downward ? Wide{steps.origin} - distance : Wide{steps.origin} + distance);
}

int64_t draw_extreme(Prng& random, const Steps& steps) {
    const uint64_t pick = random.below(10);
    if (pick < 6) return pick < 3 ? steps.low : steps.high;
    if (pick < 8) return steps.clamp(pick == 6 ? Wide{steps.low} + 1 : Wide{steps.high} - 1);
    return steps.clamp(Wide{steps.origin} + (pick == 8 ? 0 : random.between(-1, 1)));
}

/// Doubles are often whole, or have one decimal.
int64_t rounded_sometimes(Prng& random, const Steps& steps, int64_t step) {
    if (!steps.slot->is_real()) return step;
    const int64_t unit = random.pick(
        std::array<int64_t, 5>{1, 1, steps_in_one / 10, steps_in_one / 2, steps_in_one});
    return steps.clamp(step / unit * unit);
}

}  // namespace

Distribution Distribution::any(Prng& random, uint64_t count) {
    constexpr std::array kinds{Uniform,    Uniform,    Uniform, NearOrigin, NearOrigin, NearOrigin,
                               NearOrigin, NearOrigin, NearTop, NearBottom, Extremes,   Few,
                               Few,        Magnitudes, Skewed,  Mixed};
    const Kind kind = random.pick(kinds);
    const std::array<uint64_t, 8> widths{1, 1, 2, 3, 5, 10, 1 + count / 3, 2 + count * 2};
    return {kind, random.pick(widths), random.next()};
}

Distribution Distribution::around(Prng& random, std::span<const int64_t> constants) {
    Distribution made{Palette, 2 + random.below(2), random.next()};
    made.palette[0] = random.pick(constants);
    for (const size_t at : {1, 2}) {
        const std::array<int64_t, 5> others{0, 0, made.palette[0] - 1, made.palette[0] + 1,
                                            random.pick(constants)};
        made.palette[at] = random.pick(others);
    }
    return made;
}

int64_t Distribution::draw(Prng& random, const Steps& steps) const {
    const Wide reach = Wide{width} * (steps.slot->is_real() ? steps_in_one : 1);
    int64_t step = 0;
    switch (kind) {
        case Uniform:
            step = random.between(steps.low, steps.high);
            break;
        case NearOrigin: {
            const bool both_sides =
                steps.origin == steps.high || (salt % 2 == 0 && !steps.slot->type.is(Type::Char));
            step = random.between(both_sides ? steps.clamp(steps.origin - reach) : steps.origin,
                                  steps.clamp(steps.origin + reach));
            break;
        }
        case NearTop:
            step = random.between(steps.clamp(steps.high - reach + 1), steps.high);
            break;
        case NearBottom:
            step = random.between(steps.low, steps.clamp(steps.low + reach - 1));
            break;
        case Extremes:
            return draw_extreme(random, steps);
        case Few:
            return Prng(salt + random.below(width)).between(steps.low, steps.high);
        case Magnitudes:
            step = draw_magnitude(random, steps, false);
            break;
        case Skewed:
            return (random.one_in(4) ? random.between(steps.low, steps.high)
                                     : Prng(salt).between(steps.low, steps.high));
        case Palette:
            if (salt % 4 == 0 && random.one_in(3)) return random.between(steps.low, steps.high);
            return steps.clamp(steps.step_near(static_cast<Real>(palette[random.below(width)])));
        case Mixed:
            return Distribution{static_cast<Kind>(random.below(Mixed)), width, salt}.draw(random,
                                                                                          steps);
    }
    return rounded_sometimes(random, steps, step);
}

std::vector<int64_t> Distribution::draw_distinct(Prng& random, const Steps& steps,
                                                 size_t count) const {
    count = static_cast<size_t>(std::min<Real>(count, steps.count()));
    if (count == 0) return {};
    // Sorted draws from a range that is shorter by count - 1, each then raised by its rank.
    Steps shorter = steps;
    shorter.high -= static_cast<int64_t>(count - 1);
    shorter.origin = shorter.clamp(Wide{steps.origin} - (salt % 2 == 0 ? count / 2 : 0));
    std::vector<int64_t> drawn(count);
    for (int64_t& step : drawn) step = draw(random, shorter);
    std::sort(drawn.begin(), drawn.end());
    for (size_t rank = 0; rank < count; ++rank) drawn[rank] += static_cast<int64_t>(rank);
    random.shuffle(drawn);
    return drawn;
}

int64_t draw_single(Prng& random, const Steps& steps) {
    const uint64_t pick = random.below(16);
    // Uniform draws cover a short range, so only a long one is drawn by magnitude.
    const bool is_long = Wide{steps.high} - steps.low > 1000;
    if (pick < (is_long ? 3U : 2U)) return draw_extreme(random, steps);
    if (steps.slot->is_real() && pick < 7) {
        return steps.clamp(random.between(-4, 4) * steps_in_one / 2 +
                           (pick == 3 ? random.between(-9, 9) : 0));
    }
    const bool by_magnitude = is_long && pick < 7;
    return rounded_sometimes(random, steps,
                             by_magnitude ? draw_magnitude(random, steps, pick == 3)
                                          : random.between(steps.low, steps.high));
}

}  // namespace judge::generation
