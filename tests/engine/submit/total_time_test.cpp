#include "engine/submit/total_time.hpp"

#include <gtest/gtest.h>

#include "engine/fake_problem.hpp"

namespace judge::test {
namespace {

/// Three cases, on each of which the reference takes 100 ms.
class TotalTimes : public testing::Test {
protected:
    /// Returns how many of the cases stay within the limit.
    size_t add(const std::vector<Duration>& times) {
        size_t index = 0;
        while (index < times.size() && total_.add(index, times[index])) ++index;
        return index;
    }

    FakeProblem problem_{
        "constraints = ['1 <= n <= 9']\nreference = 'timed'\n",
        {{.cpu = 100ms}},
        1,
        "Input: n = 1\nOutput: 1\n\nInput: n = 2\nOutput: 2\n\nInput: n = 3\nOutput: 3\n"};
    Suite suite_{problem_.core(), {.adds_large = false}};
    TotalTime total_{problem_.core(), suite_, problem_.build({})};
};

TEST_F(TotalTimes, OverTwentyTimesTheReferencesIsATimeOutOnTheSlowestCase) {
    EXPECT_EQ(add({1s, 4s, 2s}), 2U);
    const Failure& failure = total_.failure().value();
    EXPECT_EQ(failure.case_number, 2U);
    EXPECT_EQ(failure.total_time.value().times.total, 7s);
    EXPECT_FALSE(failure.doubt);
}

TEST_F(TotalTimes, OverTenTimesIsOnlyCalledSlow) {
    EXPECT_EQ(add({1s, 2s, 2s}), 3U);
    EXPECT_EQ(total_.slowness().value().cases, 3U);
}

TEST_F(TotalTimes, LessIsNotMentioned) {
    EXPECT_EQ(add({900ms, 900ms, 900ms}), 3U);
    EXPECT_FALSE(total_.slowness());
}

}  // namespace
}  // namespace judge::test
