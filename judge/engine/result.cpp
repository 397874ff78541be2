#include "engine/result.hpp"

#include "support/error.hpp"

namespace judge {

int exit_status(const std::vector<Judgement>& judgements) {
    bool judged_any = false;
    bool as_declared = true;
    std::string skipped;
    for (const Judgement& judgement : judgements) {
        if (!judgement.error.empty()) throw Error(judgement.error);
        for (const Result& result : judgement.results) {
            const bool is_skipped = result.verdict == Verdict::SKIP;
            if (is_skipped) skipped = ": " + result.failures.at(0).fault.message;
            judged_any = judged_any || !is_skipped;
            as_declared = as_declared && result.as_declared;
        }
    }
    if (!judged_any) fail("nothing was judged{}", skipped);
    return as_declared ? 0 : 1;
}

}  // namespace judge
