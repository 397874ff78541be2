#pragma once

#include <utility>

#include "constraints/kinds/kind.hpp"
#include "constraints/model/evaluator.hpp"

/// The phrases and rules that a kind offers to other kinds and to the grammar.
namespace judge::rules {

/// A rule that each value at one place, its subject, keeps or breaks by itself.
class ValueRule : public Rule {
public:
    explicit ValueRule(const Expr& subject) { subjects = {subject}; }

    bool holds(RuleCheck& check) const final {
        return check.all_pass(subjects[0],
                              [&](const Value& value) { return allows(value, check); });
    }

private:
    virtual bool allows(const Value& value, Evaluator& values) const = 0;
};

// alphabet.cpp

/// "lowercase English letters and '_'": the rule that the character `letter` is one of them.
RulePointer read_alphabet(Reader& reader, const Expr& letter);

// call_series.cpp

/// What the values of an argument do from call to call.
enum class Series { Unique, Increasing, NonDecreasing };
/// Whether `place` is a whole argument of a design problem's method.
bool is_method_argument(const Reader& reader, const Expr& place);
/// The rule for such an argument, and for those of its name in other methods.
RulePointer series_rule(const Reader& reader, const Expr& place, Series series);

// choices.cpp

constexpr std::string_view choice_separators = ", [and|or]|(and|or|and / or) [,]";
/// "either 0 or 1", "in the range [1, n]", an alphabet: the values that `subject` may take.
Rules read_choices(Reader& reader, const Expr& subject);
/// The words that announce a range.
constexpr std::string_view range_words =
    "(in|within|from|of) [the] [inclusive] range [of|from]|between|from|ranging from";
/// "[1, n]", "1 to n", "1 and n", after those words.
std::pair<Expr, Expr> read_range(Reader& reader);

// distinct.cpp

constexpr std::string_view repeat_words =
    "repeated|duplicate|duplicates|duplicated|multiple|parallel";
/// See Distinctness.
RulePointer distinct_rule(const Expr& items, size_t depth = 0, DistinctKey key = DistinctKey::Whole,
                          size_t copies = 1);

// member.cpp

/// The values at `items` are those at `source`, each as often.
RulePointer rearrangement_rule(const Expr& items, const Expr& source);

// non_member.cpp

/// No value at `items` is among those at `source`.
RulePointer non_member_rule(const Reader& reader, const Expr& items, const Expr& source);

// number_class.cpp

/// "even", "a positive integer", "a multiple of 3". Reads nothing if it returns nothing.
std::optional<Rules> read_number_class(Reader& reader, const Subject& subject);

// occurrences.cpp

/// "exactly 3", "at least n", "up to 10".
struct Amount {
    explicit Amount(Reader& reader);
    /// That `quantity` is this amount.
    Rules rules(const Expr& quantity) const;

    bool is_least = false;
    bool is_most = false;
    Expr count;
};

// sorted.cpp

RulePointer ascending_rule(const Expr& list, bool strict);
/// `a[i] < a[i + 1]` as an order, or null.
RulePointer as_order(const Reader& reader, const Expr& condition);

// text_rank.cpp

/// Whether `left` is shorter, or as long and before `right`.
inline bool ranks_below(std::string_view left, std::string_view right) {
    return std::pair(left.size(), left) < std::pair(right.size(), right);
}

// tree_shape.cpp

/// After "is at most": the depth of a binary or n-ary tree, or of a nested list.
std::optional<Rules> read_depth_limit(Reader& reader, const Expr& tree);

// words.cpp

/// The number of words in `text`, which spaces separate.
Expr word_count(const Expr& text);

}  // namespace judge::rules
