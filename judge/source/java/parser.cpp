#include "source/java/parser.hpp"

namespace judge::java {
namespace {

/// One word of a Java type, as problem.toml has it.
std::string_view signature_word(std::string_view word) {
    if (is_one_of(word, {"public", "private", "protected", "static", "final", "synchronized"})) {
        return "";
    }
    if (is_one_of(word, {"List", "ArrayList", "LinkedList"})) return "vector";
    for (const Type::Base base : base_types()) {
        if (word == base->java.name || word == base->java.boxed) return base->cpp;
    }
    return word;
}

/// "vector<vector<int>>" for `List<int[]>`. The token at `name` is no part of the type.
std::string signature_type(const TokenList& tokens, TokenRange range, size_t name) {
    std::string type;
    std::vector<size_t> starts{0};  // Of the type inside each open `<`.
    for (size_t at = range.first; at < range.end; ++at) {
        const std::string& text = tokens.text(at);
        if (text == "[") {
            type.insert(starts.back(), "vector<") += '>';
        } else if (text != "]" && at != name) {
            append_token(type, signature_word(text));
        }
        if (text == "<") starts.push_back(type.size());
        if (text == ">" && starts.size() > 1) starts.pop_back();
    }
    return type;
}

class JavaParser {
public:
    explicit JavaParser(const TokenList& tokens) : tokens_(tokens) {}

    std::vector<Declaration> parse() {
        for (; more(); ++at_) read_members(nullptr, 0);
        std::ranges::sort(all_, {}, &Declaration::first);
        return std::move(all_);
    }

private:
    static constexpr int max_nesting = 16;

    bool more() const { return at_ < tokens_.size(); }
    const std::string& peek(size_t ahead = 0) const { return tokens_.text(at_ + ahead); }
    void skip_group() { at_ = tokens_.after(at_); }

    /// Reads declarations up to a closing brace. `owner` is null at the top level.
    void read_members(Declaration* owner, int depth) {
        while (more() && peek() != "}") {
            if (owner == nullptr && is_one_of(peek(), {"package", "import"})) {
                read_import();
            } else {
                read_member(owner, depth);
            }
        }
    }

    void read_import() {
        Declaration import{{at_++}, Declaration::Import};
        import.line = tokens_[import.first].line;
        if (peek() == "static") ++at_;
        std::string& name = import.names.emplace_back();
        // A folder's name, such as `464-can-i-win`, often stands as the package.
        while (more() && peek() != ";" &&
               (tokens_[at_].line == import.line || peek() == "." || name.ends_with('.'))) {
            name += tokens_.text(at_++);
        }
        const bool is_closed = peek() == ";";
        import.end = is_closed ? ++at_ : at_;
        if (is_closed || tokens_.text(import.first) == "package") all_.push_back(std::move(import));
    }

    void read_member(Declaration* owner, int depth) {
        Declaration member{{at_}, Declaration::Function};
        size_t after_annotations = at_;
        while (more() && peek() != "}") {
            if (peek() == "@" && peek(1) != "interface") {
                if (read_annotation()) member.kind = Declaration::Test;
                after_annotations = at_;
            } else if (starts_type()) {
                return read_type(std::move(member), owner, depth);
            } else if (tokens_.is_word(at_) && peek(1) == "(") {
                member.result = signature_type(tokens_, {after_annotations, at_}, at_);
                return read_method(std::move(member), owner);
            } else if (peek() == "{") {
                return skip_group();
            } else if (peek() == "=" || peek() == ";") {
                while (more() && peek() != ";" && peek() != "}") skip_group();
                if (peek() == ";") ++at_;
                return;
            } else {
                if (peek() == "private") member.is_public = false;
                if (peek() == "abstract") member.is_abstract = true;
                ++at_;
            }
        }
    }

    /// Returns whether it is one of JUnit's.
    bool read_annotation() {
        ++at_;
        while (peek(1) == ".") at_ += 2;
        const std::string& name = peek();
        if (tokens_.is_word(at_)) ++at_;
        if (peek() == "(") skip_group();
        return name.ends_with("Test") || starts_with_any(name, {"Before", "After"});
    }

    bool starts_type() const {
        if (!tokens_.is_word(at_ + 1)) return false;
        if (peek() == "record") return peek(2) == "(" || peek(2) == "<";
        return is_one_of(peek(), {"class", "interface", "enum"});
    }

    void read_type(Declaration type, const Declaration* owner, int depth) {
        type.kind = Declaration::Class;
        type.is_abstract |= peek() == "interface" || peek() == "enum";
        type.names = {peek(1)};
        type.line = tokens_[at_].line;
        if (owner != nullptr) type.scope = owner->full_name() + "$";
        for (at_ += 2; more() && peek() != "{"; ++at_) {
            if (tokens_.is_word(at_)) type.bases.push_back(peek());
        }
        if (more()) {
            type.body = at_++;
            if (depth < max_nesting) read_members(&type, depth + 1);
            at_ = tokens_.after(type.body);
        }
        type.end = at_;
        if (definitions_++ < max_definitions) all_.push_back(std::move(type));
    }

    void read_method(Declaration method, Declaration* owner) {
        method.names = {peek()};
        method.line = tokens_[at_++].line;
        method.is_constructor = owner != nullptr && owner->name() == method.name();
        const size_t open = at_;
        while (more() && !is_one_of(peek(), {"{", ";", "}"})) skip_group();
        if (peek() != "{" && tokens_.text(at_ - 1) != ")") return;
        const bool is_closed = tokens_.after(open) > open + 1;
        for (const TokenRange item :
             tokens_.items({open + 1, is_closed ? tokens_.after(open) - 1 : at_})) {
            size_t name = item.end - 1;
            while (name >= item.first + 2 && tokens_.text(name) == "]") name -= 2;
            method.parameters.list.push_back(
                {tokens_.text(name), signature_type(tokens_, item, name)});
        }
        if (peek() == "{") {
            method.body = at_;
            skip_group();
        }
        method.end = at_;
        if (owner != nullptr) {
            owner->members.push_back(std::move(method));
        } else if (definitions_++ < max_definitions) {
            all_.push_back(std::move(method));
        }
    }

    const TokenList& tokens_;
    size_t at_ = 0;
    std::vector<Declaration> all_;
    size_t definitions_ = 0;
};

}  // namespace

JavaSource::JavaSource(Source code) : ParsedSource(std::move(code)) {
    tokens = TokenList(tokenize(source.text, java_source().syntax));
    declarations = JavaParser(tokens).parse();
}

}  // namespace judge::java

const judge::SourceLanguage& judge::java_source() {
    static const SourceLanguage language{
        .name = "java",
        .title = "Java",
        .extensions = {".java"},
        .syntax = {.line_comment = "//",
                   .has_block_comments = true,
                   .long_quotes = {R"(""")"},
                   .fence_tags = {"java"},
                   .preamble_starts = {"import ", "package ", "@"},
                   .sure_signs = {"import java", "public class"},
                   .signs = {"public", "boolean", "[ ]", "String", "Integer", "List <", "null",
                             "Math ."}},
        .parse_code = parse_as<java::JavaSource>};
    return language;
}
