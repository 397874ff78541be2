#pragma once

#include "protocol.hpp"

// What follows the header of the exchange, as "Samples" in worker/README.md describes it.

namespace kit_runtime {

constexpr size_t sample_offset = 64;
constexpr uint32_t most_frames = 48;

struct Frame {
    uint32_t site;
    uint32_t line;
};

struct SampleSlot {
    std::atomic<uint32_t> asked;
    std::atomic<uint32_t> answered;
    uint32_t progress;
    uint32_t own_ms;
    uint32_t repeats;
    uint32_t loop_line;
    uint32_t count;
    Frame frames[most_frames];
    uint32_t stack_mb;
};

static_assert(sizeof(ExchangeHeader) <= sample_offset &&
              sample_offset + sizeof(SampleSlot) <= requests_offset);

}  // namespace kit_runtime
