#include "types/stored_values.hpp"

namespace judge {
namespace {

enum class Tag : uint8_t { Null, Bool, Int, Double, String, List };

}  // namespace

void store_value(std::string& bytes, const Value& value) {
    if (value.is_null()) {
        put_number(bytes, Tag::Null);
    } else if (value.is_bool()) {
        put_number(bytes, Tag::Bool);
        put_number(bytes, value.as_bool());
    } else if (value.is_int()) {
        put_number(bytes, Tag::Int);
        put_number(bytes, value.as_int());
    } else if (value.is_double()) {
        put_number(bytes, Tag::Double);
        put_number(bytes, value.as_double());
    } else if (value.is_string()) {
        put_number(bytes, Tag::String);
        encode_value(bytes, {Type::String}, value);
    } else {
        put_number(bytes, Tag::List);
        put_number(bytes, value.as_list().size());
        for (const Value& item : value.as_list()) store_value(bytes, item);
    }
}

Value restore_value(ByteReader& reader) {
    switch (reader.number<Tag>()) {
        case Tag::Null:
            return {};
        case Tag::Bool:
            return reader.number<bool>();
        case Tag::Int:
            return reader.number<int64_t>();
        case Tag::Double:
            return reader.number<double>();
        case Tag::String:
            return reader.text();
        case Tag::List: {
            Value::List items(reader.number<size_t>());
            for (Value& item : items) item = restore_value(reader);
            return items;
        }
    }
    throw BadBytes{};
}

}  // namespace judge
