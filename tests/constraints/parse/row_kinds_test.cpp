#include "constraints/reading.hpp"

namespace judge::test {
namespace {

TEST(RowKinds, ANameSpeaksOfTheKindsThatHaveIt) {
    Reading(on_grid, {"g[i] = [1, x] or [2, y, x] or [3, x, y] or [4, 0]", "1 <= x <= 5", "x < y"})
        .expect({"[[1,5],[2,9,1],[3,1,9],[4,0]]"},
                {"[[1,6]]", "[[2,1,1]]", "[[3,2,1]]", "[[4,1]]", "[[5,1]]", "[[1,1,2]]", "[[]]"});
}

TEST(RowKinds, MayBeToldByAWord) {
    Reading("int f(vector<vector<string>> e)",
            {R"(e[i] = ["add", name] or ["stop"])", "name.length == 2"})
        .expect({R"([["add","ab"],["stop"]])"}, {R"([["add","a"]])", R"([["stop","ab"]])"});
}

TEST(RowKinds, RefuseWhatIsSaidOfAWholeColumn) {
    for (const char* line : {"all x are distinct", "sum(x) <= 5"})
        EXPECT_THAT(Reading(on_grid, {"g[i] = [1, x] or [2, y]", line}).reason(),
                    HasSubstr("kind of row"))
            << line;
}

}  // namespace
}  // namespace judge::test
