#pragma once

#include "harness/toy.hpp"

namespace judge::test {

/// The JSON of `trace` with these arguments, which must succeed.
inline json trace_of(const TestDir& dir, const Strings& arguments) {
    const Ran ran = dir.judge(Strings{"trace", "--json"} + arguments);
    EXPECT_EQ(ran.status, 0) << ran;
    return ran.document();
}

/// One key of each step.
inline json each_step(const json& trace, const std::string& key) {
    return mapped(trace["steps"], [&](const json& step) { return step[key]; });
}

/// The texts that a variable has in turn, without repeats.
inline Strings history_of(const json& trace, const std::string& name) {
    Strings texts;
    for (const json& variables : each_step(trace, "variables")) {
        if (variables.contains(name) && (texts.empty() || json(texts.back()) != variables[name]))
            texts.push_back(variables[name]);
    }
    return texts;
}

}  // namespace judge::test
