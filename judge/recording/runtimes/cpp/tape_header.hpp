#pragma once

#include <cstddef>
#include <cstdint>

// The tape that recording/README.md describes. The judge and the C++ recorder include this.

namespace kit_runtime::record {

constexpr int tape_descriptor = 6;
constexpr size_t tape_bytes = size_t{4} << 20;
constexpr size_t steps_offset = 64;
constexpr char token_end = '\x1e';

struct TapeHeader {
    uint32_t count;
    uint32_t length;
    uint32_t skip;
    uint32_t end;
    uint32_t most;
    uint32_t outer_items;
    uint32_t inner_items;
    uint32_t all_items;
    uint32_t objects;
};

}  // namespace kit_runtime::record
