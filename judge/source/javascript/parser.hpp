#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "source/lexer.hpp"
#include "source/parsed_source.hpp"
#include "source/pruner.hpp"
#include "source/test_code.hpp"

namespace judge::javascript {

using namespace parsing;

/// A JavaScript or TypeScript file. Its declarations are the functions and classes of the top
/// level, in any form. A constructor function with its prototype is a class.
class ScriptSource : public ParsedSource {
public:
    ScriptSource(Source code, bool is_typescript);

    bool is_typed;
    std::vector<TopLevelStatement> statements;

private:
    /// An attempt's code lacks the other attempts and the top-level code that tests them, and has
    /// `require` in place of `import`.
    std::vector<Attempt> find_attempts(const Signature& signature) const override;
};

/// The length of the JavaScript template or regular expression at the start of `text`, or 0. The
/// tokens `before` it tell a regular expression from a division.
size_t script_literal_length(std::string_view text, Tokens before);

/// The statements or class members of `range`. As in JavaScript, a line's end may stand for a `;`.
std::vector<TokenRange> split_statements(const TokenList& tokens, TokenRange range);

/// The first token of a statement after words such as `export`, `async` and `static`.
size_t after_modifiers(const TokenList& tokens, size_t at);

/// The names that the pattern at `at` binds: a word, or a group that destructures.
void add_bound_names(Words& names, const TokenList& tokens, size_t at);

/// The names that `range` uses and does not declare itself, in any of its scopes.
Words free_names(const TokenList& tokens, TokenRange range);

/// Reads a function from the `(` or `<` after its name. Its types are TypeScript's, or else those
/// of the JSDoc in `comment`. It has no name yet, and no `body` if it is only declared.
Declaration read_function(const TokenList& tokens, TokenRange range, std::string_view comment);

/// As read_function, if `range` starts with a function expression or an arrow function.
std::optional<Declaration> read_function_value(const TokenList& tokens, TokenRange range,
                                               std::string_view comment);

/// The given function that LeetCode passes to a function `solution`, which returns the entry; or
/// "".
std::string passed_function(const Signature& signature);

// `import`, `export` and `require`.

/// What stands in an attempt's code for the import of a module that is missing.
constexpr std::string_view skipped_import = ";/* skipped import */";

/// Sets the code of `attempt`: `file` without the `dropped` statements, as a CommonJS module in
/// which each line keeps its number. Adds the modules that it imports from the same folder, and
/// notes on what LeetCode would not take.
void write_script(Attempt& attempt, const ScriptSource& file, const std::vector<bool>& dropped);

/// Whether a statement is an `import`, or declares variables from a `require`.
bool is_import(const ScriptSource& file, TokenRange statement);

// What a solution uses of the libraries that LeetCode gives.

/// Lines count on from an attempt's code through its modules.
struct LibraryUse {
    /// The npm packages whose names the code mentions, each with the first line that needs it. That
    /// is 0 if the code has classes of its own by those names.
    std::map<std::string, int> packages;
    /// The first line that calls a method which is newer than Node.js 18, or 0.
    int newer_method = 0;
    /// The first line that makes a priority queue as only the library's version 5 allows, or 0.
    int old_queue = 0;
};

LibraryUse find_library_use(const Attempt& attempt);

/// Whether LeetCode has the module, and gives its classes only to code that imports it.
bool needs_import(std::string_view module);

/// Notes what LeetCode would reject in how `attempt` uses or replaces its libraries. It is `file`
/// without the `dropped` statements.
void note_libraries(Attempt& attempt, const ScriptSource& file, const std::vector<bool>& dropped);

// Many saved solutions were written for version 5 of @datastructures-js/priority-queue. Its queues
// take `{compare}` or `{priority}`, and give out `{priority, element}`.

/// Whether `name` is one of the package's classes.
bool is_priority_queue(std::string_view name);

/// Whether the code defines a class, function or variable `name`, in any scope.
bool is_declared(const TokenList& tokens, const std::string& name);

/// The line of the first queue, if the code works only with version 5; else 0.
int old_queue_line(const TokenList& tokens);

}  // namespace judge::javascript
