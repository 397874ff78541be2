#include "import/examples.hpp"

#include <algorithm>

#include "import/in_place.hpp"
#include "import/nodes.hpp"
#include "import/refusal.hpp"
#include "import/statement/words.hpp"
#include "problem/cases/arguments.hpp"
#include "problem/cases/labels.hpp"
#include "types/hidden.hpp"
#include "types/parse.hpp"

namespace judge::importing {
namespace {

/// Names that C++, Java or Python would refuse for a parameter, and that statements use.
constexpr std::string_view reserved_names =
    "and|break|case|char|class|default|delete|double|final|float|for|from|in|int|is|lambda|long|"
    "new|not|operator|or|pass|return|short|string|switch|template|this|union|vector|xor";

/// Passes a value of any type, up to a comma or a line end outside brackets and strings.
void skip_value(Cursor& cursor) {
    char quote = 0;
    for (int depth = 0; !cursor.at_end();) {
        const char next = cursor.peek();
        if (cursor.take_any({"“", "”"})) {
            quote = quote == 0 ? '"' : 0;
            continue;
        }
        if (quote == 0 && depth <= 0 && (next == '\n' || cursor.take_comma())) return;
        if (quote != 0 && cursor.take_any({"\\\\", "\\\"", "\\'"})) continue;
        if (next == quote || next == '\n') {
            quote = 0;
        } else if (quote == 0) {
            if (next == '"' || next == '\'') quote = next;
            depth += next == '[' || next == '{' ? 1 : next == ']' || next == '}' ? -1 : 0;
        }
        cursor.advance(1);
    }
}

std::vector<WrittenArgument> written_arguments(const ExampleText& example) {
    std::vector<WrittenArgument> arguments;
    for (Cursor cursor(example.input); !labels::values_end(cursor);) {
        const std::string_view name = labels::take_assignment(cursor);
        arguments.push_back({std::string(name), cursor.peek()});
        skip_value(cursor);
    }
    return arguments;
}

/// What an example calls each parameter: by the same name where there is one, else in order.
/// Empty unless it names as many arguments as there are parameters.
Strings names_in(const ExampleText& example, const Method& method) {
    Strings unmatched;
    for (const WrittenArgument& argument : written_arguments(example)) {
        if (argument.name.empty() || contains(unmatched, argument.name)) return {};
        unmatched.push_back(argument.name);
        if (unmatched.size() > method.parameters.size()) return {};
    }
    if (unmatched.size() != method.parameters.size()) return {};
    Strings names;
    for (const Parameter& parameter : method.parameters) {
        names.push_back(std::erase(unmatched, parameter.name) > 0 ? parameter.name : "");
    }
    auto next = unmatched.begin();
    for (std::string& name : names) {
        if (name.empty()) name = *next++;
    }
    return names;
}

void require_plain_arguments(const Method& method, const Statement& statement) {
    const ExampleText& example = statement.examples[0];
    const std::vector<WrittenArgument> written = written_arguments(example);
    Strings extra;
    for (const auto& [name, opener] : written) {
        const Parameter* parameter = find_by(method.parameters, name, &Parameter::name);
        if (!parameter) {
            if (!name.empty()) extra.push_back(name);
        } else if (parameter->type.is_binary_tree() && (is_digit(opener) || opener == '-')) {
            fail_at(statement.name, example.line,
                    fmt::format("'{}' is a node inside another argument, which is supported only "
                                "where that is the first",
                                name));
        }
    }
    if (written.size() <= method.parameters.size() || extra.empty()) return;
    throw Refusal(statement.name, example.line,
                  fmt::format("example 1 gives '{}', which {} does not take. Either the starter is "
                              "another problem's, or the site builds a hidden input of a kind that "
                              "is not supported, as for an interactive problem",
                              abridge(join(extra, "', '"), 80), method.name),
                  unread_example);
}

void adopt_hidden(Signature& signature, const Statement& statement, Strings& notes) {
    const ExampleText& example = statement.examples[0];
    const std::vector<WrittenArgument> written = written_arguments(example);
    Strings lines = find_hidden(signature.entry, written, example);
    if (lines.empty()) lines = find_secret(signature.entry, written, statement);
    try {
        set_hidden(signature, lines);
    } catch (const Error& error) {
        fail_at(statement.name, example.line, error.what());
    }
    if (!signature.hidden) return;
    notes.push_back(fmt::format("the input is built from hidden arguments: {}", join(lines, ", ")));
    if (signature.hidden->kind == Hidden::Secret)
        signature.hidden->most_calls = find_call_limit(statement);
}

/// The parameters' names in a declaration of `method` in the task, or none.
Strings declared_names(const Method& method, const Statement& statement) {
    const std::string_view text = statement.text;
    const size_t start = find_word(text, method.name + "(");
    if (start == text.npos) return {};
    const std::string_view list = text.substr(start, text.find(')', start) - start);
    Strings names;
    for (const std::string_view piece : split(list.substr(method.name.size() + 1), ',')) {
        const std::vector<std::string_view> words = words_of(piece);
        if (words.size() < 2 || !is_word_char(words.back()[0])) return {};
        names.emplace_back(words.back());
    }
    return names.size() == method.parameters.size() ? names : Strings{};
}

/// Keeps the starter's name where the constraints use it, as the example then has a misprint.
void rename_parameters(Method& method, const Strings& names, const Statement& statement,
                       Strings& notes) {
    std::string lines;  // Only relations, as "a" is also a word.
    for (const std::string& line : statement.constraints) {
        if (line.find_first_of("<=") != line.npos) lines += line + "\n";
    }
    for (size_t i = 0; i < names.size(); ++i) {
        std::string& name = method.parameters[i].name;
        const bool is_misprint = has_word(lines, name) && !has_word(lines, names[i]);
        const bool is_usable = !is_digit(names[i][0]) && !has_word(reserved_names, names[i]) &&
                               !contains(method.parameters, names[i], &Parameter::name);
        if (is_misprint || !is_usable) continue;
        notes.push_back(fmt::format("the starter's '{}' is the statement's '{}'", name, names[i]));
        name = names[i];
    }
}

/// The name in an output such as "2, nums = [1,2,_]", or "".
std::string prefix_name(const ExampleText& example) {
    Cursor cursor(example.output);
    cursor.skip_space();
    if (!is_digit(cursor.peek())) return "";
    cursor.take_name();
    cursor.skip_blanks();
    if (!cursor.take_comma()) return "";
    cursor.skip_blanks();
    return std::string(labels::take_assignment(cursor));
}

/// Where the list starts in an output such as "Return 2, and the first 2 are: [1,2]", or npos.
size_t worded_prefix_start(const ExampleText& example) {
    const std::string_view line =
        std::string_view(example.output).substr(0, example.output.find('\n'));
    return opens_with(trim(line), "return|返回") ? line.find('[') : line.npos;
}

/// Of the arguments that a call can change, the first that the task says it does; else the first.
const Parameter* changed_argument(const Method& method, const Statement& statement) {
    const Parameter* first = nullptr;
    for (const Parameter& parameter : method.parameters) {
        if (!parameter.type.is_container()) continue;
        if (first == nullptr) first = &parameter;
        const std::string changes_it =
            "(modify|inside|into|update|overwrite) [the array] " + lower(parameter.name);
        if (says(join(statement.task, "\n"), changes_it)) return &parameter;
    }
    return first;
}

/// The count in an output that gives no elements after it.
std::optional<size_t> lone_count(const ExampleText& example) {
    Cursor cursor(example.output);
    cursor.skip_space();
    if (!is_digit(cursor.peek())) return std::nullopt;
    const int64_t count = read_value(cursor, {Type::Unsigned}).as_int();
    cursor.skip_blanks();
    if (cursor.take_comma() || cursor.peek() == '[') return std::nullopt;
    return count;
}

Case read_example(const ExampleText& example, Signature signature) {
    const Strings names = signature.is_design() ? Strings{} : names_in(example, signature.entry);
    for (size_t i = 0; i < names.size(); ++i) signature.entry.parameters[i].name = names[i];
    Cursor input(example.input);
    Case test{read_input(input, signature)};
    if (!labels::line_is_done(input) || !labels::values_end(input)) {
        input.expected("'Output:' after the arguments");
    }
    if (const auto count = signature.answer_is_prefix ? lone_count(example) : std::nullopt) {
        test.expected = explained_prefix(example.output, signature.answer_type(), *count);
        return test;
    }
    Cursor output(example.output);
    if (const size_t list = worded_prefix_start(example);
        signature.answer_is_prefix && list != std::string::npos) {
        output.advance(list);
    }
    if (labels::values_end(output)) output.refuse("it has no output");
    test.expected = read_answer(output, signature, test.input);
    if (!labels::line_is_done(output) && !output.take_any({"(", "（", "Expla"})) {
        output.expected("the end of the line after the output");
    }
    if (signature.round_trip && test.expected != test.input[0])
        output.refuse("the starter has an encoder and a decoder, but the output is not the input");
    return test;
}

}  // namespace

CallClues call_clues(const Statement& statement) {
    CallClues clues{mapped(written_arguments(statement.examples[0]), &WrittenArgument::name), "",
                    statement.text};
    Cursor cursor(statement.examples[0].input);
    labels::skip_filler(cursor);
    labels::take_assignment(cursor);
    if (!cursor.take("[")) return clues;
    cursor.skip_space();
    if (cursor.take_any({"\"", "'", "“"})) clues.first_string = cursor.take_name();
    return clues;
}

void adopt_names(Signature& signature, const Statement& statement, Strings& notes) {
    Method& entry = signature.entry;
    if (signature.iterator) return;
    if (!signature.is_design()) {
        adopt_hidden(signature, statement, notes);
        require_plain_arguments(entry, statement);
        if (signature.hidden) return;
        return rename_parameters(entry, names_in(statement.examples[0], entry), statement, notes);
    }
    rename_parameters(entry, declared_names(entry, statement), statement, notes);
    for (Method& method : signature.methods) {
        rename_parameters(method, declared_names(method, statement), statement, notes);
    }
}

void choose_answer(Signature& signature, const Statement& statement, Strings& notes) {
    if (signature.declared().is_design() || signature.round_trip) return;
    const Method& method = signature.entry;
    const std::string prefix = prefix_name(statement.examples[0]);
    const bool is_prefix = !prefix.empty() || describes_prefix(statement) ||
                           worded_prefix_start(statement.examples[0]) != std::string::npos;
    const Parameter* changed = changed_argument(method, statement);
    if (method.result.is(Type::Void)) {
        if (changed == nullptr) {
            fail_at(statement.name, 0,
                    method.name +
                        " returns nothing and can change none of its arguments, so the judge has "
                        "no answer to compare");
        }
        notes.push_back(fmt::format("the answer is '{}' after the call", changed->name));
        set_answer(signature, changed->name);
    } else if (is_prefix && changed != nullptr && changed->type.is_vector() &&
               method.result.is_integer()) {
        const bool is_known = contains(method.parameters, prefix, &Parameter::name);
        const std::string name = is_known ? prefix : changed->name;
        notes.push_back(
            fmt::format("the answer is the first k elements of '{}', k being the result", name));
        set_answer(signature, name + "[:return]");
    } else if (!method.result.is_container() && changed != nullptr &&
               !in_place_sentence(statement).empty()) {
        if (explains_change(statement, changed->name)) {
            fail_at(statement.name, 0,
                    fmt::format("the answer is both what {} returns and '{}' after the call, which "
                                "is not supported: the judge would leave one of them unchecked",
                                method.name, changed->name));
        }
        notes.push_back(fmt::format(
            "the examples give only the result, so changes to '{}' are not judged", changed->name));
    }
}

std::vector<Case> read_examples(const Statement& statement, const Signature& signature) {
    std::vector<Case> cases;
    for (const ExampleText& example : statement.examples) {
        try {
            cases.push_back(read_example(example, signature));
        } catch (const TextError& error) {
            throw Refusal(statement.name, example.line,
                          fmt::format("example {}: {}", cases.size() + 1, error.what()),
                          unread_example);
        }
    }
    return cases;
}

}  // namespace judge::importing
