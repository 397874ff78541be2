#include "engine/judging/hotspot.hpp"

#include <gtest/gtest.h>

namespace judge::test {
namespace {

/// A `while` with two `for` loops in it, one inside the other, and a helper with a loop.
const std::vector<parsing::Loop> nest{{2, 9, true}, {4, 7}, {5, 6}, {20, 21}};

Hotspot hotspot_for(int64_t n, const std::vector<std::pair<size_t, LineSample>>& counted,
                    bool is_endless = false) {
    std::vector<LineSample> samples;
    for (const auto& [count, sample] : counted) samples.insert(samples.end(), count, sample);
    return hotspot_of(samples, nest, {Value(n)}, is_endless);
}

auto fields(const Hotspot& hotspot) {
    return std::tuple(hotspot.line, hotspot.kind, hotspot.pace);
}

TEST(Hotspot, ASlowCallNamesTheInnermostLoopWithMostOfTheTime) {
    EXPECT_EQ(fields(hotspot_for(1'000'000, {{8, {{6}}}, {2, {{8}}}})),
              std::tuple(5, Hotspot::Loop, Hotspot::Slow));
    EXPECT_EQ(hotspot_for(1'000'000, {{5, {{6}}}, {5, {{7}}}}).line, 4);
    EXPECT_EQ(hotspot_for(1'000'000, {{9, {{21, 6}}}, {1, {{6}}}}).line, 20);
}

TEST(Hotspot, OnASmallInputTheLoopThatIsNeverLeftSeemsEndless) {
    EXPECT_EQ(fields(hotspot_for(30, {{9, {{21, 6}}}, {1, {{6}}}})),
              std::tuple(2, Hotspot::Loop, Hotspot::SeemsEndless));
}

TEST(Hotspot, ACountedLoopMayGoThroughEverySubsetOfASmallInput) {
    EXPECT_EQ(hotspot_for(30, {{10, {{21}}}}).pace, Hotspot::Slow);
    EXPECT_EQ(hotspot_for(3, {{10, {{21}}}}).pace, Hotspot::SeemsEndless);
}

TEST(Hotspot, AProofNamesTheOpenEndedLoop) {
    EXPECT_EQ(fields(hotspot_for(1'000'000, {{3, {{6}}}}, true)),
              std::tuple(2, Hotspot::Loop, Hotspot::Endless));
}

TEST(Hotspot, ARecursionIsNamedAndNotTheLoopsAroundItsCalls) {
    EXPECT_EQ(fields(hotspot_for(30, {{6, {{19, 21, 21, 6}, 21}}, {4, {{21, 21, 21, 6}, 21}}})),
              std::tuple(21, Hotspot::Recursion, Hotspot::Slow));
}

TEST(Hotspot, ALoopThatIsStuckInsideARecursionIsNamed) {
    EXPECT_EQ(fields(hotspot_for(30, {{10, {{3, 11, 11}, 11}}})),
              std::tuple(2, Hotspot::Loop, Hotspot::SeemsEndless));
}

TEST(Hotspot, WithNoLoopItIsALine) {
    EXPECT_EQ(fields(hotspot_for(30, {{3, {{14}}}, {1, {{15}}}})),
              std::tuple(14, Hotspot::Line, Hotspot::Slow));
    EXPECT_EQ(hotspot_for(30, {}).line, 0);
}

}  // namespace
}  // namespace judge::test
