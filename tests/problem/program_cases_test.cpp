#include "problem/cases/program_cases.hpp"

#include "harness/test_dir.hpp"
#include "types/layout/input_layout.hpp"

namespace judge::test {
namespace {

TEST(ProgramCases, TextThatLooksLikeALabelOrACommentIsKept) {
    const InputLayout blank("", {}, {});
    for (const std::string text : {"#.#\n...", "a\n\nb", "Output:\nInput: 1", "\\n", "  1\n2"}) {
        const std::string written = program_case_text({blank.read(text), text}, blank);
        const auto cases = parse_program_cases(written + "\n" + written, blank, "cases.txt");
        ASSERT_EQ(cases.size(), 2U) << written;
        EXPECT_EQ(blank.write(cases[0].input), text + "\n");
        EXPECT_EQ(cases[0].expected, Value(text));
    }
}

TEST(ProgramCases, AFaultNamesItsLineInTheFile) {
    const InputLayout layout("N\nA_1 ... A_N", {}, {});
    EXPECT_THAT(error_of([&] {
                    parse_program_cases("Input:\n1\n5\nOutput:\n5\n\nInput:\n1\nx\n", layout,
                                        "a.txt");
                }),
                HasSubstr("a.txt:9:"));
}

}  // namespace
}  // namespace judge::test
