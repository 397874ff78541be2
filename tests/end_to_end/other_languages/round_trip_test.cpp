#include <fmt/format.h>

#include <map>

#include "calling/language.hpp"
#include "generate/generator.hpp"
#include "harness/test_dir.hpp"
#include "problem/catalogue.hpp"
#include "types/parse.hpp"

// One class with an echoing method for each type needs only one compile a language.

namespace judge::test {
namespace {

/// Values by the C++ spelling of their type.
using Samples = std::map<std::string, Value::List>;

void add_arguments(Samples& samples, const Method& method, const Value::List& arguments) {
    for (size_t index = 0; index < arguments.size(); ++index) {
        // One class cannot use two kinds of Node. The conformance test echoes each by itself.
        const Type& type = method.parameters[index].type;
        if (type.base->node.kind.empty()) samples[to_cpp(type)].push_back(arguments[index]);
    }
}

void add_input(Samples& samples, const Signature& signature, const Input& input) {
    if (!signature.is_design()) return add_arguments(samples, signature.entry, input);
    const Value::List& names = input[0].as_list();
    for (size_t call = 0; call < names.size(); ++call) {
        add_arguments(samples,
                      call == 0 ? signature.entry : *signature.find_method(names[call].as_string()),
                      input[1].as_list()[call].as_list());
    }
}

Samples catalogue_samples() {
    const TestDir nowhere;
    Strings errors;
    const std::vector<Problem> problems = Catalogue(nowhere.path()).load_all(&errors);
    EXPECT_THAT(errors, testing::IsEmpty());
    EXPECT_GT(problems.size(), 20);
    Samples samples;
    for (const Problem& problem : problems) {
        const Generator generator(problem.signature, problem.constraints, 2000);
        for (const int size : {0, 30, Generator::full_size}) {
            for (const Input& input : generator.sample(464, size, 5)) {
                add_input(samples, problem.signature, input);
            }
        }
    }
    return samples;
}

Samples extreme_samples() {
    Samples samples;
    for (const auto& [type, values] : std::map<std::string, std::string>{
             {"bool", "[true, false]"},
             {"int", "[-2147483648, 0, 2147483647]"},
             {"unsigned", "[0, 2147483648, 4294967295]"},
             {"long long", "[-9223372036854775808, 9007199254740993, 9223372036854775807]"},
             {"double", "[0.1, -2.5e-300, 1.7976931348623157e308]"},
             {"char", R"(["a", " ", "\"", "\\"])"},
             {"string", R"(["", " a, \"b\" \\ ", "\n\u0000", "é温度😀"])"},
             {"ListNode*", "[[], [-2147483648], [1, 1, 2]]"},
             {"TreeNode*", "[[], [0], [1, null, 2, 3], [1, 2, 3, null, 4, null, null, 5]]"},
         }) {
        const Type single = parse_type(type);
        const Value all = parse_value(values, {single.base, 1});
        const Value none = Value::List{};
        const Value nested = Value::List{Value::List{all, none}, none};
        samples[to_cpp(single)] = all.as_list();
        samples[to_cpp(Type{single.base, 1})] = {none, all};
        samples[to_cpp(Type{single.base, 3})] = {nested};
    }
    return samples;
}

std::string java_spelling(const Type& type, bool as_list) {
    const TypeSpelling& java = (as_list && type.is(Type::Unsigned) ? Type::Long : type.base)->java;
    if (!type.is_vector())
        return std::string(as_list && !java.boxed.empty() ? java.boxed : java.name);
    const std::string item = java_spelling(type.element(), as_list);
    return as_list ? "List<" + item + ">" : item + "[]";
}

Source echo_source(const std::string& dialect, const Signature& signature) {
    std::string methods;
    for (const Method& method : signature.methods) {
        if (dialect == "python") {
            methods += fmt::format("    def {}(self, x): return x\n", method.name);
        } else {
            const std::string type = dialect == "cpp"
                                         ? to_cpp(method.result)
                                         : java_spelling(method.result, dialect == "java_lists");
            methods += fmt::format("{0} {1}({0} x) {{ return x; }}\n", type, method.name);
        }
    }
    if (dialect == "python") return {"echo.py", "class Echo:\n" + methods};
    if (dialect == "cpp") return {"echo.cpp", "struct Echo {\nEcho() {}\n" + methods + "};\n"};
    return {"Echo.java", "class Echo {\n" + methods + "}\n"};
}

void expect_echoes(const std::string& dialect, const Samples& samples) {
    Signature signature{{"Echo"}};
    for (const auto& entry : samples) {
        const Type type = parse_type(entry.first);
        signature.methods.push_back(
            {fmt::format("echo{}", signature.methods.size()), type, {{"x", type}}});
    }
    const Source source = echo_source(dialect, signature);
    const Language& language = *language_of(source.path);
    Program program;
    try {
        program = language.calling.build(source, language.attempts(source, signature).at(0),
                                         signature, {});
    } catch (const BuildFailure& failure) {
        FAIL() << failure.fault.message;
    }
    const auto worker = make_process_worker(program, signature, {std::chrono::seconds(30)});
    for (const Method& method : signature.methods) {
        const std::string type = to_cpp(method.result);
        Value::List names{"Echo"};
        Value::List arguments{Value(Value::List{})};
        Value::List expected{Value()};
        for (const Value& value : samples.at(type)) {
            names.emplace_back(method.name);
            arguments.emplace_back(Value::List{value});
            expected.push_back(value);
        }
        const Batch batch = worker->run(Input{names, arguments});
        ASSERT_FALSE(batch.fault) << type << ": " << batch.fault->message;
        EXPECT_EQ(batch.replies.at(0).answer, Value(expected)) << type;
    }
}

using RoundTrip = testing::TestWithParam<std::string>;

TEST_P(RoundTrip, GeneratedValuesOfEveryProblemSurvive) {
    expect_echoes(GetParam(), catalogue_samples());
}

TEST_P(RoundTrip, TheExtremesOfEveryTypeSurvive) {
    expect_echoes(GetParam(), extreme_samples());
}

INSTANTIATE_TEST_SUITE_P(Languages, RoundTrip,
                         testing::Values("cpp", "java_arrays", "java_lists", "python"),
                         [](const auto& dialect) { return dialect.param; });

}  // namespace
}  // namespace judge::test
