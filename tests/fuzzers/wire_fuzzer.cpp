// A worker's replies, which a solution can overwrite with anything.

#include <cstdint>
#include <cstdlib>

#include "calling/function/wire/wire.hpp"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    using namespace judge;
    if (size < 2) return 0;
    const Type type{base_types()[data[0] % base_types().size()], data[1] % 4};
    const std::string bytes(data + 2, data + size);
    Value value;
    try {
        value = ByteReader(bytes).value(type);
    } catch (const BadBytes&) {
        return 0;
    }
    std::string again;
    encode_value(again, type, value);
    if (to_text(ByteReader(again).value(type)) != to_text(value)) std::abort();
    return 0;
}
