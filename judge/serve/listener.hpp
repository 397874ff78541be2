#pragma once

#include "support/files.hpp"

namespace judge::serve {

/// Imports each problem that Competitive Companion sends to this port of 127.0.0.1, and prints a
/// line for it. Port 0 is any free one. It returns only with an Error.
void listen_for_problems(const fs::path& workspace, int port, bool prints_json);

}  // namespace judge::serve
