// Rows of several kinds, which their first item tells apart: `queries[i] = [1, l, r] or [2, x]`.

#include <algorithm>

#include "constraints/parse/reader.hpp"

namespace judge::rules {
namespace {

struct RowKind {
    Expr condition;
    Strings names;  ///< Of the columns after the first; empty where one is fixed.
    std::vector<Expr> fixed_columns;
};

RowKind read_row_kind(Reader& reader, const Expr& row) {
    TokenStream& words = reader.words;
    words.expect_symbol("[");
    if (words.peek().kind == Token::Word) words.give_up();
    RowKind kind{compare(Op::Equal, item_at(row, constant(0)), read_operand(reader))};
    while (words.accept_symbol(",")) {
        if (words.peek().kind == Token::Number) {
            kind.names.emplace_back();
            kind.fixed_columns.push_back(
                compare(Op::Equal, item_at(row, constant(kind.names.size())), read_number(reader)));
            continue;
        }
        if (words.peek().kind != Token::Word || contains(kind.names, words.peek().text))
            words.give_up();
        kind.names.push_back(words.next().text);
    }
    words.expect_symbol("]");
    return kind;
}

/// A name gets a meaning for each kind, so that one pass over a line takes all from one kind. In a
/// kind that lacks the name, it means what it does in the first that has it.
void name_columns(Reader& reader, const Expr& row, const std::vector<RowKind>& kinds) {
    Scope& scope = reader.scope;
    std::map<std::string, std::vector<Expr>> meanings;
    for (size_t rank = 0; rank < kinds.size(); ++rank) {
        for (size_t at = 0; at < kinds[rank].names.size(); ++at) {
            if (kinds[rank].names[at].empty()) continue;
            Expr column = item_at(row, constant(at + 1));
            column.numbers = {std::ssize(scope.row_kinds)};
            meanings.try_emplace(kinds[rank].names[at], kinds.size(), column).first->second[rank] =
                column;
        }
        scope.row_kinds.push_back(kinds[rank].condition);
    }
    for (const auto& [name, columns] : meanings) {
        if (scope.meanings.contains(name)) fail("'{}' already has a meaning", name);
    }
    scope.meanings.merge(meanings);
}

/// Takes the marks of kinds off the columns in `expr`, and adds their conditions to `guards`.
void collect_guards(const Scope& scope, Expr& expr, std::vector<Expr>& guards) {
    const size_t before = guards.size();
    for (Expr& part : expr.parts) collect_guards(scope, part, guards);
    if (expr.is_aggregate() && guards.size() > before)
        fail("a total cannot use the columns of one kind of row");
    if (!expr.is_place() || expr.numbers.empty()) return;
    const Expr& guard = scope.row_kinds[expr.numbers[0]];
    if (free_variables(expr) != free_variables(guard)) fail("a kind of row has one index");
    guards.push_back(guard);
    expr.numbers.clear();
}

}  // namespace

Rules read_row_kinds(Reader& reader) {
    TokenStream& words = reader.words;
    const Expr row = read_operand(reader);
    if (!row.is_vector() || !words.accept("=|==")) words.give_up();
    std::vector<RowKind> kinds{read_row_kind(reader, row)};
    while (words.accept(", [or]|or [,]")) {
        if (!words.sees_symbol("[") && (read_operand(reader) != row || !words.accept("=|==")))
            words.give_up();
        kinds.push_back(read_row_kind(reader, row));
    }
    if (kinds.size() < 2) words.give_up();
    Rules rules;
    std::optional<Expr> any;
    size_t shortest = SIZE_MAX;
    size_t longest = 0;
    for (const auto& [condition, names, fixed_columns] : kinds) {
        if (std::ranges::count(kinds, condition, &RowKind::condition) > 1)
            fail("two kinds of row start with the same item");
        any = any ? combine(Op::Or, *any, condition) : condition;
        shortest = std::min(shortest, names.size() + 1);
        longest = std::max(longest, names.size() + 1);
        rules.push_back(
            relation(combine(Op::Or, combine(Op::Not, condition),
                             compare(Op::Equal, length_of(row), constant(names.size() + 1)))));
    }
    if (shortest == longest) rules.clear();
    for (const RowKind& kind : kinds) {
        for (const Expr& fixed : kind.fixed_columns)
            rules.push_back(relation(combine(Op::Or, combine(Op::Not, kind.condition), fixed)));
    }
    append(rules, {relation(*any), relation(constant(shortest), Op::LessEqual, length_of(row)),
                   relation(length_of(row), Op::LessEqual, constant(longest))});
    name_columns(reader, row, kinds);
    return rules;
}

RulePointer for_its_row_kinds(const Scope& scope, RulePointer rule) {
    if (scope.row_kinds.empty()) return rule;
    std::vector<Expr> guards;
    if (!rule->condition) {
        for (Expr& expr : rule->expressions()) collect_guards(scope, expr, guards);
        if (!guards.empty()) fail("the columns of one kind of row can only be compared");
        return rule;
    }
    Expr& condition = *rule->condition;
    collect_guards(scope, condition, guards);
    guards.erase(std::unique(guards.begin(), guards.end()), guards.end());
    for (const Expr& guard : guards)
        condition = combine(Op::Or, combine(Op::Not, guard), condition);
    return rule;
}

}  // namespace judge::rules
