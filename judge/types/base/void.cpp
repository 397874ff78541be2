#include "types/bytes.hpp"
#include "types/parse.hpp"

namespace judge {
namespace {

Value read_void(ValueReader& reader) {
    if (!take_null(reader.cursor)) reader.cursor.expected("null");
    return {};
}

}  // namespace

constexpr BaseType void_type{
    .name = "void",
    .cpp = "void",
    .java = {"void"},
    .python = {"None"},
    .read = read_void,
    .encode = [](std::string&, const Value&) {},
    .decode = [](ByteReader&) { return Value(); },
};

}  // namespace judge
