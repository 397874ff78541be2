#include <gtest/gtest.h>

#include "engine/growth/growth.hpp"

namespace judge::test {
namespace {

TEST(PolynomialCosts, HaveTheDegreeOfTheirHighestTerm) {
    for (const auto& [claim, degree] : {std::pair("O(1)", 0.0),
                                        {"O(9 * 2^9)", 0},
                                        {"O(log² n)", 0},
                                        {"O(log min(m, n))", 0},
                                        {"O(log(m * n))", 0},
                                        {"O(h), for a tree of height h", 1},
                                        {"O(nlogn)", 1},
                                        {"O((n + q) log(n + q))", 1},
                                        {"O(total length + nums.length)", 1},
                                        {"O(n * sqrt(n))", 1.5},
                                        {"O(m n log n + k)", 2},
                                        {"O((m · n)²)", 4}}) {
        const std::optional<PolynomialCost> cost = polynomial_cost(claim);
        ASSERT_TRUE(cost) << claim;
        EXPECT_EQ(cost->degree, degree) << claim;
    }
}

TEST(PolynomialCosts, AreTheHighestOfSeveral) {
    EXPECT_EQ(polynomial_cost("O(log n) to add, O(n) to count, O(1) else").value().text, "O(n)");
}

TEST(PolynomialCosts, AreNotReadIntoAnythingElse) {
    for (const std::string& claim : std::vector<std::string>{
             "", "fast", "O(", "O()", "O(n +)", "O(2^n)", "O(n!)", "O(k * C(n, k))", "O(n / k)",
             "O(1) to add, O(26^dots) to search",
             "O" + std::string(100'000, '(') + "n" + std::string(100'000, ')')})
        EXPECT_FALSE(polynomial_cost(claim)) << claim.substr(0, 40);
}

}  // namespace
}  // namespace judge::test
