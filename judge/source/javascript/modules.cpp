#include <fmt/format.h>

#include <algorithm>

#include "source/javascript/parser.hpp"
#include "source/parsed_source.hpp"

namespace judge::javascript {
namespace {

/// The quoted name of the module that a statement imports, or else its end.
size_t find_module(const TokenList& tokens, TokenRange statement) {
    size_t at = statement.first;
    if (is_one_of(tokens.text(at), {"const", "let", "var"})) at = tokens.find(statement, "=") + 1;
    if (tokens.text(at) == "require" && tokens[at + 2].kind == Token::Quoted) {
        return std::min(at + 2, statement.end);
    }
    if (tokens.text(at) != "import" || is_one_of(tokens.text(at + 1), {"(", "."})) {
        return statement.end;
    }
    while (at < statement.end && tokens[at].kind != Token::Quoted) ++at;
    return at;
}

/// Whether LeetCode has the module.
bool is_library(const std::string& name) {
    constexpr std::string_view built_in =
        " assert buffer child_process cluster console crypto dgram dns events fs http https module "
        "net os path perf_hooks process querystring readline stream string_decoder timers tty url "
        "util v8 vm worker_threads zlib ";
    return starts_with_any(name, {"lodash", "@datastructures-js/"}) ||
           (name.starts_with("node:") && name != "node:test") ||
           is_listed(name.substr(0, name.find('/')), built_in);
}

/// The declarations that do what an `import` does.
std::string as_require(const TokenList& tokens, TokenRange statement, size_t name) {
    const std::string module = "require(" + tokens.text(name) + ")";
    if (tokens.text(statement.first + 1) == "type") return "";
    if (name == statement.first + 1) return module + ";";
    std::string text;
    for (const TokenRange item : tokens.items({statement.first + 1, name - 1})) {
        const std::string& head = tokens.text(item.first);
        if (head == "{") {
            Strings fields;
            for (const TokenRange field : tokens.items({item.first + 1, item.end - 1})) {
                if (tokens.text(field.first) == "type" && field.end > field.first + 1) continue;
                fields.push_back(tokens.text(field.first) + ": " + tokens.text(field.end - 1));
            }
            text += fmt::format("const {{{}}} = {};", join(fields, ", "), module);
        } else if (head == "*") {
            text += fmt::format("const {} = {};", tokens.text(item.end - 1), module);
        } else {
            text += fmt::format("const {0} = {1}.default || {1};", head, module);
        }
    }
    return text;
}

class ScriptWriter {
public:
    /// The notes and the modules of `file` go to `attempt`, whose own source is `origin`.
    ScriptWriter(Attempt& attempt, const ScriptSource& file, const Source& origin)
        : attempt_(attempt), file_(file), tokens_(file.tokens), origin_(origin) {}

    std::string write(const std::vector<bool>& dropped) {
        for (size_t index = 0; index < file_.statements.size(); ++index) {
            const TopLevelStatement& statement = file_.statements[index];
            if (dropped[index]) {
                replace(statement, ";");
            } else if (is_import(file_, statement)) {
                write_import(statement);
            } else if (tokens_.text(statement.first) == "export") {
                write_export(statement);
            }
        }
        code_.append(file_.source.text, copied_);
        if (!is_origin()) code_ += fmt::format("\n;Object.assign(exports, {{{}}});", exports_);
        return std::move(code_);
    }

private:
    bool is_origin() const { return &file_.source == &origin_; }

    void replace(TokenRange range, const std::string& text) {
        const Span span = tokens_.span(range);
        const std::string_view old = std::string_view(file_.source.text).substr(0, span.end);
        code_.append(old.substr(copied_, span.begin - copied_)).append(text);
        code_.append(std::ranges::count(old.substr(span.begin), '\n'), '\n');
        copied_ = span.end;
    }

    void note(TokenRange statement, const std::string& text) {
        constexpr size_t most_notes = 20;
        if (!is_origin() || attempt_.notes.size() >= most_notes) return;
        note_at(attempt_.notes, tokens_[statement.first].line, "{}", text);
    }

