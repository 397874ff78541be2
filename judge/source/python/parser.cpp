#include "source/python/parser.hpp"

#include <algorithm>
#include <functional>
#include <limits>
#include <span>
#include <string>
#include <string_view>

#include "source/lexer.hpp"
#include "types/type.hpp"

namespace judge::python {
namespace {

std::string signature_word(std::string_view word) {
    for (const Type::Base base : node_types()) {
        if (word == base->node.name) return std::string(base->cpp);
    }
    if (word == "int") return "long";
    if (word == "float") return "double";
    return word == "str" ? "string" : std::string(word);
}

/// "vector<long>" for "List[int]": the widest type of problem.toml that an annotation can mean.
std::string signature_type(std::string_view annotation) {
    // LeetCode writes `[NestedInteger]` for a list.
    std::string words = (annotation.starts_with('[') ? "list" : "") + std::string(annotation);
    words = replace_all(words, "int | float", "int");  // An int, or infinity.
    std::ranges::replace_if(words, std::not_fn(is_word_char), ' ');
    std::string type;
    std::string closers;
    for (const std::string_view word : split(words, ' ')) {
        if (is_one_of(lower(word), {"list", "sequence"})) {
            type += "vector<";
            closers += '>';
        } else if (word == "None") {
            if (type.empty()) type = "void";
        } else if (!is_one_of(lower(word), {"", "optional", "typing", "union"})) {
            if (type == "void") type.clear();
            if (!type.empty() && !type.ends_with('<')) type += ' ';
            type += signature_word(word);
        }
    }
    return type + closers;
}

/// As signature_type, for what a docstring gives after `label`, as in Python 2 starters; else
/// empty.
std::string documented_type(std::string_view docstring, const std::string& label) {
    const size_t at = docstring.find(label);
    if (at == docstring.npos) return "";
    const std::string_view rest = trim(docstring.substr(at + label.size()));
    return signature_type(rest.substr(0, rest.find_first_of(" \n")));
}

/// A line, with the lines that brackets or a backslash join to it.
struct LogicalLine : TokenRange {
    Tokens tokens;
    size_t indent = 0;

