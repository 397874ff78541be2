// How often a value occurs. The count is a sum of conditions, which the solver builds toward.

#include "constraints/kinds/common.hpp"

namespace judge::rules {
namespace {

constexpr std::string_view item_nouns =
    "cell|cells|element|elements|value|values|integer|integers|number|numbers|item|items|entry|"
    "entries|"
    "character|characters";

/// How many items keep all the `rules`.
Expr count_of(const Reader& reader, const Rules& rules) {
    std::optional<Expr> all;
    for (const RulePointer& rule : rules) {
        if (!rule->condition || rule->tentative) reader.words.give_up();
        all = all ? combine(Op::And, *all, *rule->condition) : *rule->condition;
    }
    if (!all) reader.words.give_up();
    return aggregate(Op::Sum, *all);
}

/// Each number or character of the argument that comes next, after "in".
Expr read_holder_items(Reader& reader) {
    const std::vector<Subject> holders = read_subjects(reader);
    if (holders.size() != 1 || free_variables(holders[0].expr) != 0) reader.words.give_up();
    return each_scalar(holders[0].expr);
}

/// "'L' cells", "0 and 1", "negative numbers": a count for each sort of `item` that it names.
std::vector<Expr> read_counts(Reader& reader, const Expr& item) {
    TokenStream& words = reader.words;
    if (const auto rules = read_number_class(reader, {item})) {
        if (words.peek().kind == Token::Word &&
            !words.sees(
                "in|and|or|per|for|pair|pairs|row|rows|column|columns|sum|subarray|index|indices"))
            words.next();
        return {count_of(reader, *rules)};
    }
    words.accept("[of each] [character|letter]");
    std::vector<Expr> counts;
    do {
        const Expr value = read_number(reader);
        if (free_variables(value) != 0) words.give_up();
        counts.push_back(aggregate(Op::Sum, compare(Op::Equal, item, value)));
    } while (!words.sees("and (is|are|has|at|exactly)") && words.accept(", [and]|and"));
    if (!words.accept(item_nouns)) words.accept("symbol");
    return counts;
}

Rules amount_of_each(const Amount& amount, const std::vector<Expr>& counts) {
    Rules rules;
    for (const Expr& count : counts) append(rules, amount.rules(count));
    return rules;
}

/// After "there is": "exactly one '@' in grid", "at least one cell with grid[i][j] == 1".
Rules read_presence(Reader& reader) {
    TokenStream& words = reader.words;
    const Amount amount(reader);
    if (words.accept("([cell|cells|element|elements|index|indices] "
                     "i|cell|cells|element|elements|index|indices) (with|where|such that)"))
        return amount.rules(count_of(reader, read_chain(reader)));
    // The holder comes last, but tells what its items can be.
    const size_t start = words.position;
    while (!words.at_end() && !words.sees("in")) words.next();
    const size_t middle = words.position;
    words.expect("in");
    const Expr item = read_holder_items(reader);
    const size_t end = std::exchange(words.position, start);
    const std::vector<Expr> counts = read_counts(reader, item);
    if (std::exchange(words.position, end) != middle) words.give_up();
    return amount_of_each(amount, counts);
}

/// After an amount: "of the values in nums are even". Returns the items too.
std::pair<Expr, Expr> read_counted_predicate(Reader& reader) {
    TokenStream& words = reader.words;
    words.accept("of [the]");
    words.expect(item_nouns);
    const Expr item =
        words.accept("in|of")
            ? read_holder_items(reader)
            : each_scalar(the_only(reader.arguments_where(&Type::is_container), "list"));
    return {item, count_of(reader, read_predicate(reader, {item}))};
}

std::optional<Rules> read_count_sentence(Reader& reader) {
    TokenStream& words = reader.words;
    const bool is_presence = words.accept("there (is|are|will be|exists)");
    if (!is_presence && words.accept("[exactly] half")) {
        const auto [item, count] = read_counted_predicate(reader);
        if (item.parts.size() != 1) return std::nullopt;
        const Expr length = length_of(reader.model.place_of(item.id));
        return Rules{relation(count, Op::Equal, combine(Op::Divide, length, constant(2))),
                     relation(combine(Op::Modulo, length, constant(2)), Op::Equal, constant(0))};
    }
    if (!words.sees("exactly|only|at least|at most")) return std::nullopt;
    if (is_presence) return read_presence(reader);
    const Amount amount(reader);
    return amount.rules(read_counted_predicate(reader).second);
}

/// "The number of 1's in grid".
std::optional<Expr> read_number_of(Reader& reader) {
    return reader.attempt([&] {
        TokenStream& words = reader.words;
        words.expect("number of");
        if (words.peek().kind != Token::Number && words.peek().kind != Token::Quoted)
            words.give_up();
        const Expr value = read_number(reader);
        words.expect("in");
        return aggregate(Op::Sum, compare(Op::Equal, read_holder_items(reader), value));
    });
}

/// After "contains": "exactly one '@'", "at least one negative number".
std::optional<Rules> read_occurrences(Reader& reader, const Expr& place) {
    if (!reader.words.sees("exactly|at least|at most") || free_variables(place) != 0 ||
        !place.is_container())
        return std::nullopt;
    const Amount amount(reader);
    return amount_of_each(amount, read_counts(reader, each_scalar(place)));
}

}  // namespace

Amount::Amount(Reader& reader) {
    TokenStream& words = reader.words;
    is_most = !words.accept("at least");
    is_least = !is_most || words.accept("exactly|only");
    if (!is_least && !words.accept("at most [,]|no more than|up to|a maximum of")) words.give_up();
    count = read_number(reader);
}

Rules Amount::rules(const Expr& quantity) const {
    Rules bounds;
    if (is_least) bounds.push_back(relation(count, Op::LessEqual, quantity));
    if (is_most) bounds.push_back(relation(quantity, Op::LessEqual, count));
    return bounds;
}

extern constexpr Kind occurrences_kind{
    .sentence = read_count_sentence, .quantity = read_number_of, .makeup = read_occurrences};

}  // namespace judge::rules
