#include "constraints/reading.hpp"

namespace judge::test {
namespace {

TEST(Functions, CountTakesACondition) {
    Reading(on_grid, {"count(g[i][j] > 0) <= 2"})
        .expect({"[[1,0],[0,7]]", "[]"}, {"[[1,1],[0,7]]"});
    Reading(on_list, {"count(a[i] is odd and a[i] > 2) == 1"})
        .expect({"[1,3,4]"}, {"[1,4]", "[3,5]"});
    Reading("int f(vector<string> w)", {R"(count(w, "up") == 1)"})
        .expect({R"(["up","u"])"}, {R"(["up","up"])"});
}

TEST(Functions, OfIntegersAreExact) {
    Reading("int f(long long n, int k)", {"k == digits(n)"})
        .expect({"0, 1", "999999999999999, 15", "1000000000000000, 16"}, {"100, 2"});
    Reading("int f(int n, int k)", {"k == nCr(n, 3)"}).expect({"30, 4060", "2, 0"}, {"5, 9"});
    Reading(on_list, {"xor(a[0], a[1]) == bitor(1, 4)", "popcount(a[0]) == 2"})
        .expect({"[6,3]"}, {"[6,2]", "[7,2]"});
    Reading(on_list, {"product(a) <= 12"}).expect({"[3,4]", "[]", "[50,0]"}, {"[2,7]"});
}

TEST(Functions, CallsCountsOnlyTheEarlierOnes) {
    Reading("Store()", {"key in get < calls(put)"}, store_methods)
        .expect({R"(["Store","put","get"], [[],[5,5],[0]])"},
                {R"(["Store","get","put"], [[],[0],[5,5]])"});
    EXPECT_THAT(Reading("Store()", {"calls(put) < 5"}, store_methods).reason(),
                HasSubstr("parameter"));
}

TEST(TwoIndices, SetEveryItemAgainstEveryOther) {
    const std::string two_lists = "int f(vector<int> a, vector<int> b)";
    Reading(two_lists, {"a[i] < b[j]"}).expect({"[1,2], [4,3]", "[], [1]"}, {"[1,3], [4,3]"});
    Reading(two_lists, {"a[i] != b[j]"}).expect({"[1,5], [4,3]"}, {"[1,3], [3]"});
    Reading(on_grid, {"g[i].length == g[j].length"}).expect({"[[1],[2]]"}, {"[[1],[2,3]]"});
}

TEST(Subscripts, MayBeFlattened) {
    Reading("int f(vector<int> d)", {"1 <= di <= 3"}).expect({"[1,3]"}, {"[1,4]"});
}

}  // namespace
}  // namespace judge::test
