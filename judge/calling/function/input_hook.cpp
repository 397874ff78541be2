#include <algorithm>

#include "calling/function/hook.hpp"
#include "calling/function/hook_language.hpp"
#include "support/audience.hpp"
#include "support/error.hpp"
#include "support/hash.hpp"

namespace judge {
namespace {

/// `input` without the calls to which `verdicts` says false.
Input without_refused_calls(const Input& input, const Value& verdicts) {
    Value::List names;
    Value::List lists;
    for (size_t call = 0; call < verdicts.as_list().size(); ++call) {
        if (verdicts.as_list()[call] == Value(false)) continue;
        names.push_back(input[0].as_list()[call]);
        lists.push_back(input[1].as_list()[call]);
    }
    return {std::move(names), std::move(lists)};
}

class FunctionInputHook final : public InputHook {
public:
    FunctionInputHook(const Problem& problem, std::unique_ptr<Hook> validator)
        : problem_(problem), validator_(std::move(validator)), maker_(Hook::generator(problem)) {}

    const fs::path& file() const override { return validator_->file(); }

    void plan_builds(std::vector<std::function<void()>>& tasks, bool will_generate) override {
        tasks.emplace_back([this] { validator_->build(); });
        if (maker_ && will_generate) tasks.emplace_back([this] { maker_->build(); });
    }

    std::vector<Input> keep_valid(std::vector<Input> inputs) override {
        const std::vector<Value> verdicts = validator_->call(inputs);
        std::vector<Input> kept;
        for (size_t i = 0; i < inputs.size(); ++i) {
            const bool is_valid = problem_.signature.is_design() ? !first_refusal(verdicts[i])
                                                                 : verdicts[i].as_bool();
            if (is_valid) kept.push_back(std::move(inputs[i]));
        }
        return kept;
    }

    std::vector<Input> make_valid(std::vector<Input> inputs,
                                  const Constraints& constraints) override {
        if (!problem_.signature.is_design()) return keep_valid(std::move(inputs));
        const std::vector<Value> verdicts = validator_->call(inputs);
        std::vector<Input> mended;
        for (size_t i = 0; i < inputs.size(); ++i) {
            Input input = without_refused_calls(inputs[i], verdicts[i]);
            if (input[0].as_list().size() > 1 && constraints.allows(input))
                mended.push_back(std::move(input));
        }
        // They are asked again, in case the hook changed its state in a call that it refused.
        return keep_valid(std::move(mended));
    }

    void require_valid(const Case& test) override {
        std::vector<Input> calls = test.after;
        calls.push_back(test.input);
        if (keep_valid(calls).size() == calls.size()) return;
        const std::string rule = validator_->description();
        const std::string rejection =
            fmt::format("'{}' in {} rejects it", validator_signature(problem_.signature).entry.name,
                        display_path(file()));
        fail_at(test.file, test.line,
                "this input breaks a promise of the problem: " +
                    (rule.empty() ? rejection
                                  : abridge(rule, 600) + advice(" (" + rejection + ")", "")));
    }

    bool can_generate() const override { return maker_ != nullptr; }

    std::vector<Input> generate(uint64_t seed, size_t elements, size_t count) override {
        const std::vector<Parameter>& parameters = problem_.signature.entry.parameters;
        std::vector<Input> requests;
        for (size_t i = 0; i < count; ++i) {
            Input request{derive_seed(seed, i),
                          std::clamp<size_t>(elements, 1, problem_.max_elements)};
            request.resize(request.size() + parameters.size(), Value::List{});
            requests.push_back(std::move(request));
        }
        std::vector<Input> made;
        for (const Value& answer : maker_->call(requests)) {
            Input& input =
                made.emplace_back(parameters.size() == 1 ? Input{answer} : answer.as_list());
            for (Value& argument : input) argument = Value(argument.as_list().at(0));
            const auto cause = problem_.constraints.violation(input);
            if (!cause) continue;
            // A correction's hook does not know what the statement or its owner has narrowed since.
            if (problem_.correction_marks.empty()) {
                fail_at(display_path(file()), 0,
                        "generate made an input outside the constraints: " + *cause);
            }
            made.pop_back();
        }
        return made;
    }

    std::string starvation() const override {
        if (problem_.signature.is_design())
            return "'Valid' refuses so many random calls that the rest do not keep the constraints";
        return maker_ ? "'valid' and the constraints reject nearly all that 'generate' makes"
                      : "'valid' rejects nearly every random input; add a 'generate' function";
    }

private:
    const Problem& problem_;
    std::unique_ptr<Hook> validator_;
    std::unique_ptr<Hook> maker_;
};

}  // namespace

std::unique_ptr<InputHook> function_input_hook(const Problem& problem) {
    std::unique_ptr<Hook> validator = Hook::validator(problem);
    if (!validator) return nullptr;
    return std::make_unique<FunctionInputHook>(problem, std::move(validator));
}

}  // namespace judge
