#include "engine/judging/trial.hpp"

#include <gtest/gtest.h>

#include "engine/fake_problem.hpp"

namespace judge::test {
namespace {

/// The fake reports `alone` as its time, so the machine's speed plays no part.
std::optional<Failure> time_out_of_a_second_call(Duration alone) {
    FakeProblem problem("constraints = ['0 <= n <= 9']\ntime_limit_ms = 30\n", {FakeCode{}});
    Trial trial(problem.build({.delay = alone, .slows_down = true}), BuildOptions::Optimised,
                problem.core().comparer());
    const Input input{Value(int64_t{1})};
    EXPECT_FALSE(trial.call(input, std::nullopt).fault);
    const Outcome second = trial.call(input, std::nullopt);
    EXPECT_TRUE(second.failed_with(Verdict::TLE));
    return trial.confirm({&input, 1}, input, std::nullopt, second);
}

TEST(Trial, ATimeOutThatIsQuickAloneIsALeakOfState) {
    EXPECT_EQ(time_out_of_a_second_call(1ms).value().after.size(), 1U);
}

TEST(Trial, ATimeOutThatIsNearTheLimitAloneIsNoFailure) {
    EXPECT_FALSE(time_out_of_a_second_call(25ms));
}

}  // namespace
}  // namespace judge::test
