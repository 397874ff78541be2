#include "calling/language.hpp"
#include "harness/test_dir.hpp"

namespace judge::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

std::vector<Attempt> java_attempts(const std::string& text,
                                   const std::string& method = "int addTwo(int a, int b)") {
    return java_language().attempts({"", text}, {parse_method(method)});
}

/// A class of that name with the wanted method, on one line.
std::string java_adder(const std::string& name, const std::string& body = "return a + b;") {
    return "class " + name + " { int addTwo(int a, int b) { " + body + " } }\n";
}

TEST(JavaAttempts, ACleanFileIsLeftAsItIs) {
    const std::string text = "import java.util.List;\n" + java_adder("Solution");
    const std::vector<Attempt> attempts = java_attempts(text);
    ASSERT_EQ(attempts.size(), 1);
    EXPECT_EQ(attempts[0].code, text);
    EXPECT_EQ(attempts[0].class_name, "Solution");
    EXPECT_EQ(attempts[0].label, "");
    EXPECT_EQ(attempts[0].line, 2);
    EXPECT_THAT(attempts[0].notes, IsEmpty());
}

TEST(JavaAttempts, CommentsAndLiteralsHoldNoCode) {
    const std::string rival = "class Solution2 { int addTwo(int a, int b) {} }";
    const std::string body = "char c = '}', d = '\\''; String s = \"\\\"}" + rival +
                             "\", t = \"\"\"\n}\"" + rival + "\"\"\"; return 0;";
    EXPECT_EQ(java_attempts("// " + rival + "\n/* " + rival + " */" + java_adder("Solution", body))
                  .size(),
              1);
}

TEST(JavaAttempts, ParametersAreCountedPastGenericsAndAnnotations) {
    EXPECT_EQ(
        java_attempts("class Solution { int addTwo(@Size(a = 1, b = 2) Map<A, B> a, int b) {} }")
            .size(),
        1);
    EXPECT_THAT(java_attempts("class Solution { int addTwo(Map<A, B> a) {} }"), IsEmpty());
    EXPECT_THAT(java_attempts("class Solution { int x = addTwo(1, 2); }"), IsEmpty());
}

TEST(JavaAttempts, EachAttemptKeepsOnlyItsOwnHelpers) {
    const std::vector<Attempt> attempts =
        java_attempts(java_adder("Solution", "return Help.one;") + "class Help { int one; }\n" +
                      java_adder("Solution", "return Help.two;") + "class Help { int two; }\n");
    ASSERT_EQ(attempts.size(), 2);
    EXPECT_EQ(attempts[1].label, "Solution#2");
    EXPECT_THAT(attempts[0].code, testing::AllOf(HasSubstr("int one"), Not(HasSubstr("two"))));
    EXPECT_THAT(attempts[1].code, testing::AllOf(HasSubstr("int two"), Not(HasSubstr("one"))));
    EXPECT_EQ(std::ranges::count(attempts[1].code, '\n'), 4);
}

TEST(JavaAttempts, AHelperWithTheSameMethodIsNoAttempt) {
    const std::vector<Attempt> attempts = java_attempts(
        java_adder("Adder") + java_adder("Solution", "return new Adder().addTwo(a, b);"));
    ASSERT_EQ(attempts.size(), 1);
    EXPECT_EQ(attempts[0].class_name, "Solution");
}

TEST(JavaAttempts, AnAbstractTypeOnlyLendsItsMethods) {
    const std::vector<Attempt> attempts =
        java_attempts("abstract " + java_adder("Base") + "class Solution extends Base {}");
    ASSERT_EQ(attempts.size(), 1);
    EXPECT_EQ(attempts[0].class_name, "Solution");
}

TEST(JavaAttempts, NestedClassesHaveTheirBinaryNames) {
    const std::vector<Attempt> attempts =
        java_attempts("public class Notes { static " + java_adder("Solution1") + "static " +
                      java_adder("Solution2") + "}");
    ASSERT_EQ(attempts.size(), 2);
    EXPECT_EQ(attempts[1].class_name, "Notes$Solution2");
    EXPECT_THAT(attempts[1].code, Not(HasSubstr("public")));
}

TEST(JavaAttempts, TheExactNameWinsOverAnotherSpelling) {
    EXPECT_THAT(
        java_attempts("class Solution { int add_two(int a, int b) {} int addTwo(int a, int b) {} }")
            .at(0)
            .method_names,
        ElementsAre("addTwo"));
}

TEST(JavaAttempts, ADesignClassNeedsEveryMethod) {
    const Signature signature{parse_method("Box(int size)"),
                              {parse_method("int get()"), parse_method("void put(int n)")}};
    EXPECT_EQ(java_language()
                  .attempts({"", "class Box { int get() {} void put(int n) {} }"}, signature)
                  .size(),
              1);
    EXPECT_THAT(java_language().attempts({"", "class Box { int get() {} }"}, signature), IsEmpty());
}

TEST(JavaAttempts, WebSpacesStayInsideStrings) {
    EXPECT_EQ(java_attempts(java_adder("Solution", "return\u00A0\"\u00A0\".length();")).at(0).code,
              java_adder("Solution", "return \"\u00A0\".length();"));
}

TEST(JavaAttempts, AFileCutOffAnywhereKeepsItsLines) {
    const std::string text = "package a.b;\nimport static x.Y.*;\n@Tag(\"(\")\npublic " +
                             java_adder("Solution", "/* */");
    size_t found = 0;
    for (size_t length = 0; length <= text.size(); ++length) {
        const std::string cut = text.substr(0, length);
        for (const Attempt& attempt : java_attempts(cut)) {
            EXPECT_EQ(std::ranges::count(attempt.code, '\n'), std::ranges::count(cut, '\n'));
            ++found;
        }
    }
    EXPECT_GT(found, 10);
}

}  // namespace
}  // namespace judge::test
