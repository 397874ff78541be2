#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "types/base_type.hpp"
#include "types/value.hpp"

namespace judge {

extern const BaseType void_type, bool_type, int_type, long_type, unsigned_type, double_type,
    char_type, string_type, nested_type;

/// The type of a parameter or a result: a base type inside `depth` vectors.
/// The node types have no name here. Ask for the trait that matters, such as `is_node()`.
struct Type {
    using Base = const BaseType*;

    static constexpr Base Void = &void_type;
    static constexpr Base Bool = &bool_type;
    static constexpr Base Int = &int_type;
    static constexpr Base Long = &long_type;
    static constexpr Base Unsigned = &unsigned_type;
    static constexpr Base Double = &double_type;
    static constexpr Base Char = &char_type;
    static constexpr Base String = &string_type;
    static constexpr Base Nested = &nested_type;

    Base base = Void;
    int depth = 0;

    bool is(Base wanted) const { return depth == 0 && base == wanted; }
    bool is_vector() const { return depth > 0; }
    bool is_integer() const { return depth == 0 && base->shape == Shape::Integer; }
    /// Whether it is a structure of nodes, of any shape.
    bool is_node() const { return depth == 0 && holds_nodes(); }
    /// Whether it is a structure of nodes, or vectors of such.
    bool holds_nodes() const { return !base->node.name.empty(); }
    bool is_linked_list() const { return depth == 0 && base->shape == Shape::LinkedList; }
    bool is_binary_tree() const { return depth == 0 && base->shape == Shape::BinaryTree; }
    /// Whether it is a record, or vectors of such.
    bool holds_records() const { return base->shape == Shape::Record; }
    bool is_given_object() const { return has_shape(Shape::GivenObject); }
    bool has_shape(Shape shape) const { return depth == 0 && base->shape == shape; }
    /// Whether it has items, which a call can change: a vector, a string or a structure of nodes.
    bool is_container() const { return depth > 0 || base->item != nullptr; }

    /// The type of a container's items: a vector's elements, a string's chars, the nodes' values.
    Type element() const { return depth > 0 ? Type{base, depth - 1} : Type{base->item}; }
    /// What is left when every container is opened: int for `vector<ListNode*>`.
    Type scalar() const { return base->item != nullptr ? Type{base->item} : Type{base}; }

    bool operator==(const Type&) const = default;
};

/// Vectors nest at most this deep.
constexpr int max_type_depth = 16;

/// The lists of a NestedInteger nest at most this deep.
constexpr size_t max_nesting = 1000;

/// Every base type that a value can have.
const std::vector<Type::Base>& base_types();

/// The base types that have a node class.
const std::vector<Type::Base>& node_types();

/// The base types that are records.
std::vector<Type::Base> record_types();

/// The class `Node` of this kind, such as "graph". Throws an Error that lists the kinds.
Type::Base node_of_kind(std::string_view kind);

/// Reads a C++ type as LeetCode writes it; `const`, `&` and `std::` are ignored. `Node*` is `node`.
/// Throws an Error that names a type the judge does not support.
Type parse_type(std::string_view text, Type::Base node = nullptr);

/// The C++ spelling: "vector<vector<int>>", "TreeNode*".
std::string to_cpp(const Type& type);

/// What tells a runtime its codec: "int[][]", "TreeNode(left,right)", "Node(children[])".
/// Flags come before the links, as in "Node(val,isLeaf;topLeft,topRight,bottomLeft,bottomRight)".
/// A record is "Employee{id,importance,subordinates[]}".
std::string to_descriptor(const Type& type);

}  // namespace judge
