#include "engine/referee.hpp"

#include <algorithm>

#include "support/error.hpp"

namespace judge {
namespace {

Input checker_input(Input input, const Value& expected, const Value& actual) {
    input.push_back(expected);
    input.push_back(actual);
    return input;
}

std::string wrong_call(const Comparison& comparison, const Input& input, const Value& expected,
                       const Value& actual) {
    const size_t at = first_difference(comparison, expected.as_list(), actual.as_list());
    if (at >= input[0].as_list().size()) return "";
    const std::string arguments = to_text(input[1].as_list()[at]);
    return fmt::format(
        "call {} of {}, {}({}), returned {} instead of {}", at + 1, input[0].as_list().size(),
        input[0].as_list()[at].as_string(), abridge(arguments.substr(1, arguments.size() - 2), 60),
        abridge(to_text(actual.as_list()[at]), 60), abridge(to_text(expected.as_list()[at]), 60));
}

}  // namespace

Referee::Referee(const Catalogue& catalogue, const Job& job, const Settings& settings)
    : catalogue_(catalogue), job_(job) {
    const Problem& problem = job.problem;
    if (problem.comparison.mode == Comparison::Checker) checker_ = Hook::checker(problem);
    if (const auto file = reference_file(catalogue, problem)) {
        // Tighter limits are meant for the solutions, and must not cost the expected answers.
        const Settings generous{
            .time_limit_ms = std::max(problem.time_limit_ms, settings.time_limit_ms.value_or(0)),
            .memory_limit_mb =
                std::max(problem.memory_limit_mb, settings.memory_limit_mb.value_or(0)),
            .sanitize = false};
        reference_.emplace(load_solutions(catalogue, problem, *file).front(), problem, generous);
    }
}

void Referee::plan_builds(std::vector<std::function<void()>>& tasks, bool needs_reference) {
    if (!needs_reference) reference_.reset();
    if (reference_) reference_->plan_builds(tasks);
    if (checker_) tasks.emplace_back([this] { checker_->build(); });
}

Entrant* Referee::reference() {
    if (!reference_) return nullptr;
    const std::optional<Fault>& refusal = reference_->refusal();
    if (!refusal) return &*reference_;
    const fs::path& file = reference_->solution().source.path;
    const bool is_judged = std::ranges::any_of(job_.solutions, [&](const Solution& solution) {
        return fs::equivalent(solution.source.path, file);
    });
    if (is_judged) return nullptr;
    fail_at(display_path(file), refusal->line, "the reference cannot run: " + refusal->message);
}

Expected Referee::answers(std::span<const Input> inputs) {
    Entrant* author = reference();
    if (!author || inputs.empty()) return Expected(inputs.size());
    const std::string key =
        fmt::format("{} {} {} {} {}", author->program().key,
                    join(author->program().command.arguments, " "), author->limits().time.count(),
                    author->limits().memory_bytes, within_text(author->solution().header));
    return cached_answers(key, job_.problem.signature, inputs, [&] {
        const Entrant::Lease worker = author->lease(BuildOptions::Optimised);
        const std::optional<Constraints>& within = author->solution().within;
        Expected answers(inputs.size());
        for (size_t i = 0; i < inputs.size(); ++i) {
            if (within && !within->allows(inputs[i])) continue;
            worker->reset();
            Batch batch = worker->run(inputs[i]);
            if (!batch.fault) answers[i] = std::move(batch.replies.at(0).answer);
        }
        return answers;
    });
}

std::optional<std::string> Referee::reference_flaw() {
    if (!reference() || lacks_checker()) return std::nullopt;
    std::vector<Case> cases = catalogue_.cases(job_.problem);
    std::erase_if(cases, [](const Case& test) { return !test.expected; });
    std::vector<Input> inputs;
    inputs.reserve(cases.size());
    for (const Case& test : cases) inputs.push_back(test.input);
    const Expected given = answers(inputs);
    for (size_t i = 0; i < cases.size(); ++i) {
        if (!given[i] || accepts(inputs[i], *cases[i].expected, *given[i])) continue;
        require_acceptable(inputs[i], *cases[i].expected);
        return fmt::format(
            "{}:{}: the reference, {}, answers {} here and not {}; correct one of them",
            cases[i].file, cases[i].line, reference()->solution().name,
            abridge(to_text(*given[i]), 60), abridge(to_text(*cases[i].expected), 60));
    }
    return std::nullopt;
}

void Referee::require_acceptable(const Input& input, const Value& expected) {
    if (!checker_ || accepts(input, expected, expected)) return;
    fail_at(display_path(job_.problem.folder / "checker.cpp"), 0,
            fmt::format("it rejects the expected answer {} to {}; correct one of them",
                        abridge(to_text(expected), 100),
                        input_glimpse(job_.problem.signature, input, 200)));
}

bool Referee::lacks_checker() const {
    return job_.problem.comparison.mode == Comparison::Checker && !checker_;
}

bool Referee::accepts(const Input& input, const Value& expected, const Value& actual) {
    if (!checker_) return same_answer(job_.problem.comparison, expected, actual);
    const Input question = checker_input(input, expected, actual);
    return checker_->call({&question, 1})[0].as_bool();
}

size_t Referee::first_wrong(const std::vector<Reply>& replies, std::span<const uint32_t> places,
                            std::span<const Input> inputs, const Expected& expected) {
    std::vector<Input> questions;
    std::vector<size_t> asked;
    for (size_t i = 0; i < replies.size(); ++i) {
        const std::optional<Value>& wanted = expected[places[i]];
        if (!wanted) continue;
        if (checker_) {
            questions.push_back(checker_input(inputs[places[i]], *wanted, replies[i].answer));
            asked.push_back(i);
        } else if (!same_answer(job_.problem.comparison, *wanted, replies[i].answer)) {
            return i;
        }
    }
    if (asked.empty()) return replies.size();
    const std::vector<Value> verdicts = checker_->call(questions);
    const auto rejected = std::ranges::find(verdicts, Value(false));
    return rejected == verdicts.end() ? replies.size() : asked[rejected - verdicts.begin()];
}

std::string Referee::mismatch(const Input& input, const Value& expected,
                              const Value& actual) const {
    const Problem& problem = job_.problem;
    if (checker_)
        return "the checker rejects this answer; the expected one is one of the right ones";
    if (lacks_checker()) {
        return fmt::format(
            "it differs from the example answer, but may still be right: this problem allows "
            "several answers, and its checker ({}) is not written yet",
            display_path(problem.folder / "checker.cpp"));
    }
    if (problem.signature.is_design())
        return wrong_call(problem.comparison, input, expected, actual);
    return describe_difference(problem.comparison, expected, actual);
}

}  // namespace judge
