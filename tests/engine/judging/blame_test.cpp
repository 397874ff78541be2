#include "engine/judging/blame.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>

#include "engine/fake_problem.hpp"

namespace judge::test {
namespace {

enum Conduct { Answers, AnswersOtherwise, Crashes, Overflows };

FakeCode code_that(Conduct conduct) {
    return {.answer = [=](int64_t n) -> std::optional<int64_t> {
                if (conduct == Crashes) return std::nullopt;
                return conduct == AnswersOtherwise ? n + 1 : n;
            },
            .overflows = [=](int64_t) { return conduct == Overflows; }};
}

RC_GTEST_PROP(Blame, FallsOnlyWhereTheInputIsValidAndTheAnswerTrusted,
              (bool is_understood, bool is_bounded, bool crashes)) {
    const auto conducts = *rc::gen::container<std::vector<Conduct>>(
        *rc::gen::element(1, 2, 3),
        rc::gen::element(Answers, Answers, Answers, AnswersOtherwise, Crashes, Overflows));
    std::vector<FakeCode> references;
    references.reserve(conducts.size());
    for (const Conduct conduct : conducts) references.push_back(code_that(conduct));
    FakeProblem problem(
        fmt::format("constraints = ['0 <= n{}']\nnot_understood = [{}]\n",
                    is_bounded ? " <= 1000" : "", is_understood ? "" : "'n is lucky'"),
        references);
    const Failure failure{{crashes ? Verdict::RE : Verdict::WA},
                          Input{777},
                          Value(777),
                          crashes ? std::nullopt : std::optional(Value(0))};
    const Solution& solution = problem.build({}).solution();

    const auto right = std::ranges::count(conducts, Answers);
    const auto other = std::ranges::count(conducts, AnswersOtherwise);
    const bool is_valid = is_understood && is_bounded;
    const bool none_fails = right + other == std::ssize(conducts);
    const bool agree = none_fails && (right == 0 || other == 0);
    const Blame found = blame(problem.core(), solution, failure, Origin::Generated);
    RC_ASSERT((found.drop == nullptr) == (agree || (is_valid && right + other > 0)));
    // A crash needs no answer, only references that all finish and have a majority.
    const bool is_certain = is_valid && (agree || (crashes && none_fails && right != other));
    RC_ASSERT((!found.drop && !found.doubt) == is_certain);

    // A person stands behind a written case, whatever the references do.
    const Blame written = blame(problem.core(), solution, failure, Origin::Written);
    RC_ASSERT(!written.drop && !written.doubt);
}

TEST(Blame, ACertainFailureDecidesTheVerdictBeforeAnEarlierDoubt) {
    Result result;
    result.failures = {{.fault = {Verdict::WA}, .doubt = Doubt{}}};
    conclude(result, Coverage::Cases);
    EXPECT_EQ(result.verdict, Verdict::UNSURE);
    EXPECT_FALSE(result.has_failed());

    result.failures.push_back({.fault = {Verdict::RE}});
    conclude(result, Coverage::Cases);
    EXPECT_EQ(result.verdict, Verdict::RE);
    EXPECT_FALSE(result.doubt);
    EXPECT_TRUE(result.has_failed());
}

TEST(Blame, APromiseAboutTheAnswerIsCheckedByTheReference) {
    const std::string keys = "constraints = ['0 <= n <= 1000', 'answer <= 500']\n";
    const auto blame_at = [](FakeProblem& problem, int n, const Fault& fault) {
        return blame(problem.core(), problem.build({}).solution(), {fault, Input{n}, Value(n)},
                     Origin::Generated);
    };
    FakeProblem problem(keys, {FakeCode{}});
    const Blame inside = blame_at(problem, 500, {Verdict::WA});
    EXPECT_TRUE(!inside.drop && !inside.doubt);
    EXPECT_NE(blame_at(problem, 501, {Verdict::WA}).drop, nullptr);
    EXPECT_TRUE(blame_at(problem, 500, {.cause = Fault::IntegerOverflow}).doubt);
    EXPECT_FALSE(blame_at(problem, 500, {Verdict::RE, "my own integer overflow"}).doubt);

    FakeProblem unreferenced(keys, {});
    EXPECT_TRUE(blame_at(unreferenced, 500, {Verdict::RE}).doubt);
}

}  // namespace
}  // namespace judge::test
