#include "engine/hints.hpp"

#include <algorithm>

#include "engine/answer_cache.hpp"
#include "engine/entrant.hpp"
#include "engine/replay.hpp"
#include "support/error.hpp"
#include "support/parallel.hpp"

namespace judge {
namespace {

/// The user waits for the solution's answers every time, but for a mistake's only once.
constexpr Duration solution_patience = 30ms;
constexpr Duration mistake_patience = 150ms;
constexpr size_t most_slow_cases = 8;

/// Asks one solution for answers. It is built when it is first asked.
class Witness {
public:
    struct Testimony {
        std::optional<Value> answer;  ///< Absent if it crashed or was slow.
        bool was_slow = false;
    };

    Witness(const Solution& solution, const Problem& problem, Duration patience)
        : entrant_(solution, problem, {.sanitize = false}),
          patience_(from_ms(to_ms(patience) * solution.language->time_factor())) {}

    /// A fresh state can cost a process, so earlier calls are forgotten only if they must be.
    Testimony ask(const Case& test, bool afresh) {
        if (!std::exchange(is_built_, true)) {
            std::vector<std::function<void()>> builds;
            entrant_.plan_builds(builds);
            run_builds(builds, {});
        }
        if (entrant_.refusal()) return {};
        std::vector<Input> calls = test.after;
        calls.push_back(test.input);
        const Entrant::Lease worker = entrant_.lease(BuildOptions::Optimised);
        worker->limit_time(patience_);
        if (afresh || !test.after.empty()) worker->reset();
        const Batch batch = worker->run(calls);
        if (batch.fault) return {.was_slow = batch.fault->verdict == Verdict::TLE};
        return {batch.replies.back().answer};
    }

private:
    Entrant entrant_;
    Duration patience_;
    bool is_built_ = false;
};

std::vector<Solution> known_mistakes(const Catalogue& catalogue, const Problem& problem) {
    std::vector<Solution> mistakes;
    for (const fs::path& file : variant_files(catalogue, problem)) {
        try {
            if (parse_header(read_source(file).text, file).expect != Verdict::WA) continue;
            Solution mistake = load_solutions(catalogue, problem, file).front();
            if (!mistake.attempt || mistake.language->missing()) continue;
            mistakes.push_back(std::move(mistake));
        } catch (const Error&) {
            continue;  // It is reported when that variant is judged.
        }
    }
    return mistakes;
}

/// Cached by the mistake's source, so that it is not even built once its answers are known.
Expected mistaken_answers(const Solution& mistake, const Problem& problem,
                          std::span<const Case> cases, bool may_build) {
    const Signature& signature = problem.signature;
    Strings author{"known mistake 1", mistake.attempt.value().code,
                   cpp_language().declaration(signature)};
    for (const size_t index : signature.answer_arguments) author.push_back(std::to_string(index));
    std::vector<Input> inputs;
    for (const Case& test : cases) {
        for (const Input& earlier : test.after) {
            author.push_back(fmt::format("{} {}", inputs.size(), input_text(signature, earlier)));
        }
        inputs.push_back(test.input);
    }
    return cached_answers(cache_key(author), signature, inputs, [&] {
        if (!may_build) fail("its answers are not cached");
        Witness witness(mistake, problem, mistake_patience);
        Expected answers;
        for (const Case& test : cases) {
            Witness::Testimony said = witness.ask(test, false);
            const bool may_be_leak =
                !answers.empty() && said.answer && said.answer != test.expected;
            answers.push_back(may_be_leak ? witness.ask(test, true).answer : said.answer);
        }
        return answers;
    });
}

/// Compares a wrong solution with mistakes, asking it no more than it must.
class Likeness {
public:
    Likeness(const Problem& problem, const Result& result, const std::vector<Case>& cases)
        : problem_(problem),
          cases_(cases),
          failing_(case_of(result.failures[0])),
          wrong_answer_(result.failures[0].actual.value()),
          witness_(result.solution, problem, solution_patience),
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
    bool matches(const Solution& mistake, const Expected& answers) {
        const bool is_written = failing_index_ < cases_.size();
        if (is_written && !agree(answers[failing_index_], wrong_answer_)) return false;
        size_t compared = 0;
        for (size_t index = 0; index < cases_.size(); ++index) {
            if (!answers[index] || said(index).was_slow) continue;
            if (!agree(answers[index], said(index).answer)) return false;
            ++compared;
        }
        if (2 * compared < cases_.size() || is_constant()) return false;
        return is_written ||
               agree(mistaken_answers(mistake, problem_, {&failing_, 1}, true)[0], wrong_answer_);
    }

private:
    bool agree(const std::optional<Value>& one, const std::optional<Value>& other) const {
        return one && other && same_answer(problem_.comparison, *one, *other);
    }

    const Witness::Testimony& said(size_t index) {
        std::optional<Witness::Testimony>& testimony = said_[index];
        if (!testimony) {
            testimony = slow_cases_ < most_slow_cases
                            ? witness_.ask(cases_[index], !failing_.after.empty())
                            : Witness::Testimony{.was_slow = true};
            slow_cases_ += testimony->was_slow ? 1 : 0;
        }
        return *testimony;
    }

    const Problem& problem_;
    const std::vector<Case>& cases_;
    Case failing_;
    size_t failing_index_ = 0;  ///< The number of cases, if it is not among them.
    Value wrong_answer_;
    Witness witness_;
    std::vector<std::optional<Witness::Testimony>> said_;
    size_t slow_cases_ = 0;
};

Strings hints_for(const Catalogue& catalogue, const Problem& problem, const Result& result,
                  const Settings& settings, bool may_build) {
    const std::vector<Solution> mistakes = known_mistakes(catalogue, problem);
    if (mistakes.empty()) return {};
    const std::vector<Case> cases = catalogue.cases(problem);
    Likeness likeness(problem, result, cases);
    std::vector<std::optional<Expected>> answers(mistakes.size());
    const auto gather = [&](bool builds) {
        parallel_for(mistakes.size(), builds ? settings.jobs : 1, [&](size_t index) {
            settings.progress("comparing with known mistakes");
            try {
                if (answers[index]) return;
                answers[index] = mistaken_answers(mistakes[index], problem, cases, builds);
            } catch (const Error&) {
                return;  // That mistake is left out.
            }
        });
    };
    gather(false);
    const bool lacks_some = std::ranges::count(answers, std::optional<Expected>()) > 0;
    if (may_build && lacks_some && !likeness.is_constant()) gather(true);

    Strings hints;
    for (size_t index = 0; index < mistakes.size(); ++index) {
        const Solution& mistake = mistakes[index];
        if (!answers[index] || !likeness.matches(mistake, *answers[index])) continue;
        hints.push_back(fmt::format("it gives the same answers as the known mistake {}{}{}",
                                    mistake.target[0], mistake.header.idea.empty() ? "" : ". ",
                                    mistake.header.idea));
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
        for (std::string& hint : hints_for(catalogue, problem, result, settings, may_build)) {
            result.notes.push_back(std::move(hint));
        }
    } catch (const Error&) {
        return;  // The verdict stands without a hint.
    }
}

}  // namespace judge
