// Receives the calls that -fsanitize-coverage puts into a traced build, and writes its traces.

#include <dlfcn.h>
#include <unistd.h>

#include <csetjmp>
#include <cstdlib>

#include "call.hpp"
#include "host.hpp"

namespace kit_runtime {
namespace {

/// As in toolchains/cpp/symbols.cpp: a site is a quarter of the offset to which a call returns.
constexpr uint32_t site_mask = (1 << 18) - 1;
constexpr uint32_t most_counters = 1 << 15;
constexpr uint32_t most_operands = 32;
/// A solution that does more than this on loading is not traced.
constexpr uint32_t loading_budget = 10'000'000;

struct Counter {
    uint32_t site;
    uint32_t hits;      ///< In this call.
    uint16_t classes;   ///< Of a comparison in this call, a bit each. 0 for an edge.
    uint16_t reported;  ///< Classes of earlier calls.
    uint64_t gap;       ///< Between `left` and `right`; 0 if there are none.
    int64_t left;
    int64_t right;
};

struct Tables {
    uint16_t numbers[site_mask + 1];  ///< Of each site's counter, or 0.
    Counter counters[most_counters];
    Counter* touched[most_counters];
};

Tables* tables;
uintptr_t code_start;
uint32_t counter_count;
uint32_t touched_count;
uint32_t edges_passed;
uint32_t own_edges;
bool is_in_solution;
uint32_t edge_budget = loading_budget;
std::jmp_buf* cut_off;

[[gnu::noinline]] void start_tracing(void* address) {
    Dl_info library{};
    dladdr(address, &library);
    code_start = reinterpret_cast<uintptr_t>(library.dli_fbase);
    if (tables == nullptr) tables = static_cast<Tables*>(std::calloc(1, sizeof(Tables)));
    if (tables == nullptr) _exit(1);
}

/// The masks keep every write inside the tables, even if the solution's threads race.
[[gnu::always_inline]] inline Counter& count_hit(void* address) {
    if (code_start == 0) start_tracing(address);
    const uint32_t site = (reinterpret_cast<uintptr_t>(address) - code_start) >> 2 & site_mask;
    uint16_t& number = tables->numbers[site];
    if (number == 0) {
        number = ++counter_count % most_counters;
        tables->counters[number].site = site;
    }
    Counter& counter = tables->counters[number];
    if (counter.hits++ == 0) tables->touched[touched_count++ % most_counters] = &counter;
    return counter;
}

int bits_of(uint64_t number) {
    return 64 - __builtin_clzll(number);
}

/// An address, or the greatest size of a container.
bool is_of_memory(int64_t number) {
    return (number >> 44 != 0 && number >> 47 == 0) || (number >> 56 > 0 && number >> 62 == 0);
}

void count_comparison(void* address, int64_t left, int64_t right) {
    if (is_of_memory(left) && is_of_memory(right)) return;
    Counter& counter = count_hit(address);
    if (left == right) {
        counter.classes |= 1;
        return;
    }
    const uint64_t gap =
        left < right ? static_cast<uint64_t>(right) - left : static_cast<uint64_t>(left) - right;
    const int bits = bits_of(gap);
    counter.classes |= 1 << ((bits <= 1    ? 1
                              : bits <= 4  ? 2
                              : bits <= 10 ? 3
                                           : 4) +
                             (left < right) * 4);
    if (counter.gap != 0 && counter.gap <= gap) return;
    counter.gap = gap;
    counter.left = left;
    counter.right = right;
}

/// Chance finds small numbers by itself.
bool is_worth_reporting(const Counter& counter) {
    const auto is_small = [](int64_t number) { return number >= -4 && number <= 8; };
    return counter.gap != 0 && !(is_small(counter.left) && is_small(counter.right)) &&
           !is_of_memory(counter.left) && !is_of_memory(counter.right);
}

/// Writes a count, and then what `put_items` writes and counts.
template <class PutItems>
uint32_t put_counted(PutItems put_items) {
    char* place = extend_reply(sizeof(uint32_t));
    const uint32_t count = put_items();
    __builtin_memcpy(place, &count, sizeof count);
    return count;
}

}  // namespace

void call_within_budget(void (*call)(), uint32_t budget) {
    std::jmp_buf here;
    edges_passed = own_edges = 0;
    is_in_solution = false;
    edge_budget = budget;
    cut_off = &here;
    if (setjmp(here) == 0) call();
    cut_off = nullptr;
    edge_budget = UINT32_MAX;
}

void forget_code() {
    code_start = 0;
}

void count_steps(bool counts) {
    is_in_solution = counts;
}

void put_trace() {
    put(&edges_passed, sizeof edges_passed);
    put(&own_edges, sizeof own_edges);
    const uint32_t touched = touched_count < most_counters ? touched_count : most_counters;
    const uint32_t features = put_counted([&] {
        uint32_t count = 0;
        for (uint32_t at = 0; at < touched; ++at) {
            Counter& counter = *tables->touched[at];
            const int bits = bits_of(counter.hits | 1);
            const int of_count = counter.hits <= 3 ? counter.hits - 1 : bits < 15 ? bits : 15;
            const uint32_t classes = counter.classes != 0 ? counter.classes : 1 << (of_count & 15);
            for (uint32_t left = classes & ~counter.reported; left != 0; left &= left - 1, ++count)
                write<uint32_t>(counter.site << 4 | __builtin_ctz(left));
            counter.reported |= classes;
        }
        return count;
    });
    put_counted([&] {
        uint32_t count = 0;
        for (uint32_t at = 0; at < touched; ++at) {
            Counter& counter = *tables->touched[at];
            if (features > 0 && count < most_operands && is_worth_reporting(counter)) {
                put(&counter.left, sizeof counter.left);
                put(&counter.right, sizeof counter.right);
                ++count;
            }
            counter.gap = counter.hits = counter.classes = 0;
        }
        return count;
    });
    touched_count = 0;
}

extern "C" {

void __sanitizer_cov_trace_pc() {
    count_hit(__builtin_return_address(0));
    own_edges += is_in_solution ? 1 : 0;
    if (++edges_passed <= edge_budget) return;
    if (cut_off == nullptr) _exit(1);
    std::longjmp(*cut_off, 1);
}

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a type.
#define KIT_COMPARISON(bytes, Type)                                      \
    void __sanitizer_cov_trace_cmp##bytes(Type left, Type right) {       \
        count_comparison(__builtin_return_address(0), left, right);      \
    }                                                                    \
    void __sanitizer_cov_trace_const_cmp##bytes(Type left, Type right) { \
        count_comparison(__builtin_return_address(0), left, right);      \
    }
// NOLINTEND(bugprone-macro-parentheses)
KIT_COMPARISON(1, uint8_t)
KIT_COMPARISON(2, uint16_t)
KIT_COMPARISON(4, int32_t)
KIT_COMPARISON(8, int64_t)
#undef KIT_COMPARISON

/// `cases` holds their number, their width and then their values.
void __sanitizer_cov_trace_switch(int64_t value, const int64_t* cases) {
    for (int64_t at = 0; at < cases[0]; ++at)
        count_comparison(__builtin_return_address(0), value, cases[2 + at]);
}

// Only g++ calls these.
void __sanitizer_cov_trace_cmpf(float /*left*/, float /*right*/) {}
void __sanitizer_cov_trace_cmpd(double /*left*/, double /*right*/) {}
}

}  // namespace kit_runtime
