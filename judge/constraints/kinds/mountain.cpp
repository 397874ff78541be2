// "arr is a mountain": it rises strictly, and then falls strictly.

#include "constraints/kinds/common.hpp"

namespace judge::rules {
namespace {

class Mountain : public ValueRule {
public:
    explicit Mountain(const Expr& list) : ValueRule(list) {
        orders_items = true;
        // A value may be on both slopes.
        distinct = {{each_item(list)}, list.parts.size(), DistinctKey::Whole, 2};
    }

    bool allows(const Value& list, Evaluator& /*values*/) const override {
        const size_t count = entry_count(list);
        size_t peak = 0;
        while (peak + 1 < count && entry_at(list, peak) < entry_at(list, peak + 1)) ++peak;
        size_t foot = peak;
        while (foot + 1 < count && entry_at(list, foot) > entry_at(list, foot + 1)) ++foot;
        return peak > 0 && foot > peak && foot + 1 == count;
    }

    void arrange(Value::List& items, Prng& random) const override {
        sort_values(items);
        if (items.size() <= 2) return;
        Value::List rising;
        Value::List falling;
        const uint64_t eighths_rising = random.below(9);
        bool rose = false;
        for (size_t at = 0; at + 1 < items.size(); ++at) {
            // Equal values go to different slopes. So do the lowest two, so that neither is empty.
            const bool alternates = at == 1 || (at > 0 && items[at] == items[at - 1]);
            rose = alternates ? !rose : random.below(8) < eighths_rising;
            (rose ? rising : falling).push_back(items[at]);
        }
        rising.push_back(items.back());
        rising.insert(rising.end(), falling.rbegin(), falling.rend());
        items = std::move(rising);
    }
};

std::optional<Rules> read_mountain(Reader& reader, const Subject& subject) {
    const Expr& list = subject.expr;
    if (!list.is_vector() || !reader.words.accept("a [valid] mountain [array]"))
        return std::nullopt;
    return Rules{std::make_shared<Mountain>(list),
                 relation(constant(3), Op::LessEqual, length_of(list))};
}

}  // namespace

extern constexpr Kind mountain_kind{.attribute = read_mountain};

}  // namespace judge::rules
