#include <gmock/gmock.h>

#include "types/node_table.hpp"
#include "types/signature.hpp"

namespace judge::test {
namespace {

/// The text of a result of this kind of Node that has these cells, or why it is no answer.
std::string result_of_cells(std::string_view kind, const Cells& cells) {
    std::string bytes;
    encode_cells(bytes, cells);
    try {
        return to_text(
            ByteReader(bytes).value(parse_method("Node* f()", node_of_kind(kind)).result));
    } catch (const BadBytes& bad) {
        return bad.found;
    }
}

}  // namespace

TEST(NodeKinds, EachLinkOfAResultIsChecked) {
    using testing::HasSubstr;
    EXPECT_EQ(result_of_cells("parent-tree", {4, 0, 2, 0, 5, 0, 0, 1}), "[4,null,5]");
    EXPECT_THAT(result_of_cells("parent-tree", {4, 0, 2, 0, 5, 0, 0, 0}),
                HasSubstr("value 5 has a wrong parent pointer"));
    EXPECT_EQ(result_of_cells("doubly-list", {4, 0, 2, 5, 1, 0}), "[4,5]");
    EXPECT_THAT(result_of_cells("doubly-list", {4, 0, 2, 5, 0, 0}),
                HasSubstr("value 5 has a wrong prev pointer"));
    EXPECT_THAT(result_of_cells("doubly-list", {4, 0, 2, 5, 1, 1}), HasSubstr("with a cycle"));
    EXPECT_EQ(result_of_cells("circular-list", {4, 2, 5, 1}), "[4,5]");
    EXPECT_THAT(result_of_cells("circular-list", {4, 2, 5, 0}), HasSubstr("does not come back"));
    EXPECT_THAT(result_of_cells("circular-list", {4, 2, 5, 2}), HasSubstr("does not come back"));
    EXPECT_EQ(result_of_cells("tree-to-circle", {4, 2, 3, 6, 3, 1, 5, 1, 2}), "[4,5,6]");
    EXPECT_THAT(result_of_cells("tree-to-circle", {4, 0, 2, 5, 1, 1}),
                HasSubstr("value 4 has a wrong left pointer"));
    EXPECT_THAT(result_of_cells("quad-tree", {0, 2, 2, 2, 0, 3, 0, 0, 0, 0}),
                HasSubstr("lacks a child"));
}

TEST(NodeKinds, AQuadTreeKeepsEveryValueOnlyAsAnArgument) {
    const Method method = parse_method("Node* f(Node* top)", node_of_kind("quad-tree"));
    const std::string text = "[[0,0],[1,0],[1,1],[1,1],[1,0]]";
    EXPECT_EQ(to_text(parse_value(text, method.parameters[0].type)), text);
    EXPECT_EQ(to_text(parse_value(text, method.result)), "[[0,1],[1,0],[1,1],[1,1],[1,0]]");
    for (const char* bad : {"[[1,2]]", "[[1]]", "[[0,1],[1,0]]", "[[1,0],[1,0]]", "[null,[1,0]]"})
        EXPECT_THROW(parse_value(bad, method.result), TextError) << bad;
}

}  // namespace judge::test
