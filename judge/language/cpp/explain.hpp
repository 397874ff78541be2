#pragma once

#include "language/language.hpp"

namespace judge::cpp {

/// Puts what runtime/cpp/faults.cpp reports into plain words. `library` is the built solution.
Fault explain_crash(const Crash& crash, const fs::path& library);

}  // namespace judge::cpp
