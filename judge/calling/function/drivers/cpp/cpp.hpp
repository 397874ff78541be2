#pragma once

#include "calling/function/drivers/driver.hpp"
#include "toolchains/cpp/compiler.hpp"

namespace judge::cpp {

/// "int f(int n)", or "class A { A(); int f(); }".
std::string declaration(const Signature& signature);

/// All that is compiled after the prelude: the node types, the attempt, and `kit_call`, which
/// takes one input from the exchange and puts back its answer.
std::string translation_unit(const Attempt& attempt, const Signature& signature);

/// All that is compiled of a solution.
struct Unit {
    std::string text;
    Attempt attempt;
    std::string declaration;
    /// The runtime's header that is precompiled and comes first, or "".
    std::string prelude = "prelude.hpp";
    bool is_program = false;
    Strings flags;
    bool is_recorded = false;
};

Program build_unit(const Source& source, Unit unit, const BuildOptions& options);

/// Has the host load a `library` that was built in another language, and that defines `kit_call`.
/// If it `is_self_contained`, the host tries to prove an endless loop.
Program in_cpp_host(Program library, bool is_self_contained);

/// Compiles an attempt and its driver to a shared object, which a prebuilt host loads.
Program build_attempt(const Source& source, const Attempt& attempt, const Signature& signature,
                      const BuildOptions& options);

/// Lets clangd know the C++ prelude in a workspace, by relative paths alone. A `.clangd` is written
/// where there is none, and never changed; the copy of the prelude in `.judge/` is kept up to date.
/// Returns what went wrong.
std::optional<std::string> equip_editor(const fs::path& workspace);

/// The text of a file in runtimes/cpp/.
const std::string& runtime_file(const std::string& name);

}  // namespace judge::cpp
