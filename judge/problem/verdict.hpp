#pragma once

#include <array>
#include <string_view>

namespace judge {

enum class Verdict { AC, WA, TLE, MLE, RE, CE, OLE, SKIP, UNSURE };

struct VerdictWords {
    Verdict verdict;
    std::string_view name;
    std::string_view meaning;
    /// Whether a header may say `expect:` it. The others tell of the judge, not of the solution.
    bool is_declarable = true;
};

constexpr std::array all_verdicts{
    VerdictWords{Verdict::AC, "AC", "accepted"},
    VerdictWords{Verdict::WA, "WA", "wrong answer"},
    VerdictWords{Verdict::TLE, "TLE", "time limit exceeded"},
    VerdictWords{Verdict::MLE, "MLE", "memory limit exceeded"},
    VerdictWords{Verdict::RE, "RE", "runtime error"},
    VerdictWords{Verdict::CE, "CE", "compile error"},
    VerdictWords{Verdict::OLE, "OLE", "output limit exceeded"},
    VerdictWords{Verdict::SKIP, "SKIP", "skipped", false},
    VerdictWords{Verdict::UNSURE, "UNSURE", "neither accepted nor blamed", false}};

constexpr VerdictWords words_of(Verdict verdict) {
    for (const VerdictWords& words : all_verdicts) {
        if (words.verdict == verdict) return words;
    }
    return {verdict};
}

constexpr std::string_view name_of(Verdict verdict) {
    return words_of(verdict).name;
}

/// Whether a call must use up a whole limit to get this verdict, which makes it slow to repeat.
constexpr bool is_limit(Verdict verdict) {
    return verdict == Verdict::TLE || verdict == Verdict::MLE;
}

}  // namespace judge
