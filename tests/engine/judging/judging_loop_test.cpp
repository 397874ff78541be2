#include "engine/judging/judging_loop.hpp"

#include <gtest/gtest.h>

#include "engine/fake_problem.hpp"
#include "engine/fuzz/search.hpp"
#include "engine/run/run.hpp"

namespace judge::test {
namespace {

/// The loop's three users, each on the inputs from 1 up, in order.
enum class Way { FewCases, ManyCases, Search };

class OneLoop : public testing::TestWithParam<Way> {
protected:
    std::optional<Failure> failure_of(const FakeCode& code) {
        const int count = GetParam() == Way::FewCases ? 20 : 2 * few_cases;
        std::string cases;
        for (int n = 1; n <= count; ++n) cases += fmt::format("Input: n = {0}\nOutput: {0}\n\n", n);
        FakeProblem problem(fmt::format("constraints = ['1 <= n <= {}']\n", count), {{}}, 1, cases);
        Core& core = problem.core();
        if (GetParam() == Way::Search) {
            BatchPlan plan(core.inputs(), {.kind = BatchPlan::Exhaustive});
            return fuzz::search({{&problem.build(code)}}, {core, core.references(), plan})[0]
                .failure;
        }
        Suite suite(core, {.adds_large = false});
        const Result result = run_cases(problem.build(code), {suite});
        EXPECT_EQ(result.passed + result.failures.size(), result.total);
        if (result.failures.empty()) return std::nullopt;
        EXPECT_EQ(Input{result.total}, result.failures[0].input);
        return result.failures[0];
    }

    static FakeCode wrong_at(int64_t wrong, int64_t overflow = 0) {
        return {.answer = [=](int64_t n) { return n == wrong ? -1 : n; },
                .overflows = [=](int64_t n) { return n == overflow; }};
    }
};

TEST_P(OneLoop, FindsNothingInARightSolution) {
    EXPECT_FALSE(failure_of(wrong_at(0)));
}

TEST_P(OneLoop, GivesAWrongAnswerWithTheRightOne) {
    const Failure failure = failure_of(wrong_at(7, 9)).value();
    EXPECT_EQ(failure.fault.verdict, Verdict::WA);
    EXPECT_EQ(failure.expected, Value(7));
    EXPECT_EQ(failure.actual, Value(-1));
    EXPECT_FALSE(failure.doubt);
}

TEST_P(OneLoop, PrefersWhatTheSanitizersFindOnTheSameOrAnEarlierInput) {
    for (const int64_t overflow : {5, 7}) {
        const Failure failure = failure_of(wrong_at(7, overflow)).value();
        EXPECT_EQ(failure.fault.verdict, Verdict::RE);
        EXPECT_EQ(failure.input, Input{overflow});
        EXPECT_TRUE(failure.needs_sanitizers);
    }
}

TEST_P(OneLoop, TracesAFailureToTheEarlierCallThatItNeeds) {
    EXPECT_EQ(failure_of({.spoiled_by = 4}).value().after, std::vector<Input>(1, Input{4}));
}

INSTANTIATE_TEST_SUITE_P(Each, OneLoop,
                         testing::Values(Way::FewCases, Way::ManyCases, Way::Search));

TEST(Cases, GoOnAfterAFailureOnlyIfAsked) {
    FakeProblem problem(
        "constraints = ['1 <= n <= 9']\n", {{}}, 1,
        "Input: n = 1\nOutput: 0\n\nInput: n = 2\nOutput: 2\n\nInput: n = 3\nOutput: 0\n");
    Suite suite(problem.core(), {.adds_large = false});
    EXPECT_EQ(run_cases(problem.build({}), {suite}).total, 1U);
    const Result all = run_cases(problem.build({}), {.suite = suite, .goes_on = true});
    EXPECT_EQ(all.passed, 1U);
    EXPECT_EQ(all.failures.at(1).case_number, 3U);
    EXPECT_EQ(run_cases(problem.build({}), {.suite = suite, .first = 2}).failures.at(0).case_number,
              3U);
}

}  // namespace
}  // namespace judge::test
