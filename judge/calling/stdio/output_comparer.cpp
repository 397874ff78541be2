#include "calling/stdio/output_comparer.hpp"

#include <charconv>

#include "calling/function/hook.hpp"
#include "calling/stdio/validator.hpp"
#include "support/encoding.hpp"
#include "support/error.hpp"
#include "types/layout/input_layout.hpp"

namespace judge {
namespace {

/// Takes the next word off `text`. Empty at its end.
std::string_view take_printed_word(std::string_view& text) {
    const auto is_space = [](char byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); };
    const auto start = std::ranges::find_if_not(text, is_space);
    const auto end = std::find_if(start, text.end(), is_space);
    text = {end, text.end()};
    return {start, end};
}

std::optional<double> printed_number(std::string_view word) {
    if (word.starts_with('+')) word.remove_prefix(1);
    double number = 0;
    const auto [end, error] = std::from_chars(word.begin(), word.end(), number);
    return error == std::errc() && end == word.end() ? std::optional(number) : std::nullopt;
}

bool is_same_word(const Comparison& comparison, std::string_view expected,
                  std::string_view actual) {
    if (expected == actual || (comparison.ignores_case && lower(expected) == lower(actual)))
        return true;
    if (comparison.mode != Comparison::Float) return false;
    const auto wanted = printed_number(expected);
    const auto given = printed_number(actual);
    return wanted && given && same_answer(comparison, *wanted, *given);
}

std::string with_sorted_lines(std::string_view text) {
    Strings lines = mapped(split(text, '\n'),
                           [](std::string_view line) { return join(split_words(line), " "); });
    std::ranges::sort(lines);
    return join(lines, "\n");
}

/// Where two outputs first differ, or nothing.
std::optional<std::string> word_difference(const Comparison& comparison, std::string_view expected,
                                           const std::string_view actual) {
    if (expected == actual) return std::nullopt;
    if (comparison.mode == Comparison::AnyOrder) {
        const bool differs = word_difference({.ignores_case = comparison.ignores_case},
                                             with_sorted_lines(expected), with_sorted_lines(actual))
                                 .has_value();
        return differs ? std::optional("its lines differ from the expected ones, in any order")
                       : std::nullopt;
    }
    for (std::string_view rest = actual;;) {
        const std::string_view wanted = take_printed_word(expected);
        const std::string_view given = take_printed_word(rest);
        if (wanted.empty() && given.empty()) return std::nullopt;
        if (is_same_word(comparison, wanted, given)) continue;
        if (actual.empty()) return "it printed nothing";
        if (given.empty()) return fmt::format("its output ends before '{}'", abridge(wanted, 40));
        const auto line = 1 + std::count(actual.begin(), given.begin(), '\n');
        return fmt::format("line {} of its output has '{}' {}", line,
                           to_valid_utf8(abridge(given, 40)),
                           wanted.empty() ? "after the end of the answer"
                                          : "in place of '" + abridge(wanted, 40) + "'");
    }
}

class OutputComparer final : public Comparer {
public:
    explicit OutputComparer(const Problem& problem)
        : problem_(problem), layout_(*problem.signature.layout) {
        if (problem.comparison.mode != Comparison::Checker) return;
        const fs::path kattis = problem.folder / output_validator_folder;
        const fs::path testlib = problem.folder / "checker.cpp";
        if (fs::is_directory(kattis)) {
            validator_.emplace(kattis);
        } else if (fs::exists(testlib) && contains(read_file(testlib), "testlib.h")) {
            validator_.emplace(testlib);
        } else {
            checker_ = Hook::checker(problem);
        }
        judges_alone_ = checker_ && !problem.has_answers() && checker_->ignores_expected();
    }

    void plan_builds(std::vector<std::function<void()>>& tasks) override {
        if (checker_) tasks.emplace_back([this] { checker_->build(); });
        if (validator_) tasks.emplace_back([this] { validator_->build(); });
    }

    bool lacks_checker() const override {
        return problem_.comparison.mode == Comparison::Checker && !has_checker();
    }
    bool contradicts(const Value& expected, const Value& actual) const override {
        const Comparison& comparison = problem_.comparison;
        const auto says_none = [&](const Value& output) {
            return !word_difference(comparison, comparison.no_answer, output.as_string());
        };
        return lacks_checker() && !comparison.no_answer.empty() &&
               says_none(expected) != says_none(actual);
    }
    bool judges_alone() const override { return judges_alone_; }

