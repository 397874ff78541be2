// Reads any polynomial cost that a header claims, such as "O((m + n) log n)", for its degree.

#include <algorithm>
#include <cctype>
#include <charconv>

#include "engine/growth/growth.hpp"
#include "support/strings.hpp"

namespace judge {
namespace {

bool is_letter(char byte) {
    return std::isalpha(static_cast<unsigned char>(byte)) != 0;
}

/// A recursive-descent reader, each of whose rules gives the degree of what it has read.
class DegreeReader {
public:
    explicit DegreeReader(std::string_view cost) : rest_(cost) {}

    std::optional<double> read() {
        const double degree = sum();
        return is_polynomial_ && trim(rest_).empty() ? std::optional(degree) : std::nullopt;
    }

private:
    char next() {
        while (rest_.starts_with(' ')) rest_.remove_prefix(1);
        return rest_.empty() ? '\0' : rest_[0];
    }

    bool take(char mark) {
        if (next() != mark) return false;
        rest_.remove_prefix(1);
        return true;
    }

    std::string_view next_word() {
        if (!is_letter(next())) return {};
        const auto goes_on = [](char byte) { return is_word_char(byte) || byte == '.'; };
        return {rest_.begin(), std::ranges::find_if_not(rest_, goes_on)};
    }

    /// A comma parts the arguments of max or min.
    double sum() {
        double degree = product();
        while (take('+') || take('-') || take(',')) degree = std::max(degree, product());
        return degree;
    }

    double product() {
        double degree = power();
        while (is_polynomial_ && (take('*') || next() == '(' || is_letter(next())))
            degree += power();
        return degree;
    }

    double power() {
        const double degree = factor();
        return take('^') ? degree * number() : degree;
    }

    double number() {
        double value = 0;
        next();
        const auto [end, error] = std::from_chars(rest_.begin(), rest_.end(), value);
        if (error != std::errc()) is_polynomial_ = false;
        rest_ = {end, rest_.end()};
        return value;
    }

    double factor() {
        if (++factors_ > most_factors) is_polynomial_ = false;
        if (!is_polynomial_) return 0;
        if (take('(')) {
            const double degree = sum();
            if (!take(')')) is_polynomial_ = false;
            return degree;
        }
        const std::string_view word = next_word();
        rest_.remove_prefix(word.size());
        if (word.empty()) return 0 * number();
        if (word == "log") {
            if (take('^')) number();
            return 0 * power();
        }
        if (word == "sqrt") return factor() / 2;
        if (word == "max" || word == "min" || word == "abs") return factor();
        if (rest_.starts_with('(')) is_polynomial_ = false;  // A function such as C(n, k).
        // Several words, as in "total length", name one size.
        while (word.size() > 1 && next_word().size() > 1 && next_word() != "log")
            rest_.remove_prefix(next_word().size());
        return 1;
    }

    static constexpr int most_factors = 100;

    std::string_view rest_;
    int factors_ = 0;
    bool is_polynomial_ = true;
};

/// Where the bracket that opens at `start` closes.
size_t closing_bracket(std::string_view text, size_t start) {
    int depth = 0;
    for (size_t at = start; at < text.size(); ++at) {
        depth += text[at] == '(' ? 1 : text[at] == ')' ? -1 : 0;
        if (depth == 0) return at;
    }
    return std::string_view::npos;
}

}  // namespace

std::optional<PolynomialCost> polynomial_cost(std::string_view claim) {
    std::optional<PolynomialCost> highest;
    for (size_t start = 0; (start = claim.find("O(", start)) != std::string_view::npos;) {
        const size_t end = closing_bracket(claim, start + 1);
        if (end == std::string_view::npos) return std::nullopt;
        const std::string_view cost = claim.substr(start, end + 1 - start);
        const std::string plain = replace_all(in_plain_notation(cost.substr(1)), "log", " log ");
        const std::optional<double> degree = DegreeReader(plain).read();
        if (!degree) return std::nullopt;
        if (!highest || *degree > highest->degree) highest = {std::string(cost), *degree};
        start = end;
    }
    return highest;
}

}  // namespace judge
