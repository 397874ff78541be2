#pragma once

// Proves that a call never ends. A solution that has one thread, and that asks nothing of the world
// outside, is a function of its registers and its memory. Once it has moved on and is back in the
// same state, it goes round for ever. The judge tells the host whether a solution is of that sort.

#include <fcntl.h>
#include <link.h>
#include <ucontext.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdint>
#include <cstdlib>
#include <cstring>

namespace kit_runtime {

struct Bytes {
    const void* start;
    size_t size;
};

/// The address after the last code of a loaded library.
inline uintptr_t end_of_code(const void* base) {
    const auto* file = static_cast<const ElfW(Ehdr)*>(base);
    const auto* segments =
        reinterpret_cast<const ElfW(Phdr)*>(static_cast<const char*>(base) + file->e_phoff);
    uintptr_t end = 0;
    for (int i = 0; i < file->e_phnum; ++i) {
        if (segments[i].p_type == PT_LOAD && (segments[i].p_flags & PF_X) != 0)
            end = segments[i].p_vaddr + segments[i].p_memsz;
    }
    return reinterpret_cast<uintptr_t>(base) + end;
}

/// The states in which signals have found one call. It allocates nothing.
class MachineStates {
public:
    void clear() { count_ = moves_ = last_place_ = is_too_large_ = 0; }

    /// Returns whether the interrupted code has run since it was last in this state. `own` is
    /// memory that the solution never reads, and `nanoseconds` is the CPU time outside handlers.
    bool add(const ucontext_t& context, Bytes own, int64_t nanoseconds) {
        uint64_t place = 0;
        uint64_t registers = 0;
        if (is_too_large_ || !hash_registers(context, place, registers)) return false;
        if (place != last_place_) ++moves_;
        last_place_ = place;
        size_t known = 0;
        while (known < count_ && known < most_states && states_[known].registers != registers)
            ++known;
        if (known == count_ || known == most_states) {
            states_[count_++ % most_states] = {registers};
            return false;
        }
        // Memory is dear to read, so that waits until the registers repeat.
        uint64_t memory = 0;
        is_too_large_ = !hash_memory(own, memory);
        if (is_too_large_) return false;
        State& before = states_[known];
        if (before.memory != memory) {
            before = {registers, memory, moves_, nanoseconds};
            return false;
        }
        // Two signals can come with no instruction between them. A loop of one instruction shows
        // only by the time that it takes, which a stalled machine could feign once.
        if (nanoseconds - before.nanoseconds >= long_span) ++before.long_spans;
        before.nanoseconds = nanoseconds;
        return before.moves != moves_ || before.long_spans >= 4;
    }

private:
    struct State {
        uint64_t registers = 0;
        uint64_t memory = 0;  ///< 0 until it has been read.
        uint64_t moves = 0;
        int64_t nanoseconds = 0;
        int long_spans = 0;
    };

    static constexpr int64_t long_span = 2'000'000;
    static constexpr size_t most_states = 256;
    static constexpr size_t most_memory = size_t{16} << 20;

    static void mix(uint64_t& hash, Bytes bytes) {
        for (size_t at = 0; at + 8 <= bytes.size; at += 8) {
            uint64_t word = 0;
            std::memcpy(&word, static_cast<const char*>(bytes.start) + at, 8);
            hash = (hash ^ word) * 0x9E37'79B9'7F4A'7C15;
            hash = (hash ^ hash >> 32) * 0xD6E8'FEB8'6659'FD93;
            hash ^= hash >> 29;
        }
    }

    /// `place` covers what only the solution's own instructions change, and `all` the rest too.
    static bool hash_registers([[maybe_unused]] const ucontext_t& context,
                               [[maybe_unused]] uint64_t& place, [[maybe_unused]] uint64_t& all) {
#ifdef __x86_64__
        const mcontext_t& machine = context.uc_mcontext;
        const auto* vectors = reinterpret_cast<const char*>(machine.fpregs);
        if (!vectors) return false;
        _fpx_sw_bytes extended;
        std::memcpy(&extended, vectors + sizeof *machine.fpregs - sizeof extended, sizeof extended);
        place = 1;
        mix(place, {machine.gregs, (REG_RIP + 1) * sizeof(greg_t)});
        all = place;
        mix(all, {&machine.gregs[REG_EFL], sizeof(greg_t)});
        mix(all, {vectors, extended.magic1 == FP_XSTATE_MAGIC1 ? extended.xstate_size
                                                               : sizeof *machine.fpregs});
        return true;
#else
        return false;
#endif
    }

    /// Hashes the addresses from `start` to `end`, but for the holes, which are in order.
    static void mix_around(uint64_t& hash, uintptr_t start, uintptr_t end,
                           const Bytes (&holes)[2]) {
        const auto mix_up_to = [&](uintptr_t stop) {
            // NOLINTNEXTLINE(performance-no-int-to-ptr)
            if (start < stop) mix(hash, {reinterpret_cast<const void*>(start), stop - start});
        };
        for (const Bytes& hole : holes) {
            const auto first = reinterpret_cast<uintptr_t>(hole.start);
            if (first >= end || first + hole.size <= start) continue;
            mix_up_to(first);
            start = first + hole.size;
        }
        mix_up_to(end);
    }

    /// All private memory that can be written. Fails if there is too much of it.
    bool hash_memory(Bytes own, uint64_t& hash) {
        const int saved_error = errno;
        const int file = open("/proc/self/maps", O_RDONLY);
        if (file < 0) return false;
        size_t length = 0;
        ssize_t more = 0;
        while ((more = ::read(file, maps_ + length, sizeof maps_ - 1 - length)) > 0) length += more;
        close(file);
        if (more < 0 || length == 0 || length == sizeof maps_ - 1) return false;
        maps_[length] = '\0';

        stack_t spare{};
        sigaltstack(nullptr, &spare);
        const Bytes signal_stack{spare.ss_sp, spare.ss_size};
        const bool is_first = own.start < signal_stack.start;
        const Bytes holes[2] = {is_first ? own : signal_stack, is_first ? signal_stack : own};
        errno = saved_error;
        size_t total = 0;
        hash = 1;
        for (char* line = maps_; line && *line;) {
            const uintptr_t range[2] = {std::strtoull(line, &line, 16),
                                        std::strtoull(line + 1, &line, 16)};
            if (line[1] == 'r' && line[2] == 'w' && line[4] == 'p') {
                total += range[1] - range[0];
                if (total > most_memory) return false;
                mix(hash, {range, sizeof range});
                mix_around(hash, range[0], range[1], holes);
            }
            line = std::strchr(line, '\n');
            if (line) ++line;
        }
        hash |= 1;
        return true;
    }

    State states_[most_states];
    size_t count_;
    uint64_t last_place_;
    uint64_t moves_;  ///< How often a signal has found other registers than the one before it.
    bool is_too_large_;
    char maps_[size_t{32} << 10];
};

}  // namespace kit_runtime
