// Any contest statement: what is accepted must give files that open again.

#include <cstdint>
#include <cstdlib>
#include <optional>

#include "import/contest/contest.hpp"
#include "support/encoding.hpp"
#include "support/error.hpp"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    using namespace judge;
    const std::string text = decode_text({reinterpret_cast<const char*>(data), size});
    std::optional<importing::Draft> draft;
    try {
        draft = contest::draft_contest_problem({"slug", text, "statement"});
    } catch (const Error&) {
        return 0;
    }
    const Problem problem = parse_problem(problem_text(draft->problem), "slug");
    for (const Case& test : draft->examples) {
        const Case again =
            parse_cases(case_text(test, problem.signature), problem.signature, "again").at(0);
        if (again.input != test.input) std::abort();
    }
    return 0;
}
