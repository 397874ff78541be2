// "nums is sorted", "strictly decreasing", "sorted by start", "sorted and rotated".

#include <algorithm>

#include "constraints/kinds/common.hpp"

namespace judge::rules {
namespace {

struct Order {
    Expr list;
    std::optional<size_t> column;  ///< Sorts rows by this column alone.
    bool has_direction = false;    ///< The line has said which way it goes.
    bool descending = false;
    bool strict = false;
    bool rotated = false;
    bool down_columns = false;  ///< Each column of a grid is sorted, and not its rows as wholes.
};

class Sorted : public Rule {
public:
    explicit Sorted(const Order& order) : order_(order) {
        subjects = {order.list};
        Expr key = each_item(order.list);
        if (order.down_columns) key = each_item(key);
        if (order.column) {
            key = item_at(key, constant(*order.column));
            operands = {key};
        }
        if (order.strict) distinct = {{key}, order.list.parts.size()};
        orders_items = !order.down_columns;
        if (orders_items && !order.rotated && !order.column) direction = order.descending ? -1 : 1;
    }

    bool holds(RuleCheck& check) const override {
        // A rotated list, closed into a ring, falls once.
        const size_t allowed_falls = order_.rotated ? 1 : 0;
        return check.each(order_.list, [&](const Value& list) {
            const size_t count = entry_count(list);
            size_t falls = 0;
            for (size_t at = 1; at < count + allowed_falls; ++at) {
                const Value& before = entry_at(list, at - 1);
                const Value& after = entry_at(list, at % count);
                if (in_order(before, after) || ++falls <= allowed_falls) continue;
                return check.refuse([&] {
                    return fmt::format("{} before {} in {}", brief_text(before), brief_text(after),
                                       check.name(order_.list));
                });
            }
            return true;
        });
    }

    void arrange(Value::List& items, Prng& random) const override {
        sort(items);
        if (order_.rotated && !items.empty())
            std::rotate(items.begin(), items.begin() + random.below(items.size()), items.end());
    }

    std::optional<Value> repair(const Value& list, Evaluator& /*values*/) const override {
        Value::List items = entries_of(list);
        sort(items);
        return shaped_like(list, std::move(items));
    }

private:
    bool in_order(const Value& before, const Value& after) const {
        const auto ordered = [&](const Value& first, const Value& second) {
            const auto order = order_.descending ? second <=> first : first <=> second;
            return order_.strict ? order < 0 : order <= 0;
        };
        if (!order_.column && !order_.down_columns) return ordered(before, after);
        const size_t width = std::min(entry_count(before), entry_count(after));
        for (size_t at = order_.column.value_or(0);
             at < width && (order_.down_columns || at == order_.column); ++at) {
            if (!ordered(entry_at(before, at), entry_at(after, at))) return false;
        }
        return true;
    }

    void sort(Value::List& items) const {
        if (order_.down_columns) return sort_columns(items);
        if (order_.column) {
            // Whole rows break ties, so that the order does not depend on the library's sort.
            std::ranges::sort(items, {}, [&](const Value& row) {
                const Value::List& cells = row.as_list();
                return std::tie(*order_.column < cells.size() ? cells[*order_.column] : row, row);
            });
        } else {
            sort_values(items);
        }
        if (order_.descending) std::ranges::reverse(items);
    }

    void sort_columns(Value::List& grid) const {
        if (grid.empty()) return;
        std::vector<Value::List> rows = mapped(grid, &Value::as_list);
        const size_t width = std::ranges::min(mapped(grid, entry_count));
        for (size_t column = 0; column < width; ++column) {
            Value::List cells = mapped(rows, [&](const Value::List& row) { return row[column]; });
            sort_values(cells);
            if (order_.descending) std::ranges::reverse(cells);
            for (size_t at = 0; at < rows.size(); ++at) rows[at][column] = cells[at];
        }
        std::ranges::move(rows, grid.begin());
    }

