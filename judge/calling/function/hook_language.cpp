#include "calling/function/hook_language.hpp"

#include <algorithm>

namespace judge {
namespace {

/// `method` with the two answers as its last parameters, under names that it does not use.
Method checking(Method method, const Type& answer) {
    for (std::string name : {"expected", "actual"}) {
        while (std::ranges::count(method.parameters, name, &Parameter::name) > 0) name += "_answer";
        method.parameters.push_back({name, answer});
    }
    method.result = {Type::Bool};
    return method;
}

}  // namespace

std::string HookLanguage::file_name(std::string_view stem) const {
    return std::string(stem) + language().extensions.front();
}

const std::vector<const HookLanguage*>& hook_languages() {
    static const std::vector<const HookLanguage*> all{&cpp_hooks, &python_hooks};
    return all;
}

const HookLanguage& hook_language_for(const Language& language) {
    for (const HookLanguage* hooks : hook_languages()) {
        if (&hooks->language() == &language) return *hooks;
    }
    return cpp_hooks;
}

Signature checker_signature(const Signature& problem) {
    const std::vector<Parameter>& parameters = problem.entry.parameters;
    if (problem.layout)
        return {checking({"check", {}, {{"text", {Type::String}}}}, {Type::String})};
    if (!problem.is_design()) return {checking({"check", {}, parameters}, problem.answer_type())};
    Signature checker{{"Checker", {}, parameters}, problem.methods};
    for (Method& method : checker.methods) {
        if (!method.result.is(Type::Void)) method = checking(method, method.result);
    }
    return checker;
}

Signature validator_signature(const Signature& problem) {
    const std::vector<Parameter>& parameters = problem.entry.parameters;
    if (!problem.is_design()) return {{"valid", {Type::Bool}, parameters}};
    Signature validator{{"Valid", {}, parameters}, problem.methods};
    for (Method& method : validator.methods) method.result = {Type::Bool};
    return validator;
}

}  // namespace judge
