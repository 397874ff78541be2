// How often the values of a list come: "every value appears twice except for one", "nums has a
// majority element".

#include <algorithm>
#include <map>

#include "constraints/kinds/common.hpp"

namespace judge::rules {
namespace {

std::map<int64_t, size_t> counts_in(const Value& list) {
    std::map<int64_t, size_t> counts;
    for (const Value& item : list.as_list()) ++counts[item.as_int()];
    return counts;
}

/// `singles` values come once, and every other `times` times.
class Repeats : public ValueRule {
public:
    Repeats(const Expr& list, size_t times, size_t singles)
        : ValueRule(list), times_(times), singles_(singles) {
        orders_items = true;
    }

    bool allows(const Value& list, Evaluator& /*values*/) const override {
        size_t singles = 0;
        for (const auto& [value, count] : counts_in(list)) {
            if (count != 1 && count != times_) return false;
            singles += count == 1 ? 1 : 0;
        }
        return singles == singles_;
    }

    std::optional<Proposal> propose(const FillRequest& request) const override {
        if (request.length < singles_) return std::nullopt;
        std::vector<int64_t> values =
            rising_numbers(request, singles_ + (request.length - singles_) / times_);
        request.random.shuffle(values);
        Proposal proposal;
        for (size_t at = 0; at < values.size(); ++at)
            proposal.numbers.insert(proposal.numbers.end(), at < singles_ ? 1 : times_, values[at]);
        request.random.shuffle(proposal.numbers);
        return proposal;
    }

    /// Of the values that come too seldom, the rarest stay as the singles.
    std::optional<Value> repair(const Value& list, Evaluator& /*values*/) const override {
        std::map<int64_t, size_t> counts = counts_in(list);
        std::vector<std::pair<size_t, int64_t>> rarest;
        for (auto& [value, count] : counts) {
            rarest.emplace_back(count, value);
            count = count >= times_ ? times_ : 0;
        }
        std::ranges::sort(rarest);
        for (size_t at = 0; at < std::min(singles_, rarest.size()); ++at)
            counts[rarest[at].second] = 1;
        Value::List kept;
        for (const Value& item : list.as_list()) {
            size_t& left = counts[item.as_int()];
            if (left == 0) continue;
            --left;
            kept.push_back(item);
        }
        return kept;
    }

private:
    size_t times_;
    size_t singles_;
};

/// One value fills more than half of the list.
class Majority : public ValueRule {
public:
    using ValueRule::ValueRule;

    bool allows(const Value& list, Evaluator& /*values*/) const override {
        return std::ranges::any_of(counts_in(list), [&](const auto& counted) {
            return 2 * counted.second > list.as_list().size();
        });
    }

    /// The majority is as narrow as the drawn items allow.
    void arrange(Value::List& items, Prng& random) const override {
        if (items.empty()) return;
        const Value winner = random.pick(items);
        std::vector<Value*> others;
        for (Value& item : items) {
            if (item != winner) others.push_back(&item);
        }
        if (!random.one_in(3)) random.shuffle(others);
        for (size_t at = (items.size() - 1) / 2; at < others.size(); ++at) *others[at] = winner;
    }
};

bool is_list_of_integers(const Type& type) {
    return type.is_vector() && type.element().is_integer();
}

/// "twice", "three times".
std::optional<size_t> read_times(Reader& reader) {
    reader.words.accept("exactly");
    if (reader.words.accept("twice")) return 2;
    const Expr count = read_number(reader);
    if (count.op != Op::Number || !count.type.is(Type::Int) || count.number < 2 ||
        count.number > 1000 || !reader.words.accept("times"))
        return std::nullopt;
    return static_cast<size_t>(count.number);
}

std::optional<Rules> read_repeats(Reader& reader) {
    TokenStream& words = reader.words;
    if (!words.accept("(each|every) (element|value|number|integer)")) return std::nullopt;
    const bool is_named = !words.accept("(in|of) the array") && words.accept("in|of");
    const Expr list = is_named ? read_operand(reader)
                               : the_only(reader.arguments_where(is_list_of_integers), "list");
    if (!list.is_integer_list() || !words.accept("(appears|occurs|will appear)"))
        return std::nullopt;
    const std::optional<size_t> times = read_times(reader);
    if (!times || !words.accept("[,] (except [for]|but)")) return std::nullopt;
    const size_t singles = words.sees("two") ? 2 : 1;
    if (!words.accept("(one|two) [element|elements|value|values|number|numbers|integer|integers]"))
        return std::nullopt;
    words.accept("[,] (which|that) (appears|appear|occurs|occur) [only|exactly] once");
    const Expr rest = combine(Op::Subtract, length_of(list), constant(singles));
    return Rules{std::make_shared<Repeats>(list, *times, singles),
                 relation(constant(singles), Op::LessEqual, length_of(list)),
                 relation(combine(Op::Modulo, rest, constant(*times)), Op::Equal, constant(0))};
}

std::optional<Rules> read_majority(Reader& reader, const Expr& list) {
    if (!list.is_integer_list() ||
        !reader.words.accept("(has|have|contains|contain) a majority [element|value]"))
        return std::nullopt;
    return Rules{std::make_shared<Majority>(list),
                 relation(constant(1), Op::LessEqual, length_of(list))};
}

}  // namespace

extern constexpr Kind repeats_kind{.sentence = read_repeats, .predicate = read_majority};

}  // namespace judge::rules
