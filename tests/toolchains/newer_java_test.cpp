#include "toolchains/java.hpp"

#include "harness/test_dir.hpp"

namespace judge::test {
namespace {

std::string advice_on_symbol(const std::string& symbol, const std::string& location, int jdk = 17) {
    return java::missing_feature("A.java:3: error: cannot find symbol\n  code\n  ^\n  symbol:   " +
                                     symbol + "\n  location: " + location + "\n1 error",
                                 jdk);
}

TEST(NewerJava, AMethodIsExcusedOnlyOnAClassThatGainedIt) {
    EXPECT_THAT(advice_on_symbol("method removeLast()", "variable path of type List<Integer>"),
                HasSubstr("LeetCode has removeLast(), but JDK 17 does not"));
    EXPECT_THAT(advice_on_symbol("method ceilDiv(int,int)", "class Math"), HasSubstr("ceilDiv()"));
    EXPECT_THAT(advice_on_symbol("class SequencedMap", "class A"), HasSubstr("SequencedMap"));
    EXPECT_EQ(advice_on_symbol("method getLast()", "variable seen of type Set<List<Long>>"), "");
    EXPECT_EQ(advice_on_symbol("method getLast()", "variable myList of type String"), "");
    EXPECT_EQ(advice_on_symbol("method last()", "variable path of type List<Integer>"), "");
    EXPECT_EQ(advice_on_symbol("method getLast()", "interface List<E>", 21), "");
}

TEST(NewerJava, SyntaxIsToldByTheQuotedLine) {
    const auto advice = [](const std::string& line) {
        return java::missing_feature("A.java:3: error: ')' expected\n" + line + "\n  ^", 17);
    };
    EXPECT_THAT(advice("if (o instanceof Cell(int row, int column)) {"),
                HasSubstr("record pattern"));
    EXPECT_EQ(advice("if (o instanceof Cell cell {"), "");
}

}  // namespace
}  // namespace judge::test
