// Any text as a compiler's output or a worker's crash report, both of which a solution can shape:
// it gives a fault whose verdict suits the stage, or else an Error.

#include <cstdint>
#include <cstdlib>

#include "support/error.hpp"
#include "toolchains/building.hpp"
#include "toolchains/cpp/compiler.hpp"
#include "toolchains/java.hpp"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    using namespace judge;
    const std::string text(data, data + size);
    for (const auto& fault :
         {java::compile_error(text, {"A.java"}), building::read_refusal(text, "rejected")}) {
        if (fault && fault->verdict != Verdict::CE) std::abort();
    }
    try {
        // Only hexadecimal words may reach addr2line's command line.
        const Fault crash =
            cpp::explain_crash({{Verdict::RE, text}, text, text}, [](const Strings& all) {
                if (join(all, "").find_first_not_of("0123456789abcdef") != std::string::npos) {
                    std::abort();
                }
                return 1;
            });
        if (crash.verdict != Verdict::RE && crash.verdict != Verdict::MLE) std::abort();
        for (const bool is_clang : {false, true}) {
            const Fault fault =
                cpp::compile_fault({ToolResult::Failed, text}, {.code = text}, "f()", is_clang);
            if (fault.verdict != Verdict::CE) std::abort();
        }
    } catch (const Error&) {
        return 0;
    }
    return 0;
}
