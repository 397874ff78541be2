#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "constraints/model/expression.hpp"

/// Values as rules see them: a string is a list of characters, and a character is a number.
namespace judge::rules {

/// The number that an integer, double, boolean or char stands for.
inline Real number_in(const Value& value) {
    if (value.is_int()) return value.as_int();
    if (value.is_string()) return static_cast<unsigned char>(value.as_string()[0]);
    return value.is_bool() ? value.as_bool() : value.as_double();
}

/// The entries of a string or list, a tree's nulls among them.
inline size_t entry_count(const Value& container) {
    return container.is_list() ? container.as_list().size() : container.as_string().size();
}
const Value& letter_value(char letter);
inline const Value& entry_at(const Value& container, size_t index) {
    return container.is_list() ? container.as_list()[index]
                               : letter_value(container.as_string()[index]);
}
/// As a line means it: a tree's is its number of nodes.
size_t length_in(const Value& container, const Type& type);

Value::List entries_of(const Value& container);
/// The string of these characters.
std::string text_of(const Value::List& letters);
/// `items` as a string if `original` is one, and else as a list.
inline Value shaped_like(const Value& original, Value::List items) {
    return original.is_string() ? Value(text_of(items)) : Value(std::move(items));
}
/// A string or list without the entries from `first` to before `last`.
Value without(const Value& container, size_t first, size_t last);
void sort_values(Value::List& values);

uint64_t hash_of(const Value& value);
/// For each hash, the index of the first that equals it.
std::vector<uint32_t> first_occurrences(const std::vector<uint64_t>& hashes);

/// What must differ: whole items, or the first two columns of rows, in their order or in either.
enum class DistinctKey { Whole, Pair, UnorderedPair };
Value distinct_key(const Value& item, DistinctKey key);

/// A binary tree's nodes in level order. A child is an index among them, or -1.
struct BinaryNode {
    int64_t value = 0;
    int left = -1;
    int right = -1;
};
std::vector<BinaryNode> nodes_of(const Value& tree);
/// The level order of what hangs from `root`, which may be -1.
Value tree_of(const std::vector<BinaryNode>& nodes, int root);
/// How many of the `count` nodes of a complete tree lie to the left of its root.
size_t left_size_if_complete(size_t count);

}  // namespace judge::rules
