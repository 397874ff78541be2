#include "generate/domain.hpp"

namespace judge::test {
namespace {

using List = Value::List;

bool always(const Input& /*input*/) {
    return true;
}

std::string distinguished(const Domain& domain, const Input& input,
                          const std::function<bool(const Input&)>& fails = always) {
    return domain.text(domain.generator.distinguished(input, [&](const Input& tried) {
        EXPECT_TRUE(domain.constraints.allows(tried)) << domain.text(tried);
        return fails(tried);
    }));
}

TEST(DistinctValues, NumberATreeOfZerosAndKeepItsShape) {
    const Domain domain("int f(TreeNode* root, int k)", {"-9 <= Node.val <= 9", "0 <= k <= 9"});
    EXPECT_EQ(distinguished(domain, {List{0, 0, Value(), 0}, 0}), "root = [1,2,null,3], k = 0");
}

TEST(DistinctValues, DifferAcrossArgumentsAndInLetters) {
    const Domain domain("int f(vector<int> a, vector<int> b, string s)",
                        {"0 <= a[i], b[i] <= 99", "s consists of lowercase English letters"});
    EXPECT_EQ(distinguished(domain, {List{0, 0}, List{0}, "aaa"}),
              "a = [1,2], b = [3], s = \"abc\"");
}

TEST(DistinctValues, KeepTheOrderOfThoseThatDiffered) {
    const Domain domain("int f(vector<int> a)", list_lines);
    EXPECT_EQ(distinguished(domain, {Value(List{1, 0, 0, 70})}), "a = [3,1,2,70]");
    EXPECT_EQ(distinguished(domain, {Value(List{1, 0})}), "a = [1,0]");
}

TEST(DistinctValues, LeaveEqualWhatTheFailureNeeds) {
    const Domain domain("int f(vector<int> a)", list_lines);
    const auto ends_match = [](const Input& input) {
        return input[0].as_list().front() == input[0].as_list().back();
    };
    EXPECT_EQ(distinguished(domain, {Value(List{0, 0, 0, 0})}, ends_match), "a = [0,2,1,0]");
    EXPECT_EQ(distinguished(domain, {Value(List{0, 0})}, ends_match), "a = [0,0]");
}

TEST(DistinctValues, KeepTheConstraintsAtTheEndOfARange) {
    const Domain domain("int f(vector<int> a)", {"-9 <= a[i] <= 0", "a is sorted"});
    EXPECT_EQ(distinguished(domain, {Value(List{0, 0})}), "a = [-1,0]");
}

TEST(DistinctValues, LeaveCodesIndicesAndLargeInputsAlone) {
    EXPECT_EQ(distinguished({"int f(vector<int> a)", {"0 <= a[i] <= 1"}}, {Value(List{0, 0})}),
              "a = [0,0]");
    const Domain graph("int f(int n, vector<vector<int>> e)",
                       {"1 <= n <= 99", "e[i].length == 2", "0 <= e[i][j] < n"});
    EXPECT_EQ(distinguished(graph, {9, List{List{0, 1}, List{1, 2}}}), "n = 9, e = [[0,1],[1,2]]");
    const Domain lists("int f(vector<int> a)", list_lines);
    EXPECT_EQ(lists.generator.distinguished({Value(List(200, 0))}, always),
              Input{Value(List(200, 0))});
}

}  // namespace
}  // namespace judge::test
