#pragma once

#include <cstddef>
#include <functional>

namespace judge {

/// The cores that this process may use.
int core_count();

/// Calls `task` with 0, 1, ... `count` - 1, started in order on up to `jobs` threads, the caller's
/// among them. Once one throws no more are started, and the exception is thrown again here.
///
/// The threads never end, because a child process is killed when the thread that started it does.
void parallel_for(size_t count, int jobs, const std::function<void(size_t)>& task);

}  // namespace judge
