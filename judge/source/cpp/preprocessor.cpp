#include "source/cpp/preprocessor.hpp"

#include <algorithm>
#include <utility>

#include "source/parsed_source.hpp"
#include "support/encoding.hpp"
#include "support/error.hpp"

namespace judge::cpp {
namespace {

constexpr size_t max_header_bytes = size_t{2} << 20;  ///< For all of them together.
constexpr size_t max_header_depth = 16;
constexpr int max_includes = 1000;
constexpr size_t max_include_notes = 10;

/// An `#if` whose `#endif` is yet to come.
struct Conditional {
    bool is_live = false;
    bool is_decided = false;  ///< No later branch can be live.
    size_t inlined_before = 0;
};

/// A file that is being copied into the unit.
struct OpenFile {
    fs::path path;
    std::string name;  ///< For `#line`.
    std::string text;
    size_t copied = 0;
    std::vector<Conditional> conditionals;

    bool is_live() const { return conditionals.empty() || conditionals.back().is_live; }
};

/// The macro of an include guard around all of `tokens`, or "".
std::string include_guard(Tokens tokens) {
    if (tokens.size() < 3 || tokens[0].text != "#" || tokens[1].text != "ifndef") return "";
    int depth = 0;
    for (size_t at = 0; at + 1 < tokens.size(); ++at) {
        if (!tokens[at].starts_line || tokens[at].text != "#") continue;
        const std::string& word = tokens[at + 1].text;
        if (word.starts_with("if")) ++depth;
        if (word.starts_with("el") && depth == 1) break;
        if (word == "endif" && --depth == 0) return at + 2 == tokens.size() ? tokens[2].text : "";
    }
    return "";
}

class Preprocessor {
public:
    Preprocessor(const Source& source, std::vector<Token>& tokens, Strings& notes)
        : finder_(source), tokens_(tokens), notes_(notes) {}

    Preprocessed run(const std::string& text) {
        copy_file({finder_.solution(), "solution", text});
        if (macros_.contains("int")) {
            notes_.emplace_back(
                "end the file with #undef int before submitting; the macro would break the code "
                "that LeetCode adds after it");
        }
        return std::move(unit_);
    }

private:
    bool in_header() const { return open_paths_.size() > 1; }

    void copy_file(OpenFile file) {
        // The empty line ends a line splice, which would swallow what follows the file.
        if (!file.text.ends_with('\n')) file.text += '\n';
        if (trim(file.text).ends_with('\\')) file.text += '\n';
        open_paths_.push_back(file.path);
        const std::vector<Token> tokens = tokenize(file.text, cpp_source().syntax);
        guards_[file.path] = include_guard(tokens);
        for (size_t at = 0; at < tokens.size();) {
            const size_t first = at++;
            if (!in_header()) line_ = tokens[first].line;
            if (tokens[first].starts_line && tokens[first].text == "#") {
                while (at < tokens.size() && !tokens[at].starts_line) ++at;
                read_directive(file, Tokens(tokens).subspan(first, at - first));
            } else if (file.is_live()) {
                add_token(file, tokens[first]);
            }
        }
        copy_up_to(file, file.text.size());
        open_paths_.pop_back();
    }

    void copy_up_to(OpenFile& file, size_t end) {
        unit_.code.append(file.text, file.copied, end - file.copied);
        file.copied = end;
    }

    /// Where a part of the file that is not yet copied will be in the code.
    size_t place(const OpenFile& file, size_t offset) const {
        return unit_.code.size() + offset - file.copied;
    }

    void add_token(const OpenFile& file, Token token) {
        token.begin = place(file, token.begin);
        token.end = place(file, token.end);
        token.line = line_;
        token.in_header = in_header();
        // A macro that only renames, as in `#define Solution Solution2`, decides what is declared.
        if (const auto found = macros_.find(token.text); found != macros_.end()) {
            const Macro& macro = found->second;
            if (!macro.has_parameters && macro.body.size() == 1 &&
                macro.body[0].kind == Token::Word) {
                token.text = macro.body[0].text;
            }
        }
        tokens_.push_back(std::move(token));
    }

    void read_directive(OpenFile& file, Tokens directive) {
        const std::string word = directive.size() > 1 ? directive[1].text : "";
        const Tokens rest = directive.subspan(std::min<size_t>(2, directive.size()));
        if (word == "pragma") {
            if (rest.empty() || rest[0].text != "once" || !file.is_live()) return;
            included_once_.insert(file.path);
            blank(file.text, {directive.front().begin, directive.back().end});
            return;
        }
        if (word == "include" && file.is_live() && resolve_include(file, directive)) return;
        unit_.directives[place(file, directive.front().begin)] = place(file, directive.back().end);
        if (word == "define" && !rest.empty()) define(rest, file.is_live());
        if (word == "undef" && !rest.empty() && file.is_live()) macros_.erase(rest[0].text);
        if (word.starts_with("if")) file.conditionals.push_back({false, !file.is_live(), inlined_});
        if (starts_with_any(word, {"if", "el", "endif"}) && !file.conditionals.empty()) {
            branch(file, word, directive, rest);
        }
    }

    void define(Tokens definition, bool is_live) {
        const Token& name = definition[0];
        if (name.kind != Token::Word || name.text == "defined") return;
        const Tokens body = definition.subspan(1);
        std::set<std::string>& words = unit_.macros[name.text];
        for (const Token& token : body) {
            if (token.kind == Token::Word) words.insert(token.text);
        }
        if (!is_live) return;
        const bool has_parameters =
            !body.empty() && body[0].text == "(" && body[0].begin == name.end;
        macros_[name.text] = {has_parameters, {body.begin(), body.end()}};
    }

