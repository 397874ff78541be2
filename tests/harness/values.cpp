#include "harness/values.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "support/encoding.hpp"
#include "support/error.hpp"
#include "types/bytes.hpp"

// The pick_ functions draw from generators, so they run inside rc::gen::exec.
namespace judge::test {
namespace {

int64_t pick_integer(const Type& type) {
    const auto [least, greatest] = type.base->range;
    const auto number =
        *rc::gen::oneOf(rc::gen::arbitrary<int64_t>(), rc::gen::inRange<int64_t>(-9, 9),
                        rc::gen::element(least, greatest));
    return number < least || number > greatest ? number & greatest : number;
}

double pick_double() {
    const auto bits = *rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<uint64_t>());
    const auto number = std::bit_cast<double>(bits);
    return std::isnan(number) ? HUGE_VAL : number;
}

std::string pick_string() {
    const auto code = rc::gen::oneOf(rc::gen::inRange(0, 0x80), rc::gen::inRange(0x80, 0xD800),
                                     rc::gen::inRange(0xE000, 0x110000));
    std::string text;
    for (const int each : *rc::gen::container<std::vector<int>>(code)) append_utf8(text, each);
    return text;
}

Value pick_tree() {
    Value::List order;
    size_t places = 1;
    for (int left = *rc::gen::inRange(0, 24); left > 0 && order.size() < places; --left) {
        const bool is_null = *rc::gen::inRange(0, 4) == 3;
        order.push_back(is_null ? Value() : Value(pick_integer({Type::Int})));
        if (!is_null) places += 2;
    }
    while (!order.empty() && order.back().is_null()) order.pop_back();
    return order;
}

Value pick_nary_tree() {
    Value::List order;
    for (int nodes = *rc::gen::inRange(0, 12), made = 0, nulls = 0; made < nodes; ++made) {
        const int parent = made == 0 ? 0 : *rc::gen::inRange(std::max(nulls, 1), made + 1);
        for (; nulls < parent; ++nulls) order.emplace_back();
        order.emplace_back(pick_integer({Type::Int}));
    }
    return order;
}

Value pick_random_list() {
    Value::List rows(*rc::gen::inRange(0, 6));
    for (Value& row : rows) {
        const int index = *rc::gen::inRange(-1, static_cast<int>(rows.size()));
        row = Value::List{pick_integer({Type::Int}), index < 0 ? Value() : Value(index)};
    }
    return rows;
}

Value pick_graph() {
    std::vector<Value::List> lists(*rc::gen::inRange(0, 6));
    for (size_t node = 1; node < lists.size(); ++node) {
        const size_t parent = *rc::gen::inRange<size_t>(0, node);
        for (size_t other = 0; other < node; ++other) {
            if (other != parent && !*rc::gen::arbitrary<bool>()) continue;
            lists[node].emplace_back(other + 1);
            lists[other].emplace_back(node + 1);
        }
    }
    return Value::List(lists.begin(), lists.end());
}

Value pick_multilevel_list() {
    Value::List items;
    for (int levels = *rc::gen::inRange(0, 4), above = 0; levels > 0; --levels) {
        if (above > 0) items.resize(items.size() + 1 + *rc::gen::inRange(0, above));
        above = 1 + *rc::gen::inRange(0, 4);
        for (int node = 0; node < above; ++node) items.emplace_back(pick_integer({Type::Int}));
    }
    return items;
}

Value pick_quad_tree() {
    Value::List order;
    std::vector<bool> has_node{true};
    for (size_t at = 0; at < has_node.size(); ++at) {
        order.emplace_back();
        if (!has_node[at]) continue;
        const bool is_divided = at < 12 && *rc::gen::arbitrary<bool>();
        order.back() = Value::List{is_divided ? 0 : 1, *rc::gen::element(0, 1)};
        has_node.insert(has_node.end(), 4, is_divided);
    }
    while (order.back().is_null()) order.pop_back();
    return order;
}

Value pick_nested(int depth) {
    if (depth == 0 || *rc::gen::arbitrary<bool>()) return pick_integer({Type::Int});
    Value::List items(*rc::gen::inRange(0, 4));
    for (Value& item : items) item = pick_nested(depth - 1);
    return items;
}

Value pick_value(const Type& type) {
    if (type.is_vector() || type.is_linked_list()) {
        Value::List items(*rc::gen::inRange(0, 5));
        for (Value& item : items) item = pick_value(type.element());
        return items;
    }
    if (type.is_binary_tree()) return pick_tree();
    if (type.has_shape(Shape::NaryTree)) return pick_nary_tree();
    if (type.has_shape(Shape::RandomList)) return pick_random_list();
    if (type.has_shape(Shape::Graph)) return pick_graph();
    if (type.has_shape(Shape::MultilevelList)) return pick_multilevel_list();
    if (type.has_shape(Shape::QuadTree)) return pick_quad_tree();
    if (type.holds_records()) {
        Value::List fields;
        for (const RecordField& field : type.base->fields)
            fields.push_back(pick_value({Type::Int, field.is_list ? 1 : 0}));
        return fields;
    }
    if (type.is(Type::Nested)) return pick_nested(3);
    if (type.is_integer()) return pick_integer(type);
    if (type.is(Type::Bool)) return *rc::gen::arbitrary<bool>();
    if (type.is(Type::Double)) return pick_double();
    if (type.is(Type::Char)) return static_cast<char>(*rc::gen::inRange(0, 0x80));
    if (type.is(Type::String)) return pick_string();
    fail("tests/harness/values.cpp has no generator for {}", to_cpp(type));
}

}  // namespace

rc::Gen<Type> any_type() {
    return rc::gen::exec([] {
        const auto depth = rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, 4));
        return Type{*rc::gen::elementOf(base_types()), *depth};
    });
}

rc::Gen<Value> any_value(const Type& type) {
    return rc::gen::exec([type] { return pick_value(type); });
}

std::string encoded(const Type& type, const Value& value) {
    std::string bytes;
    encode_value(bytes, type, value);
    return bytes;
}

}  // namespace judge::test
