#include <array>
#include <charconv>
#include <cstdint>

#include "support/strings.hpp"
#include "types/bytes.hpp"
#include "types/parse.hpp"

namespace judge {
namespace {

constexpr auto int_synonyms = std::to_array<std::string_view>({"int32_t"});
constexpr auto long_synonyms =
    std::to_array<std::string_view>({"long", "long int", "long long int", "int64_t"});
constexpr auto unsigned_synonyms = std::to_array<std::string_view>({"unsigned int", "uint32_t"});

/// Passes a sign, and tells whether it is a minus.
bool take_minus(Cursor& cursor) {
    if (is_digit(cursor.peek()) || cursor.take("+")) return false;
    return cursor.take("-") || cursor.take_any({"\u2212", "\u2013"});
}

/// LeetCode writes a uint32_t as its 32 bits.
bool is_bit_string(std::string_view digits) {
    return digits.size() == 32 && digits.find_first_not_of("01") == std::string_view::npos;
}

/// Passes ".000", which changes no integer.
void skip_zero_fraction(Cursor& cursor) {
    if (!cursor.take(".0")) return;
    while (cursor.peek() == '0') cursor.advance(1);
}

Value read_integer(Cursor& cursor, Type::Base base) {
    const Cursor start = cursor;
    const bool negative = take_minus(cursor);
    const std::string_view rest = cursor.rest();
    uint64_t size = 0;
    auto parsed = std::from_chars(rest.data(), rest.data() + rest.size(), size);
    const std::string_view digits = rest.substr(0, static_cast<size_t>(parsed.ptr - rest.data()));
    if (base == Type::Unsigned && is_bit_string(digits)) {
        parsed = std::from_chars(digits.data(), digits.data() + digits.size(), size, 2);
    }
    cursor.advance(digits.size());
    skip_zero_fraction(cursor);
    Cursor ahead = cursor;
    ahead.take(".");
    if (digits.empty() || is_word_char(ahead.peek())) start.expected("an integer");
    const auto [least, greatest] = base->range;
    const uint64_t limit = negative ? 0 - static_cast<uint64_t>(least) : greatest;
    if (parsed.ec != std::errc() || size > limit) {
        start.refuse(fmt::format("{}{} does not fit in {}, which holds {} to {}",
                                 negative ? "-" : "", abridge(digits, 40), to_cpp(Type{base}),
                                 least, greatest));
    }
    return static_cast<int64_t>(negative ? 0 - size : size);
}

Value read_double(ValueReader& reader) {
    Cursor& cursor = reader.cursor;
    const Cursor start = cursor;
    const bool negative = take_minus(cursor);
    const std::string_view rest = cursor.rest();
    double size = 0;
    const auto [end, error] = std::from_chars(rest.data(), rest.data() + rest.size(), size);
    cursor.advance(end - rest.data());
    if (end == rest.data() || rest[0] == '-' || is_word_char(cursor.peek())) {
        start.expected("a number");
    }
    if (error != std::errc()) start.expected("a number that fits in a double");
    return negative ? -size : size;
}

template <class Number>
void encode_integer(std::string& bytes, const Value& value) {
    put_number(bytes, static_cast<Number>(value.as_int()));
}

template <class Number>
Value decode_number(ByteReader& bytes) {
    return bytes.number<Number>();
}

}  // namespace

constexpr BaseType int_type{
    .name = "int",
    .cpp = "int",
    .cpp_synonyms = int_synonyms,
    .java = {"int", "0", "Integer"},
    .python = {"int", "0"},
    .shape = Shape::Integer,
    .range = {INT32_MIN, INT32_MAX},
    .read = [](ValueReader& reader) { return read_integer(reader.cursor, Type::Int); },
    .encode = encode_integer<int32_t>,
    .decode = decode_number<int32_t>,
};

constexpr BaseType long_type{
    .name = "long",
    .cpp = "long long",
    .cpp_synonyms = long_synonyms,
    .java = {"long", "0", "Long"},
    .python = {"int", "0"},
    .shape = Shape::Integer,
    .range = {INT64_MIN, INT64_MAX},
    .read = [](ValueReader& reader) { return read_integer(reader.cursor, Type::Long); },
    .encode = encode_integer<int64_t>,
    .decode = decode_number<int64_t>,
};

constexpr BaseType unsigned_type{
    .name = "unsigned",
    .cpp = "unsigned",
    .cpp_synonyms = unsigned_synonyms,
    .java = {"int", "0", "Integer"},
    .python = {"int", "0"},
    .shape = Shape::Integer,
    .range = {0, UINT32_MAX},
    .read = [](ValueReader& reader) { return read_integer(reader.cursor, Type::Unsigned); },
    .encode = encode_integer<uint32_t>,
    .decode = decode_number<uint32_t>,
};

constexpr BaseType double_type{
    .name = "double",
    .cpp = "double",
    .java = {"double", "0", "Double"},
    .python = {"float", "0.0"},
    .read = read_double,
    .encode = [](std::string& bytes, const Value& value) { put_number(bytes, value.as_double()); },
    .decode = decode_number<double>,
};

}  // namespace judge
