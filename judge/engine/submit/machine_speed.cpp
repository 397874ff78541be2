#include "engine/submit/machine_speed.hpp"

#include <algorithm>
#include <ctime>
#include <set>

#include "support/hash.hpp"
#include "support/time.hpp"

namespace judge {
namespace {

/// What `time_of_sample` gives on that machine, an AMD EPYC with both cores busy.
constexpr Duration usual_time = 8ms;

Duration thread_cpu_time() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return std::chrono::seconds(now.tv_sec) + Duration(now.tv_nsec);
}

/// Like most solutions, it allocates, branches and follows pointers.
Duration time_of_sample() {
    const Duration start = thread_cpu_time();
    std::set<uint64_t> keys;
    for (uint64_t turn = 0; keys.size() < 40'000; ++turn) keys.insert(derive_seed(1, turn));
    return thread_cpu_time() - start;
}

}  // namespace

double machine_slowness() {
    static const Duration least = std::min({time_of_sample(), time_of_sample(), time_of_sample()});
    return std::clamp(to_ms(least) / to_ms(usual_time), 1.0, 4.0);
}

}  // namespace judge
