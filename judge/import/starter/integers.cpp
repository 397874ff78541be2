#include <set>

#include "import/starter/starter.hpp"
#include "source/lexer.hpp"

namespace judge::importing {
namespace {

/// Where the examples have decimal points: a method and the index of its parameter. Outside a
/// design problem, the method is "".
using Places = std::set<std::pair<std::string, size_t>>;
constexpr size_t in_result = SIZE_MAX;

struct WrittenScalar {
    std::string text;
    /// The index of the argument, then the index in each list around it. At least three long.
    std::vector<size_t> path;

    bool has_point() const {
        const size_t point = text.find('.');
        return text[0] != '"' && point != text.npos && point + 1 < text.size();
    }
};

/// The numbers and strings of `text`, which has values with or without names.
std::vector<WrittenScalar> written_scalars(std::string_view text) {
    std::vector<WrittenScalar> scalars;
    std::vector<size_t> path{0};
    for (const parsing::Token& token : parsing::tokenize(text, {.line_comment = "//"})) {
        const bool is_scalar =
            token.kind == parsing::Token::Number || token.kind == parsing::Token::Quoted;
        if (is_scalar) {
            scalars.push_back(
                {token.text,
                 {path.begin(), path.begin() + std::min<ptrdiff_t>(3, std::ssize(path))}});
            scalars.back().path.resize(3);
        }
        if (token.text == "[") path.push_back(0);
        if (token.text == "]" && path.size() > 1) path.pop_back();
        const bool ends_value = is_scalar || parsing::is_one_of(token.text, {"]", "true", "false"});
        if (path.size() == 1 ? ends_value : token.text == ",") ++path.back();
    }
    return scalars;
}

void add_places(Places& places, const ExampleText& example) {
    Strings calls;
    for (const WrittenScalar& scalar : written_scalars(example.input)) {
        const std::vector<size_t>& path = scalar.path;
        if (path[0] == 0 && scalar.text[0] == '"')
            calls.push_back(replace_all(scalar.text, "\"", ""));
        if (!scalar.has_point()) continue;
        places.emplace("", path[0]);
        if (path[0] == 1 && path[1] < calls.size()) places.emplace(calls[path[1]], path[2]);
    }
    for (const WrittenScalar& scalar : written_scalars(example.output)) {
        if (scalar.path[0] > 0 || !scalar.has_point()) continue;
        places.emplace("", in_result);
        if (scalar.path[1] < calls.size()) places.emplace(calls[scalar.path[1]], in_result);
    }
}

}  // namespace

void find_integers(Starter& starter, const Statement& statement) {
    Places places;
    for (const ExampleText& example : statement.examples) add_places(places, example);
    for (StarterFunction& function : starter.functions) {
        const bool is_free = function.owner.empty() || function.owner.starts_with("Solution");
        const auto narrow = [&](std::string& type, size_t index) {
            if (!places.contains({is_free ? "" : function.name(), index})) {
                type = replace_all(type, "double", "long");
            }
        };
        narrow(function.result, in_result);
        for (size_t index = 0; index < function.parameters.list.size(); ++index) {
            narrow(function.parameters.list[index].type, index);
        }
    }
}

}  // namespace judge::importing
