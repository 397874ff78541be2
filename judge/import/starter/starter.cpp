// Reads a starter's functions, and completes the empty ones.

#include "import/starter/starter.hpp"

#include <algorithm>
#include <set>

#include "support/encoding.hpp"
#include "support/error.hpp"

namespace judge::importing {
namespace {

using parsing::Declaration;

/// The functions that have a body, in the order of the file.
std::vector<StarterFunction> defined_functions(const ParsedSource& file, const Language& language) {
    std::vector<StarterFunction> functions;
    const auto add = [&](const Declaration& each, const std::string& owner) {
        if (each.kind != Declaration::Function || each.body == 0 || each.name() == "main") return;
        // Where types are required, this is a destructor or a macro's call.
        if (each.result.empty() && !each.is_constructor && !language.has_loose_types) return;
        if (functions.size() == parsing::max_definitions) return;
        functions.push_back({each, owner});
        if (each.is_constructor) functions.back().names = {owner};
    };
    for (const Declaration& each : file.declarations) {
        add(each, each.owners.empty() ? "" : each.owners.back());
        for (const Declaration& member : each.members) add(member, each.name());
    }
    std::ranges::sort(functions, {}, &StarterFunction::first);
    return functions;
}

void mark_helpers(std::vector<StarterFunction>& functions, const parsing::TokenList& tokens) {
    std::set<std::pair<std::string, std::string>> called;
    for (const StarterFunction& caller : functions) {
        for (size_t at = caller.body; at < caller.end; ++at) {
            if (tokens.text(at + 1) != "(" || tokens.text(at) == caller.name()) continue;
            called.emplace(caller.owner, tokens.text(at));
        }
    }
    for (StarterFunction& each : functions) {
        each.is_helper = called.contains({each.owner, each.name()});
    }
}

/// Puts `statement` on the blank line before the brace at `closing`, or else just before it.
void fill_braces(std::string& code, size_t closing, const std::string& statement) {
    const size_t line_end = code.find_last_not_of(" \t", closing - 1);
    if (code[line_end] != '\n') {
        code.insert(closing, " " + statement + " ");
        return;
    }
    const std::string line =
        "\n" + code.substr(line_end + 1, closing - line_end - 1) + "    " + statement;
    const size_t previous = code.find_last_not_of(" \t", line_end - 1);
    const size_t start = code[previous] == '\n' ? previous : line_end;
    code.replace(start, line_end - start, line);
}

/// Puts `statement` on a new line after the one that has the colon at `colon`.
void fill_block(std::string& code, size_t colon, std::string_view indent,
                const std::string& statement) {
    code.insert(std::min(code.find('\n', colon), code.size()),
                fmt::format("\n{}{}{}", indent, contains(indent, "\t") ? "\t" : "    ", statement));
}

/// The file's code with a statement in each empty body that needs one.
std::string completed_code(const ParsedSource& file, Starter& starter) {
    std::string code = file.source.text;
    // From the last one up, so that the offsets of the others stay valid.
    for (auto each = starter.functions.rbegin(); each != starter.functions.rend(); ++each) {
        const std::string statement = starter.language->calling.stub_statement(each->result);
        const parsing::Token& next = file.tokens[each->body + 1];
        const bool has_braces = !starter.language->syntax.has_indented_blocks;
        if (statement.empty() || (has_braces ? next.text != "}" : each->body + 1 != each->end)) {
            continue;
        }
        each->was_completed = true;
        if (has_braces) {
            fill_braces(code, next.begin, statement);
        } else {
            fill_block(code, file.tokens[each->body].begin,
                       indent_of(file.tokens[each->first], file.source.text), statement);
        }
    }
    return code;
}

}  // namespace

Starter read_starter(std::string_view text, const fs::path& path) {
    Starter starter{path.empty() || path == "-" ? "the starter" : display_path(path)};
    if (text.size() > max_starter_bytes) {
        fail_at(starter.name, 0, "a starter may have at most 1 MB");
    }
    starter.language = function_language_of(path);
    if (starter.language == nullptr) starter.language = &language_of_code(text);
    // With no path, no header is inlined, so the tokens' offsets are those of the file's text.
    const auto file = starter.language->parse({"", std::string(text)});
    if (file->undecoded_line > 0) fail_at(starter.name, file->undecoded_line, not_utf8);
    starter.functions = defined_functions(*file, *starter.language);
    if (starter.functions.empty()) {
        fail_at(starter.name, 0,
                "found no method in the starter; copy the whole class from the site's editor, in " +
                    language_titles());
    }
    mark_helpers(starter.functions, file->tokens);
    const std::string code = completed_code(*file, starter);
    starter.code = code == file->source.text ? std::string(text) : std::string(trim(code)) + "\n";
    return starter;
}

}  // namespace judge::importing
