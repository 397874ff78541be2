// "There are no self-loops or repeated edges".

#include "constraints/kinds/common.hpp"

namespace judge::rules {
namespace {

/// Whether the first two columns of `list` are the ends of an edge, judging by the word for it.
bool names_edges(const std::string& name) {
    return contains_any(lower(name), {"edge", "road", "connection", "flight", "path", "link",
                                      "highway", "corridor"});
}

/// Whether [1,0] repeats [0,1] depends on the prose, so only generated inputs avoid it.
Rules no_repeated_edges(const Expr& list) {
    const Expr row = each_item(list);
    return {distinct_rule(row, 0, DistinctKey::Pair),
            tentative(distinct_rule(row, 0, DistinctKey::UnorderedPair))};
}

/// "edges", "roads": the parameter of that name, else the only list of edges.
std::optional<Expr> read_edge_noun(Reader& reader) {
    const Token& noun = reader.words.peek();
    if (noun.kind != Token::Word || !names_edges(noun.text)) return std::nullopt;
    if (reader.words.peek(1).folded == "in" || reader.words.peek(1).folded == "among") {
        const size_t start = reader.words.position;
        reader.words.position += 2;
        reader.words.accept("the");
        std::optional<Expr> named = reader.look_up(reader.words.next().text);
        if (named && named->op == Op::Item && named->type.depth == 2 && named->parts.empty())
            return named;
        reader.words.position = start;
    }
    std::optional<Expr> list = reader.look_up(noun.text);
    if (!list) list = reader.look_up(noun.text + "s");
    if (!list) list = the_edge_list(reader);
    if (list->op != Op::Item || list->type.depth != 2 || !list->parts.empty()) return std::nullopt;
    reader.words.next();
    return list;
}

std::optional<Rules> read_loops_or_repeats(Reader& reader) {
    if (reader.words.accept("self (loops|loop|edges|edge)")) {
        const Expr row = each_item(the_edge_list(reader));
        return Rules{relation(item_at(row, constant(0)), Op::NotEqual, item_at(row, constant(1)))};
    }
    if (!reader.words.accept(repeat_words)) return std::nullopt;
    const std::optional<Expr> list = read_edge_noun(reader);
    if (!list) return std::nullopt;
    return no_repeated_edges(*list);
}

std::optional<Rules> read_one_edge_a_pair(Reader& reader) {
    if (!reader.words.accept("there (is|are|will be) at most one")) return std::nullopt;
    const std::optional<Expr> list = read_edge_noun(reader);
    if (!list || !reader.words.accept("(between|connecting) (any|each|every) (two|pair of) "
                                      "(nodes|vertices|cities|intersections)"))
        return std::nullopt;
    return no_repeated_edges(*list);
}

}  // namespace

extern constexpr Kind simple_graph_kind{.sentence = read_one_edge_a_pair,
                                        .ruled_out = read_loops_or_repeats};

}  // namespace judge::rules
