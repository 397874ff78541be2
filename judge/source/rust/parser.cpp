// Reads the items of a Rust file, and frees it from the crate that it was kept in.

#include "source/rust/parser.hpp"

#include "source/free_method_source.hpp"

namespace judge::rust {
namespace {

using namespace parsing;

/// A raw string; a lifetime, which is no character; or the start of a range such as `0..n`.
size_t own_token_length(std::string_view text, Tokens /*before*/) {
    const size_t word = std::ranges::find_if_not(text.substr(1), is_word_char) - text.begin();
    if (text[0] == '\'') return word > 1 && !text.substr(word).starts_with('\'') ? word : 0;
    if (is_digit(text[0])) return text.substr(word).starts_with("..") ? word : 0;
    if (text[0] != 'r') return 0;
    const size_t quote = text.find_first_not_of('#', 1);
    if (quote == text.npos || text[quote] != '"') return 0;
    const std::string closer = '"' + std::string(quote - 1, '#');
    const size_t end = text.find(closer, quote + 1);
    return end == text.npos ? text.size() : end + closer.size();
}

class RustSource final : public FreeMethodSource {
public:
    explicit RustSource(Source code) : FreeMethodSource(std::move(code), rust_source().syntax) {
        read_items({0, tokens.size()}, {});
    }

private:
    size_t after_generics(size_t at) const {
        for (int depth = 0; at < tokens.size() && (depth > 0 || tokens.text(at) == "<");
             at = tokens.after(at)) {
            depth +=
                static_cast<int>(tokens.text(at) == "<") - static_cast<int>(tokens.text(at) == ">");
            if (depth == 0) return at + 1;
        }
        return at;
    }

    /// `owners` names the type of the `impl` block that `range` lies in.
    void read_items(TokenRange range, const Strings& owners) {
        for (size_t at = range.first; at < range.end && declarations.size() < max_definitions;) {
            Declaration item{{at}};
            item.owners = owners;
            while (tokens.text(at) == "#") {
                const bool is_inner = tokens.text(at + 1) == "!";
                const size_t end = tokens.after(at + (is_inner ? 2 : 1));
                if (is_one_of(tokens.spelling({at, end}), {"#[test]", "#[cfg(test)]"}))
                    item.kind = Declaration::Test;
                at = end;
                if (is_inner) item.first = at;
            }
            while (is_one_of(tokens.text(at), {"pub", "unsafe", "("}) ||
                   (tokens.text(at) == "const" && tokens.text(at + 1) == "fn"))
                at = tokens.after(at);
            if (at >= range.end) break;
            item.line = tokens[at].line;
            item.end = tokens.find({at, range.end}, ";");
            const size_t brace = tokens.find({at, item.end}, "{");
            const bool has_body =
                brace < item.end && !is_one_of(tokens.text(at), {"use", "const", "static"});
            if (has_body) item.body = brace;
            item.end = std::min(has_body ? tokens.after(brace) : item.end + 1, range.end);
            if (item.kind != Declaration::Test) read_item(item, at);
            declarations.push_back(item);
            if (item.kind == Declaration::Prototype && owners.empty()) {
                const bool is_closed =
                    tokens.text(item.end - 1) == "}" && tokens.unpaired_brace_line() == 0;
                read_items({brace + 1, item.end - (is_closed ? 1 : 0)}, item.owners);
            }
            at = item.end;
        }
    }

    void read_item(Declaration& item, size_t at) const {
        const std::string& word = tokens.text(at++);
        if (word == "use" || word == "extern" || (word == "mod" && item.body == 0)) {
            item.kind = Declaration::Import;
        } else if (word == "impl" && item.body != 0) {
            const size_t for_type = tokens.find({at, item.body}, "for");
            if (for_type == item.body) item.kind = Declaration::Prototype;
            item.owners = {tokens.text(for_type == item.body ? after_generics(at) : for_type + 1)};
        } else if (is_one_of(word,
                             {"fn", "struct", "enum", "type", "trait", "mod", "const", "static"})) {
            if (tokens.text(at) == "mut") ++at;
            if (tokens.text(at + 1) == "#") at += 2;
            item.names = {tokens.text(at - 1) == "#" ? "r#" + tokens.text(at) : tokens.text(at)};
            item.kind =
                is_one_of(word, {"const", "static"}) ? Declaration::Variable : Declaration::Class;
            if (word == "fn") read_function(item, after_generics(at + 1));
        }
    }

    /// As problem.toml spells it.
    std::string type_in(TokenRange range) const {
        static const std::map<std::string, std::string> scalars{
            {"", "void"},        {"i32", "int"},    {"i64", "long long"},
            {"u32", "unsigned"}, {"f64", "double"}, {"str", "string"}};
        size_t depth = 0;
        std::string scalar;
        for (size_t at = range.first; at < range.end; ++at) {
            if (is_one_of(tokens.text(at), {"Vec", "["})) ++depth;
            if (tokens.is_word(at)) scalar = tokens.text(at);
        }
        return signature_type(scalar, depth, scalars);
    }

