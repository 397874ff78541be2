// Tells which of a starter's functions the examples call.

#include <algorithm>
#include <optional>
#include <tuple>

#include "import/refusal.hpp"
#include "import/starter/starter.hpp"
#include "import/statement/words.hpp"
#include "support/error.hpp"

namespace judge::importing {
namespace {

/// Why the judge cannot pass a type, where its name tells.
std::string kind_of_problem(std::string_view type, const Starter& starter) {
    if (says(type, "function|runnable|callable|intconsumer")) return "a concurrent problem";
    if (starter.node != nullptr && says(type, "node")) return "";
    if (says(type, "node|polynode")) return "a problem with a custom node";
    return "";
}

Method method_of(const StarterFunction& function, const Starter& starter) {
    const auto spelled = [&](const std::string& type, const std::string& what) {
        if (type.empty()) {
            throw Refusal(
                starter.name, function.line,
                fmt::format("{} of {} has no type; copy the starter with its types, as the "
                            "site gives it for {}",
                            what, function.name(),
                            starter.language->has_one_number_type ? "TypeScript" : "Python3"),
                "the starter has no types");
        }
        if (const std::string kind = kind_of_problem(type, starter); !kind.empty()) {
            throw Refusal(starter.name, function.line,
                          fmt::format("the type '{}' is not supported: the judge cannot run {}",
                                      abridge(type, 60), kind),
                          "the judge cannot run " + kind);
        }
        return type;
    };
    Strings parameters;
    for (const auto& [name, type, is_optional] : function.parameters.list) {
        if (is_optional) continue;  // It is the author's own addition.
        parameters.push_back(spelled(type, "the parameter '" + name + "'") + " " + name);
    }
    const std::string result =
        function.is_constructor ? "" : spelled(function.result, "the result") + " ";
    try {
        return parse_method(result + function.name() + "(" + join(parameters, ", ") + ")",
                            starter.node);
    } catch (const Error& error) {
        throw Refusal(starter.name, function.line, error.what(),
                      "it has a type that is not supported");
    }
}

/// A design problem's methods are the public ones that the statement names.
Signature design_signature(const Starter& starter, const CallClues& clues) {
    Signature signature{Method{clues.first_string}};
    bool has_constructor = false;
    for (const StarterFunction& function : starter.functions) {
        if (function.owner != clues.first_string || !function.is_public) continue;
        if (function.is_constructor) {
            if (!std::exchange(has_constructor, true))
                signature.entry = method_of(function, starter);
        } else if (!signature.find_method(function.name()) &&
                   (has_word(clues.statement, function.name() + "(") ||
                    contains(clues.statement, '"' + function.name() + '"') ||
                    function.was_completed)) {
            signature.methods.push_back(method_of(function, starter));
        }
    }
    if (signature.methods.empty()) {
        throw Refusal(
            starter.name, 0,
            fmt::format("{} has none of the methods that the statement names", clues.first_string),
            unknown_calls);
    }
    return signature;
}

/// A class in which one method makes a string of its argument, and another makes that again. Where
/// the argument is a string too, as in a table of short links, one object must serve both calls.
std::optional<Signature> round_trip_signature(const Starter& starter, const std::string& owner) {
    std::vector<const StarterFunction*> offered;
    for (const StarterFunction& function : starter.functions) {
        if (function.owner == owner && function.is_public && !function.is_constructor &&
            !function.is_helper && function.parameters.accept(1)) {
            offered.push_back(&function);
        }
    }
    // In a solved `Solution`, a second method may only be one that its author no longer calls.
    const auto is_decoder = [&](const StarterFunction* function) {
        return !(owner.empty() || owner.starts_with("Solution")) || function->was_completed ||
               function->name().starts_with("de") || function->name().starts_with("un");
    };
    const bool lacks_class = owner.empty() && !starter.language->syntax.has_free_solutions;
    if (lacks_class || offered.size() != 2 || std::ranges::none_of(offered, is_decoder))
        return std::nullopt;
    Method encoder = method_of(*offered[0], starter);
    Method decoder = method_of(*offered[1], starter);
    if (decoder.result.is(Type::String)) std::swap(encoder, decoder);
    if (!are_inverses(encoder, decoder) || !encoder.result.is(Type::String) ||
        decoder.result.is(Type::String)) {
        return std::nullopt;
    }
    return Signature{.entry = encoder,
                     .round_trip = RoundTrip{owner.empty() ? "Codec" : owner, decoder}};
}

/// A class with `next` and `hasNext` whose examples list no calls.
std::optional<Signature> iterator_signature(const Starter& starter, const std::string& owner) {
    const auto function_named = [&](const std::string& name) {
        return std::ranges::find_if(starter.functions, [&](const StarterFunction& function) {
            return function.owner == owner && function.name() == name;
        });
    };
    const auto none = starter.functions.end();
    const auto constructor = function_named(owner);
    if (constructor == none || function_named("next") == none || function_named("hasNext") == none)
        return std::nullopt;
    return as_iterator({method_of(*constructor, starter),
                        {parse_method("int next()"), parse_method("bool hasNext()")}});
}

/// The greater, the more a function looks like the one that the examples call.
auto entry_rank(const StarterFunction& function, const Starter& starter, const CallClues& clues) {
    Strings names;
    for (const parsing::DeclaredParameter& parameter : function.parameters.list) {
        if (!parameter.is_optional) names.push_back(parameter.name);
    }
    const auto same_names = std::ranges::count_if(
        names, [&](const std::string& name) { return contains(clues.arguments, name); });
    const bool is_placed = function.owner.starts_with("Solution") ||
                           (function.owner.empty() && starter.language->syntax.has_free_solutions);
    return std::tuple(is_placed, function.is_public, names.size() == clues.arguments.size(),
                      !function.is_helper, same_names);
}

}  // namespace

Signature find_signature(const Starter& starter, const CallClues& clues, Strings& notes) {
    const bool lists_calls = clues.arguments.size() == 2 && !clues.first_string.empty();
    if (lists_calls && contains(starter.functions, clues.first_string, &StarterFunction::owner)) {
        return design_signature(starter, clues);
    }
    std::vector<const StarterFunction*> best;
    for (const StarterFunction& function : starter.functions) {
        if (function.is_constructor) continue;
        const auto rank = entry_rank(function, starter, clues);
        if (!best.empty() && rank > entry_rank(*best[0], starter, clues)) best.clear();
        if (best.empty() || rank == entry_rank(*best[0], starter, clues)) best.push_back(&function);
    }
    if (best.empty()) fail_at(starter.name, 0, "the starter has a constructor but no method");
    const StarterFunction& entry = *best[0];
    if (const auto iterator = iterator_signature(starter, entry.owner)) {
        notes.emplace_back("the answer is what next returns for as long as hasNext is true");
        return *iterator;
    }
    if (const auto both = round_trip_signature(starter, entry.owner)) {
        notes.push_back(fmt::format("the answer is {}({}({})), each called on an object of its own",
                                    both->round_trip->decoder.name, both->entry.name,
                                    both->entry.parameters[0].name));
        return *both;
    }
    Signature signature{method_of(entry, starter)};
    // In `Solution`, a second method is more likely the author's helper than the site's.
    const auto is_second_entry = [&](const StarterFunction& other) {
        if (other.owner != entry.owner || other.name() == entry.name() || other.is_constructor)
            return false;
        const bool is_empty = other.was_completed;
        const bool is_named = has_word(clues.statement, other.name() + "(");
        return entry.owner.starts_with("Solution") ? is_empty && is_named : is_empty || is_named;
    };
    if (entry.owner == "Codec" ||
        (!entry.owner.empty() && std::ranges::any_of(starter.functions, is_second_entry))) {
        throw Refusal(
            starter.name, entry.line,
            fmt::format("{} has several methods, but the first example does not list calls to "
                        "them, as in [\"{}\", \"{}\"]; the judge cannot tell how to call it",
                        entry.owner, entry.owner, entry.name()),
            unknown_calls);
    }
    for (const StarterFunction* other : best) {
        if (other->name() == entry.name()) continue;
        notes.push_back(
            fmt::format("took {} as the method to judge, though {} also fits the examples",
                        entry.name(), other->name()));
        break;
    }
    return signature;
}

}  // namespace judge::importing
