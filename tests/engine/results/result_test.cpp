#include "engine/results/result.hpp"

#include <gtest/gtest.h>

namespace judge::test {
namespace {

Result concluded(Verdict declared, std::vector<Failure> failures,
                 Coverage coverage = Coverage::Cases) {
    Result result{.failures = std::move(failures)};
    result.solution.header.expect = declared;
    conclude(result, coverage);
    return result;
}

TEST(Conclusion, TheCasesMustShowADeclaredFailureButASampleNeedNot) {
    EXPECT_TRUE(concluded(Verdict::WA, {}).has_failed());
    EXPECT_FALSE(concluded(Verdict::WA, {}, Coverage::Sample).has_failed());
    EXPECT_TRUE(concluded(Verdict::WA, {{.fault = {Verdict::RE}}}).has_failed());
}

TEST(Conclusion, ADoubtAboutADeclaredFailureDoesNotCount) {
    const Failure doubted{.fault = {Verdict::TLE}, .doubt = Doubt{}};
    EXPECT_EQ(concluded(Verdict::TLE, {doubted}).verdict, Verdict::TLE);
    EXPECT_EQ(concluded(Verdict::AC, {doubted}).verdict, Verdict::UNSURE);
}

TEST(Conclusion, WhatANewerToolchainAllowsBlamesNobody) {
    Failure failure{.fault = {Verdict::CE}};
    failure.fault.allowed_by = Fault::Newer;
    EXPECT_EQ(concluded(Verdict::AC, {failure}).doubt.value().kind, Doubt::Version);
}

TEST(Conclusion, AnOpenAnswerIsShownBesideTheOthersAndNoneAsExpected) {
    const Doubt open{Doubt::References, {}, {{"other", Value(1)}}};
    const Failure shown =
        concluded(Verdict::AC,
                  {{.fault = {Verdict::WA}, .expected = 1, .actual = 2, .doubt = open}})
            .failures[0];
    EXPECT_FALSE(shown.expected);
    EXPECT_EQ(shown.answers.at(1).value, Value(2));
}

}  // namespace
}  // namespace judge::test
