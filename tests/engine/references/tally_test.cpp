#include "engine/references/tally.hpp"

#include <gtest/gtest.h>

#include "engine/fake_problem.hpp"
#include "engine/judging/blame.hpp"

namespace judge::test {
namespace {

Vote named(int answer) {
    return {{Value(answer)}};
}
Vote picked(int answer, size_t weight = 1) {
    return {{Value(answer)}, weight, true};
}
Vote failed(Verdict verdict) {
    return {{.fault = std::make_shared<ReferenceFault>(ReferenceFault{.fault = {verdict}})}};
}

Expectation outcome_of(const std::vector<Vote>& votes, bool is_valid = true) {
    FakeProblem problem("constraints = ['0 <= n <= 9']\n", {});
    return Tally(problem.core().comparer(), {}, [=](const Input&) { return is_valid; })
        .count({1}, votes);
}

TEST(Tally, AMajorityDecidesOnlyOnAValidInput) {
    const std::vector votes{picked(1), picked(2, 2)};
    EXPECT_EQ(outcome_of(votes).answer, Value(2));
    EXPECT_TRUE(outcome_of(votes).is_disputed);
    EXPECT_FALSE(outcome_of(votes, false).answer);
    EXPECT_FALSE(outcome_of(votes, false).is_disputed);
}

TEST(Tally, ASecondBuiltInReferenceVotesOnlyOnACloseLook) {
    int calls = 0;
    const FakeCode second{.answer = [&calls](int64_t n) {
        ++calls;
        return n == 7 ? 0 : n;
    }};
    FakeProblem problem("constraints = ['0 <= n <= 9']\n", {{}, second}, 1, "", /*built_in=*/2);
    const Input input{7};
    EXPECT_EQ(problem.core().references().ask({&input, 1}, true)[0].answer, Value(7));
    EXPECT_EQ(calls, 0);
    EXPECT_TRUE(problem.core().panel().consult(input).expected.is_split());
    EXPECT_EQ(problem.core().panel().consult({6}).expected.answer, Value(6));
}

TEST(Tally, AnEvenSplitHasNoAnswer) {
    EXPECT_TRUE(outcome_of({named(1), named(2)}).is_split());
}

TEST(Tally, PickedReferencesAloneDoNotOutvoteANamedOne) {
    EXPECT_TRUE(outcome_of({named(1), picked(2, 5)}).is_split());
    EXPECT_EQ(outcome_of({named(1), named(2), picked(2)}).answer, Value(2));
}

TEST(Tally, ATimeOutIsNoVoteButACrashIsADispute) {
    EXPECT_FALSE(outcome_of({failed(Verdict::TLE), named(1)}).is_disputed);
    EXPECT_EQ(outcome_of({failed(Verdict::TLE), named(1)}, false).answer, Value(1));
    EXPECT_TRUE(outcome_of({failed(Verdict::RE), named(1)}).is_disputed);
    EXPECT_TRUE(outcome_of({failed(Verdict::RE), named(1)}, false).has_crashed());
}

TEST(Tally, ALonePickedReferenceGivesADoubtAndANamedOneAVerdict) {
    const auto doubt_with = [](const std::string& keys) {
        FakeProblem problem("constraints = ['0 <= n <= 9']\nreference = 'a'\n" + keys, {{}});
        return blame(problem.core(), problem.build({}).solution(),
                     {{Verdict::WA}, Input{3}, Value(3), Value(0)}, Origin::Generated)
            .doubt;
    };
    EXPECT_FALSE(doubt_with(""));
    EXPECT_TRUE(std::holds_alternative<reason::LonePick>(
        doubt_with("picked = ['a']\n").value().reasons.at(0)));
}

}  // namespace
}  // namespace judge::test
