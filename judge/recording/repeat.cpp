#include "recording/repeat.hpp"

namespace judge {
namespace {

std::optional<Repeat> shortest_turn(const RecordedSteps& steps, bool is_exact) {
    const auto are_alike = [&](const RecordedStep& one, const RecordedStep& other) {
        return one.line == other.line && one.event == other.event &&
               (!is_exact || one.state == other.state);
    };
    for (size_t length = 1; 3 * length <= steps.size(); ++length) {
        size_t first = steps.size() - length;
        while (first > 0 && are_alike(steps[first - 1], steps[first - 1 + length])) --first;
        if (steps.size() - first < std::max(3 * length, steps.size() / 2)) continue;
        const int deepening = steps[first + length].depth - steps[first].depth;
        if (deepening >= 0) return Repeat{first, length, is_exact, deepening > 0};
    }
    return std::nullopt;
}

}  // namespace

std::optional<Repeat> find_repeat(const RecordedSteps& steps) {
    const std::optional<Repeat> exact = shortest_turn(steps, true);
    return exact ? exact : shortest_turn(steps, false);
}

}  // namespace judge
