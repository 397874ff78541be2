#include <algorithm>

#include "constraints/kinds/common.hpp"

namespace judge::rules {
namespace {

constexpr std::string_view promise_openings =
    "(it is|it's) guaranteed [that]|you (may|can) assume [that]|note (that|:)|"
    "[the] [given] (input|inputs|test cases|testcases|tests|test data) (is|are|will be|(has|have) "
    "been) "
    "(generated|designed|constructed|guaranteed) ([such|so|in [such] a way] that|such) [:]";

bool has_comparison(const TokenStream& words) {
    return std::ranges::any_of(words.rest(), [](const Token& token) {
        return token.kind == Token::Symbol && token.text.find_first_of("<>=") != std::string::npos;
    });
}

/// A sentence with no plain subject, in the words of some kind.
std::optional<Rules> read_idiom(Reader& reader) {
    if (auto rules = read_any_kind(&Kind::sure_sentence, reader)) return rules;
    const size_t start = reader.words.position;
    for (const Kind* kind : all_kinds()) {
        if (kind->sentence == nullptr) continue;
        const auto rules = reader.attempt([&] { return kind->sentence(reader); });
        if (rules && *rules) return *rules;
        reader.words.position = start;
    }
    if (!reader.words.accept("there ((is|are|will be) no|will not be any)|no|"
                             "[the] [given|input] graph ([is (generated such that it|guaranteed "
                             "to)] (has|have|contain|contains) no|does not (have|contain) [any])"))
        return std::nullopt;
    auto rules = reader.attempt([&] { return read_ruled_out(reader); });
    if (!rules) reader.words.position = start;
    return rules;
}

Rules read_clause(Reader& reader) {
    TokenStream& words = reader.words;
    if (auto rules = read_idiom(reader)) return *rules;
    if (!has_comparison(words)) return read_phrase(reader);
    if (says(spelling(words.tokens()), R"(= \[)")) {
        if (auto rules = reader.attempt([&] { return read_row_kinds(reader); })) return *rules;
        if (auto rules = reader.attempt([&] { return read_unequal_row(reader); })) return *rules;
    }
    if (auto rules = reader.attempt([&] { return read_tuple(reader); })) return *rules;
    if (auto rules = reader.attempt([&] { return read_phrase(reader); })) return *rules;
    const bool is_prose = words.peek().kind == Token::Word && words.peek(1).kind == Token::Word &&
                          words.peek(1).text != "x" &&
                          reader.model.signature.find_method(words.peek(2).text) == nullptr;
    if (is_prose) return read_phrase(reader);
    const auto opens_tuple = [](const Token& a, const Token& b) {
        return a.folded.ends_with('=') && b.folded == "[";
    };
    return std::ranges::adjacent_find(words.rest(), opens_tuple) != words.rest().end()
               ? read_tuple(reader)
               : read_chain(reader);
}

/// All of `rules` as one condition, to stand beside "or", "if" or "for".
Expr as_condition(const Rules& rules) {
    std::optional<Expr> all;
    for (const RulePointer& rule : rules) {
        if (!rule->condition || rule->tentative ||
            free_variables(*rule->condition) >> named_variables != 0) {
            fail("what is said of a whole list cannot depend on a condition");
        }
        all = all ? combine(Op::And, *all, *rule->condition) : *rule->condition;
    }
    return all.value_or(constant(1));
}

Rules read_conjunction(Reader& reader) {
    Rules rules = read_clause(reader);
    while (!reader.words.sees(", (or|then|for|where|if|when)") &&
           reader.words.accept("[,] and|&&|,|[.] ;|.")) {
        append(rules, read_clause(reader));
    }
    // A restatement in brackets: "(i.e. ...)".
    if (reader.words.accept("\\( i")) {
        reader.words.expect(". e . [,]");
        append(rules, read_clause(reader));
        reader.words.expect_symbol(")");
    }
    return rules;
}

Rules read_disjunction(Reader& reader) {
    reader.words.accept("either");
    Rules rules = read_conjunction(reader);
    while (reader.words.accept("[,] or") || reader.words.accept_symbol("||")) {
        rules = {
            relation(combine(Op::Or, as_condition(rules), as_condition(read_conjunction(reader))))};
    }
    return rules;
}

Rules guarded(const Reader& reader, const Expr& guard, const Rules& rules) {
    Rules result;
    for (const RulePointer& rule : rules) {
        result.push_back(relation(combine(Op::Or, combine(Op::Not, guard), as_condition({rule}))));
        // A wholly sorted list keeps the guarded order too, and is easier to generate.
        if (const auto order = as_order(reader, as_condition({rule})))
            result.push_back(tentative(order));
    }
    return result;
}

/// `a[i] < a[j] for i < j` as an order, and `a[i] != a[j] for i != j` as distinct items.
RulePointer over_all_pairs(const Reader& reader, const Expr& guard, const Rule& rule) {
    if (!rule.condition) return nullptr;
    const bool of_rows = rule.condition->op == Op::Not && rule.condition->parts[0].op == Op::Same;
    const Expr& condition = of_rows ? rule.condition->parts[0] : *rule.condition;
    if (condition.parts.size() != 2) return nullptr;
    const Expr& left = condition.parts[0];
    const Expr i = variable('i' - 'a');
    const Expr j = variable('j' - 'a');
    if (left.op != Op::Item || left.parts.empty() || left.parts[0] != i) return nullptr;
    Expr right = first_of(left);
    right.parts[0] = j;
    if (free_variables(left) != free_variables(i) || condition.parts[1] != right) return nullptr;
    const Expr list = reader.model.place_of(left.id);
    // The guard may also keep the indices inside the list, counting from 0 or from 1.
    const Expr before = combine(Op::Less, i, j);
    const auto is_whole_range = [&](int first, Op last) {
        const Expr start = combine(Op::And, combine(Op::LessEqual, constant(first), i), before);
        return guard == combine(Op::And, start, combine(last, j, length_of(list)));
    };
    const bool is_ordered =
        guard == before || is_whole_range(0, Op::Less) || is_whole_range(1, Op::LessEqual);
    if ((of_rows || condition.op == Op::NotEqual) &&
        (is_ordered || guard == combine(Op::NotEqual, i, j)))
        return distinct_rule(left);
    if (!is_ordered || !condition.is_inequality() || left.parts.size() != 1) return nullptr;
    return ascending_rule(list, condition.op == Op::Less);
}

/// "for i > 0", "for all i in the range [1, n]". Nothing for "for all valid i".
std::optional<Expr> read_guard(Reader& reader) {
    TokenStream& words = reader.words;
    if (words.accept("[,] where i (is|lies)"))
        return as_condition(read_choices(reader, variable('i' - 'a')));
    if (words.accept("[,] for [all|each|every|any] [valid] [index|indices|row]")) {
        const size_t start = words.position;
        if (words.sees("odd|even")) {
            const Expr rest = constant(words.next().folded == "odd" ? 1 : 0);
            words.expect("[index|indices] i");
            return compare(Op::Equal, combine(Op::Modulo, variable('i' - 'a'), constant(2)), rest);
        }
        // "For each rows[i]" takes every index.
        if (words.sees_symbol("[", 1) && words.sees_symbol("]", 3) &&
            words.peek(4).kind == Token::End) {
            if (free_variables(read_operand(reader)) == 0) words.give_up();
            return std::nullopt;
        }
        if (words.accept("(i|j) [(,|and) j]")) {
            if (words.at_end()) return std::nullopt;
            if (words.position == start + 1 && words.sees(R"(in \[)")) {
                const Expr index = variable(words.tokens()[start].folded[0] - 'a');
                words.next();
                const auto [first, last] = read_range(reader);
                return combine(Op::And, compare(Op::LessEqual, first, index),
                               compare(Op::LessEqual, index, last));
            }
            if (words.position == start + 1 && words.sees(range_words)) {
                return as_condition(
                    read_choices(reader, variable(words.tokens()[start].folded[0] - 'a')));
            }
            if (!words.accept("where|such that|with")) words.position = start;
        }
    } else if (!words.accept("[,] (where|if|when)")) {
        return std::nullopt;
    }
    // A name that only the guard bounds, as in "n == 2^x where x <= 5", is unknown, and so refused.
    const bool is_where = words.tokens()[words.position - 1].folded == "where";
    Expr guard = as_condition(read_disjunction(reader));
    if (is_where && free_variables(guard) == 0) fail("'where' must speak of an index");
    return guard;
}

/// "For all i,", "For each i, j with i != j,". Nothing if it takes every index.
std::optional<Expr> read_opening_guard(Reader& reader) {
    TokenStream& words = reader.words;
    if (!words.accept("for (all|each|every|any) [valid] [index|indices] (i|j) [(,|and) j]"))
        return std::nullopt;
    std::optional<Expr> guard;
    if (words.accept("[such] that|where|with")) guard = as_condition(read_chain(reader));
    words.accept(",|:");
    return guard;
}

}  // namespace

Rules read_ruled_out(Reader& reader) {
    TokenStream& words = reader.words;
    Rules rules;
    do {
        const std::optional<Rules> more = read_any_kind(&Kind::ruled_out, reader);
        if (!more) words.give_up();
        append(rules, *more);
    } while (words.accept("[,] (or|and|nor) [no]"));
    words.accept("in the [given|input] graph|between [any] two (nodes|vertices)");
    return rules;
}

Expr read_condition(Reader& reader) {
    if (reader.nesting > 3) fail("the expression nests too deeply");
    const bool was_defining = reader.defining;
    const Rules rules = read_disjunction(reader);
    reader.defining = was_defining;
    return as_condition(rules);
}

Rules read_sentence(Reader& reader) {
    TokenStream& words = reader.words;
    words.skip(promise_openings);
    const std::optional<Expr> opening_guard = read_opening_guard(reader);
    Rules rules;
    const auto idiom = words.sees("if") ? read_idiom(reader) : std::nullopt;
    if (idiom) {
        rules = *idiom;
    } else if (words.accept("if")) {
        const Expr guard = as_condition(read_disjunction(reader));
        words.expect("[,] then|:");
        rules = guarded(reader, guard, read_disjunction(reader));
    } else {
        rules = read_disjunction(reader);
    }
    if (const auto guard = opening_guard ? opening_guard : read_guard(reader)) {
        const auto whole = rules.size() == 1 ? over_all_pairs(reader, *guard, *rules[0]) : nullptr;
        rules = whole ? Rules{whole} : guarded(reader, *guard, rules);
    } else if (rules.size() == 1) {
        // `a[i] != a[j]` can only mean two different items.
        const Expr differ = combine(Op::NotEqual, variable('i' - 'a'), variable('j' - 'a'));
        if (const auto whole = over_all_pairs(reader, differ, *rules[0])) rules = {whole};
    }
    words.accept("\\( 0 - indexed \\)");
    if (!words.at_end()) words.give_up();
    return rules;
}

}  // namespace judge::rules
