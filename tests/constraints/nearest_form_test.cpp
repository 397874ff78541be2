#include "constraints/reading.hpp"

namespace judge::test {
namespace {

std::string advice(const std::string& declaration, const std::string& line) {
    const Constraints constraints = Reading(declaration, {line}).constraints;
    return constraints.explanation(constraints.unread().at(0));
}

TEST(NearestForm, UsesTheNamesOfTheLine) {
    EXPECT_THAT(advice("int f(vector<int> a, vector<int> b)", "nothing in b repeats itself"),
                HasSubstr("'all the values of b are unique'"));
    EXPECT_THAT(advice(on_grid, "g holds at most 25 nuggets"),
                HasSubstr("'count(g[i][j] > 0) <= 10'"));
    EXPECT_THAT(advice(on_text, "s is a valid time of day"), HasSubstr("'s matches "));
    EXPECT_THAT(advice(on_list, "a gives everyone's boss"), HasSubstr("'a is a parent array"));
}

TEST(NearestForm, IsLeftOutWhereNoneFits) {
    EXPECT_THAT(advice(on_list, "a is pleasant"), testing::Not(HasSubstr("nearest")));
    EXPECT_THAT(advice("int f(int n)", "n is a sorted permutation"),
                testing::Not(HasSubstr("nearest")));
    EXPECT_THAT(advice("int f(vector<int> nums)", "nmus is sorted"),
                testing::Not(HasSubstr("nearest")));
}

}  // namespace
}  // namespace judge::test
