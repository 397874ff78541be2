#include "worker/profiler.hpp"

#include <algorithm>

namespace judge {
namespace {

constexpr Duration shortest_period = 3ms;
constexpr Duration longest_period = 40ms;
constexpr uint32_t huge_stack_mb = 16;

}  // namespace

void Profiler::check(uint32_t progress, bool is_loading, Duration step_time) {
    if (std::exchange(step_, {progress, is_loading}) != std::pair(progress, is_loading)) {
        is_current_ = false;
        asked_.reset();
        next_ask_ = shortest_period;
        own_time_ = deepens_until_ = {};
        stack_mb_ = 0;
    }
    if (progress == 0 || progress % 2 == 1) return;
    if (asked_ && slot_.answered == *asked_) read_sample();
    if (is_current_) profile_.time = step_time;
    if (step_time < next_ask_) return;
    if (!std::exchange(is_current_, true)) profile_ = {.call = progress / 2 - 1, .time = step_time};
    next_ask_ = step_time + std::clamp(step_time / 16, shortest_period, longest_period);
    if (!asked_) asked_ = ++slot_.asked;
    if (!is_loading) process_.nudge();
}

void Profiler::read_sample() {
    asked_.reset();
    if (slot_.progress != step_.first) return;
    if (!step_.second) own_time_ = std::chrono::milliseconds(slot_.own_ms);
    // A doubling takes about as long as all before it, and so does the report of an overflow.
    if (slot_.stack_mb >= std::max(huge_stack_mb, 3 * stack_mb_ / 2)) {
        stack_mb_ = slot_.stack_mb;
        const Duration patience = std::min<Duration>(5 * profile_.time + 100ms, 4s);
        deepens_until_ = profile_.time + patience;
        deepening_deadline_ = Clock::now() + 3 * patience + 1s;
    }
    const auto line_of = [](uint32_t number) {
        return number > INT32_MAX ? 0
                                  : static_cast<int>(number);  // Go gives an empty loop no line.
    };
    if (slot_.repeats != 0) {
        profile_.repeats = true;
        profile_.loop_line = line_of(slot_.loop_line);
    }
    CallProfile::Stack stack(std::min(slot_.count, kit_runtime::most_frames));
    for (size_t i = 0; i < stack.size(); ++i)
        stack[i] = {slot_.frames[i].site, line_of(slot_.frames[i].line)};
    if (!stack.empty()) profile_.samples.push_back(std::move(stack));
}

}  // namespace judge
