// The catalogue's own checker.cpp and inputs.cpp files.

#include <map>
#include <string>
#include <utility>
#include <vector>

#include "harness/test_dir.hpp"

namespace judge::test {
namespace {

TEST(CourseScheduleChecker, AcceptsExactlyTheOrdersThatKeepTheRules) {
    // The number of courses chooses the answer, so one build serves every case.
    const TestDir dir;
    dir.write("orders.cpp", R"(
        class Solution {
        public:
            vector<int> findOrder(int numCourses, vector<vector<int>>&) {
                switch (numCourses) {
                    case 2: return {};
                    case 3: return {2, 0, 1};
                    case 4: return {0, 1, 2};
                    case 5: return {0, 1, 2, 3, 3};
                    case 6: return {0, 1, 2, 3, 4, 6};
                    default: return {-1};
                }
            }
        };)");
    for (const auto& [input, verdict] : std::vector<std::pair<std::string, std::string>>{
             {"3, [[1,0]]", "AC"},
             {"2, [[1,0],[0,1]]", "AC"},
             {"3, [[0,1]]", "WA"},        // Breaks the rule.
             {"3, [[1,0],[0,1]]", "WA"},  // Orders a cycle.
             {"2, []", "WA"},             // Gives up.
             {"4, []", "WA"},             // Leaves a course out.
             {"5, []", "WA"},             // Repeats one.
             {"6, []", "WA"},             // Names one that is too high,
             {"1, []", "WA"},             // or too low.
         }) {
        const Ran ran = dir.judge({"run", "orders.cpp", "--input", input, "--json"});
        EXPECT_EQ(ran.result().at("verdict"), verdict) << input << "\n" << ran;
    }
}

TEST(DeleteNodeChecker, AcceptsExactlyTheSearchTreesOfTheRemainingValues) {
    // Whatever the input, this gives the chain 1, 2, 4.
    const TestDir dir;
    dir.write("chain.py", R"(class Solution:
    def deleteNode(self, root, key):
        return TreeNode(1, None, TreeNode(2, None, TreeNode(4)))
)");
    // This has the same values, but 1 and 2 are on the wrong sides of each other.
    dir.write("unordered.py", R"(class Solution:
    def deleteNode(self, root, key):
        return TreeNode(1, TreeNode(2), TreeNode(4))
)");
    const auto verdict = [&](const std::string& file, const std::string& input) {
        return dir.judge({"run", file, "-p", "delete-node-in-a-bst", "--input", input, "--json"})
            .result()
            .at("verdict");
    };
    EXPECT_EQ(verdict("chain.py", "[3,2,4,1], 3"), "AC");
    EXPECT_EQ(verdict("chain.py", "[2,1,4], 4"), "WA");                // Keeps the key.
    EXPECT_EQ(verdict("chain.py", "[3,2,4,1,null,null,5], 3"), "WA");  // Loses a value.
    EXPECT_EQ(verdict("unordered.py", "[3,2,4,1], 3"), "WA");
}

TEST(PromisedInputs, AnInputThatBreaksThePromiseIsRefused) {
    for (const auto& [target, input] : std::vector<std::pair<std::string, std::string>>{
             {"two-sum/hash_map", "[1,2], 4"},
             {"two-sum/hash_map", "[1,2,2], 3"},
             {"powx-n/logarithms", "0.0, 0"},
             {"powx-n/logarithms", "0.0, -1"},
             {"powx-n/logarithms", "-10.0, 5"},
             {"top-k-frequent-elements/buckets", "[4,4,7,9], 2"},
             {"top-k-frequent-elements/buckets", "[4,4], 2"},
             {"decode-ways/last_code", '"' + std::string(46, '2') + '"'},
             {"nearest-exit-from-entrance-in-maze/level_by_level", R"([["+","."]], [0,0])"},
         }) {
        const Ran ran = TestDir().judge({"run", target, "--input", input});
        EXPECT_EQ(ran.status, 2) << input << "\n" << ran;
        EXPECT_THAT(ran.err, HasSubstr("inputs.cpp"));
    }
}

TEST(PromisedInputs, OnlyTheFinalCountOfDecodingsMustFitInAnInt) {
    const TestDir dir;
    dir.write("long.txt", "Input: \"" + std::string(80, '2') + "30\"\nOutput: 0\n");
    const Ran ran = dir.judge({"run", "decode-ways/last_code", "--cases", "long.txt", "--json"});
    EXPECT_EQ(ran.result().at("verdict"), "AC") << ran;
}

TEST(PromisedInputs, EveryGeneratedTwoSumHasExactlyOnePair) {
    const Ran ran = TestDir().judge({"gen", "two-sum", "--runs", "40", "--seed", "1", "--json"});
    const json inputs = ran.document().at("inputs");
    ASSERT_EQ(inputs.size(), 40U);
    for (const json& input : inputs) {
        const long long target = input.at(1);
        std::map<long long, long long> times_seen;
        long long pairs = 0;
        for (const long long number : input.at(0)) {
            pairs += times_seen[target - number];
            ++times_seen[number];
        }
        EXPECT_EQ(pairs, 1) << abridge(input.dump(), 200);
    }
}

}  // namespace
}  // namespace judge::test
