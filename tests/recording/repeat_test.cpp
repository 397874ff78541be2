#include "recording/repeat.hpp"

#include <gmock/gmock.h>

namespace judge {
namespace {

/// Two lines, and then `turns` turns of lines 3 to 5. `state_of` gives a turn's values.
RecordedSteps looping(int turns, size_t (*state_of)(int turn), int deepening = 0) {
    RecordedSteps steps{{.line = 1, .depth = 1}, {.line = 2, .depth = 1}};
    for (int turn = 0; turn < turns; ++turn) {
        for (const int line : {3, 4, 5})
            steps.push_back({.line = line, .depth = 1 + turn * deepening, .state = state_of(turn)});
    }
    return steps;
}

TEST(Repeat, StartsWhereTheValuesStopChanging) {
    const Repeat found =
        find_repeat(looping(20, [](int turn) -> size_t { return std::min(turn, 2); })).value();
    EXPECT_EQ(found.first, 8);
    EXPECT_EQ(found.length, 3);
    EXPECT_TRUE(found.is_exact);
    EXPECT_FALSE(found.is_recursion);
}

TEST(Repeat, HoldsAsManyTurnsAsTheValuesNeedToComeBack) {
    EXPECT_EQ(find_repeat(looping(20, [](int turn) -> size_t { return turn % 2; }))->length, 6);
}

TEST(Repeat, IsNotExactWhileAValueGrows) {
    const Repeat found = find_repeat(looping(20, [](int turn) -> size_t { return turn; })).value();
    EXPECT_EQ(found.first, 2);
    EXPECT_FALSE(found.is_exact);
}

TEST(Repeat, TellsRecursion) {
    EXPECT_TRUE(find_repeat(looping(20, [](int) -> size_t { return 0; }, 1))->is_recursion);
}

TEST(Repeat, IsNotAShortLoopAtTheEndOfOtherSteps) {
    RecordedSteps steps;
    for (int line = 10; line < 60; ++line) steps.push_back({.line = line, .depth = 1});
    append(steps, looping(5, [](int) -> size_t { return 0; }));
    EXPECT_FALSE(find_repeat(steps));
}

}  // namespace
}  // namespace judge
