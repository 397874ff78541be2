#include "source/javascript/parser.hpp"

#include <algorithm>
#include <map>

namespace judge::javascript {
namespace {

class DeclarationReader {
public:
    explicit DeclarationReader(ScriptSource& file) : file_(file), tokens_(file.tokens) {}

    void add_statement(TokenRange range) {
        TopLevelStatement statement{range, {.uses = free_names(tokens_, range)}};
        comment_ = comment_before(range.first);
        const size_t head = after_modifiers(tokens_, range.first);
        const std::string& keyword = tokens_.text(head);
        if (is_one_of(keyword, {"function", "class"})) {
            const size_t name = head + (tokens_.text(head + 1) == "*" ? 2 : 1);
            statement.is_definition = true;
            if (tokens_.is_word(name)) declare(statement, name, {head, range.end});
        } else if (is_one_of(keyword, {"interface", "type", "enum"}) && tokens_.is_word(head + 1)) {
            statement.is_definition = true;
            statement.names.insert(tokens_.text(head + 1));
        } else if (is_one_of(keyword, {"var", "let", "const"})) {
            read_variables(statement, {head + 1, range.end});
        } else {
            read_assignment(statement);
        }
        for (const std::string_view name : statement.names) {
            statement.uses.erase(name);
            declaring_[name] = file_.statements.size();
        }
        file_.statements.push_back(std::move(statement));
    }

private:
    std::string_view comment_before(size_t at) const {
        const size_t start = tokens_[at - 1].end;
        return std::string_view(file_.source.text).substr(start, tokens_[at].begin - start);
    }

    Declaration named(Declaration declaration, size_t name) const {
        declaration.names = {tokens_.text(name)};
        declaration.line = tokens_[name].line;
        declaration.is_constructor = declaration.name() == "constructor";
        return declaration;
    }

    /// Adds the methods of a class's body or of an object, whose brace is at `open`.
    void read_members(std::vector<Declaration>& members, size_t open, bool is_class) const {
        const TokenRange inside{open + 1, tokens_.after(open) - 1};
        for (TokenRange rest :
             is_class ? split_statements(tokens_, inside) : tokens_.items(inside)) {
            // Methods need nothing between them, so one range may hold several.
            while (rest.first < rest.end && members.size() < max_definitions) {
                const size_t name = after_modifiers(tokens_, rest.first);
                const std::string_view comment = comment_before(rest.first);
                const size_t sign = tokens_.find({name, rest.end}, is_class ? "=" : ":");
                const bool is_method = is_one_of(tokens_.text(name + 1), {"(", "<"});
                const auto method =
                    is_method ? read_function(tokens_, {name + 1, rest.end}, comment)
                              : read_function_value(tokens_, {sign + 1, rest.end}, comment);
                if (!method || method->body == 0) break;
                members.push_back(named(*method, name));
                members.back().is_public =
                    tokens_.is_word(name) && tokens_.text(name - 1) != "private";
                rest.first = method->end;
            }
        }
    }

    Declaration read_class(TokenRange range) const {
        Declaration type{range, Declaration::Class};
        const size_t open = tokens_.find(range, "{");
        const size_t base = tokens_.find({range.first, open}, "extends");
        if (base < open) type.bases = {tokens_.text(base + 1)};
        if (open == range.end) return type;
        type.body = open;
        read_members(type.members, open, true);
        return type;
    }

    /// Makes a function the constructor of a class, with the methods that it assigns to `this`.
    void make_class(Declaration& function) const {
        if (function.kind != Declaration::Function) return;
        Declaration constructor = function;
        constructor.is_constructor = true;
        constructor.result.clear();
        function.kind = Declaration::Class;
        function.members = {constructor};
        if (tokens_.text(function.body) != "{") return;
        for (const TokenRange each :
             split_statements(tokens_, {function.body + 1, function.end - 1})) {
            if (tokens_.spelling({each.first, each.first + 2}) == "this.") {
                add_assigned_method(function, {each.first + 2, each.end},
                                    comment_before(each.first));
            }
        }
    }

