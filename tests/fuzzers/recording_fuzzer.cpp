// Any text as a tape, which a solution can overwrite, and as code to be recorded, in which every
// line must keep its number.

#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "calling/language.hpp"
#include "recording/indices.hpp"
#include "recording/instrument/instrument.hpp"
#include "recording/repeat.hpp"
#include "recording/tape.hpp"
#include "support/error.hpp"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    using namespace judge;
    const std::string text(data, data + size);
    find_repeat(read_steps(replace_all(text, "|", "\x1e")));
    try {
        for (const Language* language : function_languages()) find_indices(text, language->syntax);
        instrumented_cpp(text, "solution", Recorded::Variables);
        const std::string java = instrumented_java(text, Recorded::Variables);
        if (std::ranges::count(java, '\n') < std::ranges::count(text, '\n')) std::abort();
    } catch (const Error&) {
        return 0;  // The code is over a limit.
    }
    return 0;
}
