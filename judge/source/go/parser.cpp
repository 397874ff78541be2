// Reads the declarations of a Go file, and frees it from its package and its imports.

#include "source/free_method_source.hpp"

namespace judge::go {
namespace {

using namespace parsing;

size_t raw_string_length(std::string_view text, Tokens /*before*/) {
    if (!text.starts_with('`')) return 0;
    return std::min(text.find('`', 1), text.size() - 1) + 1;
}

bool is_exported(const std::string& name) {
    return !name.empty() && lower(name)[0] != name[0];
}

/// Makes `*lists.ListNode` LeetCode's own class.
Source without_node_packages(Source code) {
    const TokenList tokens(tokenize(code.text, go_source().syntax));
    for (size_t at = 0; at < tokens.size(); ++at) {
        if (is_one_of(tokens.text(at), {"*", "&"}) && tokens.text(at + 2) == "." &&
            is_one_of(tokens.text(at + 3), {"ListNode", "TreeNode"}))
            blank(code.text, tokens.span({at + 1, at + 3}));
    }
    return code;
}

class GoSource final : public FreeMethodSource {
public:
    explicit GoSource(Source code)
        : FreeMethodSource(without_node_packages(std::move(code)), go_source().syntax) {
        for (size_t at = 0; at < tokens.size() && declarations.size() < max_definitions;) {
            Declaration each{{at, tokens.after(at)}};
            while (each.end < tokens.size() && !starts_declaration(each.end))
                each.end = tokens.after(each.end);
            each.line = tokens[at].line;
            read(each);
            at = each.end;
            declarations.push_back(std::move(each));
        }
    }

private:
    bool starts_declaration(size_t at) const {
        return is_one_of(tokens.text(at), {"func", "type", "var", "const", "import", "package"}) &&
               (tokens[at].starts_line || tokens.text(at - 1) == ";") && tokens.text(at - 1) != "=";
    }

    /// The lines of a declaration's group, or else the declaration after its first word.
    std::vector<TokenRange> entries(const Declaration& each) const {
        if (tokens.text(each.first + 1) != "(") return {{each.first + 1, each.end}};
        const TokenRange group = inside(each.first + 1);
        std::vector<TokenRange> lines;
        for (size_t at = group.first; at < group.end; at = tokens.after(at)) {
            if (lines.empty() || tokens[at].starts_line || tokens.text(at - 1) == ";")
                lines.push_back({at});
            lines.back().end = tokens.after(at);
        }
        return lines;
    }

    void read(Declaration& each) const {
        const std::string& word = tokens.text(each.first);
        if (word == "func") return read_function(each);
        if (is_one_of(word, {"import", "package"})) each.kind = Declaration::Import;
        if (!is_one_of(word, {"type", "var", "const"})) return;
        each.kind = word == "type" ? Declaration::Class : Declaration::Variable;
        for (const TokenRange entry : entries(each)) {
            for (size_t at = entry.first; tokens.is_word(at); at += 2) {
                if (tokens.text(at) != "_") each.names.push_back(tokens.text(at));
                if (tokens.text(at + 1) != ",") break;
            }
        }
        // `type TreeNode = other.TreeNode` stands for what LeetCode gives.
        if (word == "type" && each.end == each.first + 6 && tokens.text(each.first + 4) == "." &&
            tokens.text(each.first + 5) == each.name())
            each.kind = Declaration::Import;
    }

    /// As problem.toml spells it.
    std::string type_in(TokenRange range) const {
        static const std::map<std::string, std::string> scalars{
            {"", "void"},          {"int64", "long long"}, {"uint32", "unsigned"},
            {"float64", "double"}, {"byte", "char"},       {"Iterator", "vector<int>"}};
        size_t depth = 0;
        for (; range.first < range.end; ++range.first) {
            if (tokens.text(range.first) == "[") ++depth;
            if (!is_one_of(tokens.text(range.first), {"[", "]", "*"})) break;
        }
        return signature_type(tokens.spelling(range), depth, scalars);
    }

