#include "types/hidden.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "support/error.hpp"
#include "types/parse.hpp"

namespace judge {
namespace {

/// A number or null, or what the site writes for them.
Value read_member(ValueReader& reader) {
    Cursor& cursor = reader.cursor;
    if (take_null(cursor) || cursor.take_any({"no cycle", "No intersection"})) return {};
    cursor.take_any({"tail connects to node index", "Intersected at"});
    cursor.skip_blanks();
    const bool is_quoted = cursor.take("'");
    Value number = reader.read({Type::Int});
    if (is_quoted && !cursor.take("'")) cursor.expected("a closing quote");
    return number;
}

/// A result that is a node of the input: its value, or in a list with a cycle its index. It has no
/// wire form of its own, as wire/traced_nodes.cpp works it out.
constexpr BaseType member_type{
    .name = "member",
    .cpp = "int",
    .read = read_member,
};

size_t index_of_parameter(const Method& method, std::string_view name) {
    return std::ranges::find(method.parameters, name, &Parameter::name) - method.parameters.begin();
}

/// The index of a parameter that is a ListNode or, if `or_tree`, any linked list or binary tree.
size_t index_of_nodes(const Method& method, std::string_view name, bool or_tree) {
    const size_t index = index_of_parameter(method, name);
    const Type type = index < method.parameters.size() ? method.parameters[index].type : Type{};
    if (or_tree ? !type.is_linked_list() && !type.is_binary_tree()
                : !type.is_linked_list() || !type.base->node.kind.empty()) {
        fail("'{}' is not a parameter of the type ListNode*{}", abridge(name, 60),
             or_tree ? " or TreeNode*" : "");
    }
    return index;
}

void require_new_name(const Method& method, std::string_view name) {
    if (index_of_parameter(method, name) < method.parameters.size())
        fail("the hidden argument '{}' cannot also be a parameter", name);
    parse_method(fmt::format("void f(int {})", name));
}

using Words = std::vector<std::string_view>;

void add_members(Hidden& hidden, Method& entry, const std::vector<Words>& lines) {
    const std::string owner(lines[0].back());
    for (const Words& words : lines) {
        if (words[1] != "copies") continue;
        const size_t clone = index_of_nodes(entry, words[0], true);
        if (words[0] == owner || !hidden.clone.empty() ||
            entry.parameters[clone].type !=
                entry.parameters[index_of_nodes(entry, owner, true)].type)
            fail("'{}' cannot be the copy of '{}'", words[0], owner);
        hidden.clone = words[0];
        entry.parameters.erase(entry.parameters.begin() + static_cast<ptrdiff_t>(clone));
    }
    for (const Words& words : lines) {
        if (words.back() != owner) fail("all the nodes must be in one list or tree");
        if (words[0] == "return") {
            hidden.returns_member = true;
            continue;
        }
        if (words[1] == "copies") continue;
        const size_t named = index_of_parameter(entry, words[0]);
        const bool is_certain = words.size() == 3;
        const bool is_vector = is_certain && named < entry.parameters.size() &&
                               entry.parameters[named].type.depth == 1;
        if (is_vector) entry.parameters[named].type.depth = 0;
        const Type type = entry.parameters[index_of_nodes(entry, words[0], true)].type;
        if (index_of_parameter(entry, owner) == entry.parameters.size()) {
            require_new_name(entry, owner);
            entry.parameters.insert(entry.parameters.begin(), {owner, type});
        }
        if (words[0] == owner || entry.parameters[index_of_nodes(entry, owner, true)].type != type)
            fail("'{}' cannot be a node of '{}'", words[0], owner);
        const size_t member = index_of_parameter(entry, words[0]);
        (is_certain ? hidden.members : hidden.possible_members).push_back(member);
        entry.parameters[member].type = {Type::Int, is_vector ? 1 : 0};
    }
    hidden.structure = index_of_nodes(entry, owner, true);
}

/// The secret of a function comes last, and that of an object first in its place, as on the site.
void add_secret(Hidden& hidden, Method& entry, std::string_view function, const std::string& name) {
    const auto known = given_functions();
    const GivenFunction* found = find_by(known, function, &GivenFunction::name);
    if (found == nullptr) {
        fail("'{}' is no given function; those are {}", abridge(function, 60),
             fmt::join(mapped(known, &GivenFunction::name), ", "));
    }
    hidden.kind = Hidden::Secret;
    hidden.function = found;
    std::vector<Parameter>& parameters = entry.parameters;
    const size_t objects = std::erase_if(
        parameters, [&](const Parameter& parameter) { return parameter.type.is(found->object); });
    const bool is_object = found->is_object();
    if (objects != (is_object ? 1 : 0) || hidden.method.parameters.empty() ||
        !entry.result.is_integer() ||
        !std::ranges::all_of(parameters, &Type::is_integer, &Parameter::type)) {
        fail("with {}, the method must take and return integers{}", function,
             is_object ? fmt::format(", and take one {}", function) : "");
    }
    require_new_name(entry, name);
    if (found->passes_length) {
        if (parameters.size() != 1) fail("with {}, the method must take one integer", function);
        parameters.clear();
    }
    hidden.structure = is_object ? 0 : parameters.size();
    parameters.insert(is_object ? parameters.begin() : parameters.end(),
                      {name, {Type::Int, found->secret_depth}});
}

}  // namespace

void set_hidden(Signature& signature, const Strings& lines) {
    for (const GivenFunction& function : given_functions()) {
        if (function.is_object() && signature.uses(function.object) &&
            (lines.size() != 1 || !contains(lines[0], " knows ")))
            fail(R"({0} needs a key such as hidden = "{0} knows secret")", function.name);
    }
    if (lines.empty()) return;
    if (signature.is_design()) fail("a design problem cannot have hidden arguments");
    Method entry = signature.entry;
    Hidden hidden{.lines = lines, .method = entry, .returns_member = entry.result.is_node()};
    const auto all = mapped(lines, [](const std::string& line) { return split(line, ' '); });
    const Words& first = all[0];
    const auto names_member = [](const Words& words) {
        return (words.size() == 3 && (words[1] == "in" || words[1] == "copies")) ||
               (words.size() == 4 && words[1] == "maybe" && words[2] == "in");
    };
    if (all.size() == 1 && first.size() == 4 && first[1] == "cycles" && first[2] == "to") {
        hidden.structure = index_of_nodes(entry, first[0], false);
        require_new_name(entry, first[3]);
        entry.parameters.push_back({std::string(first[3]), {Type::Int}});
    } else if (all.size() == 1 && first.size() == 3 && first[1] == "meets") {
        if (entry.parameters.size() != 2 || index_of_nodes(entry, first[0], false) != 0 ||
            index_of_nodes(entry, first[2], false) != 1)
            fail("two lists that meet must be the only parameters, and be named in order");
        hidden.kind = Hidden::Meeting;
        hidden.structure = meeting::list_a;
        entry.parameters =
            parse_method(
                "f(int intersectVal, ListNode* listA, ListNode* listB, int skipA, int skipB)")
                .parameters;
    } else if (all.size() == 1 && first.size() == 3 && first[1] == "knows") {
        add_secret(hidden, entry, first[0], std::string(first[2]));
    } else if (std::ranges::all_of(all, names_member)) {
        hidden.kind = Hidden::Members;
        hidden.returns_member = false;
        add_members(hidden, entry, all);
    } else {
        fail(R"('hidden' takes "head cycles to pos", "headA meets headB", )"
             R"("guess knows pick", or lines such as "p in root" and "return in root")");
    }
    if (hidden.kind != Hidden::Meeting &&
        std::ranges::count_if(entry.parameters, &Type::holds_nodes, &Parameter::type) > 1)
        fail("with hidden arguments, an input can have only one list or tree");
    if (hidden.returns_member) {
        if (entry.result != entry.parameters[hidden.structure].type)
            fail("{} does not return a node of its input", entry.name);
        entry.result = {&member_type};
    }
    signature.entry = std::move(entry);
    signature.hidden = std::move(hidden);
}

std::string flaw_of_meeting(const Input& input) {
    const Value::List& first = input[meeting::list_a].as_list();
    const Value::List& second = input[meeting::list_b].as_list();
    const int64_t skip_a = input[meeting::skip_a].as_int();
    const int64_t skip_b = input[meeting::skip_b].as_int();
    if (skip_a < 0 || skip_a > std::ssize(first) || skip_b < 0 || skip_b > std::ssize(second))
        return "skipA and skipB must be from 0 to the lengths of their lists";
    if (!std::equal(first.begin() + skip_a, first.end(), second.begin() + skip_b, second.end()))
        return "listA and listB must be equal after their first skipA and skipB nodes";
    if (input[meeting::value] != (skip_a < std::ssize(first) ? first[skip_a] : Value(0)))
        return "intersectVal must be the value of the first shared node, or 0 if there is none";
    return "";
}

}  // namespace judge
