#pragma once

#include <span>
#include <string_view>

#include "types/type.hpp"

namespace judge::rules {

/// How a structure stands in a plain form: as its values, and perhaps one more argument with its
/// links.
struct StructureForm {
    struct Parts {
        Value values;
        Value links;
    };

    Shape shape;
    std::string_view values_type;
    /// What the second argument's name adds to the first's. Empty if there is none.
    std::string_view links_suffix;
    Type links_type;
    /// The constraint lines that hold of the two, with `@` for the first's name.
    std::span<const std::string_view> lines;
    Parts (*split)(const Value& written);
    Value (*join)(const Parts& parts);
};

/// The form of a parameter of this type, or null if it is plain already.
const StructureForm* form_of(const Type& type);

/// In a plain form a record is a row of ints, at whose end stand the items of a list that it has.
/// These convert a value of `type`, which holds records.
Value records_to_rows(const Type& type, const Value& records);
Value rows_to_records(const Type& type, const Value& rows);
/// The constraint line on the length of those rows, for a parameter of this name.
std::string row_length_line(const Type& type, const std::string& name);

}  // namespace judge::rules
