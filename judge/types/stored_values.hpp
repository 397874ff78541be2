#pragma once

#include "types/bytes.hpp"

// Values as the cache keeps them. Those of a design problem have no Type, so each has a tag.
namespace judge {

void store_value(std::string& bytes, const Value& value);
Value restore_value(ByteReader& reader);

}  // namespace judge
