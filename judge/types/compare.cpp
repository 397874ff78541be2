#include "types/compare.hpp"

#include <algorithm>
#include <cmath>

#include "support/error.hpp"
#include "support/strings.hpp"

namespace judge {
namespace {

bool ignores_order(const Comparison& comparison) {
    return comparison.mode == Comparison::AnyOrder || comparison.mode == Comparison::AnyOrderDeep;
}

Value sorted_items(const Value& value, bool deep) {
    if (!value.is_list()) return value;
    const Value::List& given = value.as_list();
    if (std::ranges::is_sorted(given) && !(deep && std::ranges::any_of(given, &Value::is_list)))
        return value;
    Value::List items = given;
    for (size_t i = 0; deep && i < items.size(); ++i) items[i] = sorted_items(items[i], true);
    if (!std::ranges::is_sorted(items)) std::ranges::sort(items);
    return items;
}

bool same_in_order(const Comparison& comparison, const Value& expected, const Value& actual) {
    if (expected.is_list() && actual.is_list()) {
        const size_t size = expected.as_list().size();
        return size == actual.as_list().size() &&
               first_difference(comparison, expected.as_list(), actual.as_list()) == size;
    }
    if (!expected.is_double() || !actual.is_double()) return expected == actual;
    const double wanted = expected.as_double();
    if (wanted == actual.as_double()) return true;
    return comparison.mode == Comparison::Float && std::isfinite(wanted) &&
           std::abs(wanted - actual.as_double()) <=
               comparison.tolerance * std::max(1.0, std::abs(wanted));
}

std::string brief_text(const Value& value) {
    return abridge(to_text(value), 40);
}

std::string difference_in_order(const Comparison& comparison, const Value& expected,
                                const Value& actual, const std::string& place) {
    if (expected.is_list() && actual.is_list()) {
        const Value::List& wanted = expected.as_list();
        const Value::List& given = actual.as_list();
        const size_t at = first_difference(comparison, wanted, given);
        if (at < wanted.size() && at < given.size()) {
            return difference_in_order(comparison, wanted[at], given[at],
                                       fmt::format("{}[{}]", place, at));
        }
        return fmt::format("first differs at {}[{}]: expected {}, got {}", place, at,
                           counted(wanted.size(), "item"), with_commas(given.size()));
    }
    if (expected.is_string() && actual.is_string() && expected.as_string().size() > 20) {
        const std::string& wanted = expected.as_string();
        size_t at = std::ranges::mismatch(wanted, actual.as_string()).in1 - wanted.begin();
        while (at > 0 && (wanted[at] & 0xC0) == 0x80) --at;
        return fmt::format("first differs at {}[{}]: from there, expected {}, got {}", place, at,
                           brief_text(wanted.substr(at)),
                           brief_text(actual.as_string().substr(at)));
    }
    if (place.empty()) return "";
    return fmt::format("first differs at {}: expected {}, got {}", place, brief_text(expected),
                       brief_text(actual));
}

std::string difference_in_any_order(const Value::List& wanted, const Value::List& given) {
    const size_t at = first_difference({}, wanted, given);
    if (at < wanted.size() && (at == given.size() || wanted[at] < given[at])) {
        return fmt::format("in any order, the answer lacks {}", brief_text(wanted[at]));
    }
    if (at == given.size()) return "";
    return fmt::format("in any order, the answer has an extra {}", brief_text(given[at]));
}

}  // namespace

size_t first_difference(const Comparison& comparison, const Value::List& expected,
                        const Value::List& actual) {
    size_t at = 0;
    while (at < expected.size() && at < actual.size() &&
           same_answer(comparison, expected[at], actual[at])) {
        ++at;
    }
    return at;
}

bool same_answer(const Comparison& comparison, const Value& expected, const Value& actual) {
    if (!ignores_order(comparison)) return same_in_order(comparison, expected, actual);
    if (expected == actual) return true;
    const bool deep = comparison.mode == Comparison::AnyOrderDeep;
    return same_in_order({}, sorted_items(expected, deep), sorted_items(actual, deep));
}

std::string describe_difference(const Comparison& comparison, const Value& expected,
                                const Value& actual) {
    if (ignores_order(comparison) && expected.is_list() && actual.is_list()) {
        const bool deep = comparison.mode == Comparison::AnyOrderDeep;
        return difference_in_any_order(sorted_items(expected, deep).as_list(),
                                       sorted_items(actual, deep).as_list());
    }
    if (element_count(expected) <= 8 && element_count(actual) <= 8) return "";
    return difference_in_order(comparison, expected, actual, "");
}

}  // namespace judge
