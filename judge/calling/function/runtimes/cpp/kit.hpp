#ifndef KIT_HOOKS
#define KIT_HOOKS

// What a problem's checker.cpp and inputs.cpp may use besides the prelude.

#include <cstdint>
#include <iterator>
#include <stdexcept>

namespace kit {

/// Random numbers that a seed repeats on every machine.
class Random {
public:
    explicit Random(uint64_t seed) : state_(seed) {}

    /// An integer from `low` to `high`, both included.
    long long between(long long low, long long high) {
        if (low > high) throw std::invalid_argument("kit::Random::between: low is above high");
        const auto span = static_cast<uint64_t>(high) - static_cast<uint64_t>(low) + 1;
        const uint64_t offset = span == 0 ? next() : next() % span;
        return static_cast<long long>(static_cast<uint64_t>(low) + offset);
    }

    /// A number from `low` up to `high`.
    double real(double low, double high) {
        return low + (high - low) * (static_cast<double>(next() >> 11) * 0x1p-53);
    }

    /// True with this probability.
    bool chance(double probability) { return real(0, 1) < probability; }

    template <class Items>
    void shuffle(Items& items) {
        for (auto last = static_cast<long long>(std::size(items)) - 1; last > 0; --last) {
            std::iter_swap(std::begin(items) + last, std::begin(items) + between(0, last));
        }
    }

    /// One of `items`, which must not be empty.
    template <class Items>
    auto pick(const Items& items) {
        const auto count = static_cast<long long>(std::size(items));
        return *std::next(std::begin(items), between(0, count - 1));
    }

private:
    /// SplitMix64.
    uint64_t next() {
        uint64_t mixed = state_ += 0x9E3779B97F4A7C15;
        mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9;
        mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EB;
        return mixed ^ (mixed >> 31);
    }

    uint64_t state_;
};

/// Marks a checker that nobody has written yet. The judge then compares answers exactly.
inline bool unwritten_checker() {
    throw std::logic_error("this checker is not written yet");
}

}  // namespace kit

#endif
