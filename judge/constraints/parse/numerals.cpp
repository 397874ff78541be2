#include "constraints/constraints.hpp"

namespace judge {

std::optional<std::string> with_numerals(std::string_view line, const Signature& signature) {
    constexpr size_t digits_of_a_length = 8;
    Strings parts =
        mapped(split(trim(line), ' '), [](std::string_view part) { return std::string(part); });
    if (parts.size() < 3 || parts.size() % 2 == 0) return std::nullopt;
    for (size_t at = 1; at < parts.size(); at += 2) {
        if (parts[at] != "<" && parts[at] != "<=") return std::nullopt;
    }
    const std::string& top = parts.back();
    const std::string exponent = top.starts_with("10^") ? top.substr(3) : "";
    const bool is_great = is_numeral(exponent)
                              ? exponent.size() > 1 || std::stoul(exponent) >= digits_of_a_length
                              : is_numeral(top) && top.size() > digits_of_a_length;
    if (!is_great) return std::nullopt;
    for (size_t at = is_numeral(parts[0]) ? 2 : 0; at + 1 < parts.size(); at += 2) {
        const Parameter* named = find_by(signature.entry.parameters, parts[at], &Parameter::name);
        if (named == nullptr || !named->type.is(Type::String)) return std::nullopt;
        parts[at] = "int(" + parts[at] + ")";
    }
    return contains(join(parts, ""), "int(") ? std::optional(join(parts, " ")) : std::nullopt;
}

}  // namespace judge
