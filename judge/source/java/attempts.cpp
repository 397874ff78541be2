// Makes each solution in a Java file compile alone.

#include <fmt/format.h>

#include <algorithm>
#include <list>
#include <set>

#include "source/candidates.hpp"
#include "source/java/parser.hpp"
#include "source/pruner.hpp"

namespace judge::java {
namespace {

/// The classes that are imported here and not on LeetCode, by package.
constexpr std::pair<std::string_view, std::string_view> not_given_by_leetcode[] = {
    {"java.math", "BigInteger BigDecimal MathContext RoundingMode"},
    {"java.util.regex", "Pattern Matcher MatchResult PatternSyntaxException"}};

bool is_imported(std::string_view package, std::string_view name, const ParsedSource& file) {
    return std::ranges::any_of(file.declarations, [&](const Declaration& each) {
        return each.kind == Declaration::Import &&
               (each.declares(fmt::format("{}.{}", package, name)) ||
                each.declares(fmt::format("{}.*", package)));
    });
}

/// The first line of `code` that has `name` with no package before it. 0 if there is none, or the
/// code defines a class of that name.
int first_plain_use(std::string_view name, const std::string& code, const TokenList& tokens) {
    int line = 0;
    for (size_t at = 0; at < tokens.size(); ++at) {
        if (tokens.text(at) != name || is_blanked(code, tokens[at])) continue;
        const std::string& before = tokens.text(at - 1);
        if (is_one_of(before, {"class", "record", "enum", "interface"})) return 0;
        if (line == 0 && before != ".") line = tokens[at].line;
    }
    return line;
}

/// Notes each class that `attempt`, which is made from `file`, owes to an implicit import that
/// LeetCode does not have.
void note_missing_imports(Attempt& attempt, const ParsedSource& file) {
    for (const auto& [package, names] : not_given_by_leetcode) {
        for (const std::string& name : split_words(names)) {
            const int line = first_plain_use(name, attempt.code, file.tokens);
            if (line == 0 || is_imported(package, name, file) ||
                attempt.neighbours.contains(name + ".java")) {
                continue;
            }
            note_at(attempt.notes, line,
                    "add `import {0}.{1};` before submitting; LeetCode rejects {1} without it",
                    package, name);
        }
    }
}

/// For each declaration, the index of the class directly around it; else its own.
Indices outer_indices(const std::vector<Declaration>& all) {
    Indices outers;
    Indices open;
    for (size_t index = 0; index < all.size(); ++index) {
        while (!open.empty() && !all[open.back()].holds(all[index])) open.pop_back();
        outers.push_back(open.empty() ? index : open.back());
        open.push_back(index);
    }
    return outers;
}

/// Its parts are the file's declarations, as they are in `code`. A nested class stays or goes with
/// the class around it, unless that one holds an attempt.
Pruner make_pruner(const ParsedSource& file, const std::string& code, const Indices& attempts) {
    const std::vector<Declaration>& all = file.declarations;
    const Indices outers = outer_indices(all);
    Marks is_wrapper(all.size());
    for (size_t index : attempts) {
        for (; outers[index] != index; index = outers[index]) is_wrapper[outers[index]] = true;
    }
    std::vector<Part> parts(all.size());
    // Backwards, so that a nested class has taken its tokens before the outer one looks.
    Marks is_taken(file.tokens.size());
    for (size_t index = all.size(); index-- > 0;) {
        if (all[index].kind != Declaration::Class) continue;
        for (size_t at = all[index].first; at < std::min(all[index].end, is_taken.size()); ++at) {
            if (!is_taken[at] && !is_blanked(code, file.tokens[at]))
                parts[index].uses.insert(file.tokens.text(at));
            is_taken[at] = true;
        }
    }
    for (size_t index = 0; index < all.size(); ++index) {
        if (all[index].kind != Declaration::Class) continue;
        const std::string& name = all[index].names[0];
        if (outers[index] == index || is_wrapper[outers[index]]) {
            parts[index].names = {name};
            continue;
        }
        parts[index].owner = outers[index];
        parts[index].uses.erase(name);
        parts[outers[index]].uses.erase(name);
    }
    const auto clash = [&](size_t one, size_t other) {
        return all[one].scope == all[other].scope &&
               (all[one].scope.empty() || outers[one] == outers[other]);
    };
    return {std::move(parts), attempts, {clash}};
}

/// Blanks the types that an attempt does not need: other attempts, their helpers, and tests.
void keep_needed(std::string& code, const ParsedSource& file, const Pruner& pruner, size_t chosen) {
    const std::vector<Declaration>& all = file.declarations;
    Marks needed = mapped(all, [&](const Declaration& each) {
        return each.kind != Declaration::Class || each.holds(all[chosen]);
    });
    needed = pruner.with_used(needed, pruner.hidden_from(chosen));
    for (size_t index = 0; index < all.size(); ++index) {
        if (!needed[index]) blank(code, file.tokens.span(all[index]));
    }
}

/// Whether an import or a package ties the file to its author's project.
bool is_project_import(const ParsedSource& file, const Declaration& import) {
    if (import.kind != Declaration::Import) return false;
    return file.tokens.text(import.first) == "package" ||
           !(starts_with_any(import.name(), {"java.", "javax."}) ||
             is_one_of(import.name(), {"javafx.util.Pair", "javafx.util.*"}));
}

/// Blanks the modifiers of a top-level class that tie it to a file's name, or to the class that was
/// around its submit marks.
void blank_modifiers(std::string& code, const TokenList& tokens, const Declaration& type,
                     Strings& notes) {
    for (size_t at = type.first; at < type.body; ++at) {
        const std::string& word = tokens.text(at);
        if (!is_one_of(word, {"public", "static", "private", "protected"})) continue;
        blank(code, tokens.span({at, at + 1}));
        if (word == "public") continue;
        advise(notes, tokens[at].line, "remove `{}` from class {}", word, type.name());
    }
}

/// The file's code without its package, its project's imports and the top level's modifiers.
std::string detached(const ParsedSource& file, Strings& notes) {
    std::string code = file.source.text;
    for (const Declaration& each : file.declarations) {
        if (each.kind == Declaration::Class && each.scope.empty()) {
            blank_modifiers(code, file.tokens, each, notes);
        }
        if (!is_project_import(file, each)) continue;
        blank(code, file.tokens.span(each));
        if (file.tokens.text(each.first) == "package") {
            advise(notes, each.line, "remove the package line");
        } else {
            advise(notes, each.line, "skipped the import of {}; remove it",
                   abridge(each.name(), 80));
        }
    }
    return code;
}

/// Blanks `main` and JUnit's methods.
void blank_test_code(std::string& code, const TokenList& tokens,
                     const std::vector<Declaration>& declarations) {
    for (const Declaration& each : declarations) {
        const bool is_main = each.kind == Declaration::Function && each.name() == "main";
        if (is_main || each.kind == Declaration::Test) blank(code, tokens.span(each));
        blank_test_code(code, tokens, each.members);
    }
}

/// LeetCode has these, so an exercise of the same name in the folder must not be used for them.
bool is_given_class(const std::string& name) {
    constexpr std::string_view names =
        " ArrayDeque ArrayList Arrays BigInteger BitSet Character Collection Collections "
        "Comparable Comparator Deque Exception Function HashMap HashSet Hashtable Integer "
        "Iterator LinkedHashMap LinkedHashSet LinkedList List Main Map Math Object Optional "
        "Pair Pattern PriorityQueue Queue Random Scanner Set Solution Stack Stream String "
        "StringBuffer StringBuilder Thread TreeMap TreeSet Vector ";
    return is_listed(name, names) || std::ranges::any_of(node_types(), [&](Type::Base base) {
               return base->node.name == name && base->node.kind.empty();
           });
}

/// Adds the classes that `code`, which is what is left of `file`, needs from files beside `source`.
/// The `known` names are not looked for.
void add_neighbours(Attempt& attempt, const Source& source, const ParsedSource& file,
                    const std::string& code, std::set<std::string>& known) {
    for (const Declaration& each : file.declarations) {
        if (each.kind == Declaration::Function || is_blanked(code, file.tokens[each.end - 1])) {
            continue;
        }
        known.insert(each.name().substr(each.name().rfind('.') + 1));
    }
    std::list<JavaSource> found;
    for (size_t at = 0; at < file.tokens.size(); ++at) {
        const std::string& name = file.tokens.text(at);
        if (name[0] < 'A' || name[0] > 'Z' || is_blanked(code, file.tokens[at])) continue;
        if (!known.insert(name).second || is_given_class(name)) continue;
        const auto text = read_neighbour(source, name + ".java");
        if (text) found.emplace_back(Source{name + ".java", *text});
        note_out_of_reach(attempt.notes, file.tokens[at].line, source, name + ".java");
    }
    for (const JavaSource& other : found) {
        const std::string name = other.source.path.stem();
        if (!contains(other.declarations, name, &Declaration::full_name)) continue;
        Strings ignored;
        std::string& adapted = attempt.neighbours[other.source.path] = detached(other, ignored);
        blank_test_code(adapted, other.tokens, other.declarations);
        add_neighbours(attempt, source, other, adapted, known);
    }
}

/// Puts a class around a file of bare methods.
Source wrapped(const ParsedSource& file) {
    size_t start = 0;
    for (const Declaration& each : file.declarations) {
        if (each.kind == Declaration::Import) start = file.tokens.span(each).end;
    }
    return {file.source.path,
            std::string(file.source.text).insert(start, " class Solution { ") + "\n}",
            file.source.reach};
}

/// The attempts that are classes. Each starts with `notes`.
std::vector<Attempt> class_attempts(const ParsedSource& file, std::vector<Candidate> candidates,
                                    const Signature& signature, Strings notes) {
    std::erase_if(candidates, [&](const Candidate& candidate) {
        return file.declarations[candidate.index].kind != Declaration::Class;
    });
    std::string code = detached(file, notes);
    // A lone solution that needs no project is compiled whole, with its tests, as on LeetCode.
    const bool stands_alone = candidates.size() == 1 &&
                              std::ranges::none_of(file.declarations, [&](const Declaration& each) {
                                  return is_project_import(file, each);
                              });
    if (!stands_alone) blank_test_code(code, file.tokens, file.declarations);
    const Pruner pruner = make_pruner(file, code, rival_indices(file, candidates));

    std::vector<Attempt> attempts;
    for (const Candidate& candidate : candidates) {
        const Declaration& type = file.declarations[candidate.index];
        Attempt& attempt = attempts.emplace_back(name_attempt(file, candidate, signature));
        attempt.notes.insert(attempt.notes.begin(), notes.begin(), notes.end());
        attempt.code = code;
        if (!stands_alone) keep_needed(attempt.code, file, pruner, candidate.index);
        if (!type.scope.empty()) {
            advise(attempt.notes, type.line, "move class {} to the top level", type.name());
        }
        note_own_nodes(attempt, file, signature);
        for (const Span& mock : note_mocks(attempt, file, signature)) blank(attempt.code, mock);
        const Strings given = given_names(signature);
        std::set<std::string> known(given.begin(), given.end());
        if (const Type::Base node = signature.node()) known.emplace(node->node.name);
        add_neighbours(attempt, file.source, file, attempt.code, known);
        for (const auto& [name, text] : attempt.neighbours) {
            attempt.notes.push_back(
                fmt::format("used {} from the same folder; paste it in before submitting", name));
        }
        note_missing_imports(attempt, file);
    }
    return attempts;
}

}  // namespace

std::vector<Attempt> JavaSource::find_attempts(const Signature& signature) const {
    const std::vector<Candidate> candidates = choose_candidates(*this, signature);
    if (candidates.empty()) return {};
    std::vector<Attempt> found = class_attempts(*this, candidates, signature, {});
    if (!found.empty()) return found;
    const JavaSource in_class(wrapped(*this));
    return class_attempts(in_class, choose_candidates(in_class, signature), signature,
                          {"put the methods in class Solution before submitting"});
}

}  // namespace judge::java
