#include <algorithm>
#include <array>

#include "types/node_table.hpp"
#include "types/picture.hpp"

namespace judge {
namespace {

constexpr auto tree_members = std::to_array<std::string_view>({"val", "left", "right"});

/// `[1,null,2]` or `{1,#,2}`.
Value read_tree(ValueReader& reader) {
    const auto has_parent = [](size_t nodes, size_t nulls) { return nulls <= nodes; };
    const char* orphan = "tree has no parent; level order lists no children for a null";
    return LevelOrder{"a tree", orphan, has_parent, true}.read(reader);
}

/// Gives each node its own columns, in in-order sequence, so that no two overlap.
class TreePicture {
public:
    explicit TreePicture(const Value& tree) : cells_(level_order_cells(tree, 2)) { place(1, 0); }

    const Strings& lines() const { return lines_; }

private:
    /// Draws a subtree, and returns the column of the middle of its root.
    size_t place(size_t node, size_t row) {
        const size_t left = cells_[3 * node - 2];
        const size_t right = cells_[3 * node - 1];
        const size_t left_middle = left > 0 ? place(left, row + 2) : 0;
        const std::string label = std::to_string(cells_[3 * node - 3]);
        const size_t start = next_column_;
        const size_t end = start + label.size();
        next_column_ = end + 1;
        put(row, start, label);
        if (left > 0) {
            put(row, left_middle + 2, std::string(start - left_middle - 2, '_'));
            put(row + 1, left_middle + 1, "/");
        }
        if (right > 0) {
            const size_t right_middle = place(right, row + 2);
            put(row, end, std::string(right_middle - 1 - end, '_'));
            put(row + 1, right_middle - 1, "\\");
        }
        return start + label.size() / 2;
    }

    void put(size_t row, size_t column, const std::string& text) {
        if (lines_.size() <= row) lines_.resize(row + 1);
        std::string& line = lines_[row];
        line.resize(std::max(line.size(), column + text.size()), ' ');
        line.replace(column, text.size(), text);
    }

    Cells cells_;  ///< Each node's value and its two children.
    Strings lines_;
    size_t next_column_ = 0;
};

Strings draw_tree(const Value& tree) {
    const Value::List& values = tree.as_list();
    if (values.empty() || values[0].is_null() || values.size() > widest_picture) return {};
    return TreePicture(tree).lines();
}

}  // namespace

extern constexpr BaseType binary_tree_type{
    .name = "TreeNode",
    .cpp = "TreeNode*",
    .java = {"TreeNode", "null"},
    .python = {"Optional[TreeNode]", "None"},
    .shape = Shape::BinaryTree,
    .item = &int_type,
    .node = {.name = "TreeNode", .members = tree_members, .cpp_header = "tree_node.hpp"},
    .read = read_tree,
    .encode = [](std::string& bytes, const Value& tree) { encode_level_order(bytes, tree, 2); },
    .decode = [](ByteReader& bytes) { return decode_level_order(bytes, 2, "a tree"); },
    .draw = draw_tree,
};

}  // namespace judge
