#include "engine/growth/input_size.hpp"

#include <algorithm>
#include <cmath>

namespace judge {

std::optional<size_t> main_argument(const Calling& calling, const Generator::Scale& scale) {
    const std::span<const Parameter> parameters = calling.arguments();
    for (size_t i = 0; i < parameters.size(); ++i) {
        if (scale.name == parameters[i].name || scale.name == parameters[i].name + ".length")
            return i;
    }
    return std::nullopt;
}

std::optional<int64_t> size_of(const Input& input, const Calling& calling,
                               const Generator::Scale& scale) {
    const std::optional<size_t> main = main_argument(calling, scale);
    if (!main) return std::nullopt;
    const Value& value = input[*main];
    if (value.is_list()) return std::ssize(value.as_list());
    if (value.is_int()) return value.as_int();
    if (!value.is_string()) return std::nullopt;
    return std::ranges::count_if(value.as_string(),
                                 [](char byte) { return (byte & 0xC0) != 0x80; });
}

bool has_size(const Input& input, const Calling& calling, const Generator::Scale& scale,
              int64_t size, double slack) {
    const auto actual = size_of(input, calling, scale);
    return !actual || *actual == size ||
           std::abs(static_cast<double>(*actual) - size) < size * slack;
}

}  // namespace judge
