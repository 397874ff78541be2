#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "source/javascript/parser.hpp"

namespace judge::javascript {
namespace {

/// A package of @datastructures-js.
struct Structure {
    std::string_view name;
    std::string_view globals;  ///< Its classes that need no import.

    std::string package() const { return fmt::format("@datastructures-js/{}", name); }
};

/// The module that holds the classes of them all.
constexpr std::string_view bundle = "datastructures-js";

constexpr std::array structures{
    Structure{"binary-search-tree", ""},
    Structure{"deque", "Deque"},
    Structure{"graph", ""},
    Structure{"heap", "Heap MinHeap MaxHeap"},
    Structure{"linked-list", "LinkedList LinkedListNode DoublyLinkedList DoublyLinkedListNode"},
    Structure{"priority-queue", "PriorityQueue MinPriorityQueue MaxPriorityQueue"},
    Structure{"queue", "Queue"},
    Structure{"set", "EnhancedSet"},
    Structure{"stack", "Stack"},
    Structure{"trie", ""},
};

bool is_template(const Token& token) {
    return token.kind == Token::Quoted && token.text[0] == '`';
}

bool is_lodash(const TokenList& tokens, size_t at) {
    const std::string& text = tokens.text(at);
    if (tokens[at].kind == Token::Quoted) {
        return text.substr(1).starts_with("lodash") ||
               (is_template(tokens[at]) && contains_any(text, {"_.", "_("}));
    }
    return text == "_" &&
           (is_one_of(tokens.text(at + 1), {".", "(", "["}) || tokens.text(at - 1) == "=");
}

/// Whether a token names the package, or the bundle.
bool imports(const Token& token, const std::string& package) {
    if (token.kind != Token::Quoted || token.text.size() < 2) return false;
    const std::string module = token.text.substr(1, token.text.size() - 2);
    return module == bundle || (module + "/").starts_with(package + "/");
}

void add_structure(LibraryUse& use, const TokenList& tokens, const Structure& structure) {
    const std::string package = structure.package();
    const Strings globals = split_words(structure.globals);
    Words unseen(globals.begin(), globals.end());
    for (size_t at = 0; at < tokens.size(); ++at) {
        const Token& token = tokens[at];
        const bool is_named = unseen.erase(token.text) > 0;
        if (imports(token, package) || (is_named && !is_declared(tokens, token.text))) {
            use.packages[package] = token.line;
            return;
        }
        const auto is_inside = [&](std::string_view name) { return contains(token.text, name); };
        if (is_named || (is_template(token) && std::ranges::any_of(unseen, is_inside))) {
            use.packages[package] = 0;
        }
    }
}

/// Whether the token at `at` starts a use of what newer_methods.js supplies.
bool is_newer_method(const TokenList& tokens, size_t at) {
    const std::string& name = tokens.text(at);
    if (tokens.text(at - 1) != "." || tokens.text(at + 1) != "(") return false;
    if (name == "groupBy") return is_one_of(tokens.text(at - 2), {"Object", "Map"});
    const bool is_iterator = is_one_of(name, {"keys", "values", "entries"}) &&
                             tokens.text(at + 2) == ")" && tokens.text(at + 3) == ".";
    return is_iterator ? tokens.text(at + 4) != "next"
                       : is_one_of(name, {"toSorted", "toReversed", "toSpliced", "with",
                                          "intersection", "symmetricDifference", "difference",
                                          "isSubsetOf", "isSupersetOf", "isDisjointFrom"}) ||
                             (name == "union" &&
                              tokens.items({at + 2, tokens.after(at + 1) - 1}).size() == 1);
}

}  // namespace

LibraryUse find_library_use(const Attempt& attempt) {
    std::string code = attempt.code;
    for (const auto& [name, text] : attempt.neighbours) code += "\n" + text;
    const TokenList tokens(tokenize(code, javascript_source().syntax));
    LibraryUse use;
    for (const Structure& structure : structures) add_structure(use, tokens, structure);
    for (size_t at = 0; at < tokens.size(); ++at) {
        if (is_lodash(tokens, at)) use.packages.try_emplace("lodash", tokens[at].line);
        if (use.newer_method == 0 && is_newer_method(tokens, at)) {
            use.newer_method = tokens[at].line;
        }
    }
    use.old_queue = old_queue_line(tokens);
    return use;
}

bool needs_import(std::string_view module) {
    return module == bundle || std::ranges::any_of(structures, [&](const Structure& each) {
               return each.globals.empty() && module == each.package();
           });
}

void note_libraries(Attempt& attempt, const ScriptSource& file, const std::vector<bool>& dropped) {
    if (!contains(attempt.code, "PriorityQueue")) return;
    for (size_t index = 0; index < file.statements.size(); ++index) {
        const TopLevelStatement& statement = file.statements[index];
        const auto name = std::ranges::find_if(statement.names, is_priority_queue);
        if (dropped[index] || name == statement.names.end()) continue;
        advise(attempt.notes, file.tokens[statement.first].line,
               "LeetCode rejects this, as it has already declared {}; {}", *name,
               statement.uses.contains("require") ? "remove the line" : "rename yours");
    }
    const int line = find_library_use(attempt).old_queue;
    if (line == 0) return;
    const bool is_in_file = line <= std::ranges::count(attempt.code, '\n') + 1;
    attempt.notes.push_back(fmt::format(
        "{}judged with version 5 of the priority queue; LeetCode rejects this, as its version 6 "
        "takes a function in place of {{ compare }} or {{ priority }}, and returns the element "
        "itself",
        is_in_file ? fmt::format("line {}: ", line) : ""));
}

}  // namespace judge::javascript
