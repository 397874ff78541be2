// Times Can I Win's variants. One iteration answers all 301 inputs with 20 numbers.

#include <benchmark/benchmark.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <memory>
#include <vector>

namespace with_array_memo {
using namespace std;
#include "../../solutions/can-i-win/array_memo.cpp"
}  // namespace with_array_memo

namespace with_bit_parallel {
using namespace std;
#include "../../solutions/can-i-win/bit_parallel.cpp"
}  // namespace with_bit_parallel

namespace {

template <typename Solve>
void sweep(benchmark::State& state, Solve solve) {
    while (state.KeepRunning()) {
        for (int target = 0; target <= 300; ++target) {
            int largest = 20;
            benchmark::DoNotOptimize(largest);
            bool answer = solve(largest, target);
            benchmark::DoNotOptimize(answer);
        }
    }
}

void array_memo(benchmark::State& state) {
    sweep(state, [](int largest, int target) {
        return with_array_memo::Solution().canIWin(largest, target);
    });
}

void bit_parallel(benchmark::State& state) {
    sweep(state, [](int largest, int target) {
        return with_bit_parallel::Solution().canIWin(largest, target);
    });
}

void bit_parallel_portable(benchmark::State& state) {
    sweep(state, [](int largest, int target) {
        return with_bit_parallel::Solution::solvePortable(largest, target);
    });
}

}  // namespace

BENCHMARK(array_memo)->Unit(benchmark::kMillisecond);
BENCHMARK(bit_parallel)->Unit(benchmark::kMillisecond);
BENCHMARK(bit_parallel_portable)->Unit(benchmark::kMillisecond);

BENCHMARK_MAIN();
