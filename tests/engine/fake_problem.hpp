#pragma once

#include "engine/core/core.hpp"

namespace judge::test {

/// What a fake solution does with the argument of `int solve(int n)`.
struct FakeCode {
    /// Nothing is a crash.
    std::function<std::optional<int64_t>(int64_t)> answer = [](int64_t n) { return n; };
    /// Where only its checked build objects. Optional.
    std::function<bool(int64_t)> overflows;
    /// How long each call really takes.
    Duration delay{};
    /// Every call but the first of a fresh state runs out of time.
    bool slows_down = false;
    /// The CPU time that each call reports, without taking it.
    Duration cpu{};
    /// An argument after which every answer is wrong, until the state is fresh again.
    std::optional<int64_t> spoiled_by;
};

/// A problem whose solutions run in the test's own process, with no compiler. The right answer is
/// n.
class FakeProblem {
public:
    /// `keys` are the constraints and any other lines of problem.toml, and `cases` is a case file's
    /// text. The first `built_in` references come with the judge.
    FakeProblem(const std::string& keys, const std::vector<FakeCode>& references, int jobs = 1,
                const std::string& cases = "", size_t built_in = 0);

    Core& core() { return *core_; }
    BuiltSolution& build(const FakeCode& code);

private:
    Solution solution_of(const FakeCode& code);

    std::vector<std::unique_ptr<Language>> languages_;
    Job job_;
    Settings settings_;
    std::optional<Core> core_;
    std::deque<BuiltSolution> built_;
};

}  // namespace judge::test
