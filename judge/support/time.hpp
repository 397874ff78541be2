#pragma once

#include <chrono>

namespace judge {

using Clock = std::chrono::steady_clock;
using Duration = std::chrono::nanoseconds;
using std::chrono_literals::operator""ms;
using std::chrono_literals::operator""s;

inline double to_ms(Duration time) {
    return std::chrono::duration<double, std::milli>(time).count();
}

inline Duration from_ms(double milliseconds) {
    return Duration(static_cast<Duration::rep>(milliseconds * 1e6));
}

}  // namespace judge
