#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "import/comparison.hpp"
#include "import/statement/words.hpp"
#include "types/cursor.hpp"

namespace judge::importing {
namespace {

constexpr std::string_view answer_words =
    "print|approximation|answer|answers|result|results|output|outputs|solution|solutions|return|"
    "returned|response|"
    "accepted|acceptable|accept|accepts|judge|judged|checker|grader|pass|passes|tolerated|"
    "(true|exact|actual|correct|real|expected) (value|one)|答案|结果";
constexpr std::string_view error_words =
    "within|error|errors|tolerance|tolerated|precision|accuracy|epsilon|误差|精度";
constexpr std::string_view nearness_words =
    "precise|accurate|differ|differs|differing|difference|off|close|closer|near|nearer|deviate|"
    "deviates|deviating|deviation|margin|away|distance|match|matches|agree|agrees|agreeing|"
    "correct (to|up to)|or minus|give or take|miss|misses|±|+/-|相差";

/// Passes a numeral such as "0.001", ".5" or "1,000".
std::optional<double> take_decimal(Cursor& cursor) {
    std::string digits;
    for (std::string_view rest = cursor.rest(); !rest.empty(); rest = cursor.rest()) {
        const bool is_inner =
            contains(".,", rest.substr(0, 1)) && rest.size() > 1 && is_digit(rest[1]);
        if (!is_digit(rest[0]) && !is_inner) break;
        if (rest[0] != ',') digits += rest[0];
        cursor.advance(1);
    }
    double number = 0;
    const auto read = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    return read.ec == std::errc() ? std::optional(number) : std::nullopt;
}

/// `factor` over that power of ten, rounded as if it were written in decimals.
double scaled_down(double factor, double exponent) {
    return factor / std::pow(10.0, exponent);
}

/// The number that `text`, which has no spaces, starts with.
std::optional<double> leading_number(std::string_view text) {
    Cursor cursor(text);
    const auto take_power = [&] {
        return cursor.take_any({"10^-", "10^(-", "10^{-", "10**-", "10-"});
    };
    const std::optional<double> factor = take_power() ? std::nullopt : take_decimal(cursor);
    if (cursor.offset() == 0) return std::nullopt;
    if (!factor || cursor.take_any({"e-", "/10^"}) ||
        (cursor.take_any({"*", "x", "×"}) && take_power()))
        return scaled_down(factor.value_or(1), take_decimal(cursor).value_or(0));
    if (cursor.take_any({"%", "percent"})) return *factor / 100;
    return cursor.take("/") ? *factor / take_decimal(cursor).value_or(1) : factor;
}

std::optional<double> small_number_in(std::string_view sentence) {
    const std::string text = lower(sentence);
    for (size_t at = 0; at < text.size(); ++at) {
        if (at > 0 && (is_word_char(text[at - 1]) || text[at - 1] == '.')) continue;
        constexpr size_t longest_number = 30;
        const auto number = leading_number(replace_all(text.substr(at, longest_number), " ", ""));
        if (number && *number > 0 && *number < 1) return number;
    }
    constexpr std::array counts{"one", "two",   "three", "four", "five",
                                "six", "seven", "eight", "nine"};
    constexpr std::array parts{"tenth",          "hundredth",          "thousandth",
                               "ten-thousandth", "hundred-thousandth", "millionth",
                               "ten-millionth",  "hundred-millionth",  "billionth"};
    for (size_t places = counts.size(); places > 0; --places) {
        const std::string pattern = fmt::format(
            "({}|{}) [correct] (decimal|decimals|(digits|places) (after|past|behind))|{}|{}",
            places, counts[places - 1], parts[places - 1],
            replace_all(parts[places - 1], "-", " "));
        if (says(text, pattern)) return scaled_down(1, static_cast<double>(places));
    }
    return std::nullopt;
}

}  // namespace

bool returns_doubles(const Signature& signature) {
    if (!signature.is_design()) return signature.answer_type().base == Type::Double;
    return std::ranges::any_of(
        signature.methods, [](const Method& method) { return method.result.base == Type::Double; });
}

bool is_about_tolerance(std::string_view sentence) {
    const std::optional<double> number = small_number_in(sentence);
    const bool is_of_answer = says(sentence, answer_words);
    if (!number) {
        return is_of_answer && says(sentence,
                                    "error|errors|tolerance|precision|close enough|"
                                    "(sufficiently|reasonably|very) close|误差");
    }
    constexpr double largest_usual = 0.01;
    if (*number > largest_usual)
        return is_of_answer && says(sentence, "error|tolerance|accepted|off by");
    return says(sentence, error_words) ||
           (is_of_answer &&
            (says(sentence, nearness_words) ||
             says(sentence,
                  "any|accepted|acceptable|accept|accepts|correct|right|fine|ok|pass|"
                  "passes|count|counts|allowed|allows")));
}

std::optional<double> tolerance_in(std::string_view sentence) {
    return is_about_tolerance(sentence) ? small_number_in(sentence) : std::nullopt;
}

}  // namespace judge::importing
