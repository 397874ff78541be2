#include <algorithm>

#include "source/javascript/parser.hpp"

namespace judge::javascript {
namespace {

enum class QueueVersion { Either, Five, Six };

/// The index after the type arguments at `at`, if there are any.
size_t after_type_arguments(const TokenList& tokens, size_t at) {
    if (tokens.text(at) != "<") return at;
    int depth = 0;
    do {
        if (tokens.text(at) == "<") ++depth;
        if (tokens.text(at) == ">") --depth;
        at = tokens.after(at);
    } while (depth > 0 && at < tokens.size());
    return at;
}

/// Where the value of the argument at `at` starts: there, or where a variable was last given it.
size_t value_of_argument(const TokenList& tokens, size_t at) {
    if (!tokens.is_word(at) || tokens.text(at + 1) != ")") return at;
    size_t value = at;
    for (size_t each = 0; each < tokens.size() && (each < at || value == at); ++each) {
        if (tokens.text(each) == tokens.text(at) && tokens.text(each + 1) == "=") value = each + 2;
    }
    return value;
}

/// The version that takes the arguments at `open` for a `queue`.
QueueVersion version_taking(const TokenList& tokens, const std::string& queue, size_t open) {
    if (tokens.text(open + 1) == ")") return QueueVersion::Either;
    const size_t value = value_of_argument(tokens, open + 1);
    const size_t end = tokens.after(value);
    if (tokens.text(value) != "{") return QueueVersion::Six;
    // Version 6 still takes `{compare}` for the other two classes.
    const bool has_compare = tokens.find({value + 1, end}, "compare") < end;
    return has_compare && queue != "PriorityQueue" ? QueueVersion::Either : QueueVersion::Five;
}

/// Whether the braces at `open` take an object apart, and do not make one.
bool is_pattern(const TokenList& tokens, size_t open) {
    const size_t next = tokens.after(open);
    return is_one_of(tokens.text(open - 1), {"const", "let", "var"}) || tokens.text(next) == "=" ||
           (tokens.text(next) == ")" && tokens.text(next + 1) == "=>");
}

/// Whether the code reads `element` or `priority`, and nowhere makes a property of that name.
bool reads_entries(const TokenList& tokens) {
    Words read;
    Words made;
    std::vector<size_t> open;
    for (size_t at = 0; at < tokens.size(); ++at) {
        const std::string& text = tokens.text(at);
        const std::string& previous = tokens.text(at - 1);
        if (nesting(tokens[at]) > 0) open.push_back(at);
        if (nesting(tokens[at]) < 0 && !open.empty()) open.pop_back();
        if (is_one_of(text, {"'element'", "\"element\""}) && previous == "[") {
            read.insert("element");
        }
        if (text != "element" && text != "priority") continue;
        const bool is_in_braces = !open.empty() && tokens.text(open.back()) == "{";
        if (previous == ".") {
            (tokens.text(at + 1) == "=" ? made : read).insert(text);
        } else if (is_one_of(previous, {"public", "private", "protected", "readonly"}) ||
                   (is_in_braces && tokens.text(open.back() - 2) == "class")) {
            made.insert(text);
        } else if (is_in_braces && is_one_of(previous, {"{", ","}) &&
                   is_one_of(tokens.text(at + 1), {":", ",", "}"})) {
            (is_pattern(tokens, open.back()) ? read : made).insert(text);
        }
    }
    return !std::ranges::includes(made, read);
}

}  // namespace

bool is_priority_queue(std::string_view name) {
    return is_one_of(name, {"PriorityQueue", "MinPriorityQueue", "MaxPriorityQueue"});
}

bool is_declared(const TokenList& tokens, const std::string& name) {
    for (size_t at = 0; at < tokens.size(); ++at) {
        if (tokens.text(at) != name) continue;
        const std::string& previous = tokens.text(at - 1);
        const bool is_assigned =
            tokens.text(at + 1) == "=" && previous != ":" && tokens.text(at + 2) != "require";
        if (is_one_of(previous, {"class", "function"}) || is_assigned) return true;
    }
    return false;
}

int old_queue_line(const TokenList& tokens) {
    Words given{"PriorityQueue", "MinPriorityQueue", "MaxPriorityQueue"};
    std::erase_if(given,
                  [&](std::string_view name) { return is_declared(tokens, std::string(name)); });
    int old_line = 0;
    int plain_line = 0;
    for (size_t at = 0; at < tokens.size(); ++at) {
        if (!given.contains(tokens.text(at))) continue;
        const size_t open = after_type_arguments(tokens, at + 1);
        const std::string member = tokens.text(at + 1) == "." ? tokens.text(at + 2) : "";
        const QueueVersion version = member == "fromArray" ? QueueVersion::Six
                                     : member == "from"    ? QueueVersion::Five
                                     : tokens.text(open) == "("
                                         ? version_taking(tokens, tokens.text(at), open)
                                         : QueueVersion::Either;
        if (version == QueueVersion::Six) return 0;
        int& line = version == QueueVersion::Five ? old_line : plain_line;
        if (line == 0) line = tokens[at].line;
    }
    if (old_line > 0) return old_line;
    return plain_line > 0 && reads_entries(tokens) ? plain_line : 0;
}

}  // namespace judge::javascript
