#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>

// The shared memory that worker/README.md describes. The judge and the C++ runtime include this.

namespace kit_runtime {

constexpr int exchange_descriptor = 3;
constexpr int request_descriptor = 4;
constexpr int reply_descriptor = 5;

constexpr size_t exchange_bytes = size_t{1} << 30;
constexpr size_t requests_offset = 512;
constexpr size_t most_answer_bytes = size_t{256} << 20;

/// What would trip up code that frees the nodes of an input after the call.
enum class Leftover : uint32_t { None, DeletedNode, NodeLinkedTwice };

/// Which memory is zeroed that would otherwise hold garbage. Each includes those before it.
enum class Zeroed : uint32_t { Nothing, Object, Heap, Locals };

/// What an input of a round trip asks for.
enum class Trip : uint32_t { TwoObjects, OneObject, DecodeOnly };

struct ExchangeHeader {
    uint32_t count;
    uint32_t reload;
    uint32_t replies;
    std::atomic<uint32_t> stop;
    std::atomic<uint32_t> progress;
    std::atomic<uint32_t> done;
    uint32_t narrowed;
    std::atomic<uint32_t> loading;
    Leftover leftover;
    uint32_t budget;
    std::atomic<uint32_t> call;
    uint32_t counts_calls;
    Zeroed zeroed;
    uint32_t salt;
    uint32_t spent;
};

enum class ReplyStatus : uint8_t {
    Returned,
    RuntimeError,
    OutOfMemory,
    NoAnswer,
    TooLarge,
    ErrorUnlessOlder,
    ErrorUnlessNewer,
    AnswerOverflow,
    IntegerOverflow
};

}  // namespace kit_runtime
