#include <algorithm>
#include <utility>

#include "source/cpp/parser.hpp"

namespace judge::cpp {
namespace {

bool is_type_keyword(std::string_view word) {
    return is_one_of(word, {"int", "long", "short", "char", "bool", "void", "float", "double",
                            "signed", "unsigned", "auto", "const"});
}

/// Whether parentheses after `word` are not a function's.
bool takes_operand(std::string_view word) {
    return is_one_of(word,
                     {"__attribute__", "__declspec", "alignas", "decltype", "explicit", "noexcept",
                      "requires", "sizeof", "static_assert", "typeof", "_Pragma"});
}

bool is_upper_case(std::string_view word) {
    return word.size() > 1 &&
           std::ranges::none_of(word, [](char letter) { return letter >= 'a' && letter <= 'z'; });
}

/// The type in `range`, without the specifiers and attributes before it.
std::string type_in(const TokenList& code, TokenRange range) {
    while (is_one_of(code.text(range.first),
                     {"[", "static", "inline", "virtual", "constexpr", "explicit"})) {
        range.first = code.after(range.first);
    }
    return code.spelling(range);
}

DeclaredParameter read_parameter(const TokenList& code, TokenRange item) {
    const size_t end = code.find(item, "=");
    const size_t name = code.find({item.first, end}, "[") - 1;
    const size_t type_start = code.text(item.first) == "const" ? item.first + 1 : item.first;
    const bool is_named = name > type_start && code.is_word(name) &&
                          !is_type_keyword(code.text(name)) &&
                          !is_one_of(code.text(name - 1), {"::", "struct"});
    if (!is_named) return {"", code.spelling({item.first, end}), end < item.end};
    return {code.text(name), code.spelling({item.first, name}) + code.spelling({name + 1, end}),
            end < item.end};
}

/// Reads the one declaration that starts at a token.
class DeclarationReader {
public:
    DeclarationReader(const TokenList& code, size_t first, size_t limit, bool is_member)
        : code_(code), at_(first), limit_(limit), is_member_(is_member) {
        found_.first = first;
        found_.line = code[first].line;
        found_.in_header = code[first].in_header;
    }

    Declaration read() {
        if (is_member_ || !read_macro_call()) {
            while (at_ < limit_ && step()) {
            }
            classify();
        }
        found_.end = std::clamp(at_, found_.first + 1, limit_);
        return std::move(found_);
    }

private:
    static constexpr size_t max_type_tokens = 100;

    const std::string& text(size_t at) const { return code_.text(at); }

    /// `name(...)` with no type before it, and its block if it has one.
    bool read_macro_call() {
        const std::string& name = text(at_);
        if (!code_.is_word(at_) || text(at_ + 1) != "(") return false;
        if (name == "main" || takes_operand(name) || is_type_keyword(name)) return false;
        if (is_one_of(text(at_ + 2), {"*", "&"})) return false;
        at_ = code_.after(at_ + 1);
        while (text(at_) == "->") at_ = code_.after(at_ + 2);
        if (text(at_) == "{" || text(at_) == ";") at_ = code_.after(at_);
        if (starts_with_any(name, {"TEST", "TYPED_TEST", "INSTANTIATE_TEST", "SCENARIO",
                                   "BOOST_AUTO_TEST", "BENCHMARK"})) {
            found_.kind = Declaration::Test;
        }
        return true;
    }

    /// Passes one token or group. False once the declaration has ended.
    bool step() {
        const std::string& word = text(at_);
        if (word == "}") return false;
        if (word == ";") {
            ++at_;
            return false;
        }
        if (word == "{" && is_function_body()) {
            has_body_ = true;
            found_.body = at_;
            at_ = code_.after(at_);
            while (text(at_) == "catch") at_ = code_.after(code_.after(at_ + 1));
            return false;
        }
        if (!in_initialiser_ && !has_parameters_) {
            if (is_one_of(word, {"class", "struct", "union", "enum"})) return read_type();
            if (word == "operator") {
                read_operator();
                return true;
            }
            read_head_word();
        }
        if (word == "->" && found_.result == "auto" && !in_initialiser_) {
            const size_t last = std::min(limit_, at_ + max_type_tokens);
            found_.result = code_.spelling({at_ + 1, code_.find({at_, last}, "{")});
        }
        if (word == "=") in_initialiser_ = true;
        if (word == ":" && has_parameters_) in_member_initialisers_ = true;
        if (word == "," && !in_member_initialisers_) in_initialiser_ = has_parameters_ = false;
        at_ = code_.after_angles(at_);
        return true;
    }

