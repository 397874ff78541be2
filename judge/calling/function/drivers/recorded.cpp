#include "calling/function/drivers/recorded.hpp"

#include "support/error.hpp"

namespace judge {

Program recorded_build(const std::function<Program(Recorded)>& build,
                       const std::function<void()>& plain) {
    std::string cause;
    for (const Recorded what : {Recorded::Variables, Recorded::Lines}) {
        try {
            return build(what);
        } catch (const BuildFailure& failure) {
            cause = failure.fault.message;
        } catch (const DiskFull&) {
            throw;
        } catch (const Error& error) {
            cause = error.what();
        }
        if (what == Recorded::Variables) plain();
    }
    fail("this solution cannot be traced: it compiles, but not with the code that records it\n{}",
         abridge(cause, 600));
}

}  // namespace judge
