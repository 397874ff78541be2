#pragma once

#include "types/layout/input_layout.hpp"

namespace judge::rules {

/// What the lines say of all the test cases of one input together: `1 <= T <= 100`, and
/// `total(N) <= 10^5`.
class CaseLimits {
public:
    /// For a line of those forms, what it demands of each case alone, which may be nothing.
    std::optional<std::string> read(const std::string& line, const InputLayout& layout);

    /// Nothing if no line bounds their number.
    std::optional<size_t> most_cases() const;

    /// How many of these cases, from the first, keep every line together.
    size_t fitting(std::span<const Input> cases, std::string* broken_line = nullptr) const;

private:
    struct Total {
        std::string line;
        Arithmetic each;
        int64_t most = 0;
        bool is_count = false;
    };

    std::vector<Total> totals_;
};

}  // namespace judge::rules
