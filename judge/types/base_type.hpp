#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "support/strings.hpp"
#include "types/value.hpp"

namespace judge {

class ByteReader;
class ValueReader;

/// How a type's values are held in a Value. Constraints and generation work on shapes.
enum class Shape {
    Other,       ///< Null, a bool, a double or a string.
    Integer,     ///< An integer within the type's range.
    LinkedList,  ///< The list of the nodes' values.
    BinaryTree,  ///< The level order, with nulls for missing children and none at the end.
    NaryTree,    ///< The level order, with a null before each node's children and none at the end.
    RandomList,  ///< For each node its value, and the index that its `random` points to or null.
    Graph,       ///< For each node the sorted values of its neighbours. Values count from 1.
    /// Each level's values. Before those of the next come a null, and one more for each node that
    /// precedes their parent.
    MultilevelList,
    NestedList,   ///< An integer, or a list of such.
    QuadTree,     ///< The level order of `[isLeaf,val]`, with four nulls for a leaf's children.
    Record,       ///< The list of its fields.
    GivenObject,  ///< It has no values: see given_function.hpp.
};

/// How Java or Python writes a type.
struct TypeSpelling {
    std::string_view name;
    /// An expression of the type, for a starter to return. Empty for void.
    std::string_view placeholder;
    /// Java's name for it inside `List<>`, if that is another.
    std::string_view boxed;
};

/// A class that LeetCode defines for a solution, under one name in every language.
struct NodeClass {
    std::string_view name;
    /// Its fields: `val` or its flags, and then its links.
    std::span<const std::string_view> members;
    /// Which class it is, where several have one name: the `node` key of problem.toml. Each
    /// language writes such a class from this definition, for the signature that uses it.
    std::string_view kind;
    /// Whether its only link is a list of nodes.
    bool has_list = false;
    /// A class that every solution is given is a file of each runtime, since editors and linters
    /// read it too. This is C++'s.
    std::string_view cpp_header;
    /// How many bool fields it has in place of `int val`. In a table, they are the bits of its
    /// value.
    size_t flags = 0;

    /// The fields that lead to no node.
    std::span<const std::string_view> values() const {
        return members.first(flags > 0 ? flags : 1);
    }
    /// The fields that lead to other nodes.
    std::span<const std::string_view> links() const { return members.subspan(values().size()); }
};

/// A field of a record, which is a class that LeetCode defines to hold data and no links.
struct RecordField {
    std::string_view name;
    bool is_list = false;  ///< Whether it is a list of ints, and not one. Only the last can be.
};

/// All that the judge knows about one type that is not a vector. Each is defined in base/, and
/// listed in type.cpp. `read` and `decode` give equal things the same Value, so comparing answers
/// needs no type.
struct BaseType {
    /// Its name for the runtimes. No two types share one.
    std::string_view name;
    std::string_view cpp;
    std::span<const std::string_view> cpp_synonyms;
    TypeSpelling java;
    TypeSpelling python;

    Shape shape = Shape::Other;
    std::pair<int64_t, int64_t> range;  ///< An integer's least and greatest value.
    const BaseType* item = nullptr;     ///< The type of a container's items.
    NodeClass node;                     ///< Its name is empty for a type without nodes.

    /// A record's fields, from which each language writes its class.
    std::span<const RecordField> fields;

    /// The type of a result that is declared as this one, if a result is written in another way.
    const BaseType* as_result = nullptr;

    /// Reads the text that comes next. Throws a TextError.
    Value (*read)(ValueReader& reader) = nullptr;
    /// Appends the wire form, which worker/README.md describes.
    void (*encode)(std::string& bytes, const Value& value) = nullptr;
    /// Reads the wire form. Throws BadBytes.
    Value (*decode)(ByteReader& bytes) = nullptr;
    /// The lines of a picture. Null for a type that is shown only as text.
    Strings (*draw)(const Value& value) = nullptr;
};

}  // namespace judge