    void branch(OpenFile& file, const std::string& word, Tokens directive, Tokens condition) {
        Conditional& conditional = file.conditionals.back();
        // If the compiler skips a branch with an inlined header, it also skips the `#line` after
        // that header, so the line number is set again here.
        if (conditional.inlined_before != inlined_) resume_after(file, directive);
        if (word == "endif") {
            file.conditionals.pop_back();
            return;
        }
        conditional.is_live = !conditional.is_decided && holds(word, condition);
        if (conditional.is_live) conditional.is_decided = true;
    }

    bool holds(const std::string& word, Tokens condition) const {
        if (word == "else") return true;
        if (!word.ends_with("def")) return condition_holds(condition, macros_);
        return !condition.empty() && macros_.contains(condition[0].text) != word.ends_with("ndef");
    }

    void add_line_directive(int line, const std::string& name) {
        unit_.code += '\n';
        const size_t begin = unit_.code.size();
        unit_.code += fmt::format("#line {} \"{}\"", line, name);
        unit_.directives[begin] = unit_.code.size();
        unit_.code += '\n';
    }

    /// Copies the file to the end of a directive, and gives what follows it its own line number.
    void resume_after(OpenFile& file, Tokens directive) {
        copy_up_to(file, directive.back().end);
        add_line_directive(directive.back().line, file.name);
    }

    /// Takes an `#include` out, and inlines its header. False if it is left to the compiler.
    bool resolve_include(OpenFile& file, Tokens directive) {
        if (directive.size() < 3) return false;
        const std::string written =
            file.text.substr(directive[2].begin, directive.back().end - directive[2].begin);
        const bool is_quoted = written.starts_with('"');
        const size_t close = written.find(is_quoted ? '"' : '>', 1);
        if ((!is_quoted && !written.starts_with('<')) || close == std::string::npos) return false;
        const std::string name(trim(std::string_view(written).substr(1, close - 1)));

        Header header{Header::Skipped, {}, "there are too many includes"};
        if (++includes_ <= max_includes) header = finder_.find(name, is_quoted, file.path);
        if (header.kind == Header::System) return false;
        blank(file.text, {directive.front().begin, directive.back().end});
        if (header.kind == Header::InPrelude) return true;
        if (header.kind == Header::Own) header.reason = inline_header(file, directive, header.path);
        note_include(abridge(written.substr(0, close + 1), 100), header.reason);
        if (header.kind == Header::OutOfReach && include_notes_ <= max_include_notes) {
            unit_.out_of_reach.push_back(notes_.back());
        }
        return true;
    }

    /// Returns why it could not, or "".
    std::string inline_header(OpenFile& file, Tokens directive, const fs::path& path) {
        if (included_once_.contains(path) || macros_.contains(guards_[path])) return "";
        if (contains(open_paths_, path)) return "it includes itself";
        if (open_paths_.size() > max_header_depth) return "headers nest too deep";
        std::error_code error;
        if (fs::file_size(path, error) > bytes_left_ && !error) return "it is too large";
        std::string text;
        try {
            text = read_text(path, bytes_left_);
        } catch (const Error&) {
            return "it cannot be read";
        }
        bytes_left_ -= std::min(bytes_left_, text.size());
        make_spaces_plain(text, cpp_source().syntax);
        std::string name = path.filename();
        std::ranges::replace_if(
            name,
            [](unsigned char letter) { return letter < ' ' || letter == '"' || letter == '\\'; },
            '_');
        ++inlined_;
        copy_up_to(file, directive.back().end);
        add_line_directive(1, name);
        copy_file({path, name, std::move(text)});
        resume_after(file, directive);
        return "";
    }

    void note_include(const std::string& written, const std::string& why_skipped) {
        if (!why_skipped.empty()) unit_.lacks_header = true;
        if (why_skipped.empty() && in_header()) return;
        if (++include_notes_ > max_include_notes) return;
        if (why_skipped.empty()) {
            advise(notes_, line_, "replace #include {} with what the solution needs from it",
                   written);
        } else if (in_header()) {
            note_at(notes_, line_, "#include {} in {} was skipped because {}", written,
                    open_paths_.back().filename().native(), why_skipped);
        } else {
            advise(notes_, line_, "#include {} was skipped because {}; remove it", written,
                   why_skipped);
        }
    }

    HeaderFinder finder_;
    std::vector<Token>& tokens_;
    Strings& notes_;
    Preprocessed unit_;
    Macros macros_ = predefined_macros();
    std::vector<fs::path> open_paths_;
    std::set<fs::path> included_once_;
    std::map<fs::path, std::string> guards_;
    int line_ = 0;  ///< In the solution file.
    int includes_ = 0;
    size_t inlined_ = 0;
    size_t include_notes_ = 0;
    size_t bytes_left_ = max_header_bytes;
};

}  // namespace

Preprocessed preprocess(const Source& source, std::vector<Token>& tokens, Strings& notes) {
    return Preprocessor(source, tokens, notes).run(source.text);
}

void blank_code(std::string& code, const Preprocessed& unit, Span span) {
    for (auto directive = unit.directives.lower_bound(span.begin);
         directive != unit.directives.end() && directive->first < span.end; ++directive) {
        blank(code, {span.begin, directive->first});
        span.begin = directive->second;
    }
    blank(code, span);
}

}  // namespace judge::cpp
