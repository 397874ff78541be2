#pragma once

#include <string>

#include "types/value.hpp"

namespace judge {

/// How an answer is compared with the expected one.
struct Comparison {
    enum Mode { Exact, AnyOrder, AnyOrderDeep, Float, Checker };

    Mode mode = Exact;
    double tolerance = 1e-5;    ///< Absolute or relative, whichever allows more.
    bool ignores_case = false;  ///< Of the letters that a program prints.
    /// What a program prints if there is no answer, where several may be right. Empty if unknown.
    std::string no_answer;
};

/// Whether `actual` is right. NaN never is. Checker compares exactly here; the engine asks the
/// problem's checker.
bool same_answer(const Comparison& comparison, const Value& expected, const Value& actual);

/// Where two answers that are not the same first differ, or "" if they are short.
std::string describe_difference(const Comparison& comparison, const Value& expected,
                                const Value& actual);

/// The first index at which two lists differ; the shorter one's size if it is a prefix.
size_t first_difference(const Comparison& comparison, const Value::List& expected,
                        const Value::List& actual);

}  // namespace judge