    /// `range` reads `name = function...`.
    void add_assigned_method(Declaration& type, TokenRange range, std::string_view comment) const {
        if (tokens_.text(range.first + 1) != "=" || type.members.size() >= max_definitions) return;
        if (auto method = read_function_value(tokens_, {range.first + 2, range.end}, comment)) {
            type.members.push_back(named(std::move(*method), range.first));
        }
    }

    /// Declares a name, and returns whether its `value` is a function or a class.
    bool declare(TopLevelStatement& statement, size_t name, TokenRange value) {
        statement.names.insert(tokens_.text(name));
        const std::optional<Declaration> found =
            tokens_.text(value.first) == "class" ? read_class(value)
                                                 : read_function_value(tokens_, value, comment_);
        if (found) add_declaration(named(*found, name), statement);
        return found.has_value();
    }

    void add_declaration(Declaration declaration, TokenRange statement) {
        if (file_.declarations.size() == max_definitions) return;
        declaration.first = statement.first;
        const char initial = declaration.name()[declaration.name().starts_with('_') ? 1 : 0];
        if (initial >= 'A' && initial <= 'Z' && tokens_.mentions(declaration, "this")) {
            make_class(declaration);
        }
        file_.declarations.push_back(std::move(declaration));
    }

    void read_variables(TopLevelStatement& statement, TokenRange list) {
        statement.is_definition = true;
        for (const TokenRange item : tokens_.items(list)) {
            add_bound_names(statement.names, tokens_, item.first);
            const TokenRange value{tokens_.find(item, "=") + 1, item.end};
            if (tokens_.is_word(item.first) && declare(statement, item.first, value)) continue;
            statement.is_definition = false;
            // What a call makes of a function, as in `_.memoize(n => ...)`, may be one too.
            if (tokens_.mentions(value, "=>") || tokens_.mentions(value, "function")) {
                add_declaration(named({item, Declaration::Variable}, item.first), statement);
            }
        }
    }

    void read_assignment(TopLevelStatement& statement) {
        const size_t first = statement.first;
        const size_t equals = tokens_.find(statement, "=");
        const TokenRange value{equals + 1, statement.end};
        const std::string target = tokens_.spelling({first, std::min(equals, first + 6)});
        if (is_one_of(tokens_.text(first + 1), {".", "["})) {
            const auto owner = declaring_.find(tokens_.text(first));
            if (owner != declaring_.end()) statement.owner = owner->second;
        }
        if (equals == statement.end) return;
        if (target == "module.exports" && tokens_.text(value.first) == "{") {
            read_exported_object(statement, value.first);
        } else if (equals == first + 1 || target.starts_with("exports.") ||
                   target.starts_with("module.exports")) {
            read_assigned_value(statement, target, value);
        } else if (tokens_.text(first + 2) == "prototype") {
            statement.is_definition = true;
            read_prototype(statement, equals);
        }
    }

    void read_exported_object(TopLevelStatement& statement, size_t open) {
        std::vector<Declaration> functions;
        read_members(functions, open, false);
        statement.is_definition = !functions.empty();
        for (Declaration& function : functions) {
            function.scope = "module.exports.";
            add_declaration(std::move(function), statement);
        }
    }

    /// `f = function`, `exports.f = function` or `module.exports = function f`.
    void read_assigned_value(TopLevelStatement& statement, const std::string& target,
                             TokenRange value) {
        const bool is_whole = target == "module.exports";
        const size_t name = is_whole ? value.first + 1 : value.first - 2;
        const size_t count = file_.declarations.size();
        statement.is_definition = tokens_.is_word(name) && declare(statement, name, value);
        if (!statement.is_definition) statement.names.clear();
        if (file_.declarations.size() == count) return;
        // A name that only the value has is not in scope, and `||` then never reads it.
        file_.declarations.back().scope =
            is_whole ? "module.exports||" : target.substr(0, target.rfind(tokens_.text(name)));
    }

