#include "import/paste.hpp"

namespace judge::test {
namespace {

TEST(Slips, AStrayNameMeansTheOnlyList) {
    EXPECT_THAT(with_nums("Go.", "[1]", "1 <= arr.length <= 9").constraint_lines,
                Contains("1 <= nums.length <= 9"));
    EXPECT_THAT(with_nums("Go.", "[1]", "1 <= nums[i] <= n").constraint_lines,
                Contains("1 <= nums[i] <= nums.length"));
}

TEST(Slips, ANameThatTheTaskUsesIsNoSlip) {
    EXPECT_THAT(with_nums("Unpack nums into arr.", "[1]", "1 <= arr.length <= 9").not_understood,
                ElementsAre("1 <= arr.length <= 9"));
    EXPECT_THAT(with_nums("A road has n lamps.", "[1]", "1 <= nums[i] <= n").not_understood,
                ElementsAre("1 <= nums[i] <= n"));
}

TEST(RootedTables, TheExamplesChooseTheirDirection) {
    const auto lines_with = [](const std::string& pipes) {
        return draft_of(
                   copied("Go.", "n = 3, pipes = " + pipes, "1",
                          "2 <= n <= 9\npipes.length == n - 1\npipes[i] == [a, b]\n1 <= a, b <= n\n"
                          "Tank 1 is linked, directly or indirectly, to every tank."),
                   cpp_class("int f(int n, vector<vector<int>>& pipes)"))
            .problem.constraint_lines;
    };
    EXPECT_THAT(lines_with("[[1,2],[2,3]]"), Contains("pipes point away from node 1."));
    EXPECT_THAT(lines_with("[[2,1],[3,2]]"), Contains("pipes point toward node 1."));
}

}  // namespace
}  // namespace judge::test
