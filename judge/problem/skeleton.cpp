#include "problem/skeleton.hpp"

#include <algorithm>

#include "support/strings.hpp"

namespace judge {

bool is_checker_skeleton(std::string_view code, std::string_view unwritten,
                         std::string_view comment) {
    return std::ranges::any_of(split(code, '\n'), [&](std::string_view line) {
        return contains(line.substr(0, line.find(comment)), unwritten);
    });
}

bool is_inputs_skeleton(std::string_view code) {
    const auto is_untouched = [](std::string_view written) {
        const std::string line = lower(trim(written));
        const std::string statement(trim(line.substr(0, line.find_first_of(";#"))));
        return line.starts_with("//") || !contains(statement, "return") ||
               (statement == "return true" && line.ends_with(unwritten_rule));
    };
    return contains(code, unwritten_rule) && std::ranges::all_of(split(code, '\n'), is_untouched);
}

}  // namespace judge
