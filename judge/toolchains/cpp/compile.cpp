#include "toolchains/cpp/compiler.hpp"

namespace judge::cpp {

/// An unset local variable holds the same garbage each time. In the checked build it is zero, so
/// that copying it is no fault. Filling a large array at each call could cost a right solution its
/// time.
Strings local_variable_flags(Flavour flavour) {
    if (!compiler().fills_locals) return {};
    if (flavour == BuildOptions::Checked)
        return {"-ftrivial-auto-var-init=zero", "-ftrivial-auto-var-init-max-size=65536"};
    return {"-ftrivial-auto-var-init=pattern", "-ftrivial-auto-var-init-max-size=1024"};
}

Strings sanitizer_flags() {
    // The checks of virtual and indirect calls are slow to compile, and need a runtime of their
    // own.
    return {"-fsanitize=address,undefined",
            compiler().is_clang ? "-fno-sanitize=vptr,function" : "-fno-sanitize=vptr"};
}

Strings zeroed_local_flags() {
    Strings flags{"-ftrivial-auto-var-init=zero"};
    if (!compiler().is_clang) return flags;
    const Strings any_size{"-ftrivial-auto-var-init-max-size=1000000000"};
    return flags + Strings{"-Xclang", "-fno-validate-pch"} +
           (compiler().fills_locals ? any_size : Strings());
}

Strings compile_flags(Flavour flavour) {
    const bool is_clang = compiler().is_clang;
    Strings flags{compiler().standard, "-w",       "-fPIC", "-pthread", "-fstack-clash-protection",
                  "-DONLINE_JUDGE",    "-gdwarf-4"};
    // An endless loop stays, even if it has no effect. Chars and rounding are as on x86-64.
    flags = flags + Strings{"-fno-finite-loops", "-fsigned-char", "-ffp-contract=off"};
    flags = flags + local_variable_flags(flavour);
    // g++ would otherwise drop what an object holds before its constructor runs.
    if (!is_clang) flags = flags + Strings{"-fno-lifetime-dse", "-fno-semantic-interposition"};
    if (flavour == BuildOptions::Debug) {
        return flags + Strings{"-O0", "-g", is_clang ? "-fstandalone-debug" : "-g2",
                               "-D_GLIBCXX_ASSERTIONS"};
    }
    flags.emplace_back(is_clang ? "-gline-tables-only" : "-g1");
    if (flavour == BuildOptions::Optimised) return flags + Strings{"-O2"};
    if (flavour == BuildOptions::Timed)
        return flags + sanitizer_flags() + Strings{"-O2", "-fno-sanitize-recover=all"};
    if (flavour == BuildOptions::Traced) {
        return flags + Strings{"-O0", is_clang ? "-fsanitize-coverage=trace-pc,trace-cmp,no-prune"
                                               : "-fsanitize-coverage=trace-pc,trace-cmp"};
    }
    flags = flags + sanitizer_flags() +
            Strings{"-O0", "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS"};
    if (!is_clang) return flags;
    return flags + Strings{"-fsanitize=implicit-signed-integer-truncation",
                           "-fsanitize-recover=implicit-signed-integer-truncation"};
}

void build_part(const std::string& what, const Strings& arguments, const fs::path& folder,
                const std::vector<fs::path>& readable) {
    const ToolResult result =
        run_compiler(arguments, folder, readable, {.cpu = std::chrono::minutes(5)});
    if (result.ending == ToolResult::Succeeded) return;
    // The advice goes first, since a note shows only the start of a long message.
    const bool lacks_sanitizers = contains(result.output, "clang_rt");
    fail("{} cannot build {}{}: {}", compiler().command[0], what,
         lacks_sanitizers ? " (install them with: sudo apt install libclang-rt-19-dev)" : "",
         abridge(trim(result.output), 1500));
}

void compile_and_link(const Attempt& attempt, const std::string& declaration, Flavour flavour,
                      const Strings& flags, const std::vector<fs::path>& readable,
                      const fs::path& folder, const Strings& wrapped) {
    Strings arguments =
        compile_flags(flavour) + flags + Strings{"-c", "unit.cpp", "-o", "solution.o"};
    arguments =
        arguments + (compiler().is_clang
                         ? Strings{"-ferror-limit=8", "-fno-caret-diagnostics"}
                         : Strings{"-fmax-errors=8", "-fdiagnostics-plain-output", "-pipe"});
    const ToolResult compiled = run_compiler(arguments, folder, readable);
    if (compiled.ending != ToolResult::Succeeded) {
        throw BuildFailure{compile_fault(compiled, attempt, declaration, compiler().is_clang)};
    }
    // The solution's own names win over the libraries', as in a program.
    Strings link_flags{"-Bsymbolic", "--wrap=__ubsan_handle_implicit_conversion"};
    for (const std::string& name : wrapped + Strings{"malloc", "realloc", "_Znwm", "_Znam"})
        link_flags.push_back("--wrap=" + name);
    if (flavour == BuildOptions::Traced) link_flags.emplace_back("--emit-relocs");
    const ToolResult linked = run_linker(link_flags, folder);
    if (contains_any(linked.output,
                     {"relocation overflow", "relocation truncated", "out of range"})) {
        throw BuildFailure{{Verdict::MLE, "its global or static tables take more than 2 GB"}};
    }
    if (linked.ending != ToolResult::Succeeded) {
        fail("the linker failed: {}", abridge(trim(linked.output), 1500));
    }
    fs::remove(folder / "solution.o");
}

}  // namespace judge::cpp