    void read_function(Declaration& item, size_t open) const {
        const TokenRange list = inside(open);
        for (size_t at = list.first; tokens.text(open) == "(" && at < list.end;) {
            size_t end = at;
            while (end < list.end && tokens.text(end) != ",")
                end = tokens.text(end) == "<" ? after_generics(end) : tokens.after(end);
            end = std::min(end, list.end);
            const size_t colon = tokens.find({at, end}, ":");
            if (tokens.text(colon - 1) == "self") {
                item.takes_object = true;
            } else if (colon < end) {
                item.parameters.list.push_back({tokens.text(colon - 1), type_in({colon + 1, end})});
                std::string& written = item.written_types.emplace_back();
                for (size_t word = colon + 1; word < end; ++word) {
                    if (tokens[word].kind != Token::Quoted)
                        append_token(written, tokens.text(word));
                }
            }
            at = end + 1;
        }
        item.kind = item.name() == "main" && item.owners.empty() ? Declaration::Test
                                                                 : Declaration::Function;
        item.is_constructor = item.name() == "new" && !item.owners.empty() && !item.takes_object;
        if (!item.is_constructor) item.result = type_in({tokens.after(open), item.body});
    }

    std::string site_name(const Method& method, const Signature& /*signature*/) const override {
        return snake_case(method.name);
    }

    /// Whether an import is of another file, or of a crate that LeetCode lacks.
    bool is_foreign(const Declaration& import, const Strings& own_names) const {
        size_t at = tokens.find(import, "use") + 1;
        if (at > import.end) at = tokens.find(import, "crate") + 1;
        if (at > import.end) return true;
        while (is_one_of(tokens.text(at), {"::", "{"})) ++at;
        if (is_one_of(tokens.text(at), {"std", "core", "alloc"}) ||
            contains(site_crates, tokens.text(at)))
            return false;
        while (is_one_of(tokens.text(at), {"crate", "self", "::"})) ++at;
        return tokens.text(at + 1) != "::" ||
               !(contains(own_names, tokens.text(at)) || tokens.text(at) == "NestedInteger");
    }

    void adapt(Attempt& attempt, const Signature& /*signature*/) const override {
        Strings seen;
        for (const Declaration& each : declarations) {
            if (each.kind != Declaration::Import) continue;
            const std::string text = tokens.spelling(each);
            if (is_foreign(each, attempt.definitions.names)) {
                leave_out(attempt, each);
                advise(attempt.notes, each.line, "remove '{}', which LeetCode lacks,",
                       abridge(text, 60));
                // It may have brought these in.
                if (text.ends_with("*;"))
                    attempt.definitions.imports = {"std::{cell::*, collections::*, rc::*}"};
            } else if (contains(seen, text) && has_versions()) {
                leave_out(attempt, each);
            }
            seen.push_back(text);
        }
        attempt.old_version = {
            "LeetCode may have accepted the file with an older edition of Rust or an older rand, "
            "but is reported to refuse it today"};
        attempt.definitions.has_variables = tokens.mentions({0, tokens.size()}, "static");
    }

    /// Whether several solutions were pasted into the file, each with its imports.
    bool has_versions() const {
        std::set<std::pair<Strings, Strings>> seen;
        return std::ranges::any_of(declarations, [&](const Declaration& each) {
            return each.kind == Declaration::Function &&
                   !seen.emplace(each.owners, each.names).second;
        });
    }
};

}  // namespace

std::string snake_case(const std::string& name) {
    const auto is_capital = [&](size_t at) {
        return std::isupper(static_cast<unsigned char>(name[at])) != 0;
    };
    std::string snake;
    for (size_t at = 0; at < name.size(); ++at) {
        const bool starts_word =
            at > 0 && is_capital(at) && name[at - 1] != '_' &&
            (!is_capital(at - 1) ||
             (at + 1 < name.size() && std::islower(static_cast<unsigned char>(name[at + 1])) != 0));
        snake += (starts_word ? "_" : "") + lower(name.substr(at, 1));
    }
    if (snake == "move") return "make_a_move";
    constexpr std::string_view reserved =
        " as async await box dyn final fn gen impl in let loop macro match mod mut pub ref trait "
        "type use where yield ";
    return is_listed(snake, reserved) ? "r#" + snake : snake;
}

}  // namespace judge::rust

const judge::SourceLanguage& judge::rust_source() {
    static const SourceLanguage language{
        .name = "rust",
        .title = "Rust",
        .extensions = {".rs"},
        .syntax = {.line_comment = "//",
                   .has_block_comments = true,
                   .long_quotes = {"\""},
                   .own_literal = rust::own_token_length,
                   .long_marks = {"::", "->", "=>"},
                   .has_bare_loop_heads = true,
                   .fence_tags = {"rust", "rs"},
                   .preamble_starts = {"use ", "#["},
                   .solution_starts = {"impl ", "fn ", "pub fn "},
                   .sure_signs = {"\n impl NAME", "\n fn NAME", "pub fn NAME", "let mut NAME",
                                  ": i32", "Vec <", "& mut"}},
        .parse_code = parse_as<rust::RustSource>,
        .respells_names = true};
    return language;
}
