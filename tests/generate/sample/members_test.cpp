#include "generate/domain.hpp"

namespace judge::test {
namespace {

TEST(Members, NeedNoBoundsOfTheirOwnInALargeInput) {
    const Domain domain("int f(vector<int> a, int x)",
                        {"1 <= a.length <= 500", "10^5 <= a[i] <= 10^6", "x is in a"});
    for (const Input& input : domain.generator.largest(1)) {
        EXPECT_EQ(input[0].as_list().size(), 500U);
        EXPECT_THAT(input[0].as_list(), testing::Contains(input[1]));
    }
}

}  // namespace
}  // namespace judge::test
