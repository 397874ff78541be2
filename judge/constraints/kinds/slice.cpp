// A part of a list that is in order: "nums[0..m - 1] is sorted".

#include <algorithm>

#include "constraints/kinds/common.hpp"

namespace judge::rules {
namespace {

class SortedSlice : public ValueRule {
public:
    SortedSlice(const Expr& list, const Expr& first, const Expr& last, bool descending)
        : ValueRule(list), descending_(descending) {
        operands = {first, last};
        repairs_samples = true;
    }

    bool allows(const Value& list, Evaluator& values) const override {
        return repair(list, values) == list;
    }

    std::optional<Value> repair(const Value& list, Evaluator& values) const override {
        Value::List items = entries_of(list);
        const auto position = [&](Real index) {
            return items.begin() +
                   static_cast<int64_t>(index > 0 ? std::min<Real>(index, items.size()) : 0);
        };
        const auto first = position(values.number(operands[0]));
        const auto end = std::max(first, position(values.number(operands[1]) + 1));
        Value::List part(first, end);
        sort_values(part);
        if (descending_) std::ranges::reverse(part);
        std::ranges::move(part, first);
        return shaped_like(list, std::move(items));
    }

private:
    bool descending_;
};

std::optional<Rules> read_slice(Reader& reader) {
    TokenStream& words = reader.words;
    if (!words.sees_symbol("[", 1)) return std::nullopt;
    const std::optional<Expr> list = reader.look_up(words.next().text);
    if (!list || !list->is_container() || !list->parts.empty() || list->type.is_binary_tree())
        return std::nullopt;
    words.next();
    const Expr first = read_number(reader);
    if (!words.accept(". . [.]")) return std::nullopt;
    const Expr last = words.sees_symbol("]") ? length_of(*list) : read_number(reader);
    if (!words.accept(R"(\] is sorted)") || free_variables(first) != 0 || free_variables(last) != 0)
        return std::nullopt;
    const bool descending = words.accept("in (descending|non increasing) order");
    words.accept("in (ascending|non decreasing) order");
    return Rules{std::make_shared<SortedSlice>(*list, first, last, descending)};
}

}  // namespace

extern constexpr Kind slice_kind{.sentence = read_slice};

}  // namespace judge::rules
