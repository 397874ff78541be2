// Memory that is never set, and what else a failure is put down to.

#include "end_to_end/other_languages/one_problem.hpp"
#include "toolchains/cpp/compiler.hpp"

namespace judge::test {
namespace {

class Causes : public OneProblem {
protected:
    json adder(const std::string& members, const std::string& body) const {
        return run("mine.cpp", "struct Solution {\n" + members + "\nint addTwo(int a, int b) {\n" +
                                   body + "\n}\n};\n")
            .result();
    }

    static testing::AssertionResult blames_no_variable(const json& result) {
        const std::string message = result.at("failure").at("message");
        return testing::AssertionResult(contains(message, "passes alone") &&
                                        !contains(message, "static"))
               << message;
    }
};

TEST_F(Causes, AMemberThatAConstructorForgetsHoldsGarbage) {
    EXPECT_TRUE(failed(adder("int sum; Solution() {}", "return sum += a + b;"), "WA",
                       "a member of the class is read before it is set"));
}

TEST_F(Causes, WhatLeetCodeZeroesIsZero) {
    EXPECT_TRUE(accepted(
        adder("struct Pair { int x; }; int sum; int table[5000];",
              "static int kept; return sum + table[a] + table[4999] + kept + (new Pair())->x + "
              "(new int[9]())[3] + *(int*)calloc(1, 4) + vector<Pair>(2)[1].x + a + b;")));
    EXPECT_TRUE(
        accepted(adder("int table[100000]; Solution() {}", "return table[2000 + a] + a + b;")));
}

TEST_F(Causes, NewMemoryHoldsGarbage) {
    for (const std::string made : {"new int[a + 1]", "(int*)realloc(calloc(1, 4), 400) + 50"}) {
        EXPECT_TRUE(
            failed(adder("int* volatile cell;", "cell = " + made + "; return *cell + a + b;"), "WA",
                   "memory from new or malloc"));
    }
}

TEST_F(Causes, ACrashOnANodesUnsetLinkIsPutDownToIt) {
    EXPECT_TRUE(failed(adder("struct Link { Link* next; int value = 0; }; Link* volatile first;",
                             "first = new Link; return first->next ? first->next->value : a + b;"),
                       "RE", "memory from new or malloc"));
}

TEST_F(Causes, AnUnsetLocalHoldsGarbage) {
    if (!cpp::compiler().fills_locals) GTEST_SKIP() << "this compiler cannot fill local variables";
    EXPECT_TRUE(
        failed(adder("", "int sum; sum += a; return sum + b;"), "WA", "a local variable is read"));
}

TEST_F(Causes, GarbageThatPlaysNoPartIsNotBlamed) {
    const json result = adder("int unused; Solution() {}", "int spare[4]; return a - b;");
    EXPECT_EQ(result.at("verdict"), "WA");
    EXPECT_THAT(result.at("failure").at("message").get<std::string>(), Not(HasSubstr("garbage")));
}

TEST_F(Causes, AStaticThatCarriesStateIsNamed) {
    EXPECT_TRUE(failed(adder("", "static int sum; return sum += a + b;"), "WA",
                       "a static or global variable"));
    EXPECT_TRUE(failed(python("seen = []\nclass Solution:\n def addTwo(self, a, b):\n"
                              "  seen.extend([a, b])\n  return sum(seen)\n"),
                       "WA", "a static or global variable"));
}

TEST_F(Causes, TheOrderOfAddressesIsNotPutDownToAStatic) {
    // Freed blocks come back in the opposite order.
    const std::string body = R"(
        char* volatile first = new char[700];
        char* volatile second = new char[700];
        const bool rises = first < second;
        delete[] first;
        delete[] second;
        return rises ? a + b : 0;)";
    EXPECT_TRUE(blames_no_variable(adder("", body)));
    EXPECT_TRUE(
        blames_no_variable(adder("", "static volatile int harmless; harmless = a;" + body)));
}

TEST_F(Causes, RandomNumbersAreNotPutDownToAStatic) {
    // With the usual seed, the first two numbers are 0.84 and 0.76.
    EXPECT_TRUE(
        blames_no_variable(python("import random\nclass Solution:\n def addTwo(self, a, b):\n"
                                  "  return a + b if random.random() > 0.8 else 0\n")));
}

}  // namespace
}  // namespace judge::test
