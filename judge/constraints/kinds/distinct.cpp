// Values that differ, or repeat only so often. The solver builds toward the rule's Distinctness.

#include <algorithm>

#include "constraints/kinds/common.hpp"

namespace judge::rules {
namespace {

class Distinct : public Rule {
public:
    explicit Distinct(const Distinctness& values) {
        operands = values.items;
        distinct = values;
    }

    bool holds(RuleCheck& check) const override {
        return check.each(operands[0], 0, distinct->depth,
                          [&](const Value&) { return holds_within(check); });
    }

private:
    /// Checks the container that the indices of `check` select.
    bool holds_within(RuleCheck& check) const {
        const Expr& place = operands[0];
        std::vector<const Value*> items;
        std::vector<uint64_t> hashes;
        check.each(place, distinct->depth, place.parts.size(), [&](const Value& item) {
            items.push_back(&item);
            hashes.push_back(hash_of(distinct_key(item, distinct->key)));
            return true;
        });
        const std::vector<uint32_t> firsts = first_occurrences(hashes);
        std::vector<uint32_t> counts(items.size());
        for (size_t at = 0; at < items.size(); ++at) {
            if (++counts[firsts[at]] <= distinct->copies) continue;
            // Equal hashes only suggest equal keys.
            const Value key = distinct_key(*items[at], distinct->key);
            size_t copies = 0;
            for (size_t other = firsts[at]; other <= at; ++other)
                copies += firsts[other] == firsts[at] &&
                          key == distinct_key(*items[other], distinct->key);
            if (copies <= distinct->copies) continue;
            return check.refuse([&] {
                return fmt::format("having {} {} in {}", brief_text(key),
                                   copies == 2 ? "twice" : counted(copies, "time"),
                                   check.name(place, distinct->depth));
            });
        }
        return true;
    }
};

Rules distinct_rules(const Reader& reader, const Subject& subject) {
    const Expr& place = subject.expr;
    if (place.op != Op::Item) fail("only the items of a list can be distinct");
    // Whether [1,0] repeats the edge [0,1] depends on the prose, so only generated inputs avoid it.
    const Scope::Tuple* tuple = reader.scope.tuple_at(place);
    const bool is_edge = reader.name_of(place).starts_with("edge") && tuple != nullptr &&
                         !tuple->names[0].starts_with("from");
    if (is_edge && (subject.key == DistinctKey::Pair || tuple->names.size() == 2)) {
        return {distinct_rule(place, 0, subject.key),
                tentative(distinct_rule(place, 0, DistinctKey::UnorderedPair))};
    }
    if (subject.within) return {distinct_rule(place, *subject.within, subject.key)};
    if (free_variables(place) != 0) return {distinct_rule(place)};
    if (is_method_argument(reader, place) && !place.type.is_vector())
        return {series_rule(reader, place, Series::Unique)};
    if (!place.is_container() || place.type.is(Type::String))
        fail("only the items of a list can be distinct");
    return distinct_rules(reader, items_of(place));
}

/// "No letter occurs more than once in s", "the frequency of each element is at most 4".
std::optional<Rules> read_frequency(Reader& reader) {
    TokenStream& words = reader.words;
    const bool is_denial = words.accept("no");
    const bool of_frequency = !is_denial && words.accept("[the] frequency of");
    if (!is_denial && !words.accept("each|every|any")) return std::nullopt;
    if (!words.accept("element|value|number|integer|letter|character")) return std::nullopt;
    std::optional<Expr> list;
    if (words.accept("in|of")) list = read_operand(reader);
    Expr most = constant(1);
    if (of_frequency && words.accept("is") && words.accept(range_words)) {
        const auto [least, greatest] = read_range(reader);
        if (least != constant(1)) words.give_up();
        most = greatest;
    } else if (!is_denial && words.accept("(occurs|appears) [either] once or twice")) {
        most = constant(2);
    } else if (!words.accept(of_frequency ? "at most"
                             : is_denial  ? "(occurs|appears) more than"
                                          : "(occurs|appears) at most")) {
        return std::nullopt;
    } else if (!words.accept("once")) {
        most = words.accept("twice") ? constant(2) : read_number(reader);
        words.accept("times");
    }
    if (!list && words.accept("in")) list = read_operand(reader);
    if (!list) list = the_only(reader.arguments_where(&Type::is_container), "list");
    if (most.op != Op::Number || !most.type.is(Type::Int) || most.number < 1 || most.number > 1000)
        words.give_up();
    return Rules{distinct_rule(each_scalar(*list), list->parts.size(), DistinctKey::Whole,
                               static_cast<size_t>(most.number))};
}

std::optional<Rules> read_distinct_sentence(Reader& reader) {
    if (!reader.words.accept(
            "((each|every) node [in the (tree|list)] has a|"
            "all [the] nodes [in the (tree|list)] have|(each|the) tree (has|will have)) "
            "(unique|distinct) ([node] (value|values)|node . val)"))
        return read_frequency(reader);
    const std::optional<Expr> values = reader.look_up("Node.val");
    if (!values) return std::nullopt;
    Rules rules{distinct_rule(*values, values->parts.size() - 1)};
    if (reader.words.sees(range_words)) append(rules, read_choices(reader, *values));
    return rules;
}

/// After "there are no": "duplicates in nums", "repeated points".
std::optional<Rules> read_repeats_in(Reader& reader) {
    if (!reader.words.accept(repeat_words)) return std::nullopt;
    const bool of_items =
        reader.words.accept("[values|elements|numbers|integers|strings] (in|on|among)");
    Rules rules;
    for (const Subject& subject : read_subjects(reader))
        append(rules, distinct_rules(reader, of_items ? items_of(subject.expr) : subject));
    return rules;
}

std::optional<Rules> read_distinct(Reader& reader, const Subject& subject) {
    if (!reader.words.accept("[pairwise|mutually] (distinct|unique|different) [from each other]"))
        return std::nullopt;
    return distinct_rules(reader, subject);
}

/// After "consists of": "distinct integers", "unique lowercase letters".
std::optional<Rules> read_distinct_items(Reader& reader, const Expr& place) {
    TokenStream& words = reader.words;
    words.skip(makeup_fillers);
    if (!words.accept("[pairwise|mutually] (distinct|unique)")) return std::nullopt;
    Expr items = each_item(place);
    if (words.sees("integers|numbers|values") && reader.scope.tuple_at(items) == nullptr)
        items = each_element(items);
    Rules rules{distinct_rule(items, place.parts.size())};
    const bool has_plain_noun =
        !words.sees("(characters|letters) (from|in|between)") &&
        words.accept(
            "integers|numbers|values|elements|strings|words|characters|coordinates|points");
    if (!has_plain_noun || words.sees(range_words)) append(rules, read_item_values(reader, place));
    return rules;
}

std::optional<Rules> read_duplicates(Reader& reader, const Expr& place) {
    if (!reader.words.accept("(duplicate|duplicates|duplicated|repeated|repeating) "
                             "[value|values|elements|integers|numbers|characters|letters|strings|"
                             "point|points|rows]") ||
        reader.words.sees("edges"))
        return std::nullopt;
    return Rules{distinct_rule(each_item(place), place.parts.size())};
}

}  // namespace

RulePointer distinct_rule(const Expr& items, size_t depth, DistinctKey key, size_t copies) {
    return std::make_shared<Distinct>(Distinctness{{items}, depth, key, copies});
}

extern constexpr Kind distinct_kind{
    .sentence = read_distinct_sentence,
    .ruled_out = read_repeats_in,
    .attribute = read_distinct,
    .makeup = read_distinct_items,
    .absence = read_duplicates,
};

}  // namespace judge::rules
