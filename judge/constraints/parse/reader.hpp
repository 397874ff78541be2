#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "constraints/model/model.hpp"
#include "constraints/parse/tokens.hpp"
#include "support/error.hpp"

namespace judge::rules {

/// The names that lines may use: the parameters, and what other lines define.
struct Scope {
    /// A row whose columns a line has named: `edges[i] = [u, v]`.
    struct Tuple {
        Expr row;
        Strings names;
    };

    explicit Scope(const ConstraintModel& model);

    /// A name may have several meanings, such as the `key` of two methods. A line holds for each.
    std::map<std::string, std::vector<Expr>> meanings;
    std::vector<Tuple> tuples;
    /// For each kind of row in `queries[i] = [1, l, r] or [2, x]`, the condition that a row is one.
    std::vector<Expr> row_kinds;
    /// The argument that a line has shown to list each node's neighbours.
    std::optional<Expr> adjacency_lists;

    /// Grows with each thing that a line defines.
    size_t size() const { return meanings.size() + (adjacency_lists ? 1 : 0); }

    /// The tuple at the same place as `row`, whatever its indices are called, or null.
    const Tuple* tuple_at(const Expr& row) const;
};

/// One pass over a line. Every `read_` function steps over what it reads, and throws an Error
/// where the line makes no sense.
struct Reader {
    using TypeTest = std::function<bool(const Type&)>;

    const ConstraintModel& model;
    Scope& scope;
    TokenStream words;
    /// A line is read once for each meaning of its names. A pass takes the meaning that belongs to
    /// method `pass - 1`, else the one of this rank.
    size_t pass = 0;
    /// How many passes the names met so far call for.
    size_t passes = 1;
    /// Whether a name with no meaning is an Unknown, for the line to define, and not an error.
    bool defining = false;
    int nesting = 0;

    /// Also finds `u` as `ui` and the reverse, and `uj` as `ui` with the other index.
    std::optional<Expr> look_up(const std::string& name);
    [[noreturn]] void fail_unknown(const std::string& name) const;
    /// The name of the argument that `place` lies in.
    const std::string& name_of(const Expr& place) const { return model.arguments[place.id].name; }
    /// The arguments whose type passes `test`.
    std::vector<Expr> arguments_where(const TypeTest& test) const;
    /// Every place whose type passes `test`, inside vectors too.
    std::vector<Expr> places_where(const TypeTest& test) const;
    std::vector<Expr> strings() const;

    /// What `read` returns, or nothing, with the position put back, if it throws an Error.
    template <class Read>
    auto attempt(Read read) -> std::optional<decltype(read())> {
        const size_t start = words.position;
        const int depth = nesting;
        try {
            return read();
        } catch (const Error&) {
            words.position = start;
            nesting = depth;
            return std::nullopt;
        }
    }
};

/// An Error about a name that is nearly one that is known.
class Misspelling : public Error {
public:
    using Error::Error;
};

/// Throws `cause` with a suggestion for the name, as a Misspelling if one of the `known` is near.
[[noreturn]] void fail_name(const std::string& cause, std::string_view name, const Strings& known);

/// The methods whose arguments `expr` uses, a bit each.
uint64_t methods_used(const ConstraintModel& model, const Expr& expr);

/// The one of `places`. Throws an Error, which calls it a `noun`, unless there is just one.
Expr the_only(const std::vector<Expr>& places, std::string_view noun);

/// The overload takes a list in braces.
using judge::append;
inline void append(Rules& rules, const Rules& more) {
    rules.insert(rules.end(), more.begin(), more.end());
}

// arithmetic.cpp

/// Arithmetic, a place or a quoted string.
Expr read_operand(Reader& reader);
/// Arithmetic, or a place that holds a number.
Expr read_number(Reader& reader);
/// Throws an Error unless `expr` is a number.
Expr as_number(Expr expr);
/// The Sum, Product, Least or Greatest of what is inside `expr`.
Expr aggregate(Op op, Expr expr);

// functions.cpp

/// How many decimal digits an integer has.
Expr digit_count(const Expr& number);
/// `min(a, b)`, `count(a[i] > 0)`. Reads nothing if it returns nothing.
std::optional<Expr> read_function(Reader& reader);

// row_kinds.cpp

/// `queries[i] = [1, l, r] or [2, x]`.
Rules read_row_kinds(Reader& reader);
/// `rule`, asked only of the kinds of row whose columns it names.
RulePointer for_its_row_kinds(const Scope& scope, RulePointer rule);

// chains.cpp

/// `left op right`, for any two things that can be compared. `op` is Less to NotEqual.
Expr compare(Op op, Expr left, Expr right);
/// The rule that they compare so.
inline RulePointer relation(Expr left, Op op, Expr right) {
    return relation(compare(op, std::move(left), std::move(right)));
}
/// `1 <= k, m <= nums.length`. Defines the names that an `==` settles.
Rules read_chain(Reader& reader);
/// `points[i] != [x, y]`.
Rules read_unequal_row(Reader& reader);
/// `edges[i] = [u, v]`.
Rules read_tuple(Reader& reader);

// subjects.cpp

/// What a phrase speaks of.
struct Subject {
    Expr expr;
    /// For "the values of X", the number of indices in X.
    std::optional<size_t> within;
    DistinctKey key = DistinctKey::Whole;
};
/// The items of a string or list, as a subject.
inline Subject items_of(const Expr& place) {
    return {each_item(place), place.parts.size()};
}
std::vector<Subject> read_subjects(Reader& reader);
/// "get and put": their bits, one entry each.
std::vector<uint64_t> read_methods(Reader& reader);
/// The same, as one set of bits.
uint64_t read_method_set(Reader& reader);
/// The argument that "the graph" or "the input" means.
Expr the_edge_list(const Reader& reader);

// predicates.cpp

/// Words that may follow "consists of" and add nothing.
constexpr std::string_view makeup_fillers = "only|all|a list of";
/// "lowercase letters", "positive integers": what all the items inside `place` may be.
Rules read_item_values(Reader& reader, const Expr& place);
/// A verb, and what follows it.
Rules read_predicate(Reader& reader, const Subject& subject);
/// Subjects, then what is said of them.
Rules read_phrase(Reader& reader);

// sentences.cpp

/// After "there are no": "self-loops or repeated edges".
Rules read_ruled_out(Reader& reader);
/// Clauses joined by "and" and "or", as one condition.
Expr read_condition(Reader& reader);
/// Clauses joined by "and", "or", "if" and "for", up to the end of the line.
Rules read_sentence(Reader& reader);

// lines.cpp

/// The rules of a whole line. Adds what it defines to `scope`, also if it then throws.
Rules read_line(const ConstraintModel& model, Scope& scope, std::string_view line);

}  // namespace judge::rules
