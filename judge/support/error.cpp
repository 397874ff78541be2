#include "support/error.hpp"

#include <cerrno>
#include <system_error>

namespace judge {

void fail_at(const std::string& file, int line, const std::string& cause) {
    if (line > 0) fail("{}:{}: {}", file, line, cause);
    fail("{}: {}", file, cause);
}

void fail_errno(const std::string& what) {
    fail("{}: {}", what, std::generic_category().message(errno));
}

}  // namespace judge
