#pragma once

#include <optional>
#include <string>

#include "support/time.hpp"
#include "worker/program.hpp"

namespace judge {

/// Thrown for a solution that cannot be built.
struct BuildFailure {
    Fault fault;
};

struct BuildOptions {
    /// Checked adds sanitizers, Traced reports what each call runs, Timed is optimised and has
    /// sanitizers, as where the site times it, and Debug is for gdb. A language need not have
    /// these.
    enum Flavour { Optimised, Checked, Traced, Timed, Debug };

    Flavour flavour = Optimised;
    int memory_limit_mb = 256;
    /// Whether it pays to build for longer, so that calls are quicker.
    bool has_many_calls = false;
    /// Whether it writes each of its steps to a tape, as recording/README.md describes.
    bool is_recorded = false;
};

/// The compiler or interpreter of a language: whether it is there, how fast its programs are, and
/// which builds it offers. It knows nothing of how a solution is called.
struct Toolchain {
    /// What a problem's time limit is multiplied by.
    double time_factor = 1;
    /// The limit on the total time that `submit` estimates for the site's cases.
    Duration total_time_limit = 7s;
    bool has_checked_build = false;
    /// Whether it has a checked build for references, which need not be worth giving a solution.
    bool checks_references = has_checked_build;
    bool has_traced_build = false;
    /// Whether, without a traced build, its ordinary one can count steps.
    bool counts_steps = true;
    bool has_timed_build = false;
    bool has_debug_build = false;
    bool has_recorded_build = false;

    /// Nothing if it is installed; else what is missing and the line that installs it.
    std::optional<std::string> (*missing)() = nullptr;
    /// Its version and place, for `doctor`. It must not be `missing`.
    std::string (*describe)() = nullptr;
    /// What its builds so far have found wrong with the machine, and worked around.
    Strings (*notes)() = [] { return Strings(); };
};

}  // namespace judge
