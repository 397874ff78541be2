#pragma once

#include "recording/instrument/instrument.hpp"
#include "toolchains/toolchain.hpp"

namespace judge {

/// The recorded build of a language whose source is instrumented: with its variables if that
/// compiles, else with its lines alone. If neither does, `plain` throws the solution's own error.
Program recorded_build(const std::function<Program(Recorded)>& build,
                       const std::function<void()>& plain);

}  // namespace judge
