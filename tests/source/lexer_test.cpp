#include "source/lexer.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "calling/language.hpp"
#include "harness/test_dir.hpp"

namespace judge::test {
namespace {

using namespace parsing;

Strings texts_of(std::string_view code, const Language& language) {
    Strings texts;
    for (const Token& token : tokenize(code, language.syntax)) texts.push_back(token.text);
    return texts;
}

TokenList cpp_tokens(std::string_view code) {
    return TokenList(tokenize(code, cpp_language().syntax));
}

}  // namespace

TEST(Lexer, EachLanguageHasItsOwnComments) {
    EXPECT_EQ(texts_of("a /* b */ # c // d", java_language()), (Strings{"a", "#", "c"}));
    EXPECT_EQ(texts_of("a // b # c", python_language()), (Strings{"a", "/", "/", "b"}));
}

TEST(Lexer, EachLanguageHasItsOwnLiterals) {
    EXPECT_EQ(texts_of("1'000 R\"x(\")\n)x\" a::b", cpp_language()),
              (Strings{"1'000", "R\"x(\")\n)x\"", "a", "::", "b"}));
    EXPECT_EQ(texts_of("'''a\n'b''' c", python_language()), (Strings{"'''a\n'b'''", "c"}));
    EXPECT_EQ(texts_of("\"\"\"\n\"a\"\"\" c", java_language()),
              (Strings{"\"\"\"\n\"a\"\"\"", "c"}));
}

TEST(Lexer, AQuoteThatIsNeverClosedEndsWithItsLine) {
    EXPECT_EQ(texts_of("it's\nnext", cpp_language()), (Strings{"it", "'s", "next"}));
}

TEST(Lexer, OnlyCppJoinsLinesInsideAWordOrAComment) {
    EXPECT_EQ(texts_of("in\\\nt // a\\\nb", cpp_language()), (Strings{"int"}));
    EXPECT_EQ(texts_of("// a\\\nb", java_language()), (Strings{"b"}));
}

TEST(Lexer, UnusualSpacesStayInLiterals) {
    std::string code = "a\n\"\u00A0\"\u00A0b";
    EXPECT_EQ(make_spaces_plain(code, cpp_language().syntax), 2);
    EXPECT_EQ(code, "a\n\"\u00A0\" b");
}

RC_GTEST_PROP(Lexer, TokensAreInOrderAndKnowTheirLines, ()) {
    const auto code =
        *rc::gen::container<std::string>(rc::gen::elementOf(std::string("aR1 \n\\\"'/*#():")));
    for (const Language* language : function_languages()) {
        size_t previous_end = 0;
        for (const Token& token : tokenize(code, language->syntax)) {
            RC_ASSERT(previous_end <= token.begin);
            RC_ASSERT(token.begin < token.end);
            RC_ASSERT(token.end <= code.size());
            RC_ASSERT(token.line == 1 + std::ranges::count(code.substr(0, token.begin), '\n'));
            previous_end = token.end;
        }
    }
}

TEST(TokenList, ItemsAreSplitOutsideBracketsAndTemplateArguments) {
    const TokenList tokens = cpp_tokens("map<int, int> a, int b = f(1, 2), c");
    Strings items;
    for (const TokenRange item : tokens.items({0, tokens.size()})) {
        items.push_back(tokens.spelling(item));
    }
    EXPECT_EQ(items, (Strings{"map<int,int>a", "int b=f(1,2)", "c"}));
}

TEST(TokenList, BracesPairAcrossAnOpenParenthesis) {
    EXPECT_EQ(cpp_tokens("{ f( } a").after(0), 4u);
    EXPECT_EQ(cpp_tokens("{ f( } a").unpaired_brace_line(), 0);
    EXPECT_EQ(cpp_tokens("{}\n}").unpaired_brace_line(), 2);
}

}  // namespace judge::test
