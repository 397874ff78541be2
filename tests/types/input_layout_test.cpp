#include "types/layout/input_layout.hpp"

#include "harness/test_dir.hpp"

namespace judge::test {
namespace {

/// The names of a layout's values, and the text that it writes for what it has read.
std::pair<std::string, std::string> round_trip(const InputLayout& layout, const std::string& text) {
    const Strings names =
        mapped(layout.parameters(), [](const Parameter& one) { return one.name; });
    return {join(names, " "), layout.write(layout.read(text))};
}

TEST(InputLayout, ListsTakeTheirLengthsFromEarlierValues) {
    const InputLayout layout("N\nA_1 ... A_{2N}\nB_0 ... B_N", {}, {});
    EXPECT_THAT(round_trip(layout, " 1 4\r\n5 6\t7"), testing::Pair("N A B", "1\n4 5\n6 7\n"));
}

TEST(InputLayout, RepeatedLinesAreOneListForEachColumn) {
    const InputLayout layout("N\nS_1 x_1\n:\nS_N x_N", {"S"}, {});
    EXPECT_THAT(round_trip(layout, "2 ab 1 07 2"), testing::Pair("N S x", "2\nab 1\n07 2\n"));
}

TEST(InputLayout, AGridHasNumbersOrCharacters) {
    const InputLayout numbers("H W\nA_{1,1} ... A_{1,W}\n:\nA_{H,1} ... A_{H,W}", {}, {});
    EXPECT_EQ(round_trip(numbers, "2 2 1 2 3 4").second, "2 2\n1 2\n3 4\n");
    const InputLayout characters("H W\nc_{1,1}...c_{1,W}\n:\nc_{H,1}...c_{H,W}", {"c"}, {});
    EXPECT_EQ(round_trip(characters, "2 2 .# ##").second, "2 2\n.#\n##\n");
}

TEST(InputLayout, EachRowMayGiveItsOwnLength) {
    const InputLayout layout("N\nK_1 A_{1,1} ... A_{1,K_1}\n:\nK_N A_{N,1} ... A_{N,K_N}", {}, {});
    EXPECT_EQ(round_trip(layout, "3 1 9 0 2 8 7").second, "3\n1 9\n0\n2 8 7\n");
}

TEST(InputLayout, AQuerysFirstWordGivesItsKind) {
    const InputLayout layout("Q\nquery_1\n:\nquery_Q\n\nquery = 1 x y\nquery = 2", {}, {});
    EXPECT_THAT(round_trip(layout, "3 2 1 2 1 2"), testing::Pair("Q query", "3\n2\n1 2 1\n2\n"));
    EXPECT_NE(error_of([&] { layout.read("1 3"); }), "");
}

TEST(InputLayout, TestCasesAreSplitAndJoinedWithTheirCount) {
    const InputLayout layout("T\ncase_1\n:\ncase_T\n\ncase =\nN\nA_1 ... A_N", {}, {});
    std::vector<Input> cases = layout.cases_of(layout.read("3 1 5 2 6 7 1 8"));
    ASSERT_EQ(cases.size(), 3U);
    cases.erase(cases.begin());
    EXPECT_EQ(layout.write(InputLayout::joined(cases)), "2\n2\n6 7\n1\n8\n");
}

TEST(InputLayout, TextThatDoesNotFitIsRefused) {
    const InputLayout layout("N\nA_1 ... A_N", {}, {});
    for (const char* text :
         {"", "2 1", "1 1 1", "1 x", "1 1.5", "999999999999 1", "1 9223372036854775808"})
        EXPECT_NE(error_of([&] { layout.read(text); }), "") << text;
}

TEST(InputLayout, ALayoutThatCannotBeReadIsRefused) {
    for (const char* text : {"A_1 ... A_N", "N\nA_1 ...", "N N", "A_1 ... A_N\nN"})
        EXPECT_NE(error_of([&] { InputLayout(text, {}, {}); }), "") << text;
    EXPECT_THAT(error_of([] { InputLayout("N", {"S"}, {}); }), HasSubstr("S"));
}

TEST(InputLayout, AnyTextSurvivesBeingPutOnOneLine) {
    for (const std::string text : {"", "1\n2", "a\\nb", "\\", "\\\n\\"}) {
        EXPECT_FALSE(contains(on_one_line(text), "\n"));
        EXPECT_EQ(from_one_line(on_one_line(text)), text);
    }
}

}  // namespace
}  // namespace judge::test
