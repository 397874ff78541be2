#include <algorithm>
#include <map>

#include "calling/function/wire/wire.hpp"
#include "support/error.hpp"
#include "types/hidden.hpp"
#include "types/node_table.hpp"

namespace judge {
namespace {

/// The table of all the nodes of a call, and the row of each node that is passed.
struct GivenNodes {
    std::string table;
    std::vector<int64_t> rows;
};

int64_t first_row(const Value& structure) {
    return structure.as_list().empty() ? 0 : 1;
}

GivenNodes list_with_cycle(const Value& list, int64_t index) {
    if (index < -1 || index >= std::ssize(list.as_list()))
        fail("the list has no index {} for its tail to point to", index);
    Cells cells = level_order_cells(list, 1);
    if (index >= 0) cells.back() = static_cast<int32_t>(index + 1);
    GivenNodes given{.rows = {first_row(list)}};
    encode_cells(given.table, cells);
    return given;
}

/// The rows are those of listA, then those that only listB has.
GivenNodes lists_that_meet(const Input& input) {
    if (const std::string flaw = flaw_of_meeting(input); !flaw.empty()) throw Error(flaw);
    const int64_t length = std::ssize(input[meeting::list_a].as_list());
    const int64_t skip_a = input[meeting::skip_a].as_int();
    const int64_t skip_b = input[meeting::skip_b].as_int();
    const int64_t shared = skip_a < length ? skip_a + 1 : 0;
    const auto row_in_b = [&](int64_t index) {
        return index < skip_b ? length + 1 + index : shared;
    };
    Cells cells = level_order_cells(input[meeting::list_a], 1);
    for (int64_t index = 0; index < skip_b; ++index) {
        cells.push_back(static_cast<int32_t>(input[meeting::list_b].as_list()[index].as_int()));
        cells.push_back(static_cast<int32_t>(row_in_b(index + 1)));
    }
    GivenNodes given{.rows = {first_row(input[meeting::list_a]), row_in_b(0)}};
    encode_cells(given.table, cells);
    return given;
}

/// The row of a list or tree that has each of `values`, or 0.
std::vector<int64_t> rows_with_values(const Value& structure, const Value::List& values) {
    std::map<int64_t, int64_t> rows;
    for (const Value& value : values) rows[value.as_int()] = 0;
    int64_t row = 0;
    for (const Value& node : structure.as_list()) {
        if (node.is_null()) continue;
        ++row;
        const auto wanted = rows.find(node.as_int());
        if (wanted != rows.end() && wanted->second == 0) wanted->second = row;
    }
    return mapped(values, [&](const Value& value) { return rows[value.as_int()]; });
}

/// Adds a list or tree of this type to an encoded table, and returns the row of its first node.
int64_t add_structure(std::string& table, Type::Base base, const Value& structure) {
    const auto cells_of = [](const std::string& bytes) {
        Cells cells(bytes.size() / sizeof(int32_t) - 1);
        bytes.copy(reinterpret_cast<char*>(cells.data()), bytes.npos, sizeof(uint32_t));
        return cells;
    };
    Cells cells = cells_of(table);
    const size_t width = base->node.members.size();
    const auto rows = static_cast<int32_t>(cells.size() / width);
    std::string added;
    encode_value(added, {base}, structure);
    for (const int32_t cell : cells_of(added))
        cells.push_back(cells.size() % width == 0 || cell == 0 ? cell : cell + rows);
    table.clear();
    encode_cells(table, cells);
    return structure.as_list().empty() ? 0 : rows + 1;
}

/// The argument of the input that a parameter of the called method stands for.
size_t argument_named(const Signature& signature, const std::string& name) {
    const std::vector<Parameter>& parameters = signature.entry.parameters;
    return std::ranges::find(parameters, name, &Parameter::name) - parameters.begin();
}

GivenNodes given_nodes(const Signature& signature, const Input& input) {
    const std::optional<Hidden>& hidden = signature.hidden;
    const size_t structure = hidden ? hidden->structure : signature.copied.value_or(0);
    if (hidden && hidden->kind == Hidden::Meeting) return lists_that_meet(input);
    if (hidden && hidden->kind == Hidden::Cycle)
        return list_with_cycle(input[structure], input.back().as_int());
    GivenNodes given;
    encode_value(given.table, signature.entry.parameters[structure].type, input[structure]);
    for (const auto& [name, type] : signature.called().parameters) {
        if (!type.holds_nodes()) continue;
        if (hidden && name == hidden->clone) {
            given.rows.push_back(add_structure(given.table, type.base, input[structure]));
            continue;
        }
        const size_t argument = argument_named(signature, name);
        if (argument == structure) {
            given.rows.push_back(first_row(input[structure]));
            continue;
        }
        const Value::List values =
            type.is_vector() ? input[argument].as_list() : Value::List(1, input[argument]);
        const std::vector<int64_t> rows = rows_with_values(input[structure], values);
        const bool may_be_new =
            hidden && std::ranges::count(hidden->possible_members, argument) > 0;
        for (size_t at = 0; at < rows.size(); ++at) {
            if (rows[at] == 0 && !may_be_new) fail("no node has the value {}", to_text(values[at]));
            given.rows.push_back(
                rows[at] != 0 ? rows[at]
                              : add_structure(given.table, type.base, Value::List(1, values[at])));
        }
    }
    return given;
}

Value decode_copy(ByteReader& bytes, const Signature& signature, const Input& input,
                  size_t original) {
    const auto& [name, type] = signature.entry.parameters[original];
    const bool shares = bytes.number<uint8_t>() != 0;
    const auto shared_value = bytes.number<int32_t>();
    if (shares) {
        refuse_nodes(
            "a copy that shares a node with its original: the one with the value {} is not new",
            shared_value);
    }
    Value copy = bytes.value(type);
    if (signature.read_back().empty()) return copy;
    try {
        if (bytes.value(type) == input[original]) return copy;
    } catch (const BadBytes& bad) {
        if (bad.cause != BadBytes::NoAnswer) throw;
    }
    refuse_nodes("a copy, but left the original '{}' changed", name);
}

Value decode_chosen(ByteReader& bytes, const Hidden& hidden, const Input& input) {
    const auto row = bytes.number<int32_t>();
    const auto value = bytes.number<int32_t>();
    if (row == 0) return {};
    if (!hidden.clone.empty() &&
        row <= std::ranges::count_if(input[hidden.structure].as_list(), &Value::is_int))
        refuse_nodes("a node that is not in '{}'", hidden.clone);
    // The site shows and compares only the value of a node in a tree.
    if (hidden.kind == Hidden::Members) return value;
    if (row < 0) refuse_nodes("a new node, and not one of those that it was given");
    if (hidden.kind == Hidden::Cycle) return row - 1;
    if (input[meeting::value] == Value(value) && row != input[meeting::skip_a].as_int() + 1) {
        refuse_nodes("a node that has the value {}, but is not the first that the lists share",
                     value);
    }
    return value;
}

}  // namespace

void encode_traced_input(std::string& bytes, const Signature& signature, const Input& input) {
    const GivenNodes given = given_nodes(signature, input);
    size_t passed = 0;
    for (const auto& [name, type] : signature.called().parameters) {
        const size_t argument = argument_named(signature, name);
        if (!type.holds_nodes()) {
            encode_value(bytes, type, input.at(argument));
            continue;
        }
        const size_t count = type.is_vector() ? input.at(argument).as_list().size() : 1;
        if (type.is_vector()) put_number<uint32_t>(bytes, count);
        for (const size_t end = passed + count; passed < end; ++passed) {
            put_number<uint8_t>(bytes, passed == 0 ? 1 : 0);
            if (passed == 0) bytes += given.table;
            put_number<uint32_t>(bytes, given.rows[passed]);
        }
    }
}

Value decode_traced_answer(ByteReader& bytes, const Signature& signature, const Input& input) {
    if (signature.copied) return decode_copy(bytes, signature, input, *signature.copied);
    const std::optional<Hidden>& hidden = signature.hidden;
    const Value result = hidden && hidden->returns_member ? decode_chosen(bytes, *hidden, input)
                                                          : bytes.value(signature.entry.result);
    return signature.answer_arguments.empty() ? result : bytes.value(signature.answer_type());
}

}  // namespace judge
