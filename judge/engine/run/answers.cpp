#include "engine/run/answers.hpp"

namespace judge {

std::vector<Case> answered_cases(Core& core, uint64_t seed, size_t count) {
    core.build({}, {});
    if (!core.references().is_trusted() || !core.problem().has_answers() ||
        core.panel().is_lone_pick() || core.reference_flaw())
        core.fail(obstacle::NoTrustedAnswers{});
    std::vector<Input> inputs = core.inputs().assortment(seed, count);
    Expectations answers = core.references().ask_cached(inputs);
    std::vector<Case> cases;
    for (size_t at = 0; at < inputs.size(); ++at) {
        if (answers[at].answer && !answers[at].is_disputed)
            cases.push_back({std::move(inputs[at]), std::move(answers[at].answer)});
    }
    return cases;
}

}  // namespace judge
