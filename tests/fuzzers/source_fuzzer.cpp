// Any text as a solution file in each language, and as prose: every line must keep its number.

#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "calling/language.hpp"
#include "source/parsed_source.hpp"
#include "support/encoding.hpp"
#include "support/error.hpp"

namespace {

using namespace judge;

/// A place for the file, deep enough that only the files beside it can be read.
const fs::path& solution_folder() {
    static const TempDir top;
    static const fs::path path = [] {
        fs::path folder = top.path() / "a/b/c";
        make_folders(folder);
        write_file(folder / "own.h",
                   "#ifndef OWN\n#define OWN\n#include \"own.h\"\n"
                   "struct ListNode { int val; ListNode* next; };\n#endif\n");
        write_file(folder / "Own.java", "package a; public class Own { Own other; }\n");
        write_file(folder / "own.py", "import own\n");
        return folder;
    }();
    return path;
}

void require(bool condition) {
    if (!condition) std::abort();
}

ptrdiff_t count_lines(const std::string& text) {
    return std::ranges::count(text, '\n') + 1;
}

void check(const Attempt& attempt, ptrdiff_t lines, const Signature& signature) {
    require(attempt.line >= 1 && attempt.line <= lines);
    require(attempt.method_names.size() == std::max<size_t>(1, signature.methods.size()));
    if (contains(attempt.code, "#line")) return;
    // At most the last line is ended, and one more added.
    require(count_lines(attempt.code) >= lines && count_lines(attempt.code) <= lines + 2);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    static const std::vector<Signature> signatures = {
        {parse_method("int sum(ListNode* head, int k)")},
        {parse_method("ListNode* addTwo(ListNode* a, int b)")},
        {parse_method("Cache(int size)"), {parse_method("int get(int key)")}},
        {parse_method("Box(int size)"),
         {parse_method("int get()"), parse_method("void put(int n)")}}};
    const std::string text = decode_text(std::string(data, data + size));
    const ptrdiff_t lines = count_lines(text);
    for (const ProseCode& code : code_in_prose(text)) require(count_lines(code.text) == lines);
    for (const Language* language : function_languages()) {
        const auto file = language->parse({solution_folder() / "solution", text});
        try {
            for (const Signature& signature : signatures) {
                for (const Attempt& attempt : file->attempts(signature)) {
                    check(attempt, lines, signature);
                }
            }
        } catch (const Error&) {
            continue;  // The file is over a limit.
        }
    }
    return 0;
}
