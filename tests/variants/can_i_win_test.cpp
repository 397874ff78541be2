#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <utility>
#include <vector>

#include "variants/can_i_win_variants.hpp"

namespace can_i_win {
namespace {

using Solver = bool (*)(int largest, int target);
using Game = std::pair<int, int>;
using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

constexpr int most_numbers = 20;
constexpr int highest_target = 300;

constexpr Solver reference = answer<array_memo::Solution>;
constexpr Solver fastest = answer<bit_parallel::Solution>;

int total_of(int largest) {
    return largest * (largest + 1) / 2;
}

/// Any number from `low` to `high`, whatever RapidCheck's size.
int draw(int low, int high) {
    return *rc::gen::resize(100, rc::gen::inRange(low, high + 1));
}

/// The games of at most `numbers` numbers on which two solvers differ.
std::vector<Game> disagreements(Solver first, Solver second, int numbers = most_numbers) {
    std::vector<Game> games;
    for (int largest = 1; largest <= numbers; ++largest) {
        for (int target = 0; target <= highest_target; ++target) {
            if (first(largest, target) != second(largest, target)) {
                games.emplace_back(largest, target);
            }
        }
    }
    return games;
}

RC_GTEST_PROP(CanIWin, TheMemoisedVariantsAgree, ()) {
    const int largest = draw(1, 15);
    const int target = draw(0, total_of(largest) + 2);
    const bool expected = reference(largest, target);
    RC_ASSERT(answer<map_memo::Solution>(largest, target) == expected);
    RC_ASSERT(answer<array_memo_losses_only::Solution>(largest, target) == expected);
    RC_ASSERT(answer<alpha_beta::Solution>(largest, target) == expected);
    RC_ASSERT(answer<bit_parallel::Solution>(largest, target) == expected);
}

TEST(CanIWin, NaiveRecursionAgreesOnEveryGameThatItCanFinish) {
    EXPECT_THAT(disagreements(answer<naive_recursion::Solution>, reference, 12), IsEmpty());
}

TEST(CanIWin, BitParallelAgreesWithTheReferenceOnTheWholeDomain) {
    EXPECT_THAT(disagreements(bit_parallel::Solution::solvePortable, reference), IsEmpty());
}

TEST(CanIWin, TheAvx2PathAgreesWithThePortableOneOnTheWholeDomain) {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2")) {
        EXPECT_THAT(
            disagreements(bit_parallel::Solution::solveAvx2, bit_parallel::Solution::solvePortable),
            IsEmpty());
        return;
    }
#endif
    GTEST_SKIP() << "this processor has no AVX2";
}

TEST(CanIWin, TheCountsOfWinsAreTheKnownOnes) {
    std::vector<int> wins(most_numbers);
    for (int largest = 1; largest <= most_numbers; ++largest) {
        for (int target = 0; target <= highest_target; ++target) {
            wins[largest - 1] += fastest(largest, target);
        }
    }
    EXPECT_THAT(wins, ElementsAre(2, 3, 6, 8, 14, 16, 26, 26, 41, 40, 57, 52, 82, 72, 107, 96, 131,
                                  124, 165, 154));
}

RC_GTEST_PROP(CanIWinLaws, ATargetThatOneNumberReachesIsWon, ()) {
    const int largest = draw(1, most_numbers);
    const int target = draw(0, largest);
    RC_ASSERT(reference(largest, target));
    RC_ASSERT(fastest(largest, target));
}

RC_GTEST_PROP(CanIWinLaws, ATargetBeyondAllTheNumbersIsNotWon, ()) {
    const int largest = draw(1, most_numbers);
    const int target = draw(total_of(largest) + 1, highest_target);
    RC_ASSERT_FALSE(reference(largest, target));
    RC_ASSERT_FALSE(fastest(largest, target));
}

RC_GTEST_PROP(CanIWinLaws, ATargetThatNeedsEveryNumberGoesToWhoeverMovesLast, ()) {
    const int largest = draw(1, most_numbers);
    RC_ASSERT(fastest(largest, total_of(largest)) == (largest % 2 == 1));
}

// The opponent answers k with m + 1 - k. With an even m that number is always still there.
RC_GTEST_PROP(CanIWinLaws, PairingWinsEveryMultipleOfOnePairForTheOpponent, ()) {
    const int pairs = draw(1, most_numbers / 2);
    const int largest = 2 * pairs;
    RC_ASSERT_FALSE(fastest(largest, draw(1, pairs) * (largest + 1)));
}

// The starter takes m, and then answers k with m - k.
RC_GTEST_PROP(CanIWinLaws, PairingWinsEveryMultipleOfAnOddLargestNumberForTheStarter, ()) {
    const int pairs = draw(0, (most_numbers - 1) / 2);
    const int largest = 2 * pairs + 1;
    RC_ASSERT(fastest(largest, draw(1, pairs + 1) * largest));
}

TEST(CanIWinMistakes, EachIsWrongOnASmallGame) {
    EXPECT_THAT(disagreements(answer<greedy::Solution>, reference, 4), Contains(Game{4, 6}));
    EXPECT_THAT(disagreements(answer<no_sum_check::Solution>, reference, 1), Contains(Game{1, 2}));
    EXPECT_THAT(disagreements(answer<halves_sum_first::Solution>, reference, 3),
                ElementsAre(Game{3, 5}, Game{3, 6}));
    EXPECT_THAT(disagreements(answer<reuses_numbers::Solution>, reference, 5),
                Contains(Game{5, 12}));
}

TEST(CanIWinMistakes, HalvingTheSumFirstIsWrongOn54InputsWithAnOddCountOfNumbers) {
    const auto games = disagreements(answer<halves_sum_first::Solution>, fastest, 19);
    EXPECT_EQ(games.size(), 54U);
    for (const auto& [largest, target] : games) EXPECT_EQ(largest % 2, 1) << target;
}

TEST(CanIWinMistakes, AStaticMemoRepeatsAnEarlierGamesAnswer) {
    EXPECT_FALSE(answer<static_memo::Solution>(10, 11));
    EXPECT_FALSE(answer<static_memo::Solution>(4, 6));
    EXPECT_TRUE(reference(4, 6));
}

}  // namespace
}  // namespace can_i_win
