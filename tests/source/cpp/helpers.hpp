#pragma once

#include <algorithm>

#include "calling/language.hpp"
#include "harness/test_dir.hpp"

namespace judge::test::cpp {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

inline const std::string solution =
    "class Solution { public: int addUp(int a, int b) { return 1; } };\n";

inline std::vector<Attempt> attempts_in(const std::string& text,
                                        std::string_view method = "int addUp(int a, int b)") {
    return cpp_language().attempts({"no such folder/file.cpp", text}, {parse_method(method)});
}

/// Fails the test unless there is exactly one.
inline Attempt the_only(const std::vector<Attempt>& attempts) {
    EXPECT_EQ(attempts.size(), 1u);
    return attempts.empty() ? Attempt{} : attempts[0];
}

inline Attempt attempt_in(const std::string& text,
                          std::string_view method = "int addUp(int a, int b)") {
    SCOPED_TRACE(text);
    return the_only(attempts_in(text, method));
}

inline Strings labels_in(const std::string& text) {
    Strings labels;
    for (const Attempt& attempt : attempts_in(text)) labels.push_back(attempt.label);
    return labels;
}

/// The numbers of the lines that are not blank.
inline std::vector<int> lines_kept(const Attempt& attempt) {
    std::vector<int> numbers;
    int number = 0;
    for (const std::string_view line : split(attempt.code, '\n')) {
        ++number;
        if (!trim(line).empty()) numbers.push_back(number);
    }
    return numbers;
}

}  // namespace judge::test::cpp
