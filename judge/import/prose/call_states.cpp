#include <fmt/format.h>

#include "import/prose/restatements.hpp"
#include "import/statement/words.hpp"

namespace judge::importing {
namespace {

/// The part of `sentence` that lists the methods which need an element.
std::optional<std::string> guarded_text(std::string_view sentence) {
    constexpr std::string_view promise = "[it is guaranteed that|you may assume [that]]";
    constexpr std::string_view container =
        "[a|an|the] (stack|stacks|queue|queues|heap|[data] structure)";
    for (const std::string_view pattern : {
             "{} @ (will always be|are always|is always|will only be|are only|is only) called on "
             "[a] non-empty {} [.]",
             "{} @ (will never be|are never|is never) called on [an] empty {} [.]",
             "{} all [the] calls to @ are valid [.]",
             "{} there (will be|is) [always] at least one (element|item) in {} "
             "(before calling|before|when) @ [is called|are called] [.]",
         }) {
        if (const auto found =
                captures(sentence, fmt::format(fmt::runtime(pattern), promise, container)))
            return found->at(0);
    }
    return std::nullopt;
}

/// Empty unless `text` only lists methods.
Strings listed_methods(std::string_view text, const Signature& signature) {
    Strings names;
    for (const std::string_view word : words_of(text)) {
        if (signature.find_method(word)) {
            names.emplace_back(word);
        } else if (!is_phrase(word, R"(,|and|or|the|method|methods|operation|operations|\(|\))")) {
            return {};
        }
    }
    return names;
}

}  // namespace

std::optional<std::string> non_empty_line(std::string_view sentence, const Signature& signature) {
    // A parameter of the constructor may be a capacity, or the first elements.
    if (!signature.is_design() || !signature.entry.parameters.empty()) return std::nullopt;
    const Strings guarded = listed_methods(guarded_text(sentence).value_or(""), signature);
    Strings adders;
    Strings removers;
    for (const Method& method : signature.methods) {
        const bool is_guarded = contains(guarded, method.name);
        if (starts_with_any(method.name, {"push", "add", "enqueue", "offer"}) && !is_guarded &&
            method.result.is(Type::Void) && method.parameters.size() == 1 &&
            !method.parameters[0].type.is_vector()) {
            adders.push_back(method.name);
        } else if (method.parameters.empty() && is_guarded && !method.result.is_vector() &&
                   starts_with_any(method.name, {"pop", "poll", "dequeue"})) {
            removers.push_back(method.name);
        } else if (!method.parameters.empty() || method.result.is(Type::Void) ||
                   !starts_with_any(method.name, {"top", "peek", "get", "find", "front", "back",
                                                  "size", "empty", "isEmpty"})) {
            return std::nullopt;
        }
    }
    if (guarded.empty() || adders.empty()) return std::nullopt;
    const std::string start = fmt::format("{} {} called only after", join(guarded, ", "),
                                          guarded.size() > 1 ? "are" : "is");
    if (!removers.empty()) {
        return fmt::format("{} more calls to {} than to {}", start, join(adders, ", "),
                           join(removers, ", "));
    }
    return fmt::format("{} {}", start, adders[0]);
}

}  // namespace judge::importing
