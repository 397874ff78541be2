#pragma once

#include <string>
#include <string_view>

// Adds the calls of a recorder to source code. Every line keeps its number. This reads tokens and
// knows no types, so on unusual code what it gives may not compile.
namespace judge {

/// Recording only the lines asks less of the code.
enum class Recorded { Variables, Lines };

/// Only the functions of `own_file`, as `#line` directives name it, are recorded. The result needs
/// runtimes/cpp/record.hpp before it.
std::string instrumented_cpp(const std::string& unit, std::string_view own_file, Recorded what);

/// The result uses the classes of runtimes/java/.
std::string instrumented_java(const std::string& code, Recorded what);

}  // namespace judge