    std::string_view operator[](size_t index) const {
        return index < tokens.size() ? std::string_view(tokens[index].text) : "";
    }
};
using LogicalLines = std::span<const LogicalLine>;

std::vector<LogicalLine> logical_lines(const TokenList& tokens, std::string_view text) {
    std::vector<LogicalLine> lines;
    int depth = 0;
    for (size_t at = 0; at < tokens.size(); ++at) {
        const Token& token = tokens[at];
        // A definition cannot stand inside brackets, so one of them was left open.
        if (token.starts_line && is_one_of(token.text, {"def", "class"})) depth = 0;
        if (token.starts_line && depth == 0 && tokens.text(at - 1) != "\\") {
            lines.push_back({{at}, {}, indent_of(token, text).size()});
        }
        LogicalLine& line = lines.back();
        line.end = at + 1;
        line.tokens = {&tokens[line.first], line.end - line.first};
        depth = std::max(0, depth + nesting(token));
    }
    return lines;
}

/// The first line and those that are indented further.
LogicalLines block_at(LogicalLines lines) {
    size_t count = 1;
    while (count < lines.size() && lines[count].indent > lines[0].indent) ++count;
    return lines.first(count);
}

/// What a class and a function have in common. `lines` start at the keyword.
Declaration read_definition(Declaration::Kind kind, LogicalLines lines, const TokenList& tokens) {
    Declaration definition{{lines[0].first, lines.back().end}, kind, lines[0].tokens[0].line};
    definition.names = {std::string(lines[0][1])};
    const size_t colon = tokens.find(lines[0], ":");
    if (colon < lines[0].end) definition.body = colon;
    return definition;
}

/// With `is_bound`, the first parameter is the object.
Declaration read_function(LogicalLines lines, const TokenList& tokens, bool is_bound) {
    Declaration function = read_definition(Declaration::Function, lines, tokens);
    function.is_constructor = function.name() == "__init__";
    function.is_public = function.is_constructor || !function.name().starts_with('_');
    const Token& first_in_body = tokens[function.body + 1];
    const std::string docstring = first_in_body.kind == Token::Quoted ? first_in_body.text : "";
    const auto type_in = [&](TokenRange annotation, const std::string& label) {
        std::string type = signature_type(tokens.spelling(annotation));
        return type.empty() ? documented_type(docstring, label) : type;
    };

    const size_t open = tokens.find(lines[0], "(");
    const bool is_closed = tokens.after(open) > open + 1 && tokens.after(open) <= lines[0].end;
    const size_t close = is_closed ? tokens.after(open) - 1 : lines[0].end;
    for (const TokenRange item : tokens.items({open + 1, close})) {
        const std::string& name = tokens.text(item.first);
        if (name == "*") {
            function.parameters.is_variadic = tokens.is_word(item.first + 1);
            break;
        }
        if (!tokens.is_word(item.first) || std::exchange(is_bound, false)) continue;
        const size_t equals = tokens.find(item, "=");
        function.parameters.list.push_back(
            {name, type_in({item.first + 1, equals}, ":type " + name + ":"), equals < item.end});
    }
    function.result = type_in({close, function.body}, ":rtype:");
    return function;
}

/// Whether a line of a class makes a method without `def`: `add = operator.add`, `add = lambda`.
bool assigns_method(const LogicalLine& line) {
    return line.tokens[0].kind == Token::Word && line[1] == "=" &&
           is_one_of(line[2], {"lambda", "operator", "staticmethod"});
}

Declaration read_assigned_method(const LogicalLine& line, const TokenList& tokens) {
    Declaration method{{line.first, line.end}, Declaration::Function, line.tokens[0].line};
    method.names = {std::string(line[0])};
    method.is_public = !method.name().starts_with('_');
    method.body = line.first + 1;
    method.parameters.is_variadic = line[2] != "lambda";
    if (method.parameters.is_variadic) return method;
    for (const TokenRange item : tokens.items({line.first + 3, tokens.find(line, ":")})) {
        const std::string& name = tokens.text(item.first);
        if (name == "*") {
            method.parameters.is_variadic = true;
            break;
        }
        // The first is the object.
        if (item.first > line.first + 3)
            method.parameters.list.push_back({name, "", tokens.find(item, "=") < item.end});
    }
    return method;
}

Declaration read_class(LogicalLines lines, const TokenList& tokens) {
    Declaration type = read_definition(Declaration::Class, lines, tokens);
    for (size_t at = type.first + 2; at < lines[0].end; ++at) {
        if (tokens.is_word(at) && tokens.text(at) != "object")
            type.bases.push_back(tokens.text(at));
    }
    // A line that is indented wrongly must not hide a method, or the error would go unexplained.
    size_t member_indent = std::numeric_limits<size_t>::max();
    bool is_static = false;
    for (size_t at = 1; at < lines.size(); ++at) {
        const LogicalLine& line = lines[at];
        if (is_one_of(line[0], {"def", "class"}) && line.indent <= member_indent) {
            member_indent = line.indent;
            if (line[0] == "def") {
                type.members.push_back(
                    read_function(block_at(lines.subspan(at)), tokens, !is_static));
            }
        }
        if (line.indent == lines[1].indent && assigns_method(line))
            type.members.push_back(read_assigned_method(line, tokens));
        is_static = line[0] == "@" && (is_static || line[1] == "staticmethod");
    }
    return type;
}

void add_imports(std::vector<ImportedModule>& imports, const LogicalLine& line) {
    const Token* keyword = line.tokens.data();
    if (line[0] == "from") {
        const bool is_relative = line[1] == ".";
        const std::string_view name = line[is_relative ? 2 : 1];
        imports.push_back(
            {(is_relative ? "." : "") + std::string(name == "import" ? "" : name), keyword});
    }
    if (line[0] != "import") return;
    for (size_t at = 1; at < line.tokens.size() && line[at] != ";"; ++at) {
        if (at == 1 || line[at - 1] == ",") imports.push_back({std::string(line[at]), keyword});
    }
}

void add_names(TopLevelStatement& statement, const LogicalLine& line) {
    // Names before this token are assigned.
    size_t targets = line[0] == "def" ? line.tokens.size() : 0;
    int depth = 0;
    for (size_t at = 1; at < line.tokens.size(); ++at) {
        depth += nesting(line.tokens[at - 1]);
        if (depth == 0 && line[at] == "=" && line[at + 1] != "=" &&
            !contains("=!<>", line[at - 1])) {
            targets = std::max(targets, at);
        }
    }
    bool in_loop_head = false;
    for (size_t at = 0; at < line.tokens.size(); ++at) {
        const std::string_view word = line[at];
        const std::string_view next = line[at + 1];
        if (line.tokens[at].kind != Token::Word) continue;
        statement.reads_input |= word == "stdin";
        if (at > 0 && line[at - 1] == ".") continue;
        statement.mentions.insert(word);
        if (word == "for" || word == "in") {
            in_loop_head = word == "for";
        } else if (in_loop_head || (at < targets && is_one_of(next, {"=", ",", ":", ")"}))) {
            statement.assigns.insert(word);
        }
        statement.reads_input |= (word == "input" || word == "raw_input") && next == "(";
        // Python 2's print statement stays, so that the file is seen to be Python 2.
        statement.always_stays |= word == "print" && at + 1 < line.tokens.size() &&
                                  line.tokens[at + 1].kind != Token::Mark;
    }
}

void add_statement(PythonSource& file, LogicalLines lines) {
    TopLevelStatement& statement = file.statements.emplace_back();
    statement.first = lines[0].first;
    statement.end = lines.back().end;
    const bool is_for_type_checkers =
        lines[0][0] == "if" && (lines[0][1] == "TYPE_CHECKING" || lines[0][3] == "TYPE_CHECKING");
    for (const LogicalLine& line : lines) {
        add_names(statement, line);
        if (!is_for_type_checkers) add_imports(file.imports, line);
    }
    while (lines.size() > 1 && lines[0][0] == "@") lines = lines.subspan(1);
    const LogicalLine& head = lines[0];
    statement.is_main_guard = head[0] == "if" && statement.mentions.contains("__name__");
    statement.always_stays |= statement.mentions.contains("import") && !statement.is_main_guard;
    std::ranges::set_difference(statement.mentions, statement.assigns,
                                std::inserter(statement.uses, statement.uses.end()));
    statement.is_definition = is_one_of(head[0], {"def", "class"}) && !head[1].empty();
    if (!statement.is_definition || file.declarations.size() == max_definitions) return;
    statement.names = {head[1]};
    file.declarations.push_back(head[0] == "class"
                                    ? read_class(lines, file.tokens)
                                    : read_function(lines, file.tokens, head[3] == "self"));
    file.declarations.back().first = statement.first;
}

/// The indentation that all the code shares, as when it was copied from a list item.
std::string shared_margin(const TokenList& tokens, std::string_view text) {
    for (size_t at = 0; at < tokens.size(); ++at) {
        if (tokens[at].begin == 0 || text[tokens[at].begin - 1] == '\n') return "";
    }
    return std::string(tokens.size() == 0 ? "" : indent_of(tokens[0], text));
}

}  // namespace

PythonSource::PythonSource(Source code) : ParsedSource(std::move(code)) {
    tokens = TokenList(tokenize(source.text, python_source().syntax));
    if (const std::string margin = shared_margin(tokens, source.text); !margin.empty()) {
        notes.emplace_back("remove the indentation of the whole file before submitting");
        source.text = replace_all("\n" + source.text, "\n" + margin, "\n").substr(1);
        tokens = TokenList(tokenize(source.text, python_source().syntax));
    }
    const std::vector<LogicalLine> lines = logical_lines(tokens, source.text);
    for (size_t first = 0, end = 1; end <= lines.size(); ++end) {
        const bool is_continued =
            end < lines.size() &&
            (lines[end].indent > lines[0].indent || lines[end - 1][0] == "@" ||
             is_one_of(lines[end][0], {"else", "elif", "except", "finally"}));
        if (is_continued) continue;
        add_statement(*this, LogicalLines(lines).subspan(first, end - first));
        first = end;
    }
}

}  // namespace judge::python

const judge::SourceLanguage& judge::python_source() {
    static const SourceLanguage language{
        .name = "python",
        .title = "Python",
        .extensions = {".py"},
        .syntax = {.line_comment = "#",
                   .long_quotes = {R"(""")", "'''"},
                   .has_indented_blocks = true,
                   .fence_tags = {"python", "python3", "py"},
                   .preamble_starts = {"import ", "from ", "def ", "@"},
                   .sure_signs = {"\n def"}},
        .parse_code = parse_as<python::PythonSource>,
        .has_loose_types = true};
    return language;
}
