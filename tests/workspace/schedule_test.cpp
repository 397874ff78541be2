// The schedule of reviews.

#include "practice/problem_progress.hpp"

#include <gmock/gmock.h>

namespace judge::test {
namespace {

using std::chrono::days;

class Schedule : public testing::Test {
protected:
    void submit(const std::string& verdict, Help help = {}) {
        standing.add({.time = now,
                      .file = "mine.py",
                      .verdict = verdict,
                      .help = help,
                      .record = std::to_string(++codes)});
    }

    /// Waits until it is due, fails so many times, and solves it. Returns the days until the next.
    int64_t solve(int failures = 0, Help help = {}) {
        now = standing.due().value_or(now);
        for (int count = 0; count < failures; ++count) submit("WA");
        submit("AC", help);
        return std::chrono::floor<days>(standing.due().value() - now).count();
    }

    ProblemProgress standing;
    Moment now = parse_moment("2026-01-01").value();
    int codes = 0;
};

TEST_F(Schedule, CleanSolutionsDoubleTheIntervalUpToAYear) {
    for (const int expected : {7, 14, 28, 56, 112, 224, 365, 365}) EXPECT_EQ(solve(), expected);
}

TEST_F(Schedule, FailuresAndHintsShortenIt) {
    EXPECT_EQ(solve(1), 3);
    EXPECT_EQ(solve(), 6);
    EXPECT_EQ(solve(), 12);
    EXPECT_EQ(solve(0, {.hints = 2}), 6);
    EXPECT_EQ(solve(2, {.hints = 1}), 1);
    EXPECT_EQ(standing.last_effort().failures, 2);
    EXPECT_EQ(solve(1), 2);
    EXPECT_EQ(solve(0, {.walkthrough = true}), 1);
    EXPECT_EQ(solve(), 4);
}

TEST_F(Schedule, CompileErrorsAndDoubtsDoNotCount) {
    for (const char* verdict : {"CE", "CE", "UNSURE"}) submit(verdict);
    EXPECT_FALSE(standing.due());
    EXPECT_EQ(solve(), 7);
}

TEST_F(Schedule, WhatIsSubmittedBeforeItIsDueChangesNothing) {
    solve();
    const Moment due = standing.due().value();
    now = due - std::chrono::seconds(1);
    for (const char* verdict : {"WA", "AC", "TLE"}) submit(verdict, {.walkthrough = true});
    EXPECT_EQ(standing.due(), due);
    EXPECT_FALSE(standing.is_due(now));
    EXPECT_TRUE(standing.is_due(due));
    EXPECT_EQ(solve(), 14);
}

TEST_F(Schedule, AnOldFileOrALoosenedPassIsNoReview) {
    solve();
    now += days(30);
    standing.add({.time = now, .file = "mine.py", .verdict = "AC", .record = "1"});
    standing.add({.time = now, .file = "new.py", .verdict = "AC", .is_loosened = true});
    EXPECT_TRUE(standing.is_due(now));
    standing.add({.time = now, .file = "retyped.py", .verdict = "AC", .record = "1"});
    EXPECT_EQ(standing.due(), now + days(14));
}

}  // namespace
}  // namespace judge::test
