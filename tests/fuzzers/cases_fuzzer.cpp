// Any case file, for each shape of problem: a case that is accepted must read back from its text.

#include <cstdint>
#include <cstdlib>

#include "problem/cases.hpp"
#include "support/encoding.hpp"
#include "support/error.hpp"

namespace {

using namespace judge;

std::vector<Signature> each_shape() {
    Signature prefix{parse_method("int keep(vector<int>& nums)")};
    set_answer(prefix, "nums[:return]");
    return {{parse_method("bool win(int m, int d)")},
            {parse_method("vector<double> walk(TreeNode* root, vector<string>& words)")},
            prefix,
            {parse_method("Tally(int start)"),
             {parse_method("void add(int by)"), parse_method("int read()")}}};
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    static const std::vector<Signature> signatures = each_shape();
    const std::string text = decode_text({reinterpret_cast<const char*>(data), size});
    for (const Signature& signature : signatures) {
        std::vector<Case> cases;
        try {
            cases = parse_cases(text, signature, "cases.txt");
        } catch (const Error&) {
            continue;
        }
        for (const Case& test : cases) {
            const Case again = parse_cases(case_text(test, signature), signature, "again").at(0);
            if (again.input != test.input || again.expected != test.expected ||
                again.after != test.after)
                std::abort();
        }
    }
    return 0;
}
