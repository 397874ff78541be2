#include "types/bytes.hpp"
#include "types/parse.hpp"

namespace judge {
namespace {

/// On the wire it stands for a list's length, and an integer follows.
constexpr int32_t integer_mark = -1;

Value read_nested(ValueReader& reader, size_t depth) {
    Cursor& cursor = reader.cursor;
    if (cursor.peek() != '[') return reader.read({Type::Int});
    if (depth == max_nesting)
        cursor.refuse(fmt::format("lists may nest at most {} deep", with_commas(max_nesting)));
    Value::List items;
    read_items(
        cursor, [] { return std::string("a nested list"); },
        [&] { reader.add(items, read_nested(reader, depth + 1)); });
    return items;
}

void encode_nested(std::string& bytes, const Value& value) {
    if (value.is_int()) {
        put_number(bytes, integer_mark);
        return put_number(bytes, static_cast<int32_t>(value.as_int()));
    }
    put_number(bytes, static_cast<int32_t>(value.as_list().size()));
    for (const Value& item : value.as_list()) encode_nested(bytes, item);
}

Value decode_nested(ByteReader& bytes, size_t depth) {
    const auto count = bytes.number<int32_t>();
    if (count == integer_mark) return bytes.number<int32_t>();
    if (count < 0) throw BadBytes{};
    if (depth == max_nesting) {
        throw BadBytes{BadBytes::NoAnswer,
                       fmt::format("lists that nest more than {} deep", with_commas(max_nesting))};
    }
    bytes.count_items(count);
    Value::List items;
    for (int32_t left = count; left > 0; --left) items.push_back(decode_nested(bytes, depth + 1));
    return items;
}

/// An outline, with an item a line.
Strings draw_nested(const Value& value) {
    if (value.is_int() || value.as_list().empty()) return {to_text(value)};
    Strings lines;
    for (const Value& item : value.as_list()) {
        for (const std::string& line : draw_nested(item))
            lines.push_back((lines.empty() ? "[ " : "  ") + line);
    }
    lines.back() += " ]";
    return lines;
}

}  // namespace

constexpr BaseType nested_type{
    .name = "NestedInteger",
    .cpp = "NestedInteger",
    .java = {"NestedInteger", "null"},
    .python = {"NestedInteger", "NestedInteger()"},
    .shape = Shape::NestedList,
    .read = [](ValueReader& reader) { return read_nested(reader, 0); },
    .encode = encode_nested,
    .decode = [](ByteReader& bytes) { return decode_nested(bytes, 0); },
    .draw = draw_nested,
};

}  // namespace judge
