#include "calling/language.hpp"
#include "harness/test_dir.hpp"

namespace judge::test {
namespace {

/// How a language writes an attempt that uses a helper, and the helper with a mark in it.
struct PrunedLanguage {
    const char* name;
    const char* attempt;
    const char* helper;
};

constexpr PrunedLanguage pruned_java{
    "java", "class Solution { int addTwo(int a, int b) { return Help.get(); } }\n",
    "class Help { static int get() { return MARK; } }\n"};
constexpr PrunedLanguage pruned_python{
    "python", "class Solution:\n    def addTwo(self, a, b): return get()\n",
    "def get(): return MARK\n"};
constexpr PrunedLanguage pruned_script{"javascript", "var addTwo = (a, b) => get();\n",
                                       "const get = () => MARK;\n"};
constexpr PrunedLanguage pruned_cpp{
    "cpp", "struct Solution { int addTwo(int a, int b) { return get(); } };\n",
    "int get() { return MARK; }\n"};

/// In `layout`, an S is an attempt and a digit is a version of the helper. Returns for each attempt
/// the last version that is left in its code.
std::string versions_seen(const PrunedLanguage& language, std::string_view layout) {
    std::string text;
    for (const char part : layout) {
        text += part == 'S' ? language.attempt
                            : replace_all(language.helper, "MARK", std::string("mark") + part);
    }
    std::string seen;
    for (const Attempt& attempt :
         language_called(language.name)
             .attempts({"", text}, {parse_method("int addTwo(int a, int b)")})) {
        const size_t mark = attempt.code.rfind("mark");
        seen += mark == std::string::npos ? '-' : attempt.code[mark + 4];
    }
    return seen;
}

TEST(HelperVersions, OneAboveAnAttemptHoldsUntilTheNext) {
    for (const PrunedLanguage& language : {pruned_cpp, pruned_java, pruned_python, pruned_script}) {
        EXPECT_EQ(versions_seen(language, "1S2S3S"), "123") << language.name;
        EXPECT_EQ(versions_seen(language, "1SS2S"), "112") << language.name;
        EXPECT_EQ(versions_seen(language, "1S2SS"), "122") << language.name;
    }
}

TEST(HelperVersions, OneBelowAnAttemptHoldsFromThatAttemptOn) {
    for (const PrunedLanguage& language : {pruned_java, pruned_python, pruned_script}) {
        EXPECT_EQ(versions_seen(language, "S1S2S3"), "123") << language.name;
        EXPECT_EQ(versions_seen(language, "S1SS2"), "112") << language.name;
        EXPECT_EQ(versions_seen(language, "S1S2S"), "122") << language.name;
    }
}

TEST(HelperVersions, AsManyAsThereAreAttemptsPairUp) {
    for (const PrunedLanguage& language : {pruned_java, pruned_python, pruned_script}) {
        EXPECT_EQ(versions_seen(language, "S12S"), "12") << language.name;
        EXPECT_EQ(versions_seen(language, "1SS2"), "12") << language.name;
    }
}

TEST(HelperVersions, AJavaAttemptKeepsItsNestedClassThoughAnotherHasNone) {
    const std::string nesting =
        "class Solution { class Node { int mark; } int f() { return 0; } }\n";
    const std::vector<Attempt> attempts = language_called("java").attempts(
        {"", nesting + nesting + "class Solution { int f() { return 0; } }\n"},
        {parse_method("int f()")});
    ASSERT_EQ(attempts.size(), 3);
    EXPECT_THAT(attempts[0].code, testing::HasSubstr("mark"));
    EXPECT_THAT(attempts[1].code, testing::HasSubstr("mark"));
    EXPECT_THAT(attempts[2].code, testing::Not(testing::HasSubstr("mark")));
}

TEST(HelperVersions, AListOfVariablesStaysForTheNameThatOnlyItDeclares) {
    const std::vector<Attempt> attempts =
        language_called("javascript")
            .attempts({"",
                       "var low = 1, high = 2;\nvar f = () => low;\nvar low = 3;\nvar f = () => "
                       "low + high;\n"},
                      {parse_method("int f()")});
    ASSERT_EQ(attempts.size(), 2);
    EXPECT_THAT(attempts[0].code, testing::Not(testing::HasSubstr("low = 3")));
    EXPECT_THAT(attempts[1].code, testing::HasSubstr("high = 2"));
}

}  // namespace
}  // namespace judge::test
