
#include "constraints/kinds/kind.hpp"

namespace judge::rules {
namespace {

using Subjects = std::vector<Subject>;

constexpr std::string_view determiners = "all|each|every|both|of|the|given";

Subjects read_subject(Reader& reader);

Subjects subjects_of(const std::vector<Expr>& places) {
    return mapped(places, [](const Expr& place) { return Subject{place}; });
}

std::vector<Expr> node_places(const Reader& reader) {
    std::vector<Expr> places = reader.places_where(&Type::is_node);
    if (places.empty()) fail("no parameter is a tree or a linked list");
    return places;
}

/// "in the tree", or with no such words every tree and list.
Subjects read_node_holders(Reader& reader) {
    Subjects holders =
        reader.words.accept("in|of") ? read_subjects(reader) : subjects_of(node_places(reader));
    for (const Subject& holder : holders) {
        if (!holder.expr.is_container() || !holder.expr.type.is_node()) {
            fail("only a tree or a linked list has nodes");
        }
    }
    return holders;
}

/// Steps from containers down to what `noun` calls their contents.
Subject contents(const Reader& reader, Subject holder, const std::string& noun) {
    Expr& place = holder.expr;
    const bool wants_strings = is_listed(noun, "string strings word words name names");
    if (!place.is_container() || (wants_strings && place.type.is(Type::String))) {
        if (wants_strings && free_variables(place) == 0)
            fail("the words of a sentence have no rules");
        return holder;
    }
    const size_t depth = place.parts.size();
    place = each_item(place);
    if (is_listed(noun, "character characters letter letters digit digits")) {
        place = each_scalar(place);
        if (!place.type.is(Type::Char)) fail("only a string has {}", noun);
    } else if (wants_strings || is_listed(noun, "integer integers number numbers cell cells") ||
               (is_listed(noun, "value values element elements") &&
                reader.scope.tuple_at(place) == nullptr)) {
        place = each_element(place);
    }
    return {place, depth};
}

/// "(u, v)": the rows whose first two columns these are.
Subject read_pair(Reader& reader) {
    TokenStream& words = reader.words;
    const bool is_round = words.next().text == "(";
    std::vector<Expr> columns{read_operand(reader)};
    while (words.accept_symbol(",")) columns.push_back(read_operand(reader));
    words.expect_symbol(is_round ? ")" : "]");
    if (columns[0].op != Op::Item || columns[0].parts.size() != 2)
        fail("these are not the columns of a list");
    const Expr row = item_at(reader.model.place_of(columns[0].id), columns[0].parts[0]);
    for (size_t at = 0; at < columns.size(); ++at) {
        if (columns[at] != item_at(row, constant(at)))
            fail("these are not the first columns of a list");
    }
    const Scope::Tuple* tuple = reader.scope.tuple_at(row);
    if (tuple != nullptr && tuple->names.size() == columns.size()) return {row, 0};
    if (columns.size() != 2) fail("only pairs and whole rows can be compared");
    return {row, 0, DistinctKey::Pair};
}

/// "the number of nodes", "the length of s".
std::optional<Subjects> read_lengths(Reader& reader) {
    TokenStream& words = reader.words;
    const bool is_total = words.sees("total");
    Subjects subjects;
    if (words.accept("[total] (number|count) of [the] nodes")) {
        subjects = read_node_holders(reader);
        if (is_total && (subjects.size() > 1 || free_variables(subjects[0].expr) != 0)) {
            fail("it is unclear whether the number of nodes is of each or of all");
        }
    } else if (words.accept("(length|lengths|size) of|number of (elements|items) in")) {
        subjects = read_subjects(reader);
    } else {
        return std::nullopt;
    }
    for (Subject& subject : subjects) subject = {length_of(subject.expr)};
    return subjects;
}

/// "Each price in prices": any noun for the items of a plain list of numbers, after "each".
std::optional<Subject> read_named_items(Reader& reader) {
    TokenStream& words = reader.words;
    if (words.position == 0 ||
        !is_phrase(words.tokens()[words.position - 1].folded, "each|every") ||
        words.peek().kind != Token::Word || words.peek(1).folded != "in" ||
        reader.look_up(words.peek().text) ||
        words.sees("index|position|prefix|suffix|subarray|window|segment|group|run|gap|sum|"
                   "difference|bit|node"))
        return std::nullopt;
    const std::optional<Expr> list = reader.look_up(words.peek(2).text);
    if (!list || !list->is_container() || !list->parts.empty() || list->type.depth != 1 ||
        !list->type.element().is_integer())
        return std::nullopt;
    words.position += 3;
    return items_of(*list);
}

/// After a column's name: "in items", which picks among the lists that have such a column.
Expr read_column_list(Reader& reader, const std::string& name, const Expr& column) {
    const auto meanings = reader.scope.meanings.find(name);
    if (meanings == reader.scope.meanings.end() || !reader.words.sees("in|of") ||
        free_variables(column) == 0)
        return column;
    for (const Expr& meaning : meanings->second) {
        if (meaning.op != Op::Item || reader.name_of(meaning) != reader.words.peek(1).text)
            continue;
        reader.words.position += 2;
        return meaning;
    }
    return column;
}

std::optional<Subjects> read_contents(Reader& reader) {
    TokenStream& words = reader.words;
    std::string noun = "values";
    Subjects subjects;
    // "word in search" is a parameter.
    if (words.peek(1).folded == "in" &&
        reader.model.signature.find_method(words.peek(2).text) != nullptr)
        return std::nullopt;
    if (words.accept("(node's|node|nodes) (value|values)|(value|values) (of|in) [each|every|all] "
                     "[the] (node|nodes)")) {
        subjects = read_node_holders(reader);
    } else if (words.sees(
                   "(value|values|element|elements|integer|integers|number|numbers|string|strings|"
                   "word|words|name|names|character|characters|letter|letters|digit|digits|cell|"
                   "cells|"
                   "row|rows|pair|pairs|point|points|coordinates|item|items|entries) (of|in)")) {
        noun = words.next().folded;
        words.next();
        subjects = read_subjects(reader);
        // "The values of id in events": the column says as much.
        if (subjects[0].expr.op == Op::Item && free_variables(subjects[0].expr) != 0 &&
            words.sees("in") && words.peek(1).text == reader.name_of(subjects[0].expr)) {
            words.position += 2;
        }
    } else if (const auto items = read_named_items(reader)) {
        return Subjects{*items};
    } else {
        return std::nullopt;
    }
    for (Subject& subject : subjects) subject = contents(reader, subject, noun);
    return subjects;
}

/// What a noun means that is no parameter's name: "the tree", "all strings".
Subjects read_common_noun(Reader& reader) {
    TokenStream& words = reader.words;
    std::vector<Expr> places;
    const size_t start = words.position;
    if (words.accept("[two] [input|original] [binary] (tree|trees)|[original] bst")) {
        places = reader.places_where(&Type::is_binary_tree);
    } else if (const Type::Base node = reader.model.form.written.node();
               words.accept("[two] [input] [linked] (list|lists)") ||
               (node != nullptr && node->shape == Shape::Graph && words.accept("[input] graph"))) {
        places = reader.places_where(&Type::is_linked_list);
    } else if (words.accept("[input] (strings|string)")) {
        places = reader.strings();
    } else if (words.accept("[input] graph|edges") ||
               (words.sees("input (represents|forms|describes)") && words.accept("input"))) {
        places = {the_edge_list(reader)};
    } else if (start > 0 && words.tokens()[start - 1].folded == "both" &&
               words.accept("[input] arrays")) {
        places = reader.arguments_where(&Type::is_vector);
        if (places.size() != 2) places.clear();
    } else if (words.accept("[input] (array|matrix|grid)")) {
        places = reader.arguments_where(&Type::is_vector);
        if (places.size() > 1) places.clear();
    }
    if (places.empty()) {
        words.position = start;
        // A first word before a verb is probably a mistyped name: read_operand says so.
        const bool has_verb = is_listed(words.peek(1).folded, "is are consists contains");
        if (has_verb && words.position == 0 && !words.sees("there|it|you|this"))
            read_operand(reader);
        words.give_up();
    }
    return subjects_of(places);
}

Subjects read_subject(Reader& reader) {
    TokenStream& words = reader.words;
    const auto sees_name = [&](size_t ahead) {
        return words.peek(ahead).kind == Token::Word && reader.look_up(words.peek(ahead).text);
    };
    while (!sees_name(0) && words.accept(determiners)) {
    }
    if (auto subjects = read_lengths(reader)) return *subjects;
    if (auto quantity = read_any_kind(&Kind::quantity, reader)) return {{*quantity}};
    if (auto subjects = read_contents(reader)) return *subjects;
    const bool opens = words.sees_symbol("(", 1) || words.sees_symbol("[", 1);
    if (opens && !words.peek(1).glued && words.accept("pair|pairs|points|edges|tuples|triplets")) {
        return {read_pair(reader)};
    }
    if ((words.sees_symbol("(") || words.sees_symbol("[")) && words.sees_symbol(",", 2)) {
        return {read_pair(reader)};
    }
    if (words.sees("values node . val")) words.next();
    if (!sees_name(0)) words.accept("[input] graph (represented|described|given|formed) by");
    if (sees_name(2)) words.accept("(input|parent) (string|array|matrix|grid|list|graph)");
    if (sees_name(1)) {
        words.accept(
            "string|strings|array|arrays|integer|integers|pairs|points|matrix|list|tree|grid|"
            "graph");
    }
    const bool is_used_as_name = words.peek(1).glued && !words.sees_symbol(",", 1) &&
                                 !words.sees_symbol(":", 1) && !words.sees_symbol("]", 1);
    if (!sees_name(0) && words.peek().kind == Token::Word && !is_used_as_name)
        return read_common_noun(reader);
    const Token& first = words.peek();
    const Token& second = words.peek(1);
    Expr named = read_operand(reader);
    if (&words.peek() == &second) named = read_column_list(reader, first.text, named);
    if (named.is_vector() && !sees_name(0)) words.accept("array");
    if (named.is_container() && named.type.is_binary_tree()) words.accept("tree");
    return {{named}};
}

const Method* method_named(const Reader& reader) {
    const Token& token = reader.words.peek();
    return token.kind == Token::Word ? reader.model.signature.find_method(token.text) : nullptr;
}

}  // namespace

std::vector<Subject> read_subjects(Reader& reader) {
    if (++reader.nesting > 8) fail("the phrase nests too deeply");
    Subjects subjects = read_subject(reader);
    while (reader.words.accept(", [and]|and")) append(subjects, read_subject(reader));
    --reader.nesting;
    return subjects;
}

Expr the_edge_list(const Reader& reader) {
    const std::vector<Expr> lists = reader.arguments_where(
        [](const Type& type) { return type.depth == 2 && Type{type.base}.is_integer(); });
    for (const Expr& list : lists) {
        if (reader.name_of(list) == "edges") return list;
    }
    // Unless its columns are named, a list of lists may as well be a matrix or adjacency lists.
    if (lists.size() != 1 || reader.scope.tuple_at(each_item(lists[0])) == nullptr) {
        fail("it is unclear which parameter lists the edges");
    }
    return lists[0];
}

std::vector<uint64_t> read_methods(Reader& reader) {
    TokenStream& words = reader.words;
    const std::vector<Method>& methods = reader.model.signature.methods;
    if (methods.size() > 63) fail("calls cannot be counted among so many methods");
    std::vector<uint64_t> bits;
    const bool said_all = words.accept("[all] [of] [the] (function|functions|method|methods) [:]");
    if (said_all && method_named(reader) == nullptr) {
        for (size_t at = 0; at < methods.size(); ++at) bits.push_back(method_bit(at));
        return bits;
    }
    words.accept("the");
    while (true) {
        const Method* method = method_named(reader);
        if (method == nullptr) {
            fail_name(fmt::format("'{}' is not a method", abridge(words.peek().text, 40)),
                      words.peek().text, mapped(methods, &Method::name));
        }
        bits.push_back(method_bit(method - methods.data()));
        words.next();
        if (words.accept_symbol("(")) words.expect_symbol(")");
        if (!words.accept(", [and|or]|and|or")) break;
    }
    words.accept("function|functions|method|methods");
    return bits;
}

uint64_t read_method_set(Reader& reader) {
    uint64_t all = 0;
    for (const uint64_t bit : read_methods(reader)) all |= bit;
    return all;
}

}  // namespace judge::rules