    void read_prototype(TopLevelStatement& statement, size_t equals) {
        const std::string& name = tokens_.text(statement.first);
        const auto type =
            std::find_if(file_.declarations.rbegin(), file_.declarations.rend(),
                         [&](const Declaration& each) { return each.declares(name); });
        if (type == file_.declarations.rend()) return;
        make_class(*type);
        if (equals == statement.first + 3 && tokens_.text(equals + 1) == "{") {
            read_members(type->members, equals + 1, false);
        } else {
            add_assigned_method(*type, {equals - 1, statement.end}, comment_);
        }
    }

    ScriptSource& file_;
    const TokenList& tokens_;
    std::string_view comment_;  ///< What stands before the current statement.
    std::map<std::string_view, size_t> declaring_;
};

/// A test framework's block and an exit count too, as they cannot run here either.
bool reads_input(const TokenList& tokens, TokenRange statement) {
    const std::string text = tokens.spelling(statement);
    return contains_any(text, {"process.stdin", "/dev/stdin", "readFileSync(0", "require.main",
                               "import.meta", ".createInterface("}) ||
           starts_with_any(text, {"describe(", "it(", "test(", "test.each", "process.exit("});
}

SourceLanguage script_language(const std::string& title, const Strings& extensions,
                               const Strings& fence_tags, const Strings& own_signs,
                               decltype(SourceLanguage::parse_code) parse) {
    const Strings signs{"= function (",  "\n function NAME", "export function NAME", ") =>",
                        ". prototype .", "\n constructor (", "\n let NAME"};
    const Syntax syntax{.line_comment = "//",
                        .has_block_comments = true,
                        .own_literal = script_literal_length,
                        .long_marks = {"=>", "==", "!=", "++", "--", "::"},
                        .has_free_solutions = true,
                        .fence_tags = fence_tags,
                        .preamble_starts = {"import ", "const ", "let ", "var "},
                        .sure_signs = signs + own_signs};
    return {.name = lower(title),
            .title = title,
            .extensions = extensions,
            .syntax = syntax,
            .parse_code = parse,
            .has_loose_types = true,
            .has_one_number_type = true};
}

}  // namespace

ScriptSource::ScriptSource(Source code, bool is_typescript)
    : ParsedSource(std::move(code)), is_typed(is_typescript) {
    if (source.text.starts_with("#!")) source.text.replace(0, 2, "//");
    tokens = TokenList(tokenize(source.text, javascript_source().syntax));
    DeclarationReader reader(*this);
    for (const TokenRange range : split_statements(tokens, {0, tokens.size()})) {
        reader.add_statement(range);
    }
    for (TopLevelStatement& statement : statements) {
        statement.mentions = statement.uses;
        statement.assigns = statement.names;
        statement.always_stays =
            is_import(*this, statement) || tokens.text(statement.first) == "export";
        statement.reads_input = reads_input(tokens, statement);
    }
}

}  // namespace judge::javascript

const judge::SourceLanguage& judge::javascript_source() {
    static const SourceLanguage language = javascript::script_language(
        "JavaScript", {".js", ".mjs", ".cjs"}, {"javascript", "js", "node"}, {},
        parse_as<javascript::ScriptSource, false>);
    return language;
}

const judge::SourceLanguage& judge::typescript_source() {
    static const SourceLanguage language = javascript::script_language(
        "TypeScript", {".ts", ".mts"}, {"typescript", "ts"},
        {") : number", ") : string", ") : boolean", ") : void", ": number ,", ": number )",
         ": number [ ]", ": string )", "TreeNode | null", "ListNode | null", "_Node | null"},
        parse_as<javascript::ScriptSource, true>);
    return language;
}
