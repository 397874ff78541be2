#include "practice/hints.hpp"

#include <algorithm>

#include "engine/references/reference.hpp"
#include "engine/solutions/built_solution.hpp"
#include "support/error.hpp"
#include "support/parallel.hpp"

namespace judge {
namespace {

/// The user waits for the solution's answers every time, but for a mistake's only once.
constexpr Duration solution_patience = 30ms;
constexpr Duration mistake_patience = 150ms;
constexpr size_t most_slow_cases = 8;

/// Asks one solution for answers. It is built when it is first asked.
class AnswerSource {
public:
    struct Response {
        std::optional<Value> answer;  ///< Absent if it crashed or was slow.
        bool was_slow = false;
    };

    AnswerSource(const Solution& solution, const Problem& problem, Duration patience)
        : built_(solution, problem, {.sanitize = false}), patience_(built_.scaled(patience)) {}

    /// A fresh state can cost a process, so earlier calls are forgotten only if they must be.
    Response ask(const Case& test, bool afresh) {
        built_.build(BuildOptions::Optimised);
        if (built_.refusal()) return {};
        std::vector<Input> calls = test.after;
        calls.push_back(test.input);
        const BuiltSolution::Lease worker = built_.lease(BuildOptions::Optimised);
        worker->limit_time(patience_);
        if (afresh || !test.after.empty()) worker->reset();
        const Batch batch = worker->run(calls);
        if (batch.fault) return {.was_slow = batch.fault->verdict == Verdict::TLE};
        return {batch.replies.back().answer};
    }

private:
    BuiltSolution built_;
    Duration patience_;
};

std::vector<Solution> known_mistakes(const Catalogue& catalogue, const Problem& problem) {
    std::vector<Solution> mistakes;
    for (const fs::path& file : variant_files(catalogue, problem)) {
        try {
            if (parse_header(read_source(file).text, file).expect != Verdict::WA) continue;
            Solution mistake = load_solutions(catalogue, problem, file).front();
            if (!mistake.attempt || mistake.language->toolchain.missing()) continue;
            mistakes.push_back(std::move(mistake));
        } catch (const Error&) {
            continue;  // It is reported when that variant is judged.
        }
    }
    return mistakes;
}

/// Cached by the mistake's source, so that it is not even built once its answers are known.
Expectations mistaken_answers(const Solution& mistake, const Problem& problem,
                              std::span<const Case> cases, bool may_build) {
    const Signature& signature = problem.signature;
    Strings author{"known mistake 1", mistake.attempt.value().code,
                   cpp_language().calling.declaration(signature)};
    for (const size_t index : signature.answer_arguments) author.push_back(std::to_string(index));
    std::vector<Input> inputs;
    for (const Case& test : cases) {
        for (const Input& earlier : test.after) {
            author.push_back(fmt::format("{} {}", inputs.size(), input_text(signature, earlier)));
        }
        inputs.push_back(test.input);
    }
    return cached_answers(cache_key(author), *calling_for(problem), inputs, [&] {
        if (!may_build) fail("its answers are not cached");
        AnswerSource source(mistake, problem, mistake_patience);
        Expectations answers;
        for (const Case& test : cases) {
            AnswerSource::Response said = source.ask(test, false);
            const bool may_be_leak =
                !answers.empty() && said.answer && said.answer != test.expected;
            answers.push_back({may_be_leak ? source.ask(test, true).answer : said.answer});
        }
        return answers;
    });
}

/// Compares a wrong solution with mistakes, asking it no more than it must.
class MistakeMatcher {
public:
    MistakeMatcher(const Problem& problem, const Result& result, const std::vector<Case>& cases)
        : problem_(problem),
          cases_(cases),
          failing_(case_of(result.failures[0])),
          wrong_answer_(result.failures[0].actual.value()),
          source_(result.solution, problem, solution_patience),
          said_(cases.size()) {
        const auto written = std::ranges::find_if(cases, [&](const Case& test) {
            return test.input == failing_.input && test.after == failing_.after;
        });
        failing_index_ = written - cases.begin();
        if (written != cases.end()) said_[failing_index_] = {wrong_answer_};
    }

