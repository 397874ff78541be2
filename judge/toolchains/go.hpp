#pragma once

#include "toolchains/building.hpp"

namespace judge::go {

/// Uses the `go` that JUDGE_GO names, or else the one on PATH.
extern const Toolchain toolchain;

/// The executable of a file in package main. Throws BuildFailure if the code is at fault.
Program compile(const std::string& code);

}  // namespace judge::go
