#include "harness/toy.hpp"

namespace judge::test {
namespace {

/// Counts the subsets with an even sum, modulo 1000. Its reference tries every subset.
class EvenSubsets : public TestDir {
public:
    EvenSubsets() {
        write("cases/even/problem.toml", R"toml(format = 1
title = "Even"
signature = "int solve(vector<int>& nums, int salt)"
constraints = ["1 <= nums.length <= 100000", "0 <= nums[i] <= 1000", "0 <= salt <= 1000000"]
reference = "plain"
)toml");
        write("cases/even/cases.txt", "Input: nums = [1,2], salt = 0\nOutput: 2\n");
        write("solutions/even/plain.cpp", R"(class Solution {
    int count(vector<int>& nums, size_t at, int sum) {
        if (at == nums.size()) return sum % 2 == 0;
        return (count(nums, at + 1, sum) + count(nums, at + 1, sum + nums[at])) % 1000;
    }
public:
    int solve(vector<int>& nums, int salt) { return count(nums, 0, 0) + salt; }
};)");
    }

    /// `first` runs before the right answer is worked out.
    Ran judge_mine(const std::string& first, const Strings& words = {"submit"}) const {
        write("mine.cpp",
              "class Solution { public: int solve(vector<int>& nums, int salt) {\n" + first + R"(
int ways[2] = {1, 0};
for (int one : nums) {
    const int even = ways[0] + ways[one % 2], odd = ways[1] + ways[1 - one % 2];
    ways[0] = even % 1000, ways[1] = odd % 1000;
}
return ways[0] + salt; } };)");
        return judge(words + Strings{"mine.cpp", "-p", "even", "--json"});
    }
};

TEST(BruteForceReference, AcceptsARightSolutionAndSaysWhichSizesWereCompared) {
    const Ran ran = EvenSubsets().judge_mine("");
    EXPECT_EQ(ran.result()["verdict"], "AC");
    EXPECT_GT(ran.result()["checked"], 100);
    EXPECT_EQ(ran.result()["dropped"], 0);
    EXPECT_THAT(ran.out,
                testing::ContainsRegex("compared where nums has at most [12][0-9] elements;"));
}

TEST(BruteForceReference, RefutesAWrongAnswerThatItReaches) {
    const json result = EvenSubsets().judge_mine("if (nums.size() == 7) return -1;").result();
    EXPECT_EQ(result["verdict"], "WA");
    EXPECT_EQ(result["failure"]["input"][0].size(), 7U);
}

TEST(BruteForceReference, LeavesLargerInputsCheckedForCrashes) {
    const json result = EvenSubsets().judge_mine("if (nums.size() > 5000) throw 1;").result();
    EXPECT_EQ(result["verdict"], "RE");
}

TEST(BruteForceReference, StillAnswersALargerInputThatWasTyped) {
    const std::string input = fmt::format("nums = [{}], salt = 0", join(Strings(26, "1"), ","));
    const json result =
        EvenSubsets()
            .judge_mine("if (nums.size() == 26) return -1;", {"run", "--input", input})
            .result();
    EXPECT_EQ(result["verdict"], "WA");
    EXPECT_EQ(result["failure"]["expected"], 432);
}

}  // namespace
}  // namespace judge::test
