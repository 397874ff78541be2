#include <algorithm>

#include "constraints/model/evaluator.hpp"
#include "support/error.hpp"

namespace judge::rules {
namespace {

const Rule* broken_in_call(RuleCheck check, int method, bool with_tentative) {
    for (const RulePointer& rule : check.model.rules) {
        if (rule->method != method || (rule->tentative && !with_tentative)) continue;
        if (!rule->holds(check)) return rule.get();
    }
    return nullptr;
}

/// The calls of a design problem's input, without the constructor's.
std::vector<MethodCall> calls_in(const ConstraintModel& model, const Input& input) {
    const Signature& signature = model.signature;
    const Value::List& names = input.at(0).as_list();
    const Value::List& lists = input.at(1).as_list();
    if (names.empty() || names.size() != lists.size())
        fail("each call needs a name and a list of arguments");
    std::vector<MethodCall> calls;
    calls.reserve(names.size());
    for (size_t at = 1; at < names.size(); ++at) {
        const Method* method = signature.find_method(names[at].as_string());
        if (method == nullptr || method->parameters.size() != lists[at].as_list().size()) {
            fail("call {} does not fit any method of {}", at, signature.entry.name);
        }
        const auto index = static_cast<int>(method - signature.methods.data());
        calls.push_back({index, model.first_argument[index], lists[at].as_list()});
    }
    return calls;
}

std::optional<size_t> first_call_against(const Rule& rule, const MethodCall& constructor,
                                         std::span<const MethodCall> calls) {
    const std::unique_ptr<CallHistory> history = rule.new_history();
    if (!history) return rule.first_bad_call(calls);
    history->record(constructor);
    for (size_t at = 0; at < calls.size(); ++at) {
        if (!history->allows(calls[at])) return at;
        history->record(calls[at]);
    }
    return std::nullopt;
}

const Rule* broken_in_design(const ConstraintModel& model, const Input& input, bool with_tentative,
                             std::string* why) {
    const std::vector<Method>& methods = model.signature.methods;
    const std::vector<MethodCall> calls = calls_in(model, input);
    std::vector<size_t> counts(methods.size());
    for (const MethodCall& call : calls) ++counts[call.method];
    Input arguments = input[1].as_list()[0].as_list();
    arguments.resize(model.arguments.size());
    const auto broken_in = [&](int method) {
        return broken_in_call({model, arguments, counts, why}, method, with_tentative);
    };
    if (const Rule* rule = broken_in(entry_method)) return rule;
    std::ranges::fill(counts, 0);
    for (size_t at = 0; at < calls.size(); ++at) {
        const MethodCall& call = calls[at];
        std::ranges::copy(call.arguments, arguments.begin() + call.first_argument);
        const Rule* rule = broken_in(call.method);
        ++counts[call.method];
        if (rule == nullptr) continue;
        if (why != nullptr)
            *why += fmt::format(" in call {} ({})", at + 1, methods[call.method].name);
        return rule;
    }
    const MethodCall constructor{entry_method, 0, input[1].as_list()[0].as_list()};
    for (const RulePointer& rule : model.rules) {
        if (rule->tentative && !with_tentative) continue;
        const std::optional<size_t> at = first_call_against(*rule, constructor, calls);
        if (!at) continue;
        if (why != nullptr)
            *why = fmt::format("call {} ({} with {})", *at + 1, methods[calls[*at].method].name,
                               brief_text(input[1].as_list()[*at + 1]));
        return rule.get();
    }
    return nullptr;
}

}  // namespace

const Rule* broken_rule(const ConstraintModel& model, const Input& input, bool with_tentative,
                        std::string* why) {
    if (model.rules.empty()) return nullptr;
    if (model.signature.is_design()) return broken_in_design(model, input, with_tentative, why);
    return broken_in_call({model, input, {}, why}, entry_method, with_tentative);
}

}  // namespace judge::rules
