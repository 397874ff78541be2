// Classes that only hold data. One is written as the list of its fields, and so crosses the wire.

#include <fmt/ranges.h>

#include <array>

#include "types/bytes.hpp"
#include "types/parse.hpp"

namespace judge {
namespace {

constexpr auto interval_fields = std::to_array<RecordField>({{"start"}, {"end"}});
constexpr auto employee_fields =
    std::to_array<RecordField>({{"id"}, {"importance"}, {"subordinates", true}});
constexpr std::string_view employee_synonyms[] = {"Employee"};

Type type_of_field(const RecordField& field) {
    return {Type::Int, field.is_list ? 1 : 0};
}

template <const auto& fields>
struct Record {
    static Value read(ValueReader& reader) {
        const auto wanted = [] {
            return fmt::format("[{}]", fmt::join(mapped(fields, &RecordField::name), ","));
        };
        const Cursor start = reader.cursor;
        Value::List values;
        read_items(reader.cursor, wanted, [&] {
            if (values.size() == fields.size()) start.expected(wanted());
            reader.add(values, reader.read(type_of_field(fields[values.size()])));
        });
        if (values.size() < fields.size()) start.expected(wanted());
        return values;
    }

    static void encode(std::string& bytes, const Value& record) {
        for (size_t at = 0; at < fields.size(); ++at)
            encode_value(bytes, type_of_field(fields[at]), record.as_list()[at]);
    }

    static Value decode(ByteReader& bytes) {
        bytes.count_items(fields.size());
        return mapped(fields, [&](const auto& field) { return bytes.value(type_of_field(field)); });
    }

    static constexpr BaseType type(std::string_view name, std::string_view cpp,
                                   std::span<const std::string_view> synonyms = {}) {
        return {.name = name,
                .cpp = cpp,
                .cpp_synonyms = synonyms,
                .java = {name, "null"},
                .python = {name, "None"},
                .shape = Shape::Record,
                .fields = fields,
                .read = read,
                .encode = encode,
                .decode = decode};
    }
};

}  // namespace

extern constexpr BaseType interval_type = Record<interval_fields>::type("Interval", "Interval");

extern constexpr BaseType employee_type =
    Record<employee_fields>::type("Employee", "Employee*", employee_synonyms);

}  // namespace judge
