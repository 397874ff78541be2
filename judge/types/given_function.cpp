#include "types/given_function.hpp"

namespace judge {
namespace {

constexpr BaseType given_object(std::string_view name, std::string_view cpp) {
    return {
        .name = name, .cpp = cpp, .java = {name}, .python = {name}, .shape = Shape::GivenObject};
}

constexpr BaseType mountain_type = given_object("MountainArray", "MountainArray&");
constexpr BaseType array_reader_type = given_object("ArrayReader", "const ArrayReader&");
constexpr BaseType binary_matrix_type = given_object("BinaryMatrix", "BinaryMatrix&");

}  // namespace

std::span<const GivenFunction> given_functions() {
    static const GivenFunction functions[] = {
        {.name = "isBadVersion",
         .description = "isBadVersion(version) tells whether a version is bad",
         .java_base = "VersionControl",
         .methods =
             {{"isBadVersion", {"version"}, R"(version >= ask(0, 0, ""))", GivenMethod::Bool}},
         .is_passed_to_scripts = true},
        {.name = "guess",
         .description = "guess(num) gives -1 if num is too high, 1 if it is too low, else 0",
         .java_base = "GuessGame",
         .methods = {{"guess", {"num"}, R"(compare(ask(0, 0, ""), num))"}}},
        {.name = "knows",
         .description = "knows(a, b) tells whether person a knows person b",
         .java_base = "Relation",
         .methods = {{"knows",
                      {"a", "b"},
                      R"(ask(a, b, "knows({0}, {1}) among {2} people") != 0)",
                      GivenMethod::Bool}},
         .secret_depth = 2,
         .passes_length = true,
         .is_passed_to_scripts = true},
        {.name = mountain_type.name,
         .description = "A MountainArray has get(index) and length()",
         .object = &mountain_type,
         .methods = {{"get",
                      {"index"},
                      R"(ask(0, index, "get({1}) on a MountainArray of length {2}"))"},
                     {"length", {}, "secret_length()"}},
         .secret_depth = 1,
         .promise = "@ is a mountain array"},
        {.name = array_reader_type.name,
         .description = "An ArrayReader has get(index), which gives 2^31 - 1 outside the array",
         .object = &array_reader_type,
         .methods = {{"get", {"index"}, "ask_or(0, index, 2147483647)"}},
         .secret_depth = 1},
        {.name = binary_matrix_type.name,
         .description = "A BinaryMatrix has get(row, col), and dimensions() gives [rows, cols]",
         .object = &binary_matrix_type,
         .methods = {{"get",
                      {"row", "col"},
                      R"(ask(row, col, "get({0}, {1}) is outside the BinaryMatrix"))"},
                     {"dimensions", {}, "secret_sizes()", GivenMethod::IntList}},
         .secret_depth = 2},
    };
    return functions;
}

}  // namespace judge
