// Programs in C++ and C, which the host loads as it loads a solution.

#include "calling/function/drivers/cpp/cpp.hpp"
#include "calling/stdio/program_convention.hpp"

namespace judge {
namespace {

cpp::Unit program_unit(const Attempt& attempt) {
    return {.text = fmt::format("#line 1 \"{}\"\n{}\n\n#line 1 \"{}\"\n", cpp::solution_file,
                                attempt.code, cpp::driver_file),
            .attempt = attempt,
            .declaration = "int main()",
            .prelude = "",
            .is_program = true};
}

/// Whether the precompiled header means what the program's own first include does.
bool starts_with_whole_library(std::string_view code) {
    const size_t include = code.find("bits/stdc++.h");
    return include != code.npos && !contains(code.substr(0, include), "#define");
}

Program build_cpp_program(const Source& source, const Attempt& attempt,
                          const BuildOptions& options) {
    cpp::Unit unit = program_unit(attempt);
    if (starts_with_whole_library(attempt.code)) unit.prelude = "program_prelude.hpp";
    // A library with such symbols could never be unloaded.
    if (!cpp::compiler().is_clang) unit.flags = {"-fno-gnu-unique"};
    // Sites use g++, which only warns of this.
    if (cpp::compiler().is_clang) unit.flags = {"-Wno-c++11-narrowing", "-Wno-register"};
    try {
        return cpp::build_unit(source, unit, options);
    } catch (BuildFailure& failure) {
        Fault& fault = failure.fault;
        if (contains_any(fault.message, {"'atcoder/", " atcoder/", "'boost/", " boost/"})) {
            fault.verdict = Verdict::SKIP;
            fault.message =
                "it includes a library that the site may have, and this machine "
                "lacks; install it, or paste its code into the file\n" +
                fault.message;
        }
        throw;
    }
}

Program build_c_program(const Source& source, const Attempt& attempt, const BuildOptions& options) {
    cpp::Unit unit = program_unit(attempt);
    unit.flags = {"-x",
                  "c",
                  "-std=gnu17",
                  "-Wno-implicit-function-declaration",
                  "-Wno-implicit-int",
                  "-Wno-int-conversion",
                  "-Wno-incompatible-pointer-types"};
    if (cpp::compiler().is_clang)
        unit.flags.emplace_back("-Wno-incompatible-function-pointer-types");
    return cpp::build_unit(source, unit, options);
}

}  // namespace

const Language& c_language() {
    static const Language language{plain_source("c", "C", ".c"), [] {
                                       Toolchain toolchain = cpp::toolchain;
                                       toolchain.has_recorded_build = false;
                                       return toolchain;
                                   }()};
    return language;
}

const ProgramConvention cpp_programs{
    .language = cpp_language,
    .starter = "#include <bits/stdc++.h>\nusing namespace std;\n\nint main() {\n}\n",
    .build = build_cpp_program};

const ProgramConvention c_programs{.language = c_language,
                                   .starter = "#include <stdio.h>\n\nint main(void) {\n}\n",
                                   .build = build_c_program};

}  // namespace judge
