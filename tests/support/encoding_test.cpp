#include "support/encoding.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "harness/sandpit.hpp"

namespace judge::test {

using namespace std::string_literals;

TEST(Encoding, DropsMarksAndCarriageReturns) {
    EXPECT_EQ(decode_text("\xEF\xBB\xBFx\r\ny\rz\r"), "x\ny\nz\n");
}

TEST(Encoding, ReadsUtf16WithOrWithoutAMark) {
    EXPECT_EQ(decode_text("\xFF\xFEx\0\r\0\n\0\x3D\xD8\x00\xDE"s), "x\n😀");
    EXPECT_EQ(decode_text("\xFE\xFF\0x\x8F\x93"s), "x输");
    EXPECT_EQ(decode_text("x\0y\0"s), "xy");
    EXPECT_EQ(decode_text("\0x\0y"s), "xy");
    EXPECT_EQ(decode_text("\xFF\xFE\x3D\xD8x\0y"s), "\uFFFDx\uFFFD");
}

TEST(Encoding, TellsGbkFromWindows1252) {
    EXPECT_EQ(decode_text("// \xCA\xE4\xC8\xEB\xA3\xBA"), "// 输入：");
    EXPECT_EQ(decode_text("s = \x93th\xE9s\x94,\xA0x"), "s = “thés”,\u00A0x");
    EXPECT_EQ(decode_text("\xA0\xA0\xA0\xA0int"), "\u00A0\u00A0\u00A0\u00A0int");
}

TEST(Encoding, RefusesMalformedUtf8) {
    EXPECT_TRUE(is_valid_utf8("aé输😀"));
    for (const char* bytes :
         {"\x80", "\xC0\x80", "\xE0\x80\x80", "\xED\xA0\x80", "\xE8\xBE", "\xF4\x90\x80\x80"}) {
        EXPECT_FALSE(is_valid_utf8(bytes));
    }
}

TEST(Encoding, MeasuresTheBlanksOfWebPages) {
    EXPECT_EQ(exotic_space_length("\u00A0x"), 2U);
    EXPECT_EQ(exotic_space_length("\u2009"), 3U);
    EXPECT_EQ(exotic_space_length("\u3000"), 3U);
    EXPECT_EQ(exotic_space_length("“"), 0U);
    EXPECT_EQ(exotic_space_length(" "), 0U);
}

RC_GTEST_PROP(Encoding, AnyBytesDecodeToUtf8, (const std::vector<char>& bytes)) {
    const std::string text = decode_text({bytes.begin(), bytes.end()});
    RC_ASSERT(is_valid_utf8(text));
    RC_ASSERT(!contains(text, "\r"));
}

}  // namespace judge::test
