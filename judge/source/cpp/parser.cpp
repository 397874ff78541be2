#include "source/cpp/parser.hpp"

namespace judge::cpp {
namespace {

/// If a namespace or a linkage block starts at `at`, the index of its brace; else `at`.
size_t find_scope_brace(const TokenList& code, size_t at) {
    if (code.text(at) == "extern" && code.text(at + 2) == "{") return at + 2;
    size_t next = code.text(at) == "inline" ? at + 1 : at;
    if (code.text(next++) != "namespace") return at;
    while (code.is_word(next) && code.text(next + 1) == "::") next += 2;
    if (code.is_word(next)) ++next;
    return code.text(next) == "{" ? next : at;
}

size_t find_owner(const std::vector<Declaration>& all, size_t index) {
    const Declaration& member = all[index];
    if (member.owners.empty()) return index;
    const std::string path = member.scope + join(member.owners, "::") + "::";
    size_t by_name = index;
    for (size_t earlier = index; earlier-- > 0;) {
        const Declaration& type = all[earlier];
        if (type.kind != Declaration::Class) continue;
        if (!contains(member.owners, type.names[0])) continue;
        if (path.starts_with(type.scope + type.name() + "::")) return earlier;
        if (by_name == index) by_name = earlier;
    }
    return by_name;
}

}  // namespace

CppSource::CppSource(Source code)
    : ParsedSource(std::move(code)), folded_text_(fold_name(source.text)) {
    std::erase_if(folded_text_, [](char letter) { return letter == '\\' || letter == '\n'; });
    std::vector<Token> live_tokens;
    unit = preprocess(source, live_tokens, notes);
    omissions = unit.out_of_reach;
    tokens = TokenList(std::move(live_tokens));
    if (const int line = tokens.unpaired_brace_line()) {
        note_at(notes, line, "this brace has no partner");
    }
    read_declarations();
    if (declarations.size() < max_definitions) link_out_of_line_definitions();
}

void CppSource::read_declarations() {
    constexpr size_t max_scope_length = 1000;
    std::string scope;
    std::vector<size_t> outer_lengths;
    for (size_t at = 0; at < tokens.size();) {
        if (tokens.text(at) == "}" && !outer_lengths.empty()) {
            scope.resize(outer_lengths.back());
            outer_lengths.pop_back();
        }
        if (tokens.text(at) == "}" || tokens.text(at) == ";") {
            ++at;
        } else if (const size_t brace = find_scope_brace(tokens, at); brace != at) {
            outer_lengths.push_back(scope.size());
            for (; at <= brace; ++at) {
                if (!tokens.is_word(at)) continue;
                if (is_one_of(tokens.text(at), {"inline", "namespace", "extern"})) continue;
                namespaces.push_back(tokens.text(at));
                if (scope.size() + tokens.text(at).size() < max_scope_length) {
                    scope += tokens.text(at) + "::";
                }
            }
        } else {
            declarations.push_back(read_declaration(tokens, at));
            declarations.back().scope = scope;
            at = declarations.back().end;
        }
    }
}

void CppSource::link_out_of_line_definitions() {
    for (size_t index = 0; index < declarations.size(); ++index) {
        const Declaration& definition = declarations[index];
        const size_t owner = owner_indices.emplace_back(find_owner(declarations, index));
        if (owner == index || definition.kind != Declaration::Function) continue;
        for (Declaration& member : declarations[owner].members) {
            if (member.kind != Declaration::Prototype || member.names != definition.names) continue;
            if (member.parameters.list.size() != definition.parameters.list.size()) continue;
            member.kind = Declaration::Function;
            member.line = definition.line;
            member.in_header = definition.in_header;
        }
    }
}

}  // namespace judge::cpp

const judge::SourceLanguage& judge::cpp_source() {
    static const SourceLanguage language{
        .name = "cpp",
        .title = "C++",
        .extensions = {".cpp", ".cc", ".cxx", ".c++", ".hpp", ".h"},
        .syntax = {.line_comment = "//",
                   .has_block_comments = true,
                   .has_cpp_literals = true,
                   .has_line_splices = true,
                   .long_marks = {"::", "->", "<<", "<=", ">=", "==", "!=", "&&", "||"},
                   .fence_tags = {"cpp", "c++", "cc", "cxx", "c"},
                   .preamble_starts = {"#include", "#define", "#pragma", "using ", "typedef ",
                                       "template"},
                   .sure_signs = {"public :", "private :", "# include <", "vector <", "std ::"},
                   .signs = {"} ;", "nullptr", "string", "auto", "bool"}},
        .parse_code = parse_as<cpp::CppSource>};
    return language;
}
