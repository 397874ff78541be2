// Tuples that differ, of any columns or of parallel lists: "(a[i], b[i]) are distinct", "the
// unordered pairs (u, v) are distinct".

#include <algorithm>

#include "constraints/kinds/common.hpp"

namespace judge::rules {
namespace {

/// The operands share their first index, and have no other variable.
class DistinctTuples : public Rule {
public:
    DistinctTuples(const std::vector<Expr>& members, bool unordered) : unordered_(unordered) {
        operands = members;
    }

    bool holds(RuleCheck& check) const override {
        const std::vector<bool> repeats = find_repeats(check);
        const auto first = std::ranges::find(repeats, true);
        return first == repeats.end() || check.refuse([&] {
            return fmt::format("having {} twice",
                               brief_text(tuple_at(first - repeats.begin(), check)));
        });
    }

    /// Each list of that length loses the positions at which a tuple repeats.
    bool mend(Input& arguments, Prng& /*random*/) const override {
        Evaluator values(arguments);
        const std::vector<bool> repeats = find_repeats(values);
        for (Value& argument : arguments) {
            if ((!argument.is_list() && !argument.is_string()) ||
                entry_count(argument) != repeats.size())
                continue;
            Value::List kept;
            for (size_t at = 0; at < repeats.size(); ++at) {
                if (!repeats[at]) kept.push_back(entry_at(argument, at));
            }
            argument = shaped_like(argument, std::move(kept));
        }
        return true;
    }

private:
    Value::List tuple_at(size_t index, Evaluator& values) const {
        values.bind(operands[0].parts[0].id, index);
        Value::List tuple;
        for (const Expr& member : operands) {
            if (const Value* value = values.find(member, member.parts.size()))
                tuple.push_back(*value);
        }
        if (unordered_) sort_values(tuple);
        return tuple;
    }

    std::vector<bool> find_repeats(Evaluator& values) const {
        const Value* list = values.find(operands[0], 0);
        std::vector<bool> repeats(list ? entry_count(*list) : 0);
        std::vector<uint64_t> hashes;
        hashes.reserve(repeats.size());
        for (size_t at = 0; at < repeats.size(); ++at)
            hashes.push_back(hash_of(tuple_at(at, values)));
        const std::vector<uint32_t> firsts = first_occurrences(hashes);
        for (size_t at = 0; at < repeats.size(); ++at) {
            if (firsts[at] == at) continue;
            const Value::List tuple = tuple_at(at, values);
            repeats[at] = tuple.size() == operands.size() && tuple == tuple_at(firsts[at], values);
        }
        return repeats;
    }

    bool unordered_;
};

std::optional<Rules> read_distinct_tuples(Reader& reader) {
    TokenStream& words = reader.words;
    words.skip("all|each|of|the");
    const bool unordered = words.accept("unordered");
    words.accept("pair|pairs|tuple|tuples|triples|triplets|points");
    if (!words.accept(R"(\(|\[)")) return std::nullopt;
    std::vector<Expr> members{read_operand(reader)};
    while (words.accept_symbol(",")) members.push_back(read_operand(reader));
    if (!words.accept(R"((\)|\]) (is|are) [pairwise] (distinct|unique|different))") ||
        members.size() < 2)
        return std::nullopt;
    bool are_first_columns = true;
    for (size_t at = 0; at < members.size(); ++at) {
        const Expr& member = members[at];
        if (member.op != Op::Item || member.parts.empty() || member.parts[0].op != Op::Variable ||
            free_variables(member) != free_variables(members[0].parts[0]))
            return std::nullopt;
        are_first_columns = are_first_columns && member.id == members[0].id &&
                            member.parts.size() == 2 && member.parts[1] == constant(at) &&
                            member.numbers.empty();
    }
    const Expr row = item_at(reader.model.place_of(members[0].id), members[0].parts[0]);
    const Scope::Tuple* named = reader.scope.tuple_at(row);
    const bool is_pair = are_first_columns && members.size() == 2;
    if (is_pair && unordered) return Rules{distinct_rule(row, 0, DistinctKey::UnorderedPair)};
    // The solver builds toward these as it does toward any distinct rows.
    const bool is_row =
        are_first_columns && named != nullptr && named->names.size() == members.size();
    if (!unordered && (is_pair || is_row)) return std::nullopt;
    return Rules{std::make_shared<DistinctTuples>(members, unordered)};
}

}  // namespace

extern constexpr Kind tuples_kind{.sentence = read_distinct_tuples};

}  // namespace judge::rules
