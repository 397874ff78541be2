#include "types/given_function.hpp"

#include "types/type.hpp"

namespace judge {

constexpr BaseType mountain_type{
    .name = "MountainArray",
    .cpp = "MountainArray&",
    .java = {"MountainArray"},
    .python = {"MountainArray"},
};

std::span<const GivenFunction> given_functions() {
    static const GivenFunction functions[] = {
        {.name = "isBadVersion",
         .description = "isBadVersion(version) tells whether a version is bad",
         .java_base = "VersionControl",
         .methods = {{"isBadVersion", {"version"}, R"(version >= ask(0, 0, ""))", true}},
         .is_passed_to_scripts = true},
        {.name = "guess",
         .description = "guess(num) gives -1 if num is too high, 1 if it is too low, else 0",
         .java_base = "GuessGame",
         .methods = {{"guess", {"num"}, R"(compare(ask(0, 0, ""), num))"}}},
        {.name = "MountainArray",
         .description = "A MountainArray has get(index) and length()",
         .methods = {{"get",
                      {"index"},
                      R"(ask(0, index, "get({1}) on a MountainArray of length {2}"))"},
                     {"length", {}, "secret_length()"}},
         .secret_depth = 1},
    };
    return functions;
}

}  // namespace judge
