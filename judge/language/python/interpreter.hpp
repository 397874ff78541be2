#pragma once

#include <optional>

#include "language/language.hpp"

namespace judge::python {

/// JUDGE_PYTHON if that is set, else the system's python3, else the one on PATH. It is the real
/// program: a pyenv shim is followed, as a worker may start no process.
std::optional<fs::path> find_interpreter();

/// "Python 3.11.2 with sortedcontainers", as a confined interpreter reports it.
std::string describe_interpreter(const fs::path& interpreter);

/// Compiles an attempt to bytecode and gives its worker's command.
Program build_program(const fs::path& interpreter, const Source& source, const Attempt& attempt,
                      const Signature& signature, int memory_limit_mb);

}  // namespace judge::python
