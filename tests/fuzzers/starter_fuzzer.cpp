// Any starter, in each language: a signature that is found must read back from its declaration.

#include <cstdint>
#include <cstdlib>
#include <optional>

#include "import/starter/starter.hpp"
#include "support/encoding.hpp"
#include "support/error.hpp"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    using namespace judge;
    const std::string text = decode_text({reinterpret_cast<const char*>(data), size});
    const importing::CallClues clues{{"nums", "k"}, "Tally", "add(by) read()"};
    for (const char* path : {"a.cpp", "a.java", "a.py", "-"}) {
        std::optional<Signature> signature;
        try {
            Strings notes;
            signature =
                importing::find_signature(importing::read_starter(text, path), clues, notes);
        } catch (const Error&) {
            continue;
        }
        const std::string declaration = to_cpp(signature->entry);
        if (to_cpp(parse_method(declaration)) != declaration) std::abort();
    }
    return 0;
}
