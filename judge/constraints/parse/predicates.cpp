// The grammar of a phrase: subjects, a verb, and then what a kind reads.

#include <algorithm>

#include "constraints/kinds/common.hpp"

namespace judge::rules {
namespace {

/// What may follow "is" or "forms".
std::optional<Rules> read_shape(Reader& reader, const Expr& place) {
    const size_t start = reader.words.position;
    reader.words.accept("[a|an] [valid]");
    auto rules = place.is_container() ? read_any_kind(&Kind::shape, reader, place) : std::nullopt;
    if (!rules) reader.words.position = start;
    return rules;
}

/// What may follow "is".
Rules read_attribute(Reader& reader, const Subject& subject) {
    TokenStream& words = reader.words;
    const Expr& expr = subject.expr;
    words.skip("all|both|also|always|guaranteed to be");
    if (auto rules = read_any_kind(&Kind::attribute, reader, subject)) return *rules;
    if (auto rules = read_shape(reader, expr)) return *rules;
    if (words.accept("not [equal to]")) return {relation(expr, Op::NotEqual, read_operand(reader))};
    // "The number of nodes is n" may define n.
    const Token& name = words.peek();
    if (expr.op == Op::Length && expr.parts.empty() && name.kind == Token::Word &&
        name.text.size() <= 2 && words.peek(1).kind == Token::End && !reader.look_up(name.text)) {
        reader.scope.meanings[name.text] = {expr};
    }
    words.accept("equal to|exactly");
    return read_choices(reader, expr);
}

/// What may follow "consists of".
Rules read_makeup(Reader& reader, const Expr& place) {
    if (auto rules = read_any_kind(&Kind::makeup, reader, place)) return *rules;
    reader.words.skip(makeup_fillers);
    Rules rules = read_item_values(reader, place);
    // "Only letters and exactly one '*'".
    Expr* alphabet = rules.size() == 1 && rules[0]->condition ? &*rules[0]->condition : nullptr;
    if (alphabet == nullptr || alphabet->op != Op::OneOf || !place.type.is(Type::String) ||
        free_variables(place) != 0 || !reader.words.accept("[,] and exactly one"))
        return rules;
    const Expr letter = read_number(reader);
    if (letter.op != Op::Number || !letter.type.is(Type::Char)) reader.words.give_up();
    reader.words.accept("character|symbol");
    alphabet->numbers.push_back(static_cast<int64_t>(letter.number));
    alphabet->numbers = sorted_set(alphabet->numbers);
    rules.push_back(relation(aggregate(Op::Sum, compare(Op::Equal, each_item(place), letter)),
                             Op::Equal, constant(1)));
    return rules;
}

/// What may follow "has no".
Rules read_absence(Reader& reader, const Expr& place) {
    if (auto rules = read_any_kind(&Kind::absence, reader, place)) return *rules;
    if (place.type.depth != 2 ||
        !reader.words.sees("self|(repeated|duplicate|multiple|parallel) edges") ||
        place != the_edge_list(reader))
        reader.words.give_up();
    return read_ruled_out(reader);
}

/// What is said of two or more subjects together: the condition that it sets for each two.
std::optional<Expr> read_pairwise(TokenStream& words, const Subject& first, const Subject& second) {
    const Expr& a = first.expr;
    const Expr& b = second.expr;
    if (words.accept("(have|are of) [the] (same|equal) (length|size)"))
        return compare(Op::Equal, length_of(a), length_of(b));
    if (words.accept("are [all|pairwise] (distinct|different)|are not (equal|the same)|have "
                     "(different|distinct) values"))
        return compare(Op::NotEqual, a, b);
    if (!a.type.is_integer() || !b.type.is_integer()) return std::nullopt;
    if (words.accept("are (coprime|relatively prime) [integers]"))
        return compare(Op::Equal, combine(Op::Gcd, a, b), constant(1));
    if (words.accept("(have|consist of) the same number of digits"))
        return compare(Op::Equal, digit_count(a), digit_count(b));
    return std::nullopt;
}

}  // namespace

Rules read_predicate(Reader& reader, const Subject& subject) {
    TokenStream& words = reader.words;
    const Expr& expr = subject.expr;
    words.accept("each|both|all|for the given input");
    if (words.accept("(will|does|do|must|should) not exceed|(doesn't|won't|don't|cannot) "
                     "exceed|never exceeds")) {
        return {relation(expr, Op::LessEqual, read_number(reader))};
    }
    if (words.accept("((will|does|do|must) not|doesn't|don't|cannot) (contain|have) [any]"))
        return read_absence(reader, expr);
    if (words.accept(
            "may (contain|have) (duplicates|duplicate (values|elements)|leading (zeros|zeroes))"))
        return {};
    words.accept("[is|are] guaranteed to|will [always]|must|should|always");
    if (words.sees("can fit")) words.next();
    if (auto rules = read_any_kind(&Kind::predicate, reader, expr)) return *rules;
    if (words.accept("(has|have|contain|contains) no")) return read_absence(reader, expr);
    if (words.accept("[only] (consist|consists) [only|solely|entirely] of|(is|are|be) "
                     "(composed|made [up]|consisting|comprised) [only] of") ||
        words.accept("(contain|contains|include|includes) only|only "
                     "(contain|contains|includes)|comprises")) {
        words.accept("only of");
        return read_makeup(reader, expr);
    }
    if (words.accept("contain|contains|has|have")) {
        if (expr.is_container() && expr.type.is_node() && !words.sees("unique|distinct|only")) {
            // "has at most 100 nodes".
            const Rules rules = read_attribute(reader, {length_of(expr)});
            words.expect("node|nodes");
            return rules;
        }
        if (expr.is_container() && words.sees("[a|an] (even|odd) length")) {
            const Rules rules = read_attribute(reader, {length_of(expr)});
            words.next();
            return rules;
        }
        if (words.accept("[a] length [of]")) return read_attribute(reader, {length_of(expr)});
        // Without "only", a single character that it contains need not be all that it contains.
        if (!words.sees("a list") && (words.sees("a|an|the") || words.peek().kind != Token::Word) &&
            words.tokens()[words.tokens().size() - 2].folded != "only") {
            words.give_up();
        }
        return read_makeup(reader, expr);
    }
    if (words.accept("represent|represents|form|forms|describe|describes")) {
        if (auto rules = read_shape(reader, expr)) return *rules;
    } else if (words.accept("is|are|be") || words.sees("in")) {
        return read_attribute(reader, subject);
    }
    words.give_up();
}

Rules read_item_values(Reader& reader, const Expr& place) {
    // A list of strings may consist of whole strings, or of characters.
    const Expr element = each_element(place);
    if (element.type.is(Type::String) && element != place) {
        if (auto rules = reader.attempt([&] { return read_choices(reader, element); }))
            return *rules;
    }
    const Expr scalar = each_scalar(place);
    if (auto rules = read_number_class(reader, {scalar})) return *rules;
    return read_choices(reader, scalar);
}

Rules read_phrase(Reader& reader) {
    TokenStream& words = reader.words;
    const std::vector<Subject> subjects = read_subjects(reader);
    const size_t start = words.position;
    Rules rules;
    // "a and b are distinct" and "a and b have the same length" speak of them together.
    const bool has_list = std::ranges::any_of(subjects, [](const Subject& subject) {
        return subject.within || subject.expr.type.is_vector();
    });
    if (subjects.size() > 1 &&
        (!has_list || words.sees("(have|are of) [the] (same|equal) (length|size)")) &&
        read_pairwise(words, subjects[0], subjects[1])) {
        for (size_t right = 1; right < subjects.size(); ++right) {
            for (size_t left = 0; left < right; ++left) {
                words.position = start;
                const auto condition = read_pairwise(words, subjects[left], subjects[right]);
                if (!condition) words.give_up();
                rules.push_back(relation(*condition));
            }
        }
        return rules;
    }
    std::optional<size_t> end;
    for (const Subject& subject : subjects) {
        words.position = start;
        append(rules, read_predicate(reader, subject));
        while (const auto more = reader.attempt([&] {
            if (!words.accept("[,] (and|with)") && !words.sees("sorted")) words.give_up();
            if (words.sees("(distinct|unique) (values|elements)"))
                return read_makeup(reader, subject.expr);
            if (auto said = reader.attempt([&] { return read_predicate(reader, subject); }))
                return *said;
            if (!words.sees("sorted|strictly|in|distinct|unique|even|odd|at|less|greater|non|"
                            "connected|not"))
                words.give_up();
            return read_attribute(reader, subject);
        })) {
            append(rules, *more);
        }
        if (end && *end != words.position) words.give_up();
        end = words.position;
    }
    return rules;
}

}  // namespace judge::rules
