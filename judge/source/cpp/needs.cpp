#include <algorithm>
#include <set>
#include <utility>

#include "source/cpp/parser.hpp"

namespace judge::cpp {
namespace {

/// What tells one operator or specialisation from another: all before its body but the names of
/// its parameters. Empty for any other declaration.
std::string head_of_nameless(const Declaration& declaration, const TokenList& tokens) {
    if (declaration.kind != Declaration::Other) return "";
    std::string head = declaration.scope;
    for (size_t at = declaration.first; at + 1 < declaration.end; ++at) {
        if (tokens[at].text == "{") return head;
        const bool is_parameter_name = at > 0 && is_one_of(tokens[at - 1].text, {"&", "*"}) &&
                                       is_one_of(tokens[at + 1].text, {",", ")"});
        if (!is_parameter_name) head += tokens[at].text + " ";
    }
    return "";
}

/// Whether it replaces the global `operator new` or `operator delete`, as some do for speed. The
/// host makes the arguments with the library's own, so memory would pass from one to the other.
bool replaces_allocator(const Declaration& declaration, const TokenList& tokens) {
    if (declaration.kind != Declaration::Other || !declaration.owners.empty()) return false;
    bool allocates = false;
    bool is_placement = false;
    for (size_t at = declaration.first + 1; at < declaration.end && tokens[at].text != "{"; ++at) {
        const std::string& word = tokens[at].text;
        if (allocates && word == ")") break;
        if (allocates && word == ",") is_placement = true;
        if (tokens[at - 1].text == "operator" && is_one_of(word, {"new", "delete"}))
            allocates = true;
        if (is_one_of(word, {"size_t", "long", "align_val_t", "nothrow_t"})) is_placement = false;
    }
    return allocates && !is_placement;
}

bool is_redefinition(const Declaration& one, const Declaration& other) {
    if (one.kind == Declaration::Prototype || other.kind == Declaration::Prototype) return false;
    const bool are_overloads = one.kind == Declaration::Function &&
                               other.kind == Declaration::Function &&
                               !one.parameters.have_types_of(other.parameters);
    return one.scope == other.scope && !are_overloads;
}

/// A `qualifier` that is no namespace of the file leaves every namesake possible.
void link_name(Pruner& pruner, const std::vector<Declaration>& all, size_t user,
               const std::string& qualifier, const std::string& name) {
    const std::string& own_scope = all[user].scope;
    const auto is_nearest = [&](size_t index) {
        const std::string& scope = all[index].scope;
        if (qualifier.empty()) return scope == own_scope && index <= user;
        return ("::" + scope).ends_with("::" + qualifier + "::");
    };
    const bool has_nearest = std::ranges::any_of(pruner.definitions_of(name), is_nearest);
    for (const size_t used : pruner.definitions_of(name)) {
        if (!pruner.sees(user, used)) continue;
        // Functions of other namespaces may join the overloads, by `using` or by their arguments.
        const bool may_overload =
            all[used].kind == Declaration::Function &&
            !std::ranges::binary_search(pruner.attempts(), used) &&
            (all[used].scope == own_scope || all[used].scope.empty() || own_scope.empty());
        if (!has_nearest || is_nearest(used) || may_overload) pruner.add_use(user, used);
    }
}

void link_uses(Pruner& pruner, const CppSource& file, size_t user) {
    const Declaration& declaration = file.declarations[user];
    std::set<std::pair<std::string, std::string>> seen;
    Strings macros;
    const auto mention = [&](const std::string& qualifier, const std::string& name) {
        const bool is_macro = file.unit.macros.contains(name);
        if (!is_macro && pruner.definitions_of(name).empty()) return;
        if (!seen.emplace(qualifier, name).second) return;
        if (is_macro) macros.push_back(name);
        link_name(pruner, file.declarations, user, qualifier, name);
    };
    for (size_t at = declaration.first; at < declaration.end; ++at) {
        const Token& token = file.tokens[at];
        if (token.kind != Token::Word) continue;
        const std::string before = at > declaration.first ? file.tokens[at - 1].text : "";
        const bool is_member = before == "." && at > 1 && file.tokens[at - 2].text != ".";
        if (is_member && !file.unit.macros.contains(token.text)) continue;
        // A prototype alone must not keep its function.
        if (declaration.kind == Declaration::Prototype && declaration.declares(token.text))
            continue;
        mention(before == "::" && at > 1 ? file.tokens[at - 2].text : "", token.text);
    }
    while (!macros.empty()) {
        const std::set<std::string>& words = file.unit.macros.at(macros.back());
        macros.pop_back();
        for (const std::string& word : words) mention("?", word);
    }
}

/// Whether a declaration stays although the attempt does not name it.
bool stays_if_unused(const CppSource& file, const Pruner& pruner, size_t index,
                     bool serves_dropped) {
    const Declaration& declaration = file.declarations[index];
    const bool lacks_header = file.unit.lacks_header;
    if (file.owner_indices[index] != index) return false;
    switch (declaration.kind) {
        case Declaration::Import:
            return !lacks_header || contains(file.namespaces, declaration.name()) ||
                   starts_with_any(declaration.name(),
                                   {"std", "__gnu", "boost", "chrono", "literals", "placeholders",
                                    "ranges", "views"});
        case Declaration::Class:
        case Declaration::Function:
            // The library and the language call these without the solution naming them.
            if (declaration.has_declarators || declaration.scope.starts_with("std::") ||
                is_one_of(declaration.name(), {"begin", "end", "swap", "get"})) {
                return true;
            }
            for (size_t at = declaration.first; at < declaration.end; ++at) {
                if (file.tokens[at].text == "{") break;
                if (file.tokens[at].text == "constructor") return true;
            }
            return !serves_dropped && !declaration.in_header && !lacks_header;
        case Declaration::Prototype:
            return !serves_dropped && !lacks_header;
        case Declaration::Variable:
            // Its initialiser may fill a table that the attempt reads.
            return !serves_dropped || !lacks_header || pruner.uses_another(index);
        default:
            return true;
    }
}

/// Adds the variables whose initialisers may fill a needed one, even by way of another attempt.
Marks with_initialisers(const CppSource& file, const Pruner& pruner, Marks needed,
                        const Marks& excluded) {
    const std::vector<Declaration>& all = file.declarations;
    Marks touches(all.size());
    for (size_t index = 0; index < all.size(); ++index) {
        touches[index] = needed[index] && all[index].kind == Declaration::Variable;
    }
    touches = pruner.with_users(touches, excluded);
    const Marks uses_excluded = pruner.with_users(excluded, needed);
    for (size_t index = 0; index < all.size(); ++index) {
        if (all[index].kind != Declaration::Variable || file.owner_indices[index] != index)
            continue;
        if (touches[index] && !uses_excluded[index]) needed[index] = true;
    }
    return pruner.with_used(needed, excluded);
}

}  // namespace

bool is_main(const Declaration& declaration) {
    return declaration.kind == Declaration::Function && declaration.owners.empty() &&
           is_one_of(declaration.name(), {"main", "_tmain", "wmain"});
}

Pruner make_pruner(const CppSource& file, Indices attempts) {
    const std::vector<Declaration>& all = file.declarations;
    std::vector<Part> parts(all.size());
    for (size_t index = 0; index < all.size(); ++index) {
        if (file.owner_indices[index] != index) {
            parts[index].owner = file.owner_indices[index];
        } else if (all[index].kind != Declaration::Import) {
            parts[index].names.insert(all[index].names.begin(), all[index].names.end());
            parts[index].heading = head_of_nameless(all[index], file.tokens);
        }
    }
    const auto clash = [&](size_t one, size_t other) {
        return is_redefinition(all[one], all[other]);
    };
    Pruner pruner(std::move(parts), std::move(attempts),
                  {.clash = clash, .defines_before_use = true});
    for (size_t index = 0; index < all.size(); ++index) link_uses(pruner, file, index);
    return pruner;
}

Marks kept_for(const CppSource& file, const Pruner& pruner, size_t attempt) {
    const std::vector<Declaration>& all = file.declarations;
    Marks excluded = pruner.hidden_from(attempt);
    for (size_t index = 0; index < all.size(); ++index) {
        if (is_main(all[index]) || all[index].kind == Declaration::Test ||
            replaces_allocator(all[index], file.tokens)) {
            excluded[index] = true;
        }
    }
    const Marks needed =
        with_initialisers(file, pruner, pruner.needed_by(attempt, excluded), excluded);

    Marks dropped = excluded;
    for (const size_t other : pruner.attempts()) dropped[other] = !needed[other];
    dropped = pruner.with_users(dropped, needed);
    const Marks serves_dropped = pruner.with_used(dropped, needed);

    Marks kept = needed;
    for (size_t index = 0; index < all.size(); ++index) {
        if (!dropped[index] && stays_if_unused(file, pruner, index, serves_dropped[index]))
            kept[index] = true;
    }
    return pruner.with_used(kept, dropped);
}

}  // namespace judge::cpp