    bool is_function_body() const {
        if (!has_parameters_ || in_initialiser_) return false;
        return !in_member_initialisers_ || is_one_of(text(at_ - 1), {")", "}", "."});
    }

    void read_head_word() {
        const std::string& word = text(at_);
        if (word == "template") {
            found_.is_template = true;
            if (text(at_ + 1) != "<" || text(at_ + 2) == ">") is_nameless_ = true;
        }
        if (word == "typedef" || word == "using") is_alias_ = true;
        if (word == "extern" && code_.is_word(at_ + 1)) is_forward_ = true;
        if (word == "friend" || word == "namespace") is_nameless_ = true;
        // A function that returns a pointer to an array or a function: `int (*row(int))[3]`.
        if (word == "(" && text(at_ + 1) == "*" && code_.is_word(at_ + 2) && text(at_ + 3) == "(") {
            add_name(at_ + 2);
            take_parameters(at_ + 3);
        }
        if (!code_.is_word(at_) || is_type_keyword(word) || takes_operand(word)) return;
        const std::string& next = text(at_ + 1);
        if (next == "(" && !is_one_of(text(at_ + 2), {"*", "&"})) {
            add_name(at_);
            take_parameters(at_ + 1);
        } else if (is_one_of(next, {";", ",", "=", "{"}) || (next == "[" && text(at_ + 2) != "[")) {
            add_name(at_);
        }
    }

    void add_name(size_t at) {
        if (found_.names.empty()) {
            found_.line = code_[at].line;
            const bool is_destructor = text(at - 1) == "~";
            found_.result =
                type_in(code_, {found_.first, read_owners(is_destructor ? at - 1 : at)});
            found_.is_constructor =
                found_.result.empty() && !is_destructor && (is_member_ || !found_.owners.empty());
        }
        found_.names.push_back(text(at));
    }

    /// Returns the index at which the qualified name starts.
    size_t read_owners(size_t name) {
        while (name > found_.first + 1 && text(name - 1) == "::") {
            name -= 2;
            for (int depth = 0; name > found_.first && (depth > 0 || text(name) == ">"); --name) {
                depth += text(name) == ">" ? 1 : text(name) == "<" ? -1 : 0;
            }
            if (!code_.is_word(name)) break;
            found_.owners.push_back(text(name));
        }
        std::ranges::reverse(found_.owners);
        return name;
    }

    void take_parameters(size_t open) {
        has_parameters_ = true;
        found_.parameters = read_parameters(code_, open);
        if (is_member_ || !holds_arguments(open)) is_forward_ = true;
    }

    /// Tells the variable `vector<int> memo(100)` from the function `vector<int> memo(int size)`.
    bool holds_arguments(size_t open) const {
        const size_t first = open + 1;
        for (size_t at = first; at + 1 < code_.after(open) && text(at) != "=";
             at = code_.after_angles(at)) {
            const Token::Kind kind = code_[at].kind;
            if (kind == Token::Number || kind == Token::Quoted) return true;
            if (text(at) == "." && text(at - 1) == ")") return true;
        }
        if (text(first) == ")" || is_type_keyword(text(first))) return false;
        if (!code_.is_word(first)) return true;
        if (text(first + 1) == "*") return text(first).size() == 1 || is_upper_case(text(first));
        return !code_.is_word(first + 1) && !is_one_of(text(first + 1), {"<", "&", "::"});
    }

    void read_operator() {
        is_nameless_ = true;
        read_owners(at_);
        at_ = code_.after(at_ + 1);
        while (at_ < limit_ && !is_one_of(text(at_), {"(", ";", "{", "}"})) ++at_;
        has_parameters_ = true;
    }

