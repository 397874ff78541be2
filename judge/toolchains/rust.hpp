#pragma once

#include "toolchains/building.hpp"

namespace judge::rust {

/// Uses the `rustc` that JUDGE_RUSTC names, or else the one on PATH.
extern const Toolchain toolchain;

/// The executable of a file with `fn main`. Throws BuildFailure if the code is at fault.
Program compile(const std::string& code);

}  // namespace judge::rust
