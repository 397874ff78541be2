#pragma once

#include <cstdint>
#include <span>
#include <utility>

#include "types/value.hpp"

namespace judge {

/// What a mutation may draw on. Each part may be empty.
struct Leads {
    const Input* donor = nullptr;        ///< Another valid input, which lends its parts.
    std::span<const int64_t> constants;  ///< Numbers that the code spells.
    /// Numbers that the code compared with each other on this input, and found to differ.
    std::span<const std::pair<int64_t, int64_t>> operands;
};

/// The ways in which the strings, lists, trees and calls of an input can be made longer.
enum class Lengthening {
    Tile,         ///< The whole, over and over.
    Stretch,      ///< Each item in turn, repeated.
    Interpolate,  ///< Integers between each and the next, so that a strict order stays strict.
    Pump,         ///< The middle item or two, repeated between the same start and end.
};
constexpr size_t lengthening_count = 4;

}  // namespace judge