    /// From `class`, `struct`, `union` or `enum` to the end of its body, if it has one.
    bool read_type() {
        const bool is_enum = text(at_) == "enum";
        size_t next = at_ + 1;
        if (is_enum && is_one_of(text(next), {"class", "struct"})) ++next;
        while (text(next) == "[" || takes_operand(text(next))) {
            next = code_.after(text(next) == "[" ? next : next + 1);
        }
        while (code_.is_word(next) && text(next + 1) == "::") next += 2;
        const size_t name = next;
        if (code_.is_word(name)) ++next;
        const bool is_specialisation = text(next) == "<";
        if (is_specialisation) next = code_.after_angles(next);
        if (text(next) == "final") ++next;
        if (text(next) == ";") is_forward_ = true;
        if (text(next) != ":" && text(next) != "{") {
            at_ = std::max(at_ + 1, name);
            return true;
        }
        if (is_specialisation) is_nameless_ = true;
        if (code_.is_word(name)) add_name(name);
        const bool starts_public = text(at_) != "class";
        for (at_ = next; at_ < limit_ && !is_one_of(text(at_), {"{", ";", "}"}); ++at_) {
            if (code_.is_word(at_)) found_.bases.push_back(text(at_));
        }
        if (text(at_) != "{") return true;
        if (is_enum) {
            read_enumerators(name);
        } else {
            is_class_ = true;
            found_.body = at_;
            if (!is_member_) read_members(starts_public);
        }
        at_ = code_.after(at_);
        found_.has_declarators = starts_declarator(at_);
        // Anything else is the next declaration, after a forgotten semicolon.
        return found_.has_declarators || text(at_) == ";";
    }

    bool starts_declarator(size_t at) const {
        if (is_one_of(text(at), {"*", "&", "const", "__attribute__"})) return true;
        return code_.is_word(at) && is_one_of(text(at + 1), {";", ",", "=", "[", "(", "{"});
    }

    void read_enumerators(size_t name) {
        is_alias_ = true;
        if (text(name - 1) != "enum") return;
        for (size_t at = at_ + 1; at < code_.after(at_); at = code_.after(at)) {
            if (code_.is_word(at) && is_one_of(text(at - 1), {"{", ","})) add_name(at);
        }
    }

    void read_members(bool is_public) {
        const size_t end = code_.after(at_);
        for (size_t at = at_ + 1; at < end;) {
            if (is_one_of(text(at), {"public", "protected", "private"})) {
                is_public = text(at++) == "public";
            } else if (is_one_of(text(at), {":", ";", "}"})) {
                ++at;
            } else {
                found_.members.push_back(DeclarationReader(code_, at, end, true).read());
                found_.members.back().is_public = is_public;
                at = found_.members.back().end;
            }
        }
    }

    void classify() {
        size_t used = found_.first + 1;
        if (text(used) == "namespace") ++used;
        if (text(used) == "::") ++used;
        if (text(found_.first) == "using" && is_one_of(text(used + 1), {"::", ";"}) && !is_class_) {
            found_.kind = Declaration::Import;
            found_.names = {text(used)};
            found_.owners.clear();
        } else if (is_nameless_ || found_.names.empty()) {
            found_.names.clear();
        } else if (has_body_) {
            found_.kind = Declaration::Function;
            found_.names.erase(found_.names.begin(), found_.names.end() - 1);
        } else if (is_class_) {
            found_.kind = Declaration::Class;
        } else if (is_alias_) {
            found_.kind = Declaration::Alias;
            for (size_t at = found_.first; at < at_; ++at) found_.bases.push_back(text(at));
        } else {
            found_.kind = is_forward_ ? Declaration::Prototype : Declaration::Variable;
        }
    }

    const TokenList& code_;
    size_t at_;
    size_t limit_;
    bool is_member_;
    Declaration found_;
    bool has_parameters_ = false;
    bool has_body_ = false;
    bool in_initialiser_ = false;
    bool in_member_initialisers_ = false;
    bool is_alias_ = false;
    bool is_class_ = false;
    bool is_forward_ = false;
    bool is_nameless_ = false;
};

}  // namespace

Parameters read_parameters(const TokenList& code, size_t open) {
    Parameters found;
    for (const TokenRange item : code.items({open + 1, code.after(open) - 1})) {
        DeclaredParameter parameter = read_parameter(code, item);
        if (code.text(item.first) == "this" || parameter.type == "void") continue;
        found.is_variadic |= contains(parameter.type, "...");
        parameter.is_optional |= found.is_variadic;
        found.list.push_back(std::move(parameter));
    }
    return found;
}

Declaration read_declaration(const TokenList& code, size_t first) {
    return DeclarationReader(code, first, code.size(), false).read();
}

}  // namespace judge::cpp
