#pragma once

#include "calling/function/drivers/driver.hpp"

// What the build of a whole program has in common with that of a function. C++'s is in cpp/cpp.hpp.
namespace judge {

namespace python {
/// Compiles an attempt whose class or function is `entry`, for the runtime's script `worker`.
Program build_script(const Attempt& attempt, const std::string& entry, const std::string& worker,
                     const Strings& call, const BuildOptions& options);
}  // namespace python

namespace java {
/// The attempt's `class_name` has the method `main`.
Program build_whole_program(const Source& source, const Attempt& attempt,
                            const BuildOptions& options);
}  // namespace java

namespace javascript {
/// The runtime, with the given functions and their types.
CacheEntry runtime_folder();
}  // namespace javascript

}  // namespace judge
