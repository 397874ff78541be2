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

/// A table that has been read. Nodes are numbered from 1, and 0 is null.
class NodeTable {
public:
    /// Stands for the number of links where each node has a list of them.
    static constexpr size_t listed = 0;

    NodeTable(ByteReader& bytes, size_t links);

    size_t size() const { return size_; }
    int32_t value(size_t node) const { return cell(start(node)); }
    size_t links(size_t node) const { return links_ == listed ? cell(start(node) + 1) : links_; }

    uint32_t target(size_t node, size_t link) const {
        const auto number = static_cast<uint32_t>(cell(start(node + 1) - links(node) + link));
        if (number > size_) throw BadBytes{};
        return number;
    }

private:
    size_t start(size_t node) const {
        return links_ == listed ? starts_[node - 1] : (node - 1) * (1 + links_);
    }

    int32_t cell(size_t at) const {
        int32_t number = 0;
        std::memcpy(&number, &cells_[at * sizeof number], sizeof number);
        return number;
    }

    size_t links_;
    std::string_view cells_;
    size_t size_ = 0;
    std::vector<size_t> starts_{0};  ///< Of the rows that have lists, and then their end.
};

/// Counts the nodes of the tree that the first `links` of each node make, a shared one once for
/// each path to it. A cycle throws BadBytes, whose message calls the structure `noun`.
size_t count_tree_nodes(const NodeTable& table, size_t links, std::string_view noun);

/// The table of a tree in level order whose nodes have `links` children each. A linked list is such
/// a tree, with one link.
Cells level_order_cells(const Value& tree, size_t links);

inline void encode_level_order(std::string& bytes, const Value& tree, size_t links) {
    encode_cells(bytes, level_order_cells(tree, links));
}

/// Reads a table as such a level order, with no nulls at the end. Two branches may share a subtree,
/// as on LeetCode. The nodes may have `more_links`, which are no part of the tree.
Value decode_level_order(ByteReader& bytes, size_t links, std::string_view noun,
                         size_t more_links = 0);

}  // namespace judge
