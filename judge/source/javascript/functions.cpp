#include <functional>

#include "source/javascript/parser.hpp"
#include "types/type.hpp"

namespace judge::javascript {
namespace {

std::string signature_word(std::string_view word) {
    for (const Type::Base base : node_types()) {
        if (word.substr(word == "_Node" ? 1 : 0) == base->node.name) return std::string(base->cpp);
    }
    const std::string name = lower(word);
    if (name == "number") return "double";
    if (name == "integer" || name == "bigint") return "long";
    if (name == "boolean") return "bool";
    if (name == "character") return "char";
    return name == "string" ? name : std::string(word);
}

/// "vector<double>" for "number[]": the widest type of problem.toml that an annotation can mean.
std::string signature_type(std::string annotation) {
    if (contains_any(lower(annotation), {"=>", "function"})) return "callback";
    ptrdiff_t depth = std::ranges::count(annotation, '[');
    std::ranges::replace_if(annotation, std::not_fn(is_word_char), ' ');
    std::string base;
    for (const std::string_view word : split(annotation, ' ')) {
        if (is_one_of(word, {"Array", "ReadonlyArray"})) {
            ++depth;
        } else if (!is_one_of(word, {"", "null", "undefined", "readonly"}) &&
                   signature_word(word) != base) {
            base += (base.empty() ? "" : " ") + signature_word(word);
        }
    }
    for (depth = std::min<ptrdiff_t>(depth, max_type_depth + 1); depth > 0; --depth) {
        base.insert(0, "vector<").push_back('>');
    }
    return base;
}

/// The type in "TAG {type} name". An empty `name` stands for any.
std::string documented_type(std::string_view comment, std::string_view tag, std::string_view name) {
    for (size_t at = comment.rfind(tag); at != comment.npos; at = comment.rfind(tag)) {
        const std::string_view line = comment.substr(at, comment.find('\n', at) - at);
        comment = comment.substr(0, at);
        const size_t open = line.find('{');
        const size_t close = line.find('}', open);
        if (close == line.npos) continue;
        const std::string_view rest = trim(line.substr(close + 1));
        if (name.empty() || rest.substr(0, rest.find_first_of(" \t*,")) == name) {
            return signature_type(std::string(line.substr(open, close - open)));
        }
    }
    return "";
}

void add_parameter(Parameters& parameters, const TokenList& tokens, TokenRange item,
                   std::string_view comment) {
    item.first = after_modifiers(tokens, item.first);
    const std::string& name = tokens.text(item.first);
    if (name == ".") parameters.is_variadic = true;
    if (item.first >= item.end || name == "." || name == "this") return;
    const size_t equals = tokens.find(item, "=");
    const size_t colon = tokens.find({item.first, equals}, ":");
    parameters.list.push_back({tokens.is_word(item.first)
                                   ? name
                                   : "argument" + std::to_string(parameters.list.size() + 1),
                               colon < equals ? signature_type(tokens.spelling({colon + 1, equals}))
                                              : documented_type(comment, "@param", name),
                               equals < item.end || tokens.text(item.first + 1) == "?"});
}

/// Where the `{` or `=>` of a function stands, in what follows its parameters.
size_t find_body(const TokenList& tokens, TokenRange range) {
    if (tokens.text(range.first) != ":") return range.first;
    size_t at = range.first;
    for (; at < range.end && !is_one_of(tokens.text(at), {"=>", ";"});
         at = tokens.after_angles(at)) {
        if (tokens.text(at) == "{" && !is_one_of(tokens.text(at - 1), {":", "|", "&"})) break;
    }
    return std::min(at, range.end);
}

}  // namespace

Declaration read_function(const TokenList& tokens, TokenRange range, std::string_view comment) {
    constexpr size_t longest_comment = 4000;
    constexpr size_t most_parameters = 100;
    comment.remove_prefix(comment.size() - std::min(comment.size(), longest_comment));
    Declaration function{range, Declaration::Function};
    size_t open = range.first;
    if (tokens.text(open) == "<") open = tokens.find({open + 1, range.end}, "(");
    const size_t close = std::min(tokens.after(open), range.end);
    const TokenRange list =
        tokens.is_word(open) ? TokenRange{open, close} : TokenRange{open + 1, close - 1};
    for (const TokenRange item : tokens.items(list)) {
        if (function.parameters.list.size() == most_parameters) break;
        add_parameter(function.parameters, tokens, item, comment);
    }
    size_t body = find_body(tokens, {close, range.end});
    function.result = body > close ? signature_type(tokens.spelling({close + 1, body}))
                                   : documented_type(comment, "@return", "");
    if (body >= range.end || !is_one_of(tokens.text(body), {"{", "=>"})) return function;
    if (tokens.text(body) == "=>" && tokens.text(body + 1) == "{") ++body;
    function.body = body;
    if (tokens.text(body) == "{") function.end = std::min(tokens.after(body), range.end);
    return function;
}

std::optional<Declaration> read_function_value(const TokenList& tokens, TokenRange range,
                                               std::string_view comment) {
    size_t& at = range.first;
    if (tokens.text(at) == "async") ++at;
    const bool has_keyword = tokens.text(at) == "function";
    if (has_keyword) {
        at += tokens.text(at + 1) == "*" ? 2 : 1;
        if (tokens.is_word(at)) ++at;
    }
    if (at >= range.end ||
        (!is_one_of(tokens.text(at), {"(", "<"}) && tokens.text(at + 1) != "=>")) {
        return std::nullopt;
    }
    Declaration function = read_function(tokens, range, comment);
    const bool is_called_at_once = function.end < range.end && tokens.text(function.end) == "(";
    if (function.body == 0 || is_called_at_once) return std::nullopt;
    return function;
}

}  // namespace judge::javascript
