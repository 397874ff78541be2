#pragma once

#include <array>
#include <string_view>

namespace judge {

enum class Verdict { AC, WA, TLE, MLE, RE, CE, OLE, SKIP };

constexpr std::array<std::string_view, 8> verdict_names{"AC", "WA", "TLE", "MLE",
                                                        "RE", "CE", "OLE", "SKIP"};

constexpr std::string_view name_of(Verdict verdict) {
    return verdict_names.at(static_cast<size_t>(verdict));
}

}  // namespace judge
