#include "constraints/parse/reader.hpp"

#include <algorithm>

#include "support/spelling.hpp"

namespace judge::rules {
namespace {

void rename_variable(Expr& expr, char from, char to) {
    if (expr == variable(from - 'a')) expr = variable(to - 'a');
    for (Expr& part : expr.parts) rename_variable(part, from, to);
}

/// The meanings of a column's name that is written with another subscript than it was given.
std::vector<Expr> subscripted_meanings(const Scope& scope, const std::string& name) {
    const auto columns_named = [&](const std::string& spelling) {
        const auto found = scope.meanings.find(spelling);
        const bool is_column =
            found != scope.meanings.end() && free_variables(found->second[0]) != 0;
        return is_column ? found->second : std::vector<Expr>{};
    };
    for (const char* subscript : {"i", "j", "_i"}) {
        if (auto found = columns_named(name + subscript); !found.empty()) return found;
    }
    const char index = name.back();
    if (name.size() < 2 || index < 'i' || index > 'k') return {};
    std::string stem = name.substr(0, name.size() - 1);
    if (stem.ends_with('_')) stem.pop_back();
    for (const char* subscript : {"", "i", "j", "_i"}) {
        auto found = columns_named(stem + subscript);
        for (Expr& meaning : found) {
            const int used = __builtin_ctzll(free_variables(meaning) | uint64_t{1} << 63);
            if (used < 26) rename_variable(meaning, static_cast<char>('a' + used), index);
        }
        if (!found.empty()) return found;
    }
    // `di` is `d[i]`, once its subscript has been flattened.
    const auto list = scope.meanings.find(stem);
    if (list == scope.meanings.end()) return {};
    std::vector<Expr> items;
    for (const Expr& place : list->second) {
        if (place.is_container() && place.parts.empty() && !place.type.is_node())
            items.push_back(item_at(place, variable(index - 'a')));
    }
    return items;
}

}  // namespace

Scope::Scope(const ConstraintModel& model) {
    for (size_t id = 0; id < model.arguments.size(); ++id) {
        const Expr place = model.place_of(id);
        meanings[model.arguments[id].name].push_back(place);
        if (!place.type.holds_nodes()) continue;
        // A named index, unlike an implied one, lets `or` join two conditions on one node.
        Expr value = each_scalar(place);
        value.parts.back() = variable('n' - 'a');
        meanings["Node.val"].push_back(std::move(value));
    }
    if (model.signature.is_design()) {
        meanings.emplace("calls", std::vector{call_count(model.all_methods())});
    }
}

const Scope::Tuple* Scope::tuple_at(const Expr& row) const {
    const auto found = std::ranges::find_if(tuples, [&](const Tuple& tuple) {
        return row.op == Op::Item && tuple.row.id == row.id &&
               std::ranges::equal(tuple.row.parts, row.parts, [](const Expr& a, const Expr& b) {
                   return a == b || (a.op == Op::Variable && b.op == Op::Variable);
               });
    });
    return found == tuples.end() ? nullptr : &*found;
}

std::optional<Expr> Reader::look_up(const std::string& name) {
    const auto found = scope.meanings.find(name);
    const auto all =
        found != scope.meanings.end() ? found->second : subscripted_meanings(scope, name);
    if (all.empty()) return std::nullopt;
    if (all.size() > 1) {
        passes = std::max({passes, all.size(), model.signature.methods.size() + 1});
    }
    std::vector<Expr> shared;
    for (const Expr& meaning : all) {
        const uint64_t methods = methods_used(model, meaning);
        if (methods == 0) shared.push_back(meaning);
        if (pass > 0 && methods == method_bit(pass - 1)) return meaning;
    }
    return shared.empty() ? all[0] : shared[std::min(pass, shared.size() - 1)];
}

void Reader::fail_unknown(const std::string& name) const {
    Strings names;
    for (const auto& [known, meaning] : scope.meanings) names.push_back(known);
    fail_name(fmt::format("the name '{}' is unknown", abridge(name, 40)), name, names);
}

void fail_name(const std::string& cause, std::string_view name, const Strings& known) {
    const std::string message = cause + suggestion(name, known);
    if (near_name(name, known) != nullptr) throw Misspelling(message);
    throw Error(message);
}

std::vector<Expr> Reader::arguments_where(const TypeTest& test) const {
    std::vector<Expr> places;
    for (size_t id = 0; id < model.arguments.size(); ++id) {
        if (test(model.arguments[id].type)) places.push_back(model.place_of(id));
    }
    return places;
}

std::vector<Expr> Reader::places_where(const TypeTest& test) const {
    return mapped(arguments_where([&](const Type& type) { return test({type.base}); }),
                  each_element);
}

std::vector<Expr> Reader::strings() const {
    return places_where([](const Type& type) { return type.is(Type::String); });
}

Expr the_only(const std::vector<Expr>& places, std::string_view noun) {
    if (places.size() != 1) fail("it is unclear which {} is meant", noun);
    return places[0];
}

uint64_t methods_used(const ConstraintModel& model, const Expr& expr) {
    uint64_t methods = 0;
    if (expr.is_place() && model.arguments[expr.id].method != entry_method) {
        methods = method_bit(model.arguments[expr.id].method);
    }
    for (const Expr& part : expr.parts) methods |= methods_used(model, part);
    return methods;
}

}  // namespace judge::rules
