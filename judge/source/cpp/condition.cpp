#include <cstdint>
#include <cstdlib>
#include <utility>

#include "source/cpp/preprocessor.hpp"

namespace judge::cpp {
namespace {

/// Bounds the work and the recursion for one condition.
constexpr int max_condition_tokens = 1000;

/// The text inside the parentheses at `at`, which moves to the closing one.
std::string take_argument(Tokens tokens, size_t& at) {
    std::string argument;
    for (int depth = 1; ++at < tokens.size(); argument += tokens[at].text) {
        if (tokens[at].text == "(") ++depth;
        if (tokens[at].text == ")" && --depth == 0) break;
    }
    return argument;
}

/// Adds `tokens` to `terms` with macros and `defined` replaced, leaving numbers and operators.
void expand(Strings& terms, Tokens tokens, const Macros& macros, int& budget) {
    const auto add = [&](bool truth) { terms.emplace_back(truth ? "1" : "0"); };
    for (size_t at = 0; at < tokens.size() && budget-- > 0; ++at) {
        const Token& token = tokens[at];
        const bool is_call = at + 1 < tokens.size() && tokens[at + 1].text == "(";
        const auto macro = macros.find(token.text);
        if (token.text == ">" && !terms.empty() && terms.back() == ">") {
            terms.back() = ">>";
        } else if (token.kind != Token::Word) {
            terms.push_back(token.text);
        } else if (is_one_of(token.text, {"and", "or", "not"})) {
            terms.emplace_back(token.text == "and" ? "&&" : token.text == "or" ? "||" : "!");
        } else if (token.text == "defined") {
            at += is_call ? 2 : 1;
            add(at < tokens.size() && macros.contains(tokens[at].text));
            if (is_call) ++at;
        } else if (macro != macros.end() && !macro->second.has_parameters) {
            expand(terms, macro->second.body, macros, budget);
        } else if (is_call) {
            const std::string argument = take_argument(tokens, ++at);
            add(token.text == "__has_include" && argument.size() > 2 &&
                is_system_header(argument.substr(1, argument.size() - 2)));
        } else {
            add(token.text == "true");
        }
    }
}

/// How tightly a binary operator binds; 0 for any other text.
int precedence(std::string_view mark) {
    static const std::map<std::string_view, int> table = {
        {"||", 1}, {"&&", 2}, {"|", 3}, {"^", 4},  {"&", 5},  {"==", 6},
        {"!=", 6}, {"<", 7},  {">", 7}, {"<=", 7}, {">=", 7}, {"<<", 8},
        {">>", 8}, {"+", 9},  {"-", 9}, {"*", 10}, {"/", 10}, {"%", 10}};
    const auto found = table.find(mark);
    return found == table.end() ? 0 : found->second;
}

/// Overflow wraps, and a division by zero gives 0.
int64_t apply_operator(std::string_view mark, int64_t left, int64_t right) {
    const auto left_bits = static_cast<uint64_t>(left);
    const auto right_bits = static_cast<uint64_t>(right);
    if (mark == "||") return left != 0 || right != 0;
    if (mark == "&&") return left != 0 && right != 0;
    if (mark == "|") return left | right;
    if (mark == "^") return left ^ right;
    if (mark == "&") return left & right;
    if (mark == "==") return left == right;
    if (mark == "!=") return left != right;
    if (mark == "<") return left < right;
    if (mark == ">") return left > right;
    if (mark == "<=") return left <= right;
    if (mark == ">=") return left >= right;
    if (mark == "<<") return static_cast<int64_t>(left_bits << (right & 63));
    if (mark == ">>") return left >> (right & 63);
    if (mark == "+") return static_cast<int64_t>(left_bits + right_bits);
    if (mark == "-") return static_cast<int64_t>(left_bits - right_bits);
    if (mark == "*") return static_cast<int64_t>(left_bits * right_bits);
    if (right == 0 || (right == -1 && left == INT64_MIN)) return 0;
    return mark == "/" ? left / right : left % right;
}

class Evaluator {
public:
    explicit Evaluator(Strings terms) : terms_(std::move(terms)) {}

    int64_t expression() {
        const int64_t condition = binary(1);
        if (!accept("?")) return condition;
        const int64_t if_true = expression();
        accept(":");
        const int64_t if_false = expression();
        return condition != 0 ? if_true : if_false;
    }

private:
    bool accept(std::string_view mark) {
        if (at_ == terms_.size() || terms_[at_] != mark) return false;
        ++at_;
        return true;
    }

    int64_t binary(int loosest) {
        int64_t value = unary();
        while (at_ < terms_.size() && precedence(terms_[at_]) >= loosest) {
            const std::string& mark = terms_[at_++];
            value = apply_operator(mark, value, binary(precedence(mark) + 1));
        }
        return value;
    }

    int64_t unary() {
        if (at_ == terms_.size()) return 0;
        if (accept("!")) return unary() == 0;
        if (accept("~")) return ~unary();
        if (accept("+")) return unary();
        if (accept("-")) return apply_operator("-", 0, unary());
        if (accept("(")) {
            const int64_t value = expression();
            accept(")");
            return value;
        }
        if (terms_[at_].size() == 3 && terms_[at_][0] == '\'') return terms_[at_++][1];
        const std::string digits = lower(replace_all(terms_[at_++], "'", ""));
        const bool is_binary = digits.starts_with("0b");
        return static_cast<int64_t>(
            std::strtoull(digits.c_str() + (is_binary ? 2 : 0), nullptr, is_binary ? 2 : 0));
    }

    Strings terms_;
    size_t at_ = 0;
};

}  // namespace

const Macros& predefined_macros() {
    static const Macros macros = [] {
        const Syntax& syntax = cpp_source().syntax;
        Macros made;
        for (const char* name :
             {"ONLINE_JUDGE", "__linux__", "__linux", "__unix__", "__clang__", "__GLIBCXX__",
              "__GLIBC__", "__LP64__", "__STDC__", "__SIZEOF_INT128__", "__OPTIMIZE__", "NULL",
              "EOF", "M_PI", "INT_MAX", "LLONG_MAX",
#ifdef __x86_64__
              "__x86_64__", "__SSE2__"
#else
              "__aarch64__"
#endif
             }) {
            made[name].body = tokenize("1", syntax);
        }
        made["__cplusplus"].body = tokenize("202302", syntax);
        made["__GNUC__"].body = tokenize("4", syntax);
        made["__has_include"].has_parameters = true;
        return made;
    }();
    return macros;
}

bool condition_holds(Tokens condition, const Macros& macros) {
    Strings terms;
    int budget = max_condition_tokens;
    expand(terms, condition, macros, budget);
    return Evaluator(std::move(terms)).expression() != 0;
}

}  // namespace judge::cpp
