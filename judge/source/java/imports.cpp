#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "source/java/parser.hpp"

namespace judge::java {
namespace {

struct LibraryClass {
    std::string_view package;
    std::string_view name;
};

constexpr auto not_given_by_leetcode = std::to_array<LibraryClass>({
    {"java.math", "BigInteger"},
    {"java.math", "BigDecimal"},
    {"java.math", "MathContext"},
    {"java.math", "RoundingMode"},
    {"java.util.regex", "Pattern"},
    {"java.util.regex", "Matcher"},
    {"java.util.regex", "MatchResult"},
    {"java.util.regex", "PatternSyntaxException"},
});

bool is_imported(const LibraryClass& type, const ParsedSource& file) {
    return std::ranges::any_of(file.declarations, [&](const Declaration& each) {
        return each.kind == Declaration::Import &&
               (each.declares(fmt::format("{}.{}", type.package, type.name)) ||
                each.declares(fmt::format("{}.*", type.package)));
    });
}

/// The first line of `code` that has `name` with no package before it. 0 if there is none, or the
/// code defines a class of that name.
int first_plain_use(std::string_view name, const std::string& code, const TokenList& tokens) {
    int line = 0;
    for (size_t at = 0; at < tokens.size(); ++at) {
        if (tokens.text(at) != name || code[tokens[at].begin] == ' ') continue;
        const std::string& before = tokens.text(at - 1);
        if (is_one_of(before, {"class", "record", "enum", "interface"})) return 0;
        if (line == 0 && before != ".") line = tokens[at].line;
    }
    return line;
}

}  // namespace

void note_missing_imports(Attempt& attempt, const ParsedSource& file) {
    for (const LibraryClass& type : not_given_by_leetcode) {
        const int line = first_plain_use(type.name, attempt.code, file.tokens);
        if (line == 0 || is_imported(type, file) ||
            attempt.neighbours.contains(fmt::format("{}.java", type.name))) {
            continue;
        }
        attempt.notes.push_back(fmt::format(
            "line {0}: add `import {1}.{2};` before submitting; LeetCode rejects {2} without it",
            line, type.package, type.name));
    }
}

}  // namespace judge::java