    void read_function(Declaration& each) const {
        size_t at = each.first + 1;
        if (tokens.text(at) == "(") {
            const size_t end = tokens.find(inside(at), "[");
            each.owners = {tokens.text(end - 1)};
            each.takes_object = true;
            at = tokens.after(at);
        }
        each.names = {tokens.text(at++)};
        if (tokens.text(at) == "[") at = tokens.after(at);
        if (tokens.text(at) != "(") return;
        // In `a, b int`, a name takes the type of the next one.
        const std::vector<TokenRange> items = tokens.items(inside(at));
        const bool has_names = std::ranges::any_of(items, [&](TokenRange item) {
            return item.end > item.first + 1 && tokens.is_word(item.first);
        });
        for (size_t index = 0; index < items.size(); ++index) {
            size_t typed = index;
            while (has_names && typed + 1 < items.size() &&
                   items[typed].end == items[typed].first + 1)
                ++typed;
            const TokenRange type{items[typed].first + (has_names ? 1 : 0), items[typed].end};
            const bool is_iterator = tokens.mentions(type, "Iterator");
            each.parameters.list.push_back(
                {is_iterator ? "iterator" : tokens.text(items[index].first), type_in(type)});
            each.written_types.push_back(tokens.spelling(type));
        }
        TokenRange result{tokens.after(at), tokens.find({tokens.after(at), each.end}, "{")};
        if (result.end < each.end) each.body = result.end;
        if (tokens.text(result.first) == "(") {
            result = inside(result.first);
            if (tokens.is_word(result.first) && result.end > result.first + 1) ++result.first;
        }
        const bool is_test = each.owners.empty() &&
                             (each.name() == "main" || tokens.mentions(inside(at), "testing"));
        each.kind = is_test ? Declaration::Test : Declaration::Function;
        each.is_constructor = each.owners.empty() && result.first < result.end &&
                              (each.name().starts_with("Constructor") ||
                               each.name() == "New" + tokens.text(result.end - 1));
        if (each.is_constructor) each.owners = {tokens.text(result.end - 1)};
        if (!each.is_constructor) each.result = type_in(result);
    }

    std::string site_name(const Method& method, const Signature& signature) const override {
        return signature.is_design() ? capitalised(method.name) : method.name;
    }

    /// An import reads `NAME PATH`, or only `NAME` for a package that the file uses without one.
    void adapt(Attempt& attempt, const Signature& /*signature*/) const override {
        Definitions& definitions = attempt.definitions;
        Strings known = definitions.names;
        for (const Declaration& each : declarations) {
            if (tokens.text(each.first) == "var") definitions.has_variables = true;
            // The runtime knows a node's fields by their order, so LeetCode's definition is used.
            const bool is_node = each.names.size() == 1 && attempt.own_nodes.contains(each.name());
            if (is_node) std::erase(definitions.names, each.name());
            if (is_node || each.kind == Declaration::Import) leave_out(attempt, each);
            if (tokens.text(each.first) != "import") continue;
            for (const TokenRange entry : entries(each)) {
                const bool has_name = tokens[entry.first].kind != Token::Quoted;
                const Token& quoted = tokens[entry.first + (has_name ? 1 : 0)];
                if (quoted.kind != Token::Quoted || quoted.text.size() < 3) continue;
                const std::string path = quoted.text.substr(1, quoted.text.size() - 2);
                const std::string last = fs::path(replace_all(path, "/v2", "")).filename();
                known.push_back(has_name ? tokens.text(entry.first) : last);
                definitions.imports.push_back(known.back() + " " + path);
            }
        }
        std::set<std::string> packages;
        for (size_t at = 0; at < tokens.size(); ++at) {
            const std::string& word = tokens.text(at);
            if (tokens.text(at + 1) == "." && is_exported(tokens.text(at + 2)) &&
                !contains(known, word))
                packages.insert(word);
            if (word == "go") definitions.has_variables = true;
        }
        append(definitions.imports, packages);
    }
};

}  // namespace
}  // namespace judge::go

const judge::SourceLanguage& judge::go_source() {
    static const SourceLanguage language{
        .name = "go",
        .title = "Go",
        .extensions = {".go"},
        .syntax = {.line_comment = "//",
                   .has_block_comments = true,
                   .own_literal = go::raw_string_length,
                   .has_bare_loop_heads = true,
                   .has_free_solutions = true,
                   .fence_tags = {"go", "golang"},
                   .preamble_starts = {"import ", "const ", "var ", "type "},
                   .solution_starts = {"func ", "type "},
                   .sure_signs = {"\n func NAME", "\n func ( this", "\n package main", ": = range"},
                   .signs = {": =", "[ ] int", "nil"}},
        .parse_code = parse_as<go::GoSource>,
        .respells_names = true};
    return language;
}
