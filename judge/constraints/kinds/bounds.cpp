// "x is at most 5", "s is not empty", "all words have the same length".

#include "constraints/kinds/common.hpp"

namespace judge::rules {
namespace {

/// The lengths or values at `place` are all alike.
Rules all_equal(const Expr& place) {
    if (!place.is_place() || free_variables(place) == 0)
        fail("only the items of a list can all be equal");
    return {relation(place, Op::Equal, first_of(place))};
}

std::optional<Rules> read_bound(Reader& reader, const Subject& subject) {
    TokenStream& words = reader.words;
    const Expr& expr = subject.expr;
    if (words.accept("not empty|non empty|nonempty"))
        return Rules{relation(constant(0), Op::Less, length_of(expr))};
    if (words.accept("of [the] (same|equal) length")) return all_equal(length_of(expr));
    if (!words.sees("equal to") && words.accept("equal|the same")) return all_equal(expr);
    Op op = Op::LessEqual;
    bool above = false;
    if (words.accept("at least|(greater|larger|more) than or equal [to]|(no|not) "
                     "(less|smaller|fewer) than")) {
        above = true;
    } else if (!words.accept("at most|(less|smaller) than or equal [to]|(no|not) "
                             "(more|greater|larger) than|up to")) {
        op = Op::Less;
        above = words.accept("[strictly] (greater|larger|more) than");
        if (!above && !words.accept("[strictly] (less|smaller|fewer) than")) return std::nullopt;
    }
    const Expr bound = read_number(reader);
    return Rules{above ? relation(bound, op, expr) : relation(expr, op, bound)};
}

std::optional<Rules> read_same_length(Reader& reader, const Expr& place) {
    if (!reader.words.accept("(contain|contains|has|have) [the] (same|equal) length"))
        return std::nullopt;
    return all_equal(length_of(place));
}

}  // namespace

extern constexpr Kind bounds_kind{.predicate = read_same_length, .attribute = read_bound};

}  // namespace judge::rules
