#pragma once

#include "toolchains/building.hpp"

namespace judge::javascript {

/// Both use the Node.js that JUDGE_NODE names; else the system's, else the one on PATH.
extern const Toolchain toolchain, typed_toolchain;

/// Checks an attempt with the compiler.js of `runtime`, which makes JavaScript of TypeScript. The
/// failure is a SKIP if the attempt needs a package that is not here.
CacheEntry compile(const CacheEntry& runtime, const Attempt& attempt, bool is_typed);

/// Runs `script` with the packages of `attempt`, and with the stack and heap of a solution.
Program program_of(const fs::path& script, const Strings& arguments, const Attempt& attempt,
                   int memory_limit_mb);

}  // namespace judge::javascript
