#pragma once

#include "calling/language.hpp"

namespace judge {

/// How a whole program in one language is started and built.
struct ProgramConvention {
    const Language& (*language)() = nullptr;
    /// A program that does nothing.
    const char* starter = "";
    /// Whether a file is a program only if it has something called `main`.
    bool needs_main = true;
    /// Through the cache. Throws BuildFailure if the program is at fault, else Error.
    Program (*build)(const Source&, const Attempt&, const BuildOptions&) = nullptr;
};

/// Each is defined in drivers/.
extern const ProgramConvention cpp_programs, c_programs, python_programs, java_programs,
    javascript_programs, typescript_programs, go_programs, rust_programs;

const ProgramConvention& program_convention(const Language& language);

}  // namespace judge