    /// Adds the file for "./name", and returns its name; or "" if there is none.
    std::string add_neighbour(const std::string& module) {
        if (!module.starts_with("./") || contains(module.substr(2), "/")) return "";
        const fs::path path = module.substr(2);
        const std::string stem = source_language_of(path) != nullptr ? path.stem() : path;
        for (const std::string& name : {stem + ".ts", path.string(), stem + ".js"}) {
            const bool is_typed = name.ends_with("ts");
            const std::string kept = stem + (is_typed ? ".ts" : ".js");
            if (source_language_of(name) == nullptr || (is_typed && !file_.is_typed)) continue;
            if (attempt_.neighbours.contains(kept)) return name;
            const auto text = read_neighbour(origin_, name);
            if (!text) continue;
            const ScriptSource neighbour({name, *text}, is_typed);
            std::string& code = attempt_.neighbours[kept];
            code = ScriptWriter(attempt_, neighbour, origin_)
                       .write(std::vector<bool>(neighbour.statements.size()));
            return name;
        }
        return "";
    }

    bool is_out_of_reach(const std::string& module) const {
        return std::ranges::any_of(Strings{"", ".js", ".ts"}, [&](const std::string& extension) {
            return parsing::is_out_of_reach(origin_,
                                            origin_.path.parent_path() / (module + extension));
        });
    }

    void write_import(TokenRange statement) {
        const size_t at = find_module(tokens_, statement);
        const std::string& quoted = tokens_.text(at);
        const std::string module = quoted.substr(1, std::max<size_t>(quoted.size(), 2) - 2);
        const bool has_keyword = tokens_.text(statement.first) == "import";
        if (needs_import(module)) {
            if (has_keyword && !file_.is_typed) {
                note(statement, "use `require` in place of the import before submitting");
            }
        } else if (is_library(module)) {
            if (has_keyword) note(statement, "remove the import before submitting");
        } else if (const std::string name = add_neighbour(module); !name.empty()) {
            note(statement,
                 "used " + name + " from the same folder; paste it in before submitting");
        } else {
            const std::string reason =
                is_out_of_reach(module) ? fmt::format(" because {}", reach_reason) : "";
            note(statement, fmt::format("skipped the import of {}{}; remove it before submitting",
                                        abridge(module, 80), reason));
            return replace(statement, std::string(skipped_import));
        }
        if (has_keyword) replace(statement, as_require(tokens_, statement, at) + ";");
    }

    void write_export(const TopLevelStatement& statement) {
        if (!std::exchange(has_export_, true)) note(statement, "remove `export` before submitting");
        const size_t next = statement.first + 1;
        const bool is_default = tokens_.text(next) == "default";
        const bool is_type =
            is_one_of(tokens_.text(after_modifiers(tokens_, next)), {"type", "interface"});
        if (is_default && statement.names.empty()) {
            return replace({statement.first, next + 1}, "exports.default =");
        }
        if (statement.names.empty() && !is_type && tokens_.text(next) == "{" &&
            tokens_.text(tokens_.after(next)) != "from") {
            for (const TokenRange item : tokens_.items({next + 1, tokens_.after(next) - 1})) {
                exports_ += tokens_.text(item.end - 1) + ": " + tokens_.text(item.first) + ", ";
            }
        }
        if (statement.names.empty() && !statement.is_definition) return replace(statement, ";");
        for (const std::string_view name : is_type ? Words{} : statement.names) {
            exports_ += fmt::format("{}{}, ", is_default ? "default: " : "", name);
        }
        replace({statement.first, next + (is_default ? 1 : 0)}, ";");
    }

    Attempt& attempt_;
    const ScriptSource& file_;
    const TokenList& tokens_;
    const Source& origin_;
    std::string code_;
    size_t copied_ = 0;
    std::string exports_;  ///< The fields of an object.
    bool has_export_ = false;
};

}  // namespace

bool is_import(const ScriptSource& file, TokenRange statement) {
    return find_module(file.tokens, statement) < statement.end;
}

void write_script(Attempt& attempt, const ScriptSource& file, const std::vector<bool>& dropped) {
    attempt.code = ScriptWriter(attempt, file, file.source).write(dropped);
}

}  // namespace judge::javascript
