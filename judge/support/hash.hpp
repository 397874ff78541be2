#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace judge {

/// A 128-bit hash, as 32 hexadecimal digits.
std::string hash_hex(std::string_view bytes);

/// The `index`th seed derived from `seed`, the same on every machine.
constexpr uint64_t derive_seed(uint64_t seed, uint64_t index) {
    // The finishing steps of SplitMix64.
    uint64_t mixed = seed * 0xD1342543DE82EF95 + (index + 1) * 0x9E3779B97F4A7C15;
    mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9;
    mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EB;
    return mixed ^ (mixed >> 31);
}

}  // namespace judge