    fs::path checker_file() const override {
        if (has_checker()) return checker_ ? checker_->file() : validator_->path();
        const std::vector<fs::path> files = hook_files(problem_, "checker");
        return lacks_checker() && !files.empty() ? files[0] : fs::path();
    }

    void require_acceptable(const Input& input, const Value& expected) override {
        // A package's answer file holds whatever its validator wants to read.
        if (!checker_ || accepts(input, expected, expected)) return;
        fail_at(display_path(checker_file()), 0,
                fmt::format("it rejects the expected answer to {}; correct one of them",
                            input_glimpse(problem_.signature, input, 200)));
    }

    bool accepts(const Input& input, const Value& expected, const Value& actual) override {
        return !objection(input, expected, actual);
    }

    bool are_alike(const Input& input, const Value& one, const Value& other) override {
        if (one == other) return true;
        if (has_checker()) return accepts(input, one, other) && accepts(input, other, one);
        Comparison wider = problem_.comparison;
        wider.tolerance *= 2;  // Two right answers may lie on opposite sides of the true value.
        return !word_difference(wider, one.as_string(), other.as_string());
    }

    std::optional<size_t> first_wrong(std::span<const Question> questions) override {
        for (size_t at = 0; at < questions.size(); ++at) {
            const auto& [input, expected, actual] = questions[at];
            if (!accepts(input, expected, actual)) return at;
        }
        return std::nullopt;
    }

    Fault mismatch(const Input& input, const Value& expected, const Value& actual) const override {
        const auto is_one_word = [](const Value& text) {
            return !text.as_string().empty() && !contains_any(text.as_string(), {" ", "\n"});
        };
        if (!has_checker() && is_one_word(expected) && is_one_word(actual)) return {Verdict::WA};
        return {Verdict::WA, objection(input, expected, actual).value_or("")};
    }

private:
    bool has_checker() const { return checker_ || validator_; }

    std::optional<std::string> objection(const Input& input, const Value& expected,
                                         const Value& actual) const {
        if (!has_checker())
            return word_difference(problem_.comparison, expected.as_string(), actual.as_string());
        if (!judges_alone_ && expected == actual && validator_) return std::nullopt;
        if (validator_)
            return ask_validator(layout_.write(input), expected.as_string(), actual.as_string());
        const Input question{layout_.write(input), expected, to_valid_utf8(actual.as_string())};
        if (checker_->call({&question, 1})[0].as_bool()) return std::nullopt;
        return "the checker rejects this answer";
    }

    std::optional<std::string> ask_validator(const std::string& input, const std::string& expected,
                                             const std::string& actual) const {
        const TempDir scratch = scratch_folder();
        const fs::path& folder = scratch.path();
        write_file(folder / "input", input);
        write_file(folder / "answer", expected + "\n");
        const bool is_kattis = fs::is_directory(validator_->path());
        Strings arguments{"input", "output", "answer"};
        if (is_kattis) {
            const fs::path flags = validator_->path() / validator_flags_file;
            arguments = Strings{"input", "answer", "./"} +
                        split_words(trim(fs::exists(flags) ? read_text(flags) : ""));
        } else {
            write_file(folder / "output", actual + "\n");
        }
        const SingleRun run = validator_->run(arguments, folder, is_kattis ? actual + "\n" : "");
        const int status = run.exit.value().status;
        if (status == (is_kattis ? validator_accepts : 0)) return std::nullopt;
        const fs::path message = folder / "judgemessage.txt";
        const std::string words = abridge(
            trim(fs::exists(message) ? read_text(message) : to_valid_utf8(run.errors)), 300);
        // These are testlib's wrong answer, presentation error, extra output and early end.
        constexpr int testlib_rejects[] = {1, 2, 4, 8};
        if (is_kattis ? status != validator_rejects : !contains(testlib_rejects, status)) {
            fail_at(display_path(validator_->path()), 0,
                    fmt::format("it ended with exit status {}: {}", status, words));
        }
        return "the checker rejects this answer" + (words.empty() ? "" : ": " + words);
    }

    const Problem& problem_;
    const InputLayout& layout_;
    std::unique_ptr<Hook> checker_;
    mutable std::optional<Validator> validator_;
    bool judges_alone_ = false;
};

}  // namespace

std::unique_ptr<Comparer> output_comparer(const Problem& problem) {
    return std::make_unique<OutputComparer>(problem);
}

}  // namespace judge
