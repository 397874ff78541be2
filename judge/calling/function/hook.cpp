#include "calling/function/hook.hpp"

#include <algorithm>

#include "calling/calling.hpp"
#include "calling/function/hook_language.hpp"
#include "calling/function/wire/wire.hpp"
#include "problem/skeleton.hpp"
#include "source/parsed_source.hpp"
#include "support/encoding.hpp"
#include "support/error.hpp"

namespace judge {
namespace {

constexpr int hook_memory_mb = 2048;

const HookLanguage& hooks_of(const Source& source) {
    return hook_language_for(*language_of(source.path));
}

bool is_unwritten(const Source& checker) {
    const HookLanguage& hooks = hooks_of(checker);
    return is_checker_skeleton(checker.text, hooks.unwritten_checker, hooks.language().comment());
}

std::optional<Source> inputs_source(const Problem& problem) {
    for (const fs::path& file : hook_files(problem, "inputs")) {
        Source source{file, read_text(file)};
        if (!is_inputs_skeleton(source.text)) return source;
    }
    return std::nullopt;
}

std::unique_ptr<Hook> required_hook(Source source, Signature signature, const Problem& problem) {
    const Language& language = hooks_of(source).language();
    std::vector<Attempt> attempts = language.attempts(source, signature);
    if (attempts.empty()) {
        const std::string wanted = language.calling.declaration(signature);
        fail_at(display_path(source.path), 0,
                "it must define " +
                    (signature.is_design() ? wanted : replace_all(wanted, "(self, ", "(")));
    }
    return std::make_unique<Hook>(std::move(source), std::move(attempts[0]), std::move(signature),
                                  problem);
}

/// The types of the values that one answer of a hook is made of.
std::vector<Type> answer_parts(const Signature& hook) {
    if (hook.is_design()) return {{Type::Bool, 1}};
    if (hook.answer_arguments.empty()) return {hook.entry.result};
    return mapped(hook.answer_arguments,
                  [&](size_t index) { return hook.entry.parameters[index].type; });
}

/// A design hook's answer, with true for each call that has no result.
Value as_flags(const Value& verdicts) {
    return mapped(verdicts.as_list(), [](const Value& one) { return Value(one != Value(false)); });
}

}  // namespace

std::optional<size_t> first_refusal(const Value& verdicts) {
    const Value::List& all = verdicts.as_list();
    const auto refusal = std::ranges::find(all, Value(false));
    if (refusal == all.end()) return std::nullopt;
    return refusal - all.begin();
}

std::unique_ptr<Hook> Hook::checker(const Problem& problem) {
    const std::vector<fs::path> files = hook_files(problem, "checker");
    if (files.empty()) {
        fail("compare = \"checker\" needs {} or checker.py",
             display_path(problem.folder / "checker.cpp"));
    }
    for (const fs::path& file : files) {
        Source source{file, read_text(file)};
        if (is_unwritten(source)) continue;
        return required_hook(std::move(source), checker_signature(problem.signature), problem);
    }
    return nullptr;
}

std::unique_ptr<Hook> Hook::validator(const Problem& problem) {
    std::optional<Source> source = inputs_source(problem);
    if (!source) return nullptr;
    return required_hook(std::move(*source), validator_signature(problem.signature), problem);
}

std::unique_ptr<Hook> Hook::generator(const Problem& problem) {
    std::optional<Source> source = inputs_source(problem);
    if (!source) return nullptr;
    const HookLanguage& hooks = hooks_of(*source);
    Signature signature{.entry = {"generate", {}, {{"seed", {Type::Long}}, {"size", {Type::Int}}}}};
    std::vector<Attempt> attempts = hooks.language().attempts(*source, signature);
    if (attempts.empty()) return nullptr;

    Attempt& attempt = attempts[0];
    if (problem.signature.is_design()) {
        if (!attempt.class_name.empty()) return nullptr;  // The problem has a method of that name.
        fail_at(display_path(source->path), attempt.line,
                "a design problem cannot have 'generate': the judge makes the calls, and leaves "
                "out those that Valid refuses");
    }
    attempt.code += hooks.generate_caller(attempt);
    attempt.method_names = {"kit_generate"};
    for (const Parameter& parameter : problem.signature.entry.parameters) {
        signature.answer_arguments.push_back(signature.entry.parameters.size());
        signature.entry.parameters.push_back(
            {parameter.name, {parameter.type.base, parameter.type.depth + 1}});
    }
    return std::make_unique<Hook>(std::move(*source), std::move(attempt), std::move(signature),
                                  problem);
}

Hook::Hook(Source source, Attempt attempt, Signature signature, const Problem& problem)
    : source_(std::move(source)),
      attempt_(std::move(attempt)),
      signature_(std::move(signature)),
      least_time_(std::max<Duration>(
          3s,
          from_ms(problem.time_limit_ms * hooks_of(source_).language().toolchain.time_factor))) {
    hooks_of(source_).add_kit(attempt_);
}

std::string Hook::description() const {
    const std::string mark = hooks_of(source_).language().comment();
    const auto lines = split(source_.text, '\n');
    Strings words;
    for (int at = attempt_.line - 2; at >= 0 && lines.at(at).starts_with(mark); --at)
        words = split_words(trim(lines[at].substr(mark.size()))) + words;
    return join(words, " ");
}

bool Hook::ignores_expected() const {
    const std::unique_ptr<ParsedSource> parsed = hooks_of(source_).language().parse(source_);
    // A method with no result is given neither answer.
    Strings names = signature_.is_design() ? Strings() : Strings{signature_.entry.name};
    for (const Method& method : signature_.methods) {
        if (!method.result.is(Type::Void)) names.push_back(method.name);
    }
    size_t ignoring = 0;
    const auto count = [&](const parsing::Declaration& function) {
        const auto& [parameters, is_variadic] = function.parameters;
        if (std::ranges::count(names, function.name()) == 0) return true;
        ++ignoring;
        return function.body > 0 && !is_variadic && parameters.size() >= 2 &&
               !parsed->tokens.mentions({function.body, function.end}, parameters.end()[-2].name);
    };
    for (const parsing::Declaration& declaration : parsed->declarations) {
        if (!count(declaration) || !std::ranges::all_of(declaration.members, count)) return false;
    }
    return ignoring == names.size();
}

void Hook::build() {
    const std::lock_guard lock(mutex_);
    if (worker_) return;
    const Language& language = hooks_of(source_).language();
    if (const auto missing = language.toolchain.missing()) {
        fail_at(display_path(source_.path), 0, *missing);
    }
    try {
        program_ = language.calling.build(source_, attempt_, signature_,
                                          {.memory_limit_mb = hook_memory_mb});
    } catch (const BuildFailure& failure) {
        fail_at(display_path(source_.path), failure.fault.line, failure.fault.message);
    }
    worker_ = make_process_worker(*program_, signature_,
                                  Limits{.memory_bytes = size_t{hook_memory_mb} << 20});
    worker_->probe({.zeroed = Zeroed::Object});  // A hook's members need no initialiser.
}

/// Short for small inputs, so that an endless loop shows soon, and more for large ones.
Duration Hook::time_for(std::span<const Input> inputs) const {
    const bool generates = !signature_.answer_arguments.empty();
    size_t elements = 0;
    for (const Input& input : inputs) {
        elements = std::max<size_t>(elements, generates ? input[1].as_int() : element_count(input));
    }
    return least_time_ + std::min<Duration>(elements / 1000 * 1s, 20s);
}

std::vector<Value> Hook::call(std::span<const Input> inputs) {
    // A checker is asked about each input alone, thousands of times.
    const size_t least_kept_elements = inputs.size() > 1 ? 400 : 20'000;
    build();
    if (!hooks_of(source_).caches_answers) return call_worker(inputs);
    size_t elements = 0;
    for (const Input& input : inputs) elements += element_count(input);
    if (elements < least_kept_elements && signature_.answer_arguments.empty())
        return call_worker(inputs);
    std::string request;
    for (const Input& input : inputs) encode_input(request, signature_, input);

    const std::vector<Type> types = answer_parts(signature_);
    const CacheEntry entry = cached(
        cache_key({"hook answers", program_.value().key, request}), [&](const fs::path& folder) {
            std::string bytes;
            for (const Value& answer : call_worker(inputs)) {
                for (size_t part = 0; part < types.size(); ++part)
                    encode_value(bytes, types[part],
                                 signature_.is_design() ? as_flags(answer)
                                 : types.size() > 1     ? answer.as_list()[part]
                                                        : answer);
            }
            write_file(folder / "answers", bytes);
        });
    const std::string bytes = read_file(entry.folder / "answers");
    ByteReader reader(bytes);
    return mapped(inputs, [&](const Input& /*input*/) {
        reader = ByteReader(reader.rest());  // The limit on items holds for each answer.
        Value::List parts = mapped(types, [&](const Type& type) { return reader.value(type); });
        return parts.size() > 1 ? Value(std::move(parts)) : std::move(parts[0]);
    });
}

std::vector<Value> Hook::call_worker(std::span<const Input> inputs) {
    const std::lock_guard lock(mutex_);
    if (time_out_) fail_at(display_path(source_.path), 0, *time_out_);
    worker_->limit_time(time_for(inputs));
    Batch batch = worker_->run(inputs);
    if (batch.fault) {
        std::string message = fmt::format(
            "{} failed on {}: {}", signature_.entry.name,
            input_glimpse(signature_, inputs[batch.replies.size()], 300), batch.fault->message);
        if (batch.fault->verdict == Verdict::TLE) {
            message += "\nif it is slow and not endless, raise the problem's time_limit_ms";
            // A design problem's checker is asked again, for fewer calls.
            if (!signature_.is_design() || signature_.entry.name != "Checker") time_out_ = message;
        }
        fail_at(display_path(source_.path), batch.fault->line, message);
    }
    // Nodes are never freed, so a long run needs a new process now and then.
    if (batch.memory_bytes > size_t{256} << 20) worker_->restart();
    std::vector<Value> answers;
    answers.reserve(inputs.size());
    for (Reply& reply : batch.replies) answers.push_back(std::move(reply.answer));
    return answers;
}

}  // namespace judge
