#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "support/strings.hpp"
#include "types/type.hpp"

namespace judge::rules {

/// Holds every 64-bit integer and every double exactly.
using Real = long double;

enum class Op {
    // Leaves.
    Number,
    Variable,  ///< An index such as `i`; `id` tells which.
    Item,      ///< A place: argument `id`, indexed by `parts`.
    Length,    ///< The length of such a place, or its number of nodes.
    Calls,     ///< The number of calls to the methods whose bits `id` has.
    Earlier,   ///< The same, of the calls before the one that is being checked.
    Text,      ///< A quoted string. Only while a line is being read.
    Unknown,   ///< A name with no meaning yet. Only while a line is being read.
    // Over all values of the indices in `parts[0]`.
    Sum,
    Least,
    Greatest,
    Product,
    // Arithmetic. Division is exact.
    Add,
    Subtract,
    Multiply,
    Divide,
    Modulo,
    Power,
    Min,
    Max,
    Abs,
    Floor,
    Root,
    Factorial,
    Log2,
    Log10,
    Choose,
    Gcd,
    BitAnd,
    BitOr,
    BitXor,
    Popcount,
    // Conditions, worth 1 or 0. They come last.
    Less,
    LessEqual,
    Equal,
    NotEqual,
    Prime,
    Not,
    And,
    Or,
    Same,   ///< Two strings or lists are equal.
    OneOf,  ///< `parts[0]` is among `numbers`, or among `words` if it is a string.
};

/// Arithmetic and conditions over the arguments. Characters and booleans count as numbers.
struct Expr {
    Op op = Op::Number;
    Real number = 0;
    size_t id = 0;
    /// Of an Item or Length, the type at the place. Of a Number: Int, Double or Char.
    Type type{Type::Int};
    std::vector<Expr> parts;
    /// Of a OneOf, its values, sorted. While a line is being read, a column that only one kind of
    /// row has keeps that kind's index in Scope::row_kinds here.
    std::vector<int64_t> numbers;
    Strings words;
    std::string text;

    bool is_place() const { return op == Op::Item || op == Op::Length; }
    bool is_aggregate() const { return op >= Op::Sum && op <= Op::Product; }
    bool is_condition() const { return op >= Op::Less; }
    bool is_inequality() const { return op == Op::Less || op == Op::LessEqual; }
    /// Whether it is a string, list or tree, and so no number.
    bool is_container() const { return op == Op::Item && type.is_container(); }
    bool is_string() const { return op == Op::Item && type.is(Type::String); }
    bool is_vector() const { return op == Op::Item && type.is_vector(); }
    bool is_integer_list() const { return is_vector() && type.element().is_integer(); }
    bool is_integer_grid() const {
        return is_vector() && type.depth == 2 && Type{type.base}.is_integer();
    }
    /// Whether it is a whole argument.
    bool is_argument() const { return op == Op::Item && parts.empty(); }

    bool operator==(const Expr&) const = default;
};

/// Variables below this are letters. The others are the indices that a phrase implies, one a depth.
constexpr size_t named_variables = 26;
constexpr size_t variable_count = named_variables + max_type_depth + 2;

/// `items` in order, each once.
template <class Item>
std::vector<Item> sorted_set(std::vector<Item> items) {
    std::sort(items.begin(), items.end());
    items.erase(std::unique(items.begin(), items.end()), items.end());
    return items;
}

Expr constant(Real number, Type::Base base = Type::Int);
Expr variable(size_t id);
/// The number of calls to `methods`, which has a bit for each.
Expr call_count(uint64_t methods);
/// Applies `op`, at once if the parts are constants. Throws an Error if the result is too long.
Expr combine(Op op, Expr only);
Expr combine(Op op, Expr left, Expr right);
Expr one_of(Expr subject, std::vector<int64_t> numbers);

/// These throw an Error unless `place` is a container.
Expr item_at(Expr place, Expr index);
Expr length_of(Expr place);
Expr each_item(Expr place);
/// What is inside all the vectors of `place`: numbers, strings or structures of nodes.
Expr each_element(Expr place);
/// Every number or character inside `place`, at any depth; `place` itself if it is one.
Expr each_scalar(Expr place);

/// `place` with 0 for each index that is a variable.
Expr first_of(Expr place);

/// The value of an arithmetic operator or comparison. One with a single part ignores `right`.
Real apply(Op op, Real left, Real right);

/// Whether `test` holds for `expr` or anything inside it.
bool any_part(const Expr& expr, const std::function<bool(const Expr&)>& test);
/// One bit for each variable that no aggregate binds.
uint64_t free_variables(const Expr& expr);
/// For `rows[i][a] < rows[i][b]` of integers, or the same with `<=` or `!=`: a and b.
std::optional<std::pair<int, int>> compared_columns(const Expr& condition);
/// For `rows[i][a]` of integers: a.
std::optional<int> column_of(const Expr& place);
/// A place in `expr` whose indices run through all its free variables, or null.
const Expr* find_loop_place(const Expr& expr);

}  // namespace judge::rules
