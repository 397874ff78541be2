#include "toolchains/cpp/compiler.hpp"

#include "harness/test_dir.hpp"

namespace judge::test {
namespace {

Fault fault_from(const std::string& output, bool is_clang = true) {
    return judge::cpp::compile_fault({ToolResult::Failed, output}, {.code = "a\nb\nc\n", .line = 2},
                                     "int f()", is_clang);
}

}  // namespace

TEST(Diagnostics, OnlyTheFirstErrorOfALineIsKept) {
    const Fault fault = fault_from(
        "solution:4:9: error: first\nsolution:4:12: error: second\nsolution:6:1: error: third\n");
    EXPECT_EQ(fault.verdict, Verdict::CE);
    EXPECT_EQ(std::pair(fault.line, fault.column), std::pair(4, 9));
    EXPECT_EQ(fault.message, "first\nline 6: third");
}

TEST(Diagnostics, AnErrorInTheLibraryIsPlacedAtTheLineThatCausedIt) {
    const std::string error = "/usr/include/c++/bits/stl_algo.h:12:3: error: no match\n";
    EXPECT_EQ(fault_from(error + "solution:7:2: note: requested here\n", true).line, 7);
    EXPECT_EQ(fault_from("solution:7:2:   required from here\n" + error, false).line, 7);
}

TEST(Diagnostics, AnErrorInTheDriverIsPlacedInTheSolution) {
    const Fault mismatch = fault_from("driver:5:1: error: too many arguments\n");
    EXPECT_EQ(mismatch.message, "it cannot be called as 'int f()': too many arguments");
    EXPECT_EQ(mismatch.line, 2);
    const Fault unclosed = fault_from("driver:5:1: error: expected '}'\n");
    EXPECT_THAT(unclosed.message, HasSubstr("the file ends too early"));
    EXPECT_EQ(unclosed.line, 3);
}

TEST(Diagnostics, ACompilerThatFailsSilentlyIsNoVerdict) {
    EXPECT_THAT(error_of([] { fault_from(""); }), HasSubstr("the compiler failed"));
}

}  // namespace judge::test
