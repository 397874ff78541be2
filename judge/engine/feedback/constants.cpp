// The numbers that a solution's code spells.

#include "engine/feedback/coverage_search.hpp"

#include <cmath>
#include <cstdlib>

#include "source/lexer.hpp"

namespace judge::feedback {
namespace {

using parsing::Token;

/// The value of a literal such as 1e9, 0x3f, 10'000L or 'a'; 0 for any other token.
long double literal_value(const Token& token) {
    if (token.kind == Token::Quoted)
        return token.text.size() == 3 ? static_cast<unsigned char>(token.text[1]) : 0;
    if (token.kind != Token::Number) return 0;
    return std::strtold(replace_all(replace_all(token.text, "'", ""), "_", "").c_str(), nullptr);
}

/// The value of `10 ** 9` or `1 << 20` at the start of `tokens`, or else that of the first.
long double power_value(std::span<const Token> tokens) {
    const long double base = literal_value(tokens[0]);
    std::string marks;
    for (const Token& token : tokens.subspan(1)) {
        if (marks == "**") return std::pow(base, literal_value(token));
        if (marks == "<<") return base * std::pow(2.0L, literal_value(token));
        if (marks.size() > 1) break;
        marks += token.text;
    }
    return base;
}

}  // namespace

void add_constants(std::vector<int64_t>& constants, const Solution& solution) {
    constexpr size_t most_constants = 64;
    const auto add = [&](long double number) {
        if (constants.size() >= most_constants || !(std::abs(number) < 9e18L)) return;
        const auto whole = static_cast<int64_t>(number);
        if (whole != 0 && whole != 1 && !contains(constants, whole)) constants.push_back(whole);
    };
    if (!solution.attempt) return;
    const std::vector<Token> tokens =
        parsing::tokenize(solution.attempt->code, solution.language->syntax);
    for (size_t at = 0; at < tokens.size(); ++at) {
        if (literal_value(tokens[at]) == 0) continue;
        const long double number = power_value(std::span(tokens).subspan(at));
        add(number);
        if (at > 0 && tokens[at - 1].text == "-") add(-number);
    }
}

}  // namespace judge::feedback
