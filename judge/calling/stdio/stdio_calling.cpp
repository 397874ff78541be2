#include "calling/function/hook.hpp"
#include "calling/stdio/output_comparer.hpp"
#include "calling/stdio/program_convention.hpp"
#include "calling/stdio/program_worker.hpp"
#include "generate/program_generator.hpp"
#include "source/lexer.hpp"
#include "source/pasted/pasted.hpp"
#include "support/error.hpp"
#include "support/hash.hpp"

namespace judge {
namespace {

/// Asks a problem's hook about each test case of an input.
class SeriesHook final : public InputHook {
public:
    SeriesHook(const InputLayout& layout, std::unique_ptr<InputHook> hook)
        : layout_(layout), hook_(std::move(hook)) {}

    const fs::path& file() const override { return hook_->file(); }
    void plan_builds(std::vector<std::function<void()>>& tasks, bool will_generate) override {
        hook_->plan_builds(tasks, will_generate);
    }

    std::vector<Input> keep_valid(std::vector<Input> inputs) override {
        std::erase_if(inputs, [&](const Input& input) {
            const std::vector<Input> cases = layout_.cases_of(input);
            return hook_->keep_valid(cases).size() < cases.size();
        });
        return inputs;
    }

    std::vector<Input> make_valid(std::vector<Input> inputs,
                                  const Constraints& /*constraints*/) override {
        std::vector<Input> mended;
        for (const Input& input : inputs) {
            const std::vector<Input> cases = hook_->keep_valid(layout_.cases_of(input));
            if (!cases.empty()) mended.push_back(InputLayout::joined(cases));
        }
        return mended;
    }

    void require_valid(const Case& test) override {
        for (const Input& each : layout_.cases_of(test.input))
            hook_->require_valid({.input = each, .file = test.file, .line = test.line});
    }

    bool can_generate() const override { return hook_->can_generate(); }
    std::vector<Input> generate(uint64_t seed, size_t elements, size_t count) override {
        return hook_->generate(seed, elements, count);
    }
    std::string starvation() const override { return hook_->starvation(); }

private:
    const InputLayout& layout_;
    std::unique_ptr<InputHook> hook_;
};

/// Runs a whole program, which reads standard input and prints its answer.
class StdioCalling final : public Calling {
public:
    explicit StdioCalling(const Problem& problem)
        : problem_(problem), layout_(*problem.signature.layout) {}

    std::string declaration(const Language& /*language*/) const override {
        return "a whole program, which reads standard input";
    }
    std::string starter(const Language& language) const override {
        return program_convention(language).starter;
    }

    std::vector<Attempt> attempts(const Language& language, const Source& source) const override {
        Attempt attempt;
        attempt.code = strip_markdown(source.text, language, attempt.notes).value_or(source.text);
        parsing::make_spaces_plain(attempt.code, language.syntax);
        const std::vector<parsing::Token> tokens = tokenize(attempt.code, language.syntax);
        const bool lacks_main = program_convention(language).needs_main &&
                                !contains(tokens, "main", &parsing::Token::text);
        if (tokens.empty() || lacks_main) return {};
        if (&language == &python_language()) attempt.quicker_runtime = "PyPy";
        return {std::move(attempt)};
    }
    Fault absence(const Language& language, const Source& /*source*/) const override {
        return {Verdict::CE,
                fmt::format("it {}; this problem takes {}",
                            program_convention(language).needs_main ? "has no main" : "is empty",
                            declaration(language))};
    }
    Program build(const Language& language, const Source& source, const Attempt& attempt,
                  const BuildOptions& options) const override {
        return program_convention(language).build(source, attempt, options);
    }
    std::unique_ptr<Worker> make_worker(const Language& /*language*/, const Program& program,
                                        const Limits& limits) const override {
        return make_program_worker(program, layout_, limits);
    }

    std::shared_ptr<const Generator> generator(const Constraints& constraints) const override {
        return program_generator(problem_.signature, constraints, problem_.max_elements);
    }
    std::unique_ptr<InputHook> input_hook() const override {
        std::unique_ptr<InputHook> hook = function_input_hook(problem_);
        if (!hook || layout_.case_count().empty()) return hook;
        return std::make_unique<SeriesHook>(layout_, std::move(hook));
    }
    std::unique_ptr<Comparer> comparer() const override { return output_comparer(problem_); }

    std::vector<Case> read_cases(const fs::path& file) const override {
        return judge::read_cases(file, problem_.signature);
    }
    std::vector<Case> typed_cases(const std::string& text) const override {
        return parse_typed_cases(text, problem_.signature);
    }
    std::string text_of(const Case& test) const override {
        return case_text(test, problem_.signature);
    }
    std::string key_of(const Input& input) const override { return hash_hex(layout_.write(input)); }

    std::span<const Parameter> arguments() const override { return layout_.parameters(); }
    Input first_calls(const Input& input, size_t /*count*/) const override { return input; }
    bool is_round_trip() const override { return false; }
    bool has_int_answer() const override { return false; }
    bool adds_up_time() const override { return false; }

private:
    const Problem& problem_;
    const InputLayout& layout_;
};

}  // namespace

const ProgramConvention& program_convention(const Language& language) {
    for (const ProgramConvention* each :
         {&cpp_programs, &c_programs, &python_programs, &java_programs, &javascript_programs,
          &typescript_programs, &go_programs, &rust_programs}) {
        if (&each->language() == &language) return *each;
    }
    fail("the judge cannot run a whole program in {}", language.title);
}

std::unique_ptr<const Calling> stdio_calling(const Problem& problem) {
    return std::make_unique<StdioCalling>(problem);
}

}  // namespace judge
