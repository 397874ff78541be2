// What a solution finds in new memory. LeetCode runs it under AddressSanitizer, which fills the
// start of each new block with one byte. The same is done here in every build, so that reading
// what was never set fails in the same way each time.

#include <malloc.h>

#include <cstdlib>
#include <cstring>
#include <new>

#include "call.hpp"
#include "host.hpp"

namespace kit_runtime {
namespace {

constexpr int garbage_byte = 0xBE;
constexpr size_t garbage_bytes = 4096;

Zeroed zeroed_memory;

/// Fills a block of `size` bytes, but for the first `kept`.
void* fill_block(void* block, size_t size, size_t kept = 0) {
    const bool zeroes = zeroed_memory >= Zeroed::Heap;
    const size_t end = zeroes || size < garbage_bytes ? size : garbage_bytes;
    if (block && kept < end)
        std::memset(static_cast<char*>(block) + kept, zeroes ? 0 : garbage_byte, end - kept);
    return block;
}

/// Leaves free blocks of each small size, in an order that `rand` decides.
void scramble_heap() {
    constexpr int count = 64;
    for (size_t size = 16; size <= 1024; size += 16) {
        void* volatile blocks[count];
        for (auto& block : blocks) block = std::malloc(size);
        for (int left = count; left > count / 2; --left) {
            const int chosen = std::rand() % left;
            std::free(blocks[chosen]);
            blocks[chosen] = blocks[left - 1];
        }
    }
}

}  // namespace

void prepare_memory(Zeroed zeroed, uint32_t salt) {
    zeroed_memory = zeroed;
    if (salt == 0) return;
    std::srand(salt + 1);
    scramble_heap();
}

void* object_memory(size_t size, size_t alignment) {
    // The rest of a large object is zero on LeetCode too, as its pages are new. calloc leaves them
    // untouched.
    const bool is_ordinary = alignment <= alignof(std::max_align_t);
    void* memory = is_ordinary ? std::calloc(1, size) : std::aligned_alloc(alignment, size);
    if (!memory) die(ReplyStatus::OutOfMemory, "memory");
    if (!is_ordinary) std::memset(memory, 0, size);
    at_end_of_input(memory, std::free);
    return zeroed_memory == Zeroed::Nothing ? fill_block(memory, size) : memory;
}

// The linker sends a solution's calls of malloc, realloc, new and new[] here.
extern "C" {

void* __wrap_malloc(size_t size) {
    return fill_block(std::malloc(size), size);
}

void* __wrap_realloc(void* block, size_t size) {
    const size_t kept = block ? malloc_usable_size(block) : 0;
    return fill_block(std::realloc(block, size), size, kept);
}

void* __wrap__Znwm(size_t size) {
    return fill_block(::operator new(size), size);
}

void* __wrap__Znam(size_t size) {
    return fill_block(::operator new[](size), size);
}
}

}  // namespace kit_runtime
