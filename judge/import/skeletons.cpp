#include "import/skeletons.hpp"

#include <fmt/format.h>

#include "problem/skeleton.hpp"

namespace judge::importing {

std::string checker_skeleton(const Signature& signature, const HookLanguage& hooks) {
    const Signature checker = checker_signature(signature);
    const std::string comment = hooks.language().comment();
    std::string advice;
    if (signature.is_design()) {
        advice = fmt::format(
            "{0} Several results are right. This class gets the same calls as a solution.\n"
            "{0} Keep what state you need, and return whether each `actual` is right.\n"
            "{0} `expected` is what an example or the reference gave for that call.\n",
            comment);
    } else {
        const std::vector<Parameter>& parameters = checker.entry.parameters;
        advice = fmt::format(
            "{0} Several answers are right. Return whether `{1}` is one of them for these "
            "arguments.\n"
            "{0} `{2}` is one right answer, from an example or from the reference.\n",
            comment, parameters.back().name, parameters[parameters.size() - 2].name);
    }
    return fmt::format(
        "{}{} A wrong answer can be anything, even empty: check sizes before indexing.\n{}", advice,
        comment, hooks.checker_stub(checker));
}

std::string inputs_skeleton(const Problem& problem, const HookLanguage& hooks) {
    const std::string comment = hooks.language().comment();
    std::string text = fmt::format(
        "{0} Return whether {1} keeps the lines below, which the judge cannot enforce.\n"
        "{0} Then delete them from not_understood in problem.toml. Until then this file is idle.\n",
        comment, problem.signature.is_design() ? "each call" : "the input");
    // In quotes, a line can neither end the comment nor carry it on with a backslash.
    for (const std::string& line : problem.not_understood)
        text += fmt::format("{}   {}\n", comment, to_text(line));

    const std::string stub = hooks.checker_stub(validator_signature(problem.signature));
    for (const std::string_view line : split(trim(stub), '\n')) {
        text +=
            replace_all(line, hooks.unwritten_checker, &hooks == &python_hooks ? "True" : "true");
        if (contains(line, hooks.unwritten_checker))
            text += fmt::format("  {} {}", comment, unwritten_rule);
        text += "\n";
    }
    return text;
}

}  // namespace judge::importing
