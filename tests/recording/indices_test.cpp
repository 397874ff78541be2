#include "recording/indices.hpp"

#include <gmock/gmock.h>

namespace judge {
namespace {

TEST(Indices, ComeFromSubscriptsAndCalls) {
    const IndexNames found = find_indices(
        "int[] made = new int[n]; int table[m];\n"
        "x = grid[r][c + 1] + s.charAt(--i) + rows.get(a).get(b);",
        java_source().syntax);
    EXPECT_EQ(found, (IndexNames{{"grid", {Strings{"r"}, Strings{"c"}}},
                                 {"rows", {Strings{"a"}, Strings{"b"}}},
                                 {"s", {Strings{"i"}, Strings{}}}}));
}

TEST(Indices, IncludeTheBoundsOfAMidpointAndTheEndsOfASlice) {
    IndexNames found = find_indices(
        "mid = low + (high - low) // 2\nif nums[mid] < goal: return text[a:b + 1]\n"
        "for k, word in enumerate(words): pass\n",
        python_source().syntax);
    EXPECT_EQ(found["nums"][0], (Strings{"mid", "low", "high"}));
    EXPECT_EQ(found["text"][0], (Strings{"a", "b"}));
    EXPECT_EQ(found["words"][0], Strings{"k"});
}

TEST(Indices, LeaveOutVariablesThatAreFarFromThePlace) {
    EXPECT_THAT(find_indices("x = seen[c - 'a'] + ring[i % n] + at[node->val] + by[f(y)];",
                             cpp_source().syntax),
                testing::IsEmpty());
}

}  // namespace
}  // namespace judge
