#include "toolchains/cpp/compiler.hpp"

#include "harness/test_dir.hpp"

namespace judge::test {
namespace {

Fault explained(const std::string& report, const std::string& output = "") {
    const auto find_line = [](const Strings& offsets) {
        return offsets == Strings{"1a", "2b"} ? 9 : 0;
    };
    return judge::cpp::explain_crash({{Verdict::RE, "it died"}, report, output}, find_line);
}

}  // namespace

TEST(ExplainCrash, TheLineComesFromTheSanitizerOrElseFromTheStack) {
    EXPECT_EQ(explained("ubsan\n5 shift Shift exponent is negative\n1a 2b").line, 5);
    EXPECT_EQ(explained("null\n\n1a --help 2b").line, 9);
}

TEST(ExplainCrash, ASanitizersNameIsPutInWords) {
    EXPECT_EQ(explained("asan\nstack-buffer-overflow write\n").message,
              "out-of-bounds write of a local array (stack-buffer-overflow)");
    EXPECT_EQ(explained("asan\nallocation-size-too-big\n").verdict, Verdict::MLE);
}

TEST(ExplainCrash, OnlyAStackOverflowIsMarkedAsOne) {
    EXPECT_TRUE(explained("stack\n\n").is_stack_overflow());
    EXPECT_FALSE(explained("assert\nstack overflow\n").is_stack_overflow());
}

TEST(ExplainCrash, WithNoReportTheFaultStands) {
    EXPECT_EQ(explained("").message, "it died");
    EXPECT_EQ(explained("", "AddressSanitizer: out of memory").verdict, Verdict::MLE);
}

}  // namespace judge::test