    Order order_;
};

/// The container whose items `subject` speaks of.
Expr container_of(const Reader& reader, const Subject& subject) {
    const Expr& place = subject.expr;
    if (place.op != Op::Item) fail("only the items of a list have an order");
    if (!subject.within && place.is_container()) return place;
    if (place.parts.empty() || place.parts.back().op != Op::Variable)
        fail("only a list has an order");
    if (subject.within && *subject.within + 1 != place.parts.size())
        fail("the order of a grid is unclear");
    Expr list = reader.model.place_of(place.id);
    for (size_t at = 0; at + 1 < place.parts.size(); ++at) list = item_at(list, place.parts[at]);
    return list;
}

bool read_direction(TokenStream& words, Order& order) {
    const size_t start = words.position;
    words.accept("[in] [a|an]");
    order.strict = words.accept("strictly|strict");
    if (words.accept("decreasing|descending|non (increasing|ascending)|nonincreasing")) {
        order.descending = true;
    } else if (!words.accept("increasing|ascending|non (decreasing|descending)|nondecreasing|"
                             "lexicographical|lexicographic|lexicographically increasing")) {
        words.position = start;
        order.strict = false;
        return false;
    }
    words.accept("order|array|sequence");
    return true;
}

void read_sort_key(Reader& reader, Order& order) {
    if (!reader.words.accept("(by|according to|based on|of) [the|their]")) return;
    const Expr key = read_operand(reader);
    if (key.op != Op::Item || key.id != order.list.id ||
        key.parts.size() != order.list.parts.size() + 2 || key.parts.back().op != Op::Number ||
        key.parts.back().number > 63) {
        fail("a list can be sorted only by one of its columns");
    }
    order.column = static_cast<size_t>(key.parts.back().number);
    reader.words.accept("value|values");
}

/// "sorted", "strictly increasing", "rotated": the words that start an order.
std::optional<Order> read_order_opening(TokenStream& words) {
    Order order;
    // "Rotated" on its own presumes an order that the statement gave elsewhere.
    order.rotated = words.accept(
        "[possibly] rotated [(at|around) (some|an unknown|a) pivot [index]] "
        "[[and] sorted [array]]");
    const bool says_sorted =
        order.rotated || words.accept("[a] [lexicographically] (sorted|ordered)");
    order.has_direction = read_direction(words, order);
    return says_sorted || order.has_direction ? std::optional(order) : std::nullopt;
}

/// Finds the list that `subject` means, and reads what else is said of its order.
void read_order_rest(Reader& reader, const Subject& subject, Order& order) {
    TokenStream& words = reader.words;
    const Expr& place = subject.expr;
    if (place.op == Op::Item && place.parts.size() == 2 && place.parts[0].op == Op::Variable &&
        place.parts[1].op == Op::Number && !place.is_container()) {
        order.list = reader.model.place_of(place.id);
        order.column = static_cast<size_t>(std::min<Real>(place.parts[1].number, 1e9));
    } else {
        order.list = container_of(reader, subject);
    }
    if (order.list.type.is_binary_tree())
        fail("a tree has no order; say that it is a binary search tree");
    read_sort_key(reader, order);
    if (!order.has_direction) read_direction(words, order);
    if (!order.column) read_sort_key(reader, order);
    if (words.accept("(and|that is|and then) [possibly] rotated")) {
        order.rotated = true;
        words.accept("(at|around) (some|an unknown|a) pivot [index]|between 1 and n times");
    }
    if (order.column && !order.list.type.element().is_vector()) fail("only rows have columns");
}

std::optional<Rules> read_sorted(Reader& reader, const Subject& subject) {
    std::optional<Order> order = read_order_opening(reader.words);
    if (!order) return std::nullopt;
    const Expr& place = subject.expr;
    if (is_method_argument(reader, place) && place.type.is_integer() && !order->descending &&
        !order->rotated)
        return Rules{
            series_rule(reader, place, order->strict ? Series::Increasing : Series::NonDecreasing)};
    read_order_rest(reader, subject, *order);
    return Rules{std::make_shared<Sorted>(*order)};
}

/// "All the rows and columns of matrix are sorted", "the integers in each row are sorted".
std::optional<Rules> read_sorted_grid(Reader& reader) {
    TokenStream& words = reader.words;
    words.accept("[all] [the] (integers|values|elements|numbers) (in|of)");
    words.skip("all|the|each|every");
    const bool rows = words.accept("row|rows");
    if (rows && words.sees("and [each|every] (column|columns)")) words.accept("and [each|every]");
    const bool columns = words.accept("column|columns");
    if (!rows && !columns) return std::nullopt;
    const auto grids = reader.arguments_where([](const Type& type) { return type.depth == 2; });
    const Expr grid =
        words.accept("(of|in) [the]") ? read_operand(reader) : the_only(grids, "grid");
    if (grid.op != Op::Item || grid.type.depth != 2 || !words.accept("(is|are) [guaranteed to be]"))
        words.give_up();
    std::optional<Order> order = read_order_opening(words);
    if (!order) return std::nullopt;
    read_order_rest(reader, {each_item(grid)}, *order);
    if (order->rotated || order->column) return std::nullopt;
    Rules rules;
    if (rows) rules.push_back(std::make_shared<Sorted>(*order));
    order->list = grid;
    order->down_columns = true;
    if (columns) rules.push_back(std::make_shared<Sorted>(*order));
    return rules;
}

}  // namespace

RulePointer ascending_rule(const Expr& list, bool strict) {
    return std::make_shared<Sorted>(Order{.list = list, .strict = strict});
}

RulePointer as_order(const Reader& reader, const Expr& condition) {
    if (!condition.is_inequality()) return nullptr;
    const Expr& left = condition.parts[0];
    const Expr& right = condition.parts[1];
    if (left.op != Op::Item || right.op != Op::Item || left.id != right.id || left.parts.empty() ||
        left.parts.size() > 2 || left.parts.size() != right.parts.size()) {
        return nullptr;
    }
    const auto follows = [](const Expr& first, const Expr& second) {
        return (first.op == Op::Variable && second == combine(Op::Add, first, constant(1))) ||
               (second.op == Op::Variable && first == combine(Op::Subtract, second, constant(1)));
    };
    Order order{.list = reader.model.place_of(left.id),
                .descending = follows(right.parts[0], left.parts[0]),
                .strict = condition.op == Op::Less};
    if (!order.descending && !follows(left.parts[0], right.parts[0])) return nullptr;
    if (left.parts.size() == 2) {
        const Expr& column = left.parts[1];
        if (column.op != Op::Number || column != right.parts[1] || column.number > 63 ||
            order.list.type.depth < 2)
            return nullptr;
        order.column = static_cast<size_t>(column.number);
    }
    return std::make_shared<Sorted>(order);
}

extern constexpr Kind sorted_kind{.sentence = read_sorted_grid, .attribute = read_sorted};

}  // namespace judge::rules