    /// A starter that always says the same has made no mistake yet, whichever one it resembles.
    bool is_constant() {
        for (size_t index = 0; index < cases_.size(); ++index) {
            const std::optional<Value>& answer = said(index).answer;
            if (answer && *answer != wrong_answer_) return false;
        }
        return true;
    }

    /// `answers` are the mistake's, to the written cases.
    bool matches(const Solution& mistake, const Expectations& answers) {
        const bool is_written = failing_index_ < cases_.size();
        if (is_written && !agree(answers[failing_index_].answer, wrong_answer_)) return false;
        size_t compared = 0;
        for (size_t index = 0; index < cases_.size(); ++index) {
            if (!answers[index].answer || said(index).was_slow) continue;
            if (!agree(answers[index].answer, said(index).answer)) return false;
            ++compared;
        }
        if (2 * compared < cases_.size() || is_constant()) return false;
        return is_written ||
               agree(mistaken_answers(mistake, problem_, {&failing_, 1}, true)[0].answer,
                     wrong_answer_);
    }

private:
    bool agree(const std::optional<Value>& one, const std::optional<Value>& other) const {
        return one && other && same_answer(problem_.comparison, *one, *other);
    }

    const AnswerSource::Response& said(size_t index) {
        std::optional<AnswerSource::Response>& response = said_[index];
        if (!response) {
            response = slow_cases_ < most_slow_cases
                           ? source_.ask(cases_[index], !failing_.after.empty())
                           : AnswerSource::Response{.was_slow = true};
            slow_cases_ += response->was_slow ? 1 : 0;
        }
        return *response;
    }

    const Problem& problem_;
    const std::vector<Case>& cases_;
    Case failing_;
    size_t failing_index_ = 0;  ///< The number of cases, if it is not among them.
    Value wrong_answer_;
    AnswerSource source_;
    std::vector<std::optional<AnswerSource::Response>> said_;
    size_t slow_cases_ = 0;
};

Notes hints_for(const Catalogue& catalogue, const Problem& problem, const Result& result,
                const Settings& settings, bool may_build) {
    std::vector<Solution> mistakes = known_mistakes(catalogue, problem);
    std::erase_if(mistakes, [&](const Solution& one) { return one.is_same_as(result.solution); });
    if (mistakes.empty()) return {};
    const std::vector<Case> cases = catalogue.cases(problem);
    MistakeMatcher matcher(problem, result, cases);
    std::vector<std::optional<Expectations>> answers(mistakes.size());
    const auto gather = [&](bool builds) {
        parallel_for(mistakes.size(), builds ? settings.jobs : 1, [&](size_t index) {
            settings.progress({.kind = Activity::ComparingMistakes});
            try {
                if (answers[index]) return;
                answers[index] = mistaken_answers(mistakes[index], problem, cases, builds);
            } catch (const Error&) {
                return;  // That mistake is left out.
            }
        });
    };
    gather(false);
    const bool lacks_some = std::ranges::any_of(answers, std::logical_not());
    if (may_build && lacks_some && !matcher.is_constant()) gather(true);

    Notes hints;
    for (size_t index = 0; index < mistakes.size(); ++index) {
        const Solution& mistake = mistakes[index];
        if (!answers[index] || !matcher.matches(mistake, *answers[index])) continue;
        hints.emplace_back(note::KnownMistake{mistake.target, mistake.header.idea});
    }
    return hints;
}

}  // namespace

void add_hints(const Catalogue& catalogue, const Problem& problem, Result& result,
               const Settings& settings, bool may_build) {
    if (result.verdict != Verdict::WA || result.solution.header.expect == Verdict::WA) return;
    const Failure& failure = result.failures.at(0);
    if (!failure.expected || !failure.actual) return;
    try {
        result.notes = result.notes + hints_for(catalogue, problem, result, settings, may_build);
    } catch (const Error&) {
        return;  // The verdict stands without a hint.
    }
}

}  // namespace judge
