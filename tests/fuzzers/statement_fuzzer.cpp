// Any statement, with a few starters: what is accepted must give files that open again.

#include <cstdint>
#include <cstdlib>
#include <optional>

#include "import/draft.hpp"
#include "support/encoding.hpp"
#include "support/error.hpp"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    using namespace judge;
    const std::string text = decode_text({reinterpret_cast<const char*>(data), size});
    for (const char* starter :
         {"vector<vector<int>> f(vector<vector<int>>& edges, int n) {}",
          "def f(nums: List[int], s: str) -> int:",
          "struct Tally { Tally(int start) {} void add(int by) {} double read() {} };"}) {
        std::optional<importing::Draft> draft;
        try {
            draft = importing::draft_problem({"slug", text, "statement", starter, "-"});
        } catch (const Error&) {
            continue;
        }
        const Problem problem = parse_problem(problem_text(draft->problem), "slug");
        for (const Case& test : draft->examples) {
            const Case again =
                parse_cases(case_text(test, problem.signature), problem.signature, "again").at(0);
            if (!problem.constraints.allows(again.input)) std::abort();
        }
    }
    return 0;
}
