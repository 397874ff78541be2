#include "types/bytes.hpp"
#include "types/parse.hpp"

namespace judge {
namespace {

Value read_bool(ValueReader& reader) {
    if (reader.cursor.take_word("true")) return true;
    if (!reader.cursor.take_word("false")) reader.cursor.expected("true or false");
    return false;
}

void encode_bool(std::string& bytes, const Value& value) {
    put_number<uint8_t>(bytes, value.as_bool());
}

}  // namespace

constexpr BaseType bool_type{
    .name = "bool",
    .cpp = "bool",
    .java = {"boolean", "false", "Boolean"},
    .python = {"bool", "False"},
    .read = read_bool,
    .encode = encode_bool,
    .decode = [](ByteReader& bytes) { return Value(bytes.number<uint8_t>() != 0); },
};

}  // namespace judge
