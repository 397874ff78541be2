#include "constraints/model/expression.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <numeric>

#include "support/error.hpp"

namespace judge::rules {
namespace {

constexpr size_t max_expression_parts = 300;
constexpr Real two_to_63 = 9223372036854775808.0L;

bool is_whole(Real number) {
    return number >= -two_to_63 && number < two_to_63 && number == std::floor(number);
}

uint64_t multiply_modulo(uint64_t left, uint64_t right, uint64_t modulus) {
    return static_cast<uint64_t>(static_cast<__uint128_t>(left) * right % modulus);
}

/// Miller and Rabin's test, with bases that settle every 64-bit number.
bool is_prime(uint64_t number) {
    constexpr std::array<uint64_t, 12> bases{2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};
    for (const uint64_t base : bases) {
        if (number % base == 0) return number == base;
    }
    const int twos = __builtin_ctzll(number - 1);
    return std::ranges::all_of(bases, [&](uint64_t base) {
        uint64_t power = 1;
        for (uint64_t rest = (number - 1) >> twos; rest > 0; rest /= 2) {
            if (rest % 2 == 1) power = multiply_modulo(power, base, number);
            base = multiply_modulo(base, base, number);
        }
        if (power == 1) return true;
        for (int step = 0; step < twos; ++step) {
            if (power == number - 1) return true;
            power = multiply_modulo(power, power, number);
        }
        return false;
    });
}

/// Whole exponents go by squaring, which is exact where the result can be held.
Real raised(Real base, Real exponent) {
    if (!is_whole(std::abs(exponent))) return std::pow(base, exponent);
    Real result = 1;
    for (auto rest = static_cast<uint64_t>(std::abs(exponent)); rest > 0; rest /= 2) {
        if (rest % 2 == 1) result *= base;
        base *= base;
    }
    return exponent < 0 ? 1 / result : result;
}

Real factorial(Real number) {
    Real result = 1;
    for (int factor = 2; factor <= number && std::isfinite(result); ++factor) result *= factor;
    return result;
}

Real binomial(Real count, Real taken) {
    if (taken < 0 || taken > count) return 0;
    Real result = 1;
    for (int step = 1; step <= std::min(taken, count - taken) && result < 1e30L; ++step)
        result = result * (count - step + 1) / step;
    return result;
}

/// An operator of integers, which takes them in two's complement.
Real on_integers(Op op, Real left, Real right) {
    if (!is_whole(left) || !is_whole(right)) return NAN;
    const auto first = static_cast<int64_t>(left);
    const auto second = static_cast<int64_t>(right);
    if (op == Op::BitAnd) return first & second;
    if (op == Op::BitOr) return first | second;
    if (op == Op::BitXor) return first ^ second;
    if (op == Op::Popcount) return std::popcount(static_cast<uint64_t>(first));
    return std::gcd(static_cast<uint64_t>(std::abs(left)), static_cast<uint64_t>(std::abs(right)));
}

Real remainder_of(Real left, Real right) {
    const Real rest = is_whole(left) && is_whole(right) && right > 0
                          ? static_cast<int64_t>(left) % static_cast<int64_t>(right)
                          : std::fmod(left, right);
    return rest < 0 ? rest + std::abs(right) : rest;
}

Expr folded(Expr expr) {
    size_t size = 0;
    if (any_part(expr, [&](const Expr&) { return ++size > max_expression_parts; })) {
        fail("the expression is too long");
    }
    const auto is_number = [](const Expr& part) { return part.op == Op::Number; };
    if (expr.is_aggregate() || !std::ranges::all_of(expr.parts, is_number)) return expr;
    const Real result = apply(expr.op, expr.parts.front().number, expr.parts.back().number);
    if (!std::isfinite(result)) fail("a number is too large, or divided by zero");
    return constant(result, result == std::floor(result) ? Type::Int : Type::Double);
}

void require_container(const Expr& place) {
    if (!place.is_container()) fail("only a string, list or tree has items and a length");
}

const Expr* loop_place_in(const Expr& expr, uint64_t wanted) {
    if (expr.is_aggregate()) return nullptr;
    if (expr.is_place()) {
        uint64_t bound = 0;
        const bool in_order = std::ranges::all_of(expr.parts, [&](const Expr& index) {
            if (index.op == Op::Variable) bound |= free_variables(index);
            return (free_variables(index) & ~bound) == 0;
        });
        if (in_order && bound == wanted) return &expr;
    }
    for (const Expr& part : expr.parts) {
        if (const Expr* found = loop_place_in(part, wanted)) return found;
    }
    return nullptr;
}

}  // namespace

Expr constant(Real number, Type::Base base) {
    return {.number = number, .type = {base}};
}

Expr variable(size_t id) {
    return {.op = Op::Variable, .id = id};
}

Expr call_count(uint64_t methods) {
    return {.op = Op::Calls, .id = methods};
}

Expr combine(Op op, Expr only) {
    return folded({.op = op, .parts = {std::move(only)}});
}

Expr combine(Op op, Expr left, Expr right) {
    return folded({.op = op, .parts = {std::move(left), std::move(right)}});
}

Expr one_of(Expr subject, std::vector<int64_t> numbers) {
    return {
        .op = Op::OneOf, .parts = {std::move(subject)}, .numbers = sorted_set(std::move(numbers))};
}

Expr item_at(Expr place, Expr index) {
    require_container(place);
    place.type = place.type.element();
    place.parts.push_back(std::move(index));
    return place;
}

Expr length_of(Expr place) {
    require_container(place);
    place.op = Op::Length;
    return place;
}

Expr each_item(Expr place) {
    const size_t depth = place.parts.size();
    return item_at(std::move(place), variable(named_variables + depth));
}

Expr each_element(Expr place) {
    while (place.op == Op::Item && place.type.is_vector()) place = each_item(std::move(place));
    return place;
}

Expr first_of(Expr place) {
    for (Expr& index : place.parts) {
        if (index.op == Op::Variable) index = constant(0);
    }
    return place;
}

Expr each_scalar(Expr place) {
    while (place.is_container()) place = each_item(std::move(place));
    return place;
}

Real apply(Op op, Real left, Real right) {
    switch (op) {
        case Op::Add:
            return left + right;
        case Op::Subtract:
            return left - right;
        case Op::Multiply:
            return left * right;
        case Op::Divide:
            return left / right;
        case Op::Modulo:
            return remainder_of(left, right);
        case Op::Power:
            return raised(left, right);
        case Op::Min:
            return std::min(left, right);
        case Op::Max:
            return std::max(left, right);
        case Op::Abs:
            return std::abs(left);
        case Op::Floor:
            return std::floor(left);
        case Op::Root:
            return std::sqrt(left);
        case Op::Factorial:
            return factorial(left);
        case Op::Log2:
            return std::log2(left);
        case Op::Log10:
            return std::log10(left);
        case Op::Choose:
            return binomial(left, right);
        case Op::Gcd:
        case Op::BitAnd:
        case Op::BitOr:
        case Op::BitXor:
        case Op::Popcount:
            return on_integers(op, left, right);
        case Op::Less:
            return left < right;
        case Op::LessEqual:
            return left <= right;
        case Op::Equal:
            return left == right;
        case Op::NotEqual:
            return left != right;
        case Op::Prime:
            return left >= 2 && is_whole(left) && is_prime(static_cast<uint64_t>(left));
        case Op::Not:
            return left == 0;
        case Op::And:
            return left != 0 && right != 0;
        case Op::Or:
            return left != 0 || right != 0;
        default:
            fail("an operator was applied to the wrong kind of value");
    }
}

bool any_part(const Expr& expr, const std::function<bool(const Expr&)>& test) {
    return test(expr) ||
           std::ranges::any_of(expr.parts, [&](const Expr& part) { return any_part(part, test); });
}

uint64_t free_variables(const Expr& expr) {
    if (expr.op == Op::Variable) return uint64_t{1} << expr.id;
    if (expr.is_aggregate()) return 0;
    uint64_t all = 0;
    for (const Expr& part : expr.parts) all |= free_variables(part);
    return all;
}

std::optional<int> column_of(const Expr& place) {
    if (place.op != Op::Item || !place.type.is_integer() || place.parts.size() != 2 ||
        place.parts[0].op != Op::Variable || place.parts[1].op != Op::Number)
        return std::nullopt;
    const Real column = place.parts[1].number;
    return column >= 0 && column < 1000 ? std::optional(static_cast<int>(column)) : std::nullopt;
}

std::optional<std::pair<int, int>> compared_columns(const Expr& condition) {
    if (!condition.is_inequality() && condition.op != Op::NotEqual) return std::nullopt;
    const Expr& left = condition.parts[0];
    const Expr& right = condition.parts[1];
    const std::optional<int> first = column_of(left);
    const std::optional<int> second = column_of(right);
    if (!first || !second || first == second || left.id != right.id ||
        left.parts[0].id != right.parts[0].id)
        return std::nullopt;
    return std::pair(*first, *second);
}

const Expr* find_loop_place(const Expr& expr) {
    return loop_place_in(expr, free_variables(expr));
}

}  // namespace judge::rules
