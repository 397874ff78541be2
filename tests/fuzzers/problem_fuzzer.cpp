// problem.toml with its signature, and variant headers.

#include <cstdint>
#include <cstdlib>

#include "problem/header.hpp"
#include "problem/problem.hpp"
#include "support/encoding.hpp"
#include "support/error.hpp"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    using namespace judge;
    const std::string text = decode_text(std::string(data, data + size));
    try {
        without_expectation(text, parse_header(text, "variant"));
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch): a refusal is a right answer.
    }
    std::string written;
    try {
        written = problem_text(parse_problem(text, "problem"));
    } catch (const Error&) {
        return 0;
    }
    if (problem_text(parse_problem(written, "problem")) != written) std::abort();
    return 0;
}
