#include <fmt/format.h>

#include <array>

#include "source/lexer.hpp"
#include "toolchains/java.hpp"

namespace judge::java {
namespace {

/// Methods that came after JDK 17, with a part of the name of each class that has them.
struct NewMethods {
    std::string_view names;
    std::string_view owners;
};

constexpr auto new_methods = std::to_array<NewMethods>({
    {" getFirst getLast addFirst addLast removeFirst removeLast reversed ",
     "List Stack Vector Deque LinkedHash Tree Sorted Navigable"},
    {" firstEntry lastEntry pollFirstEntry pollLastEntry putFirst putLast sequencedKeySet "
     "sequencedValues sequencedEntrySet ",
     "LinkedHashMap TreeMap SortedMap NavigableMap"},
    {" ceilDiv ceilMod ceilDivExact floorDivExact divideExact clamp unsignedMultiplyHigh ", "Math"},
    {" repeat ", "StringBuilder StringBuffer"},
    {" splitWithDelimiters ", "String Pattern"},
    {" newHashMap newHashSet newLinkedHashMap newLinkedHashSet ", "Hash"},
    {" compress expand ", "Integer Long"},
    {" parallelMultiply ", "BigInteger"},
});

/// `error` reads "cannot find symbol", with lines for the symbol and its location.
std::string unknown_symbol(std::string_view error) {
    const auto field = [&](std::string_view label) {
        return trim(text_between(error, label, "\n").value_or(""));
    };
    const std::string_view symbol = field("  symbol:");
    if (symbol.starts_with("class Sequenced")) return std::string(split(symbol, ' ')[1]);
    constexpr std::string_view method = "method ";
    if (!symbol.starts_with(method)) return "";
    const std::string name(split(symbol.substr(method.size()), '(')[0]);
    // As in "variable path of type List<Integer>".
    const std::string_view type = split(split(field("  location:"), '<')[0], ' ').back();
    for (const NewMethods& methods : new_methods) {
        if (!is_listed(name, methods.names)) continue;
        for (const std::string_view owner : split(methods.owners, ' ')) {
            if (contains(type, owner)) return name + "()";
        }
    }
    return "";
}

/// Older compilers take these for plain syntax errors, so the line that they quote is read.
std::string unknown_syntax(std::string_view line) {
    const std::vector<parsing::Token> tokens = parsing::tokenize(line, java_source().syntax);
    for (size_t at = 0; at + 3 < tokens.size(); ++at) {
        const std::string& word = tokens[at].text;
        if ((word == "instanceof" || word == "case") && tokens[at + 2].text == "(" &&
            tokens[at + 1].kind == parsing::Token::Word) {
            return "record patterns";
        }
    }
    return contains(line, "STR.\"") ? "string templates" : "";
}

/// `error` is javac's message, the line that it quotes, and any details.
std::string feature_of(std::string_view error) {
    const std::vector<std::string_view> lines = split(error, '\n');
    const std::string_view message = lines[0];
    if (contains(message, "cannot find symbol")) return unknown_symbol(error);
    if (contains(message, "preview feature")) return "this preview feature";
    if (contains(message, "'_' is a keyword")) return "unnamed variables";
    if (contains(message, "no suitable method found for indexOf(") &&
        contains(message, ",int,int)"))
        return "indexOf() with a range";
    return lines.size() > 1 ? unknown_syntax(lines[1]) : "";
}

}  // namespace

std::string missing_feature(std::string_view errors, int major) {
    if (major >= leetcode_version) return "";
    constexpr std::string_view label = ": error: ";
    for (size_t at = errors.find(label); at != errors.npos;) {
        const size_t next = errors.find(label, at + 1);
        const std::string feature = feature_of(errors.substr(at, next - at));
        if (!feature.empty()) {
            return fmt::format(
                "\nLeetCode has {}, but JDK {} does not, so the file may be accepted there. It "
                "needs JDK {}, which JAVA_HOME can choose",
                feature, major, leetcode_version);
        }
        at = next;
    }
    return "";
}

}  // namespace judge::java
