// A matrix that is sorted throughout: "the first integer of each row is greater than the last
// integer of the previous row".

#include <algorithm>

#include "constraints/kinds/common.hpp"

namespace judge::rules {
namespace {

/// Sorts the cells of all rows as one list.
void sort_cells(Value::List& rows) {
    Value::List cells;
    for (const Value& row : rows) append(cells, row.as_list());
    sort_values(cells);
    auto next = cells.begin();
    for (Value& row : rows) {
        const auto end = next + std::ssize(row.as_list());
        row = Value::List(next, end);
        next = end;
    }
}

class RisingRows : public ValueRule {
public:
    explicit RisingRows(const Expr& grid) : ValueRule(grid) { orders_items = true; }

    bool allows(const Value& grid, Evaluator& /*values*/) const override {
        const auto falls = [](const Value& above, const Value& below) {
            return !above.as_list().empty() && !below.as_list().empty() &&
                   above.as_list().back() >= below.as_list().front();
        };
        return std::ranges::adjacent_find(grid.as_list(), falls) == grid.as_list().end();
    }

    void arrange(Value::List& rows, Prng& /*random*/) const override { sort_cells(rows); }

    std::optional<Value> repair(const Value& grid, Evaluator& /*values*/) const override {
        Value::List rows = grid.as_list();
        sort_cells(rows);
        return rows;
    }
};

std::optional<Rules> read_rising_rows(Reader& reader) {
    TokenStream& words = reader.words;
    if (!words.accept("[the] first (integer|element|value|number) (of|in) (each|every) row"))
        return std::nullopt;
    const auto grids = reader.arguments_where([](const Type& type) { return type.depth == 2; });
    const Expr grid = words.accept("of|in") ? read_operand(reader) : the_only(grids, "grid");
    if (!grid.is_integer_grid() ||
        !words.accept("is [strictly] (greater|larger) than the last [integer|element|value|number] "
                      "(of|in) the (previous row|row before)"))
        return std::nullopt;
    // Sorted cells that all differ never tie at the end of a row.
    return Rules{std::make_shared<RisingRows>(grid),
                 tentative(distinct_rule(each_scalar(grid), grid.parts.size()))};
}

}  // namespace

extern constexpr Kind rising_rows_kind{.sentence = read_rising_rows};

}  // namespace judge::rules
