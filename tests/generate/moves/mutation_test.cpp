#include <gtest/gtest.h>

#include "generate/domain.hpp"

namespace judge::test {
namespace {

/// Whether one of a few thousand mutants of `start` passes the test.
bool some_mutant(const Domain& domain, const Input& start,
                 const std::function<bool(const Input&)>& test) {
    Prng random(1);
    for (int tries = 0; tries < 5000; ++tries) {
        const auto mutant = domain.generator.mutated(start, {}, random);
        if (mutant && test(*mutant)) return true;
    }
    return false;
}

bool has_mutant(const Domain& domain, const Input& start, const std::string& text) {
    return some_mutant(domain, start,
                       [&](const Input& input) { return to_text(Value(input)) == text; });
}

const Strings road_lines{"2 <= n <= 50", "0 <= roads.length <= 99", "roads[i] = [a, b, toll]",
                         "0 <= a, b < n", "1 <= toll <= 1000"};

TEST(Mutation, SplitsAnEdgeAndAddsANodeForIt) {
    const Domain domain("int f(int n, vector<vector<int>> roads)", road_lines);
    EXPECT_TRUE(has_mutant(domain, {2, Value::List{Value(Value::List{0, 1, 800})}},
                           "[3,[[0,2,300],[2,1,500]]]"));
}

TEST(Mutation, AddsALighterDetour) {
    const Domain domain("int f(int n, vector<vector<int>> roads)", road_lines);
    EXPECT_TRUE(has_mutant(domain, {2, Value::List{Value(Value::List{0, 1, 800})}},
                           "[3,[[0,1,800],[0,2,50],[2,1,50]]]"));
}

TEST(Mutation, SpellsATextFromTheWordsOfAList) {
    const Domain domain("int f(string s, vector<string> w)",
                        {"1 <= s.length <= 30", "1 <= w.length <= 9", "1 <= w[i].length <= 9",
                         "s and w[i] consist of lowercase letters"});
    EXPECT_TRUE(has_mutant(domain, {"x", Value::List{"fig", "plum", "yam"}},
                           R"(["plumyamfig",["fig","plum","yam"]])"));
}

TEST(Mutation, SpellsAWordAlongAWalkInAGrid) {
    const Domain domain("int f(vector<vector<char>> g, string s)",
                        {"g.length == 2", "g[i].length == 2", "1 <= s.length <= 9",
                         "g[i][j] and s consist of lowercase letters"});
    const Value grid = Value::List{Value::List{'p', 'l'}, Value::List{'m', 'u'}};
    EXPECT_TRUE(some_mutant(domain, {grid, "x"},
                            [](const Input& input) { return input[1] == Value("plum"); }));
}

TEST(Mutation, MakesARunAsLongAsOverflowsAByte) {
    const Domain domain("int f(string s)",
                        {"1 <= s.length <= 9999", "s consists of lowercase letters"});
    EXPECT_TRUE(has_mutant(domain, {"xyyz"}, "[\"x" + std::string(256, 'y') + "z\"]"));
}

}  // namespace
}  // namespace judge::test
