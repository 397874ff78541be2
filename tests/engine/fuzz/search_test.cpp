#include "engine/fuzz/search.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <atomic>

#include "engine/fake_problem.hpp"

namespace judge::test {
namespace {

using fuzz::Finding;

constexpr const char* wide = "constraints = ['0 <= n <= 1000000']\n";

std::vector<Finding> search_with(FakeProblem& problem, const std::vector<FakeCode>& codes,
                                 const BatchPlan::Options& options) {
    Core& core = problem.core();
    BatchPlan plan(core.inputs(), options);
    std::vector<fuzz::Subject> subjects;
    subjects.reserve(codes.size());
    for (const FakeCode& code : codes) subjects.push_back({&problem.build(code)});
    return fuzz::search(std::move(subjects), {core, core.references(), plan});
}

FakeCode wrong_where(const std::function<bool(int64_t)>& is_wrong) {
    return {.answer = [=](int64_t n) { return is_wrong(n) ? -1 : n; }};
}

RC_GTEST_PROP(Search, FindsTheSameWithAnyNumberOfThreads, (uint64_t seed)) {
    const int64_t period = *rc::gen::inRange(2, 90);
    const auto search_on = [&](int jobs) {
        FakeProblem problem(wide, {{}}, jobs);
        const Finding found = search_with(
            problem, {{}, wrong_where([=](int64_t n) { return n > 500 && n % period == 1; })},
            {.seed = seed, .runs = 200})[1];
        return std::pair(found.counts.judged,
                         found.failure ? found.failure->input->at(0).as_int() : -1);
    };
    RC_ASSERT(search_on(1) == search_on(4));
}

TEST(Search, KeepsTheSlowestInputAndTheFirstDropOfManyBatches) {
    const FakeCode picky{
        .answer = [](int64_t n) { return n % 50 == 7 ? std::nullopt : std::optional(n); }};
    const auto kept = [&](int jobs) {
        FakeProblem problem(wide, {picky}, jobs);
        const fuzz::CallCounts counts =
            search_with(problem, {{.cpu = 2ms}}, {.seed = 1, .runs = 300})[0].counts;
        return std::pair(counts.slowest_input ? *counts.slowest_input : Input(),
                         counts.first_drop ? counts.first_drop->input : Input());
    };
    const auto [slowest, dropped] = kept(1);
    EXPECT_EQ(slowest.size(), 1U);
    EXPECT_EQ(dropped.at(0).as_int() % 50, 7);
    EXPECT_EQ(kept(4), std::pair(slowest, dropped));
}

TEST(Search, AStoreSparesTheReferenceItsWorkAndChangesNoFinding) {
    std::atomic<int> asked = 0;
    const FakeCode counting{.answer = [&](int64_t n) {
        ++asked;
        return n;
    }};
    FakeProblem problem("constraints = ['0 <= n <= 999']\n", {counting});
    Core& core = problem.core();
    BatchPlan plan(core.inputs(), {.kind = BatchPlan::Short});
    core.references();
    asked = 0;  // It has been tried on large inputs, in case it is a brute force.
    fuzz::BatchStore store;
    const auto search_one = [&](const FakeCode& code) {
        return fuzz::search(
            {{&problem.build(code)}},
            {.core = core, .references = core.references(), .plan = plan, .store = &store})[0];
    };
    EXPECT_EQ(search_one({}).counts.answered, 1000U);
    EXPECT_EQ(asked, 1000);
    EXPECT_EQ(search_one({}).counts.answered, 1000U);
    EXPECT_EQ(asked, 1000);
    const Finding wrong = search_one(wrong_where([](int64_t n) { return n == 777; }));
    EXPECT_EQ(wrong.failure.value().input.value().at(0).as_int(), 777);
}

RC_GTEST_PROP(Search, NeverBlamesARightSolutionForWhatAReferenceDoes, (uint64_t seed)) {
    const int64_t period = *rc::gen::inRange(2, 20);
    const auto overflows = [=](int64_t n) { return n % period == 1; };
    FakeCode overflowing = wrong_where(overflows);
    overflowing.overflows = overflows;
    const FakeCode crashing{
        .answer = [=](int64_t n) { return n % period == 0 ? std::nullopt : std::optional(n); }};
    const auto references = *rc::gen::element(0, 1, 2);
    FakeProblem problem(wide,
                        references == 0   ? std::vector{overflowing}
                        : references == 1 ? std::vector{crashing}
                                          : std::vector{wrong_where(overflows), FakeCode{}},
                        2);
    RC_ASSERT(!search_with(problem, {{}}, {.seed = seed, .runs = 100})[0].failure);
}

TEST(Search, ASweepFindsTheFirstFailureAndCountsEveryInputUpToIt) {
    FakeProblem problem("constraints = ['1 <= n <= 5000']\n", {{}}, 3);
    const auto findings =
        search_with(problem, {wrong_where([](int64_t n) { return n == 1234 || n > 4000; }), {}},
                    {.kind = BatchPlan::Exhaustive});
    EXPECT_EQ(findings[0].failure.value().input->at(0).as_int(), 1234);
    EXPECT_EQ(findings[0].counts.judged, 1234);
    EXPECT_EQ(findings[1].counts.judged, 5000);
    EXPECT_TRUE(findings[1].saw_every_batch);
}

TEST(Search, ASlowSolutionHoldsNoOtherBack) {
    std::atomic<int> slow_calls = 0;
    int slow_calls_at_the_others_end = 0;
    const FakeCode slow{.answer = [&](int64_t n) { return ++slow_calls > 0 ? n : 0; },
                        .delay = 2ms};
    const FakeCode fast{.answer = [&](int64_t n) {
        slow_calls_at_the_others_end = slow_calls;
        return n;
    }};
    FakeProblem problem(wide, {{}});
    const auto findings = search_with(problem, {slow, fast}, {.runs = 1000});
    EXPECT_EQ(findings[0].counts.judged, 1000);
    EXPECT_EQ(findings[1].counts.judged, 1000);
    EXPECT_LT(slow_calls_at_the_others_end, 700);
}

TEST(Search, CutsASlowBatchAtTheSamePlaceForTimesThatAreNotNearTheBudget) {
    const auto judged_at = [](Duration each) {
        FakeProblem problem(wide, {{}});
        Core& core = problem.core();
        BatchPlan plan(core.inputs(), {.kind = BatchPlan::Short});
        const fuzz::SearchContext context{core, core.references(), plan, std::nullopt, 1ms};
        return fuzz::search({{&problem.build({.delay = each})}}, context)[0].counts;
    };
    EXPECT_TRUE(judged_at(from_ms(0.04)).is_cut);
    EXPECT_EQ(judged_at(from_ms(0.04)).judged, judged_at(from_ms(0.11)).judged);
    EXPECT_FALSE(judged_at({}).is_cut);
}

TEST(Search, GoesOnAfterADoubtForACertainFailure) {
    // Nothing bounds n from above, so only a failure at a small n is certain.
    const std::string keys = "constraints = ['0 <= n']\n";
    FakeProblem doubted(keys, {{}});
    const Finding doubt =
        search_with(doubted, {wrong_where([](int64_t n) { return n > 20; })}, {.runs = 500})[0];
    EXPECT_TRUE(doubt.failure.value().doubt);
    EXPECT_GT(doubt.counts.judged, 1);

    FakeProblem blamed(keys, {{}});
    const Finding certain = search_with(
        blamed, {wrong_where([](int64_t n) { return n > 20 || n == 0; })}, {.runs = 500})[0];
    EXPECT_FALSE(certain.failure.value().doubt);
}

}  // namespace
}  // namespace judge::test
