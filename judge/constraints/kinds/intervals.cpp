// "The intervals do not overlap": rows that start with their two ends.

#include <algorithm>

#include "constraints/kinds/common.hpp"

namespace judge::rules {
namespace {

class Disjoint : public ValueRule {
public:
    Disjoint(const Expr& list, bool may_touch) : ValueRule(list), may_touch_(may_touch) {
        operands = {item_at(each_item(list), constant(0)), item_at(each_item(list), constant(1))};
        orders_items = true;
    }

    bool allows(const Value& list, Evaluator& /*values*/) const override {
        std::vector<std::pair<int64_t, int64_t>> ends;
        for (const Value& row : list.as_list()) {
            if (row.as_list().size() < 2) return false;
            ends.emplace_back(row.as_list()[0].as_int(), row.as_list()[1].as_int());
        }
        std::sort(ends.begin(), ends.end());
        const auto overlap = [&](const auto& left, const auto& right) {
            return may_touch_ ? left.second > right.first : left.second >= right.first;
        };
        return std::ranges::adjacent_find(ends, overlap) == ends.end();
    }

    std::optional<Proposal> propose(const FillRequest& request) const override {
        const std::vector<int64_t> ends = rising_numbers(request, 2 * request.length);
        std::vector<size_t> starts;
        for (size_t at = 0; at + 1 < ends.size(); at += 2) starts.push_back(at);
        if (!request.random.one_in(3)) request.random.shuffle(starts);
        const bool has_points = !request.is_large && request.random.one_in(3);
        Proposal proposal{.width = 2};
        for (const size_t at : starts) {
            const bool is_point = has_points && request.random.one_in(2);
            proposal.numbers.insert(proposal.numbers.end(),
                                    {ends[at], ends[is_point ? at : at + 1]});
        }
        return proposal;
    }

private:
    bool may_touch_;
};

std::optional<Rules> read_disjoint(Reader& reader, const Expr& list) {
    if (!list.is_integer_grid() ||
        !reader.words.accept("(is|are|be) [pairwise|mutually] (non overlapping|nonoverlapping)|"
                             "(do|does) not overlap"))
        return std::nullopt;
    const Expr row = each_item(list);
    // Whether intervals that share an end overlap depends on the prose.
    return Rules{relation(length_of(row), Op::Equal, constant(2)),
                 relation(item_at(row, constant(0)), Op::LessEqual, item_at(row, constant(1))),
                 std::make_shared<Disjoint>(list, true),
                 tentative(std::make_shared<Disjoint>(list, false))};
}

}  // namespace

extern constexpr Kind intervals_kind{.predicate = read_disjoint};

}  // namespace judge::rules
