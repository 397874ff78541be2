#include <gtest/gtest.h>

#include "engine/fake_problem.hpp"

namespace judge::test {
namespace {

TEST(References, OneThatHasUsedItsAllowanceAnswersNoMore) {
    FakeProblem problem("constraints = ['1 <= n <= 9']\nreference = 'slow'\n", {{.cpu = 200ms}}, 1,
                        "Input: n = 1\nOutput: 1\n");
    const std::vector<Input> inputs{{1}, {2}, {3}, {4}, {5}};
    const auto answered = [&](std::optional<Duration> allowance) {
        return std::ranges::count_if(
            problem.core().references().ask_cached(inputs, allowance),
            [](const Expectation& said) { return said.answer.has_value(); });
    };
    EXPECT_EQ(answered(500ms), 3);
    EXPECT_EQ(answered(std::nullopt), 5);
}

}  // namespace
}  // namespace judge::test
