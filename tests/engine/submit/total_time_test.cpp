#include "engine/submit/total_time.hpp"

#include <gtest/gtest.h>

#include "engine/fake_problem.hpp"

namespace judge::test {
namespace {

/// Three cases, for n from 1 to 3. The limit on the total is 7 s.
class Timing {
public:
    Timing(Duration reference, Duration own, double slowness = 1)
        : problem_{"constraints = ['1 <= n <= 9']\nreference = 'timed'\n",
                   {{.cpu = reference}},
                   1,
                   "Input: n = 1\nOutput: 1\n\nInput: n = 2\nOutput: 2\n\nInput: n = 3\nOutput: "
                   "3\n"},
          total{problem_.core(), suite_, problem_.build({.cpu = own}), [=] { return slowness; }} {}

    /// Returns how many of the cases stay within the limit.
    size_t add(const std::vector<Duration>& times) {
        size_t index = 0;
        while (index < times.size() && total.add(index, times[index])) ++index;
        return index;
    }

private:
    FakeProblem problem_;
    Suite suite_{problem_.core(), {.adds_large = false}};

public:
    TotalTime total;
};

TEST(TotalTime, ADozenLikeTheSlowestCaseOverTheLimitAreATimeOutOnThatCase) {
    Timing timing(10ms, 600ms);
    EXPECT_EQ(timing.add({100ms, 600ms, 600ms}), 1U);
    const Failure& failure = timing.total.failure().value();
    EXPECT_EQ(failure.case_number, 2U);
    EXPECT_EQ(failure.total_time.value().estimate, 7900ms);
    EXPECT_FALSE(failure.doubt);
}

TEST(TotalTime, TheSlowestInputOfTheSearchCountsToo) {
    Timing timing(10ms, 700ms);
    EXPECT_EQ(timing.add({1ms, 1ms, 1ms}), 3U);
    const Input found{Value(int64_t{7})};
    timing.total.close(&found, 700ms);
    EXPECT_EQ(timing.total.failure().value().input, found);
}

TEST(TotalTime, SparesASolutionWhereTheReferenceIsSlowToo) {
    Timing timing(100ms, 900ms);
    EXPECT_EQ(timing.add({900ms, 900ms, 900ms}), 3U);
    timing.total.close(nullptr, 0s);
    EXPECT_FALSE(timing.total.failure());
    EXPECT_FALSE(timing.total.slowness());
}

TEST(TotalTime, ASlowCallThatIsQuickWhenRepeatedDoesNotCount) {
    Timing timing(1ms, 10ms);
    EXPECT_EQ(timing.add({10ms, 900ms, 10ms}), 3U);
    timing.total.close(nullptr, 0s);
    EXPECT_FALSE(timing.total.failure());
}

TEST(TotalTime, ASlowMachineGetsALongerLimit) {
    Timing timing(10ms, 600ms, 2);
    EXPECT_EQ(timing.add({600ms, 600ms, 600ms}), 3U);
    timing.total.close(nullptr, 0s);
    EXPECT_FALSE(timing.total.failure());
}

TEST(TotalTime, TenTimesTheReferenceWithinTheLimitIsOnlyCalledSlow) {
    Timing timing(10ms, 200ms);
    EXPECT_EQ(timing.add({200ms, 200ms, 200ms}), 3U);
    timing.total.close(nullptr, 0s);
    EXPECT_FALSE(timing.total.failure());
    EXPECT_EQ(timing.total.slowness().value().cases, 3U);
}

}  // namespace
}  // namespace judge::test
