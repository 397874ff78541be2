#pragma once

#include "calling/function/drivers/recorded.hpp"
#include "toolchains/cpp/compiler.hpp"

namespace judge::cpp {

/// A translation unit with the calls of the recorder, and what declares them.
std::string recorded_unit(const std::string& unit, Recorded what);
/// The further flags that compile it.
Strings recorded_flags(Flavour flavour);

/// The entry that holds recorder.o, which the host of a recorded build is linked with.
CacheEntry recorder_object();

}  // namespace judge::cpp
