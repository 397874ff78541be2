#include <charconv>

#include "support/encoding.hpp"
#include "types/bytes.hpp"
#include "types/parse.hpp"

namespace judge {
namespace {

char32_t read_utf16_unit(Cursor& cursor) {
    const std::string_view digits = cursor.rest().substr(0, 4);
    unsigned unit = 0;
    const char* end = std::from_chars(digits.data(), digits.data() + digits.size(), unit, 16).ptr;
    if (end - digits.data() != 4) cursor.expected("four hexadecimal digits after \\u");
    cursor.advance(4);
    return unit;
}

/// Reads what follows a backslash.
char32_t read_escape(Cursor& cursor) {
    constexpr std::string_view written = "\"'\\/bfnrt";
    constexpr std::string_view meant = "\"'\\/\b\f\n\r\t";
    if (const size_t at = written.find(cursor.peek()); at != std::string_view::npos) {
        cursor.advance(1);
        return meant[at];
    }
    if (!cursor.take("u")) cursor.expected(R"(an escape such as \n, \" or \\ after a backslash)");
    const char32_t unit = read_utf16_unit(cursor);
    if (unit < 0xD800 || unit > 0xDFFF) return unit;
    const char32_t low = cursor.take("\\u") ? read_utf16_unit(cursor) : 0;
    if (unit >= 0xDC00 || low < 0xDC00 || low > 0xDFFF)
        cursor.refuse("a \\u escape holds only half of a surrogate pair");
    return 0x10000 + ((unit & 0x3FF) << 10 | (low & 0x3FF));
}

/// Curly quotes end only a string that one opened; in any other they are text.
std::string read_quoted(Cursor& cursor, const char* wanted) {
    const Cursor start = cursor;
    const bool curly_double = cursor.take_any({"“", "”", "„"});
    const bool curly_single = !curly_double && cursor.take_any({"‘", "’"});
    const std::string_view plain = curly_single || start.peek() == '\'' ? "'" : "\"";
    if (!curly_double && !curly_single && !cursor.take(plain)) cursor.expected(wanted);
    std::string text;
    while (!cursor.take(plain) && !(curly_double && cursor.take_any({"”", "“"})) &&
           !(curly_single && cursor.take_any({"’", "‘"}))) {
        if (cursor.at_line_end()) start.refuse("this string lacks its closing quote");
        if (cursor.take("\\")) {
            append_utf8(text, read_escape(cursor));
        } else {
            text += cursor.peek();
            cursor.advance(1);
        }
    }
    return text;
}

Value read_char(ValueReader& reader) {
    const Cursor start = reader.cursor;
    const std::string text = read_quoted(reader.cursor, "a character in quotes");
    if (text.size() != 1) start.expected("one ASCII character in quotes");
    return text[0];
}

void encode_char(std::string& bytes, const Value& value) {
    put_number<uint32_t>(bytes, code_point_of(value.as_string()));
}

/// A solution may answer with any character, though an input holds only ASCII.
Value decode_char(ByteReader& bytes) {
    const auto code = bytes.number<uint32_t>();
    if (code < 0x80) return static_cast<char>(code);
    if (code > 0x10FFFF) throw BadBytes{};
    std::string letter;
    append_utf8(letter, code);
    return letter;
}

Value read_string(ValueReader& reader) {
    return read_quoted(reader.cursor, "a string in quotes");
}

void encode_string(std::string& bytes, const Value& value) {
    put_number<uint32_t>(bytes, value.as_string().size());
    bytes += value.as_string();
}

}  // namespace

constexpr BaseType char_type{
    .name = "char",
    .cpp = "char",
    .java = {"char", "' '", "Character"},
    .python = {"str", "\" \""},
    .read = read_char,
    .encode = encode_char,
    .decode = decode_char,
};

constexpr BaseType string_type{
    .name = "string",
    .cpp = "string",
    .java = {"String", "\"\""},
    .python = {"str", "\"\""},
    .item = &char_type,
    .read = read_string,
    .encode = encode_string,
    .decode = [](ByteReader& bytes) { return Value(bytes.text()); },
};

}  // namespace judge
