#pragma once

#include <cstdint>
#include <cstring>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "types/bytes.hpp"
#include "types/parse.hpp"

// Every structure of nodes crosses the wire as a table, which worker/README.md describes. The
// runtimes copy nodes and links to and from it, and only the judge knows what shape they must have.
namespace judge {

/// `type`, with the spellings and the items of a class that is called `Node`.
constexpr BaseType called_node(BaseType type) {
    type.cpp = "Node*";
    type.java = {"Node", "null"};
    type.python = {"Optional[Node]", "None"};
    type.item = &int_type;
    return type;
}

/// Throws BadBytes for nodes that lack the shape of an answer. It says what they are instead.
template <class... Args>
[[noreturn]] void refuse_nodes(fmt::format_string<Args...> found, Args&&... args) {
    throw BadBytes{BadBytes::NoAnswer, fmt::format(found, std::forward<Args>(args)...)};
}

/// How the text of integers and nulls, level after level, is read for one structure.
struct LevelOrder {
    const char* name;
    /// What an error says, after "item 3 of this", of a node that has no parent.
    const char* orphan;
    /// Is asked about each node, with the number of the nodes and of the nulls before it.
    std::function<bool(size_t nodes, size_t nulls)> has_parent;
    bool takes_hash = false;  ///< Whether `#` stands for null too.

    /// Drops the nulls at the end.
    Value read(ValueReader& reader) const;
};

/// A table's numbers, row after row.
using Cells = std::vector<int32_t>;

void encode_cells(std::string& bytes, const Cells& cells);

/// A table in a reply, whose nodes have single links. Nodes are numbered from 1, and 0 is null.
class NodeTable {
public:
    NodeTable(ByteReader& bytes, size_t links);

    size_t size() const { return cells_.size() / row_bytes_; }
    int32_t value(size_t node) const { return cell(node, 0); }
    uint32_t target(size_t node, size_t link) const {
        const auto number = static_cast<uint32_t>(cell(node, 1 + link));
        if (size_t{number} * row_bytes_ > cells_.size()) throw BadBytes{};
        return number;
    }

private:
    int32_t cell(size_t node, size_t column) const {
        int32_t number = 0;
        std::memcpy(&number, &cells_[(node - 1) * row_bytes_ + column * sizeof number],
                    sizeof number);
        return number;
    }

    size_t row_bytes_;
    std::string_view cells_;
};

/// A node that has a list of links. Its targets are numbered as in a NodeTable.
struct ListRow {
    int32_t value = 0;
    std::vector<uint32_t> targets;
};
std::vector<ListRow> decode_list_rows(ByteReader& bytes);

/// The table of a tree in level order whose nodes have `links` children each. A linked list is such
/// a tree, with one link.
Cells level_order_cells(const Value& tree, size_t links);

inline void encode_level_order(std::string& bytes, const Value& tree, size_t links) {
    encode_cells(bytes, level_order_cells(tree, links));
}

/// The level order of the binary tree that the first two links of a table make. Throws BadBytes.
Value binary_tree_in(const NodeTable& table);

/// Reads a table as such a level order, with no nulls at the end. Two branches may share a subtree,
/// as on LeetCode. A cycle throws BadBytes, whose message calls the structure `noun`.
Value decode_level_order(ByteReader& bytes, size_t links, std::string_view noun);

}  // namespace judge
