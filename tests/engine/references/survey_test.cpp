#include "engine/references/survey.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>

#include "engine/fake_problem.hpp"

namespace judge::test {
namespace {

TEST(Survey, PickedReferencesThatAgreeAreComparedOnceAndThenOnlyOneIsAsked) {
    // The title makes the problem new to the cache.
    const std::string keys = fmt::format(
        "title = '{}'\nconstraints = ['0 <= n <= 1000']\nreference = ['a', 'b', 'c', 'd']\n"
        "picked = ['a', 'b', 'c', 'd']\n",
        TempDir().path().filename().string());
    std::array<int, 4> calls{};
    std::vector<FakeCode> codes;
    codes.reserve(calls.size());
    for (int& count : calls) {
        codes.push_back({.answer = [&count, is_wrong = codes.empty()](int64_t n) {
            ++count;
            return is_wrong && n > 500 ? 0 : n;
        }});
    }
    FakeProblem(keys, codes).core().references();
    EXPECT_EQ(std::ranges::count(calls, 0), 0);

    calls = {};
    FakeProblem problem(keys, codes);
    const Input input{700};
    const Expectation expected = problem.core().references().ask({&input, 1}, true)[0];
    EXPECT_EQ(expected.answer, Value(700));
    EXPECT_TRUE(expected.is_disputed);
    EXPECT_EQ(calls[0], 1);
    EXPECT_EQ(calls[1] + calls[2] + calls[3], 1);
    EXPECT_EQ(problem.core().panel().consult(input).answers.size(), 4);
}

}  // namespace
}  // namespace judge::test
