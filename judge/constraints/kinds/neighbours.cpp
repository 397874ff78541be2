// "No two adjacent cells of grid are equal". It comes down to a relation for each direction.

#include "constraints/kinds/common.hpp"

namespace judge::rules {
namespace {

std::optional<Rules> read_unequal_neighbours(Reader& reader) {
    TokenStream& words = reader.words;
    if (!words.accept("no two (adjacent|consecutive|neighbouring|neighboring) "
                      "(cells|items|elements|values|characters|letters)"))
        return std::nullopt;
    const Expr whole = words.accept("of|in")
                           ? read_operand(reader)
                           : the_only(reader.arguments_where(&Type::is_container), "list");
    if (!words.accept("are (equal|the same)") || whole.type.is_binary_tree()) return std::nullopt;
    const Expr item =
        whole.type.is(Type::String) ? each_item(whole) : each_element(each_item(whole));
    Rules rules;
    for (size_t depth = whole.parts.size(); depth < item.parts.size(); ++depth) {
        Expr next = item;
        next.parts[depth] = combine(Op::Add, item.parts[depth], constant(1));
        rules.push_back(relation(item, Op::NotEqual, next));
    }
    return rules;
}

}  // namespace

extern constexpr Kind neighbours_kind{.sentence = read_unequal_neighbours};

}  // namespace judge::rules
