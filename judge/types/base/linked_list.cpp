#include <array>

#include "types/node_table.hpp"

namespace judge {
namespace {

constexpr auto list_members = std::to_array<std::string_view>({"val", "next"});

/// `[1,2]` or `1->2->null`.
Value read_linked_list(ValueReader& reader) {
    Cursor& cursor = reader.cursor;
    if (cursor.peek() == '[' || cursor.peek() == '{') return reader.read({Type::Int, 1});
    const Cursor start = cursor;
    Value::List items;
    while (!take_null(cursor)) {
        reader.add(items, reader.read({Type::Int}));
        Cursor ahead = cursor;
        ahead.skip_blanks();
        if (!ahead.take_any({"->", "→"})) {
            if (items.size() == 1) start.expected("a linked list such as [1,2] or 1->2->null");
            break;
        }
        cursor = ahead;
        cursor.skip_space();
    }
    return items;
}

}  // namespace

extern constexpr BaseType linked_list_type{
    .name = "ListNode",
    .cpp = "ListNode*",
    .java = {"ListNode", "null"},
    .python = {"Optional[ListNode]", "None"},
    .shape = Shape::LinkedList,
    .item = &int_type,
    .node = {.name = "ListNode", .members = list_members, .cpp_header = "list_node.hpp"},
    .read = read_linked_list,
    .encode = [](std::string& bytes, const Value& list) { encode_level_order(bytes, list, 1); },
    .decode = [](ByteReader& bytes) { return decode_level_order(bytes, 1, "a linked list"); },
};

}  // namespace judge
