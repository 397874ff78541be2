#pragma once

// Can I Win's C++ variants, each in a namespace of its own, with what LeetCode gives them.

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <map>
#include <memory>
#include <vector>

namespace can_i_win {

using namespace std;

namespace alpha_beta {
#include "../../solutions/can-i-win/alpha_beta.cpp"
}  // namespace alpha_beta

namespace array_memo {
#include "../../solutions/can-i-win/array_memo.cpp"
}  // namespace array_memo

namespace array_memo_losses_only {
#include "../../solutions/can-i-win/array_memo_losses_only.cpp"
}  // namespace array_memo_losses_only

namespace bit_parallel {
#include "../../solutions/can-i-win/bit_parallel.cpp"
}  // namespace bit_parallel

namespace greedy {
#include "../../solutions/can-i-win/greedy.cpp"
}  // namespace greedy

namespace halves_sum_first {
#include "../../solutions/can-i-win/halves_sum_first.cpp"
}  // namespace halves_sum_first

namespace map_memo {
#include "../../solutions/can-i-win/map_memo.cpp"
}  // namespace map_memo

namespace naive_recursion {
#include "../../solutions/can-i-win/naive_recursion.cpp"
}  // namespace naive_recursion

namespace no_sum_check {
#include "../../solutions/can-i-win/no_sum_check.cpp"
}  // namespace no_sum_check

namespace reuses_numbers {
#include "../../solutions/can-i-win/reuses_numbers.cpp"
}  // namespace reuses_numbers

namespace static_memo {
#include "../../solutions/can-i-win/static_memo.cpp"
}  // namespace static_memo

/// A variant's answer from a fresh object, as the judge asks for it.
template <class Solution>
bool answer(int largest, int target) {
    return Solution().canIWin(largest, target);
}

}  // namespace can_i_win
