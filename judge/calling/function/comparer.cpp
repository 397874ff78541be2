#include <algorithm>

#include "calling/calling.hpp"
#include "calling/function/hook.hpp"
#include "support/error.hpp"

namespace judge {
namespace {

Input checker_input(Input input, const Value& expected, const Value& actual) {
    input.push_back(expected);
    input.push_back(actual);
    return input;
}

/// The argument lists of `input`, with both results after those of each call that has one.
Value::List with_results(const Signature& signature, const Input& input, const Value& expected,
                         const Value& actual) {
    const Value::List& names = input[0].as_list();
    Value::List lists = input[1].as_list();
    for (size_t call = 1; call < names.size(); ++call) {
        if (signature.find_method(names[call].as_string())->result.is(Type::Void)) continue;
        Value::List arguments = lists[call].as_list();
        arguments.push_back(expected.as_list().at(call));
        arguments.push_back(actual.as_list().at(call));
        lists[call] = std::move(arguments);
    }
    return lists;
}

/// The first call whose `actual` result `checker` rejects. Whatever the checker does after that
/// call, even if it fails, does not count.
std::optional<size_t> first_rejected_call(Hook& checker, const Signature& signature,
                                          const Input& input, const Value& expected,
                                          const Value& actual) {
    const Value::List& names = input[0].as_list();
    const Value::List lists = with_results(signature, input, expected, actual);
    const auto ask_of_first = [&](size_t calls) {
        const Input question{Value::List(names.begin(), names.begin() + calls),
                             Value::List(lists.begin(), lists.begin() + calls)};
        return first_refusal(checker.call({&question, 1})[0]);
    };
    try {
        return ask_of_first(names.size());
    } catch (const Error&) {
        // A wrong result may have spoilt its state. Bisect for a rejection before the failure.
        for (size_t answered = 1, failed = names.size(); failed - answered > 1;) {
            const size_t middle = (answered + failed) / 2;
            try {
                if (const auto call = ask_of_first(middle)) return call;
                answered = middle;
            } catch (const Error&) {
                failed = middle;
            }
        }
        throw;
    }
}

class FunctionComparer final : public Comparer {
public:
    explicit FunctionComparer(const Problem& problem) : problem_(problem) {
        if (problem.comparison.mode == Comparison::Checker) checker_ = Hook::checker(problem);
        // Only a reference can tell whether an input keeps a promise about its answer.
        judges_alone_ = checker_ && !problem.has_answers() &&
                        !problem.constraints.promises_answer() && checker_->ignores_expected();
    }

    void plan_builds(std::vector<std::function<void()>>& tasks) override {
        if (checker_) tasks.emplace_back([this] { checker_->build(); });
    }

    void require_acceptable(const Input& input, const Value& expected) override {
        if (!checker_ || accepts(input, expected, expected)) return;
        fail_at(display_path(checker_->file()), 0,
                fmt::format("it rejects the expected answer {} to {}; correct one of them",
                            abridge(to_text(expected), 100),
                            input_glimpse(problem_.signature, input, 200)));
    }

    bool lacks_checker() const override {
        return problem_.comparison.mode == Comparison::Checker && !checker_;
    }

    bool judges_alone() const override { return judges_alone_; }

    fs::path checker_file() const override {
        if (checker_) return checker_->file();
        const std::vector<fs::path> files = hook_files(problem_, "checker");
        return lacks_checker() && !files.empty() ? files[0] : fs::path();
    }

    bool accepts(const Input& input, const Value& expected, const Value& actual) override {
        if (problem_.signature.is_design()) return !wrong_call(input, expected, actual);
        if (!checker_) return same_answer(problem_.comparison, expected, actual);
        const Input question = checker_input(input, expected, actual);
        return checker_->call({&question, 1})[0].as_bool();
    }

    bool are_alike(const Input& input, const Value& one, const Value& other) override {
        // Two right answers may lie on opposite sides of the true value.
        if (const Comparison& own = problem_.comparison; own.mode == Comparison::Float)
            return same_answer({own.mode, 2 * own.tolerance}, one, other);
        return one == other ||
               (accepts(input, one, other) && (!checker_ || accepts(input, other, one)));
    }

    std::optional<size_t> first_wrong(std::span<const Question> questions) override {
        if (checker_ && !problem_.signature.is_design() && !questions.empty()) {
            std::vector<Input> calls;
            calls.reserve(questions.size());
            for (const auto& [input, expected, actual] : questions)
                calls.push_back(checker_input(input, expected, actual));
            return first_refusal(checker_->call(calls));
        }
        for (size_t i = 0; i < questions.size(); ++i) {
            if (!accepts(questions[i].input, questions[i].expected, questions[i].actual)) return i;
        }
        return std::nullopt;
    }

    Fault mismatch(const Input& input, const Value& expected, const Value& actual) const override {
        if (!problem_.signature.is_design()) {
            if (judges_alone_) return {Verdict::WA, "the checker rejects this answer"};
            return {
                Verdict::WA,
                checker_
                    ? "the checker rejects this answer; the expected one is one of the right ones"
                    : describe_difference(problem_.comparison, expected, actual)};
        }
        const std::optional<size_t> at = wrong_call(input, expected, actual);
        if (!at) return {Verdict::WA};
        const auto result = [&](const Value& results) {
            return abridge(to_text(results.as_list()[*at]), 60);
        };
        return {.verdict = Verdict::WA,
                .message = fmt::format(
                    "{}, returned {}{}", method_call_text(input, *at + 1), result(actual),
                    checker_ ? ", which the checker rejects" : " instead of " + result(expected)),
                .call = *at + 1};
    }

private:
    /// The first call of a design problem whose result is wrong.
    std::optional<size_t> wrong_call(const Input& input, const Value& expected,
                                     const Value& actual) const {
        if (checker_)
            return first_rejected_call(*checker_, problem_.signature, input, expected, actual);
        const size_t at =
            first_difference(problem_.comparison, expected.as_list(), actual.as_list());
        return at < input[0].as_list().size() ? std::optional(at) : std::nullopt;
    }

    const Problem& problem_;
    std::unique_ptr<Hook> checker_;
    bool judges_alone_ = false;
};

}  // namespace

std::unique_ptr<Comparer> function_comparer(const Problem& problem) {
    return std::make_unique<FunctionComparer>(problem);
}

bool needs_reference(const Problem& problem) {
    return !problem.has_answers() && !calling_for(problem)->comparer()->judges_alone();
}

}  // namespace judge
