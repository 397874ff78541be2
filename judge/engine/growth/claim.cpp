// Reads the cost that a header claims, and holds it against a fit.

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "engine/growth/growth.hpp"
#include "support/strings.hpp"

namespace judge {
namespace {

/// "O(M * 2^M)" becomes "n2^n". Empty if it has several variables, or a word for one.
std::string plain_cost(std::string_view cost) {
    std::string text = in_plain_notation(trim(cost));
    if (!text.starts_with("o(") || !text.ends_with(')')) return "";
    text = text.substr(2, text.size() - 3);
    for (const char* mark : {" ", "*", "(", ")"}) text = replace_all(text, mark, "");
    text = replace_all(text, "log", "L");
    char variable = 0;
    for (char& letter : text) {
        if (letter < 'a' || letter > 'z') continue;
        if (variable != 0 && letter != variable) return "";
        variable = std::exchange(letter, 'n');
    }
    return text;
}

/// Whether two classes differ by a factor small enough for the memory hierarchy to cause or hide.
bool are_near(Growth one, Growth other) {
    const auto [low, high] = std::minmax(one, other);
    return (low == Growth::Constant && high == Growth::Logarithmic) ||
           (low == Growth::Linear && high == Growth::Linearithmic) ||
           (low == Growth::Exponential && high == Growth::LinearExponential) ||
           (low == Growth::LinearExponential && high == Growth::Worse);
}

}  // namespace

std::string in_plain_notation(std::string_view cost) {
    std::string text = lower(cost);
    for (const auto& [from, to] :
         {std::pair("**", "^"), {"²", "^2"}, {"³", "^3"}, {"ⁿ", "^n"}, {"·", "*"}, {"×", "*"}})
        text = replace_all(text, from, to);
    return text;
}

std::optional<Growth> claimed_growth(std::string_view cost) {
    static const std::map<std::string, Growth> forms{
        {"1", Growth::Constant},
        {"Ln", Growth::Logarithmic},
        {"n", Growth::Linear},
        {"nLn", Growth::Linearithmic},
        {"n^2", Growth::Quadratic},
        {"nn", Growth::Quadratic},
        {"n^3", Growth::Cubic},
        {"2^n", Growth::Exponential},
        {"n2^n", Growth::LinearExponential},
        {"2^nn", Growth::LinearExponential},
        {"n^22^n", Growth::Worse},
        {"3^n", Growth::Worse},
        {"4^n", Growth::Worse},
        {"n!", Growth::Worse},
        {"nn!", Growth::Worse},
        {"n^n", Growth::Worse},
    };
    const auto form = forms.find(plain_cost(cost));
    return form == forms.end() ? std::nullopt : std::optional(form->second);
}

std::string_view name_of(Agreement agreement) {
    constexpr std::array names{"unknown", "fits", "near", "below", "above"};
    return names.at(static_cast<size_t>(agreement));
}

Agreement agreement_of(const GrowthFit& fit, std::string_view cost) {
    const std::optional<Growth> claim = claimed_growth(cost);
    if (!claim || fit.classes.empty()) return Agreement::Unknown;
    const auto [lowest, highest] = std::ranges::minmax(fit.classes);
    if (fit.is_between) return *claim >= highest ? Agreement::Below : Agreement::Above;
    if (lowest <= *claim && *claim <= highest) return Agreement::Fits;
    if (are_near(*claim, lowest) || are_near(*claim, highest)) return Agreement::Near;
    return *claim > highest ? Agreement::Below : Agreement::Above;
}

}  // namespace judge
