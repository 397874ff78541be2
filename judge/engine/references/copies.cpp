#include "engine/references/copies.hpp"

#include "source/lexer.hpp"

namespace judge {
namespace {

/// The tokens of the code. Where indentation makes blocks, each statement's depth comes before it.
Strings bare_code(const Solution& solution) {
    const std::string& code = solution.attempt ? solution.attempt->code : solution.source.text;
    const parsing::Syntax& syntax = solution.language->reader.syntax;
    Strings words;
    std::vector<size_t> indents;
    int brackets = 0;
    for (const parsing::Token& token : parsing::tokenize(code, syntax)) {
        if (syntax.has_indented_blocks && token.starts_line && brackets == 0) {
            const size_t indent = parsing::indent_of(token, code).size();
            while (!indents.empty() && indents.back() >= indent) indents.pop_back();
            indents.push_back(indent);
            words.emplace_back(indents.size(), '\n');
        }
        brackets += parsing::nesting(token);
        words.push_back(token.text);
    }
    return words;
}

}  // namespace

bool is_copy(const Solution& one, const Solution& other) {
    return one.language == other.language && one.label == other.label &&
           bare_code(one) == bare_code(other);
}

}  // namespace judge
